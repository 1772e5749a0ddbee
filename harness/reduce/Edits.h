// Ways to take parts out of one module, or out of both modules of a pair alike.
//
// llvm-reduce edits one module. Each such edit to one side of a pair is itself
// a difference, so here a part is a symbol, or an instruction, together with
// its counterpart on the other side.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/IR/Module.h>

namespace irgate::reduce {

using Sides = llvm::ArrayRef<llvm::Module *>;

/// An edit asks this once for each part that it could take out, in an order
/// that follows from the modules' text. The result need not be valid.
using Chooser = llvm::function_ref<bool()>;
using Edit = void (*)(Sides, Chooser);

/// The coarsest first.
llvm::ArrayRef<Edit> allEdits();

void removeInstructions(Sides All, Chooser Take);
void removeBranches(Sides All, Chooser Take);

} // namespace irgate::reduce
