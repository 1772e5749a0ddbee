// From the judgements of cells to their report.
#pragma once

#include "irgate/harness/run/Judge.h"

namespace irgate::run {

/// The report has a cell for each of the plan's, in the same order. It has no
/// causes yet.
report::Report makeReport(const suite::Config &Project, const Request &Asked,
                          const Plan &P, const Results &Outcomes,
                          const Judgements &Judged);

/// Groups the changes and failures of \p R, from makeReport, into causes.
void triageReport(report::Report &R, const Results &Outcomes,
                  const Judgements &Judged);

} // namespace irgate::run
