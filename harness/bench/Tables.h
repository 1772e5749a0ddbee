// Results and comparisons, for people.
#pragma once

#include "irgate/harness/bench/Comparison.h"

namespace irgate::bench {

void writeResultsText(llvm::raw_ostream &Out, const Results &R);

/// Lists each metric that has changed or is inconclusive, the worst first, and
/// then the verdict.
void writeComparisonText(llvm::raw_ostream &Out, const Comparison &C,
                         bool Colour);
/// The same, for a step summary or a comment on a pull request.
void writeComparisonMarkdown(llvm::raw_ostream &Out, const Comparison &C);

} // namespace irgate::bench
