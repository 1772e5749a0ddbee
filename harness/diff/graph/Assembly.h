// The one way in which the name of a private symbol can matter.
#pragma once

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/Module.h>

namespace irgate::diff {

/// The private symbols whose labels stand in module or inline assembly.
llvm::StringSet<> privatesNamedInAssembly(const llvm::Module &M);

} // namespace irgate::diff
