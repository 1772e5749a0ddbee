// Turning what the ABI check found into changes with causes.
#pragma once

#include "irgate/harness/abi/Findings.h"
#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/triage/Rule.h"

namespace irgate::triage {

/// Each break becomes the cause of the changes that bring it about, or else a
/// change of its own. \p Typed are the changes that \p Into has so far.
void addBreaks(const abi::Findings &Found, llvm::ArrayRef<TypedChange> Typed,
               diff::Comparison &Into);

} // namespace irgate::triage
