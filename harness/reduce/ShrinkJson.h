// Shrinking a case as a JSON tree, so that whatever the format gains can be
// shrunk at once. The case reader turns away what no longer makes sense.
#pragma once

#include "irgate/harness/reduce/Search.h"
#include "irgate/harness/support/Document.h"

namespace irgate::reduce {

/// Makes \p Root smaller while \p Keeps holds of it.
void shrinkJson(Node &Root, llvm::function_ref<bool(const Node &)> Keeps,
                const Budget &Time);

} // namespace irgate::reduce
