// What the ratios are made of. Times are CPU time in nanoseconds, over all
// processes, which other load disturbs less than it does the clock.
#pragma once

#include "irgate/harness/bench/Selection.h"
#include "irgate/harness/report/Report.h"

namespace irgate::bench {

/// The gate on some cells, and other ways to do its work on the same cells.
class GateSides {
public:
  GateSides(const suite::Config &Project, const Selection &Asked, Path Scratch)
      : Project(Project), Asked(Asked), Scratch(std::move(Scratch)) {}

  struct Times {
    double Cpu = 0, Wall = 0;
  };
  /// A whole irgate run, start-up and report included, over the number of cells
  /// that passed \p Level. The others below take their cells from the last one.
  llvm::Expected<Times> gate(report::Level Level, unsigned Jobs);

  /// For a cell: irgate emit, opt -passes=verify and llvm-diff.
  llvm::Expected<double> processes() const;
  /// For a cell: llc -O0.
  llvm::Expected<double> llc() const;
  /// For a cell: a context, CloneModule of its finished IR, verify and print.
  llvm::Expected<double> reference() const;

private:
  std::vector<const report::Cell *> sample() const;
  llvm::Expected<double> emit(const report::Cell &C) const;

  const suite::Config &Project;
  const Selection &Asked;
  Path Scratch;
  report::Report Last; ///< Without the cells that did not pass.
};

/// To read, emit, verify and print a case of so many modules.
llvm::Expected<double> timeModules(unsigned Count);
/// To run the gate on so many generated cases.
llvm::Expected<double> timeGenerated(unsigned Count, const Path &Scratch);
/// To draw a history of so many commits.
llvm::Expected<double> timeHistory(unsigned Count, const Path &Scratch);

/// The most bytes that all processes of a run of so many generated cells hold
/// at once.
llvm::Expected<double> peakOfGenerated(unsigned Cells, const Path &Scratch);

} // namespace irgate::bench
