// The series of a history, and what happened in them.
#pragma once

#include "irgate/harness/history/Folder.h"
#include "irgate/harness/history/Trend.h"

namespace irgate::history {

/// One metric of one benchmark in one setup.
struct Series {
  const bench::Result *Benchmark = nullptr; ///< Its latest result.
  bench::Metric Measured = bench::Metric::Instructions;
  size_t Setup = 0;         ///< The index of its setup.
  std::vector<size_t> Runs; ///< Where each value is in Folder::Benches.
  std::vector<double> Values;
  Trend Course;
};

/// The steps at one commit, or the drifts over about the same commits.
struct Event {
  struct Move {
    const Series *Moved;
    double Size;
  };
  bool IsDrift = false;
  /// Indexes of runs. For a step they are the last run at the old level and the
  /// first at the new one.
  size_t From = 0, To = 0;
  /// In the order of the metrics, and then the largest first.
  std::vector<Move> Moves;
};

/// The Folder must outlive this.
struct Analysis {
  /// Each names a machine, a counter and a version of LLVM. Values are compared
  /// only within one, so a mixed fleet shows no steps where it changes over.
  std::vector<std::string> Setups;
  std::vector<Series> All;
  std::vector<Event> Events; ///< The latest first.

  explicit Analysis(const Folder &Read);
  Analysis(const Analysis &) = delete;
};

} // namespace irgate::history
