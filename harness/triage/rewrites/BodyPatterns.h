// The causes of changes to what functions do.
#pragma once

#include "irgate/harness/triage/Rule.h"

#include <map>

namespace irgate::triage {

using BodyPatterns = std::map<const TypedChange *, Pattern>;

/// A pattern for each of \p Changes that is part of a rewrite or of a rewritten
/// body. They are all the changes of one pair of modules.
BodyPatterns findBodyPatterns(llvm::ArrayRef<TypedChange> Changes);

} // namespace irgate::triage
