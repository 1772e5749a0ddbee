// Proving one rewrite apart from the function that it is in.
#pragma once

#include "irgate/harness/prove/Proof.h"

namespace irgate::prove {

/// What stands for a mark in a change whose function is not proved, but whose
/// rewrite is right whatever its operands are.
inline constexpr llvm::StringRef HoldsForAllInputs = "holds";

/// \p Example has the '-' and '+' lines of a rewrite in \p Function. Returns a
/// task whose arguments are the rewrite's operands, or nothing unless the lines
/// only compute one value.
std::optional<Task> taskForRewrite(const Task &Function,
                                   llvm::StringRef Example);

} // namespace irgate::prove
