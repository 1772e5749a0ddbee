// From changes and failures to causes.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::triage {

/// The IR that a cell was compared with, which must last until the next call;
/// empty if it is not known. Cells of one case give the same pointer exactly if
/// they share a golden.
using BaselineText = llvm::function_ref<llvm::StringRef(const report::Cell &)>;

/// Fills in the causes of \p R and of its cells, in place of any that it had.
/// The result follows from the cells, changes, targets and baselines alone.
void findCauses(report::Report &R, BaselineText Baseline);

/// Version 0.1.0 stored no cause with a change. This gives each such change of
/// \p R the cause that lists it, so that findCauses can take it after a merge.
void adoptStoredCauses(report::Report &R);

} // namespace irgate::triage
