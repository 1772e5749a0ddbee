// What is done to a module before it is printed.
#pragma once

#include "irgate/harness/diff/Diff.h"

namespace irgate::diff {

/// Whether prepare would change \p M.
bool needsPreparing(const llvm::Module &M, const Relaxations &Rules);

/// Removes what \p Rules ignore, and escapes the strings that the printer does
/// not, which could otherwise pass for other IR.
void prepare(llvm::Module &M, const Relaxations &Rules);

} // namespace irgate::diff
