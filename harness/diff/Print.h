// Getting text from LLVM's printer that can be read in only one way.
#pragma once

#include "irgate/harness/diff/Diff.h"

namespace irgate::diff {

/// Whether prepare would change \p M.
bool needsPreparing(const llvm::Module &M, const Relaxations &Rules);

/// Removes what \p Rules ignore, and escapes the strings that the printer does
/// not, which could otherwise pass for other IR.
void prepare(llvm::Module &M, const Relaxations &Rules);

/// For a module that must not be prepared in place.
std::unique_ptr<llvm::Module> copyOf(const llvm::Module &M);

/// The text of \p M, in which no struct type is spelled like a value or block.
std::string print(const llvm::Module &M);

/// The same, with the definitions of struct types that only the metadata of
/// symbols and of debug info uses, which the printer leaves out. It is slower,
/// and numbers metadata otherwise.
std::string printWithAllTypes(const llvm::Module &M);

} // namespace irgate::diff
