// Which functions changed, and each one cut out of its two modules.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/prove/Proof.h"

namespace irgate::prove {

/// Whether \p C is a change of a function that is defined on both sides.
bool changesFunction(const diff::Change &C);

/// Whether a proof of its function says that \p C does no harm. It says nothing
/// of linkage, sections, target features or debug info, for example.
bool isCoveredByProof(const diff::Change &C);

/// The Task of each function that \p Changes are in, in the new module's order.
std::vector<diff::ChangedFunction>
tasksFor(const diff::Snapshot &Before, const diff::Snapshot &After,
         llvm::ArrayRef<diff::Change> Changes);

} // namespace irgate::prove
