// Shrinking one module, or the two of a pair in step.
#pragma once

#include "irgate/harness/reduce/Edits.h"
#include "irgate/harness/reduce/Search.h"

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace irgate::reduce {

/// The text of one module, or of two.
using Texts = std::vector<std::string>;

/// Makes \p Modules smaller while \p Keeps holds of them. Modules that are
/// valid stay valid.
llvm::Error shrinkModules(Texts &Modules,
                          llvm::function_ref<bool(const Texts &)> Keeps,
                          const Budget &Time,
                          llvm::ArrayRef<Edit> Edits = allEdits());

} // namespace irgate::reduce
