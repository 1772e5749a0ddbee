// Telling a body with a small edit from one that is rewritten.
#pragma once

#include "irgate/harness/diff/Change.h"

#include <llvm/ADT/ArrayRef.h>

namespace irgate::triage {

/// Whether \p C is a change to what a body does, and not to a flag, an
/// attribute or other trimming of one of its instructions.
bool changesBody(const diff::Change &C);

/// Fills in the Edit of the changes to bodies, given all the \p Changes of one
/// pair of modules. Cause rules see one change at a time, so this is where a
/// change learns what company it keeps.
void nameEdits(llvm::MutableArrayRef<diff::Change> Changes);

} // namespace irgate::triage
