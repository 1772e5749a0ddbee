// Telling users that a preset of relaxations would remove a cause.
#pragma once

#include "irgate/harness/diff/explain/Explanation.h"

namespace irgate::triage {

/// Compares the modules of \p Why again under each preset that one of its
/// changes points to, and marks those of \p Records that are then gone.
void suggestPresets(const diff::Explanation &Why,
                    llvm::MutableArrayRef<diff::Change> Records);

} // namespace irgate::triage
