// Shrinking a case as a JSON tree, so that whatever the format gains can be
// shrunk at once. The case reader turns away what no longer makes sense.
#pragma once

#include "irgate/harness/reduce/Search.h"

#include <nlohmann/json_fwd.hpp>

namespace irgate::reduce {

using Json = nlohmann::ordered_json;

/// Makes \p Root smaller while \p Keeps holds of it.
void shrinkJson(Json &Root, llvm::function_ref<bool(const Json &)> Keeps,
                const Budget &Time);

} // namespace irgate::reduce
