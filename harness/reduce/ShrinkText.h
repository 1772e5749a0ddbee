// Shrinking a pair of modules that our own LLVM cannot hold as they are.
#pragma once

#include "irgate/harness/reduce/ShrinkModules.h"

namespace irgate::reduce {

/// Makes \p Pair, two texts in one dialect, smaller while \p Keeps holds of
/// them. Unless \p KeepsVerifies, that is unless \p Keeps refuses invalid IR,
/// only whole bodies and unused symbols go.
llvm::Error shrinkText(Texts &Pair,
                       llvm::function_ref<bool(const Texts &)> Keeps,
                       bool KeepsVerifies, const Budget &Time);

} // namespace irgate::reduce
