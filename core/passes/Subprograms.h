// Giving lifted functions subprograms of their own. Internal to prepare-mlir.
#pragma once

#include <llvm/IR/Module.h>

namespace irgate::core {

/// Whether \p F has a subprogram, or will get one from adoptSubprograms.
bool hasOrAdoptsSubprogram(const llvm::Function &F);

/// Gives a function without a subprogram a copy of the one that its
/// instructions are inlined at, and each that shares one a copy of that.
/// Returns the number of copies.
unsigned adoptSubprograms(llvm::Module &M);

/// Sets the linkage name of F's subprogram, making one if there is none.
void setLinkageName(llvm::Function &F, llvm::StringRef Name);

/// Gives line 0 to the calls of \p F that need a location. Returns how many.
unsigned locateCalls(llvm::Function &F);

} // namespace irgate::core
