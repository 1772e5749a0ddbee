// The stage that finds who did it. It runs after triage, because it looks at
// each cause in one cell only.
#pragma once

#include "irgate/harness/report/Report.h"
#include "irgate/harness/run/Plan.h"

namespace irgate::run {

/// Answers the report::openQuestions of \p R, whose cells are those of \p P.
/// The run must have a compiler to compare with.
llvm::Error findOrigins(const suite::Config &Project, const Request &Asked,
                        const Plan &P, report::Report &R);

} // namespace irgate::run
