// From the outcomes of cells to their report.
#pragma once

#include "irgate/harness/run/Plan.h"

namespace irgate::run {

/// What blessing needs to know about a cell, beyond what the report says.
struct Blessable {
  std::optional<golden::Entry::Kind> Record;
  /// Every change has been accepted, though the report shows them all.
  bool AllAccepted = false;
  uint64_t GoldenHash = 0; ///< For fingerprints, if it has changes.
};

/// The report has a cell for each of the plan's, in the same order, and so has
/// \p ForBless if it is given.
report::Report makeReport(const suite::Config &Project, const Request &Asked,
                          const Plan &P, const Results &Outcomes,
                          std::vector<Blessable> *ForBless = nullptr);

} // namespace irgate::run
