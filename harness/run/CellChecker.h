// The stages that a cell goes through, in a worker.
#pragma once

#include "irgate/harness/execute/Execute.h"
#include "irgate/harness/run/Comparer.h"
#include "irgate/harness/run/GoldenFinder.h"
#include "irgate/harness/run/Outcome.h"
#include "irgate/harness/run/Workers.h"
#include "irgate/harness/suite/Producer.h"

namespace irgate::run {

struct CheckOptions {
  Level UpTo = Level::IR;
  /// What cells are compared with: goldens, a command for each suite, or
  /// nothing.
  golden::Store *Goldens = nullptr;
  std::map<const suite::Suite *, Arguments> Against;
  Detail Wanted = Detail::Changes;
  unsigned Repeat = 1;                 ///< How often each cell is produced.
  bool KeepBodies = false;             ///< Of the cells that differ.
  execute::Executor *Runner = nullptr; ///< Needed from the link level on.
  bool Times = false; ///< Whether the CPU time of the compilers is wanted.
  /// From recallKey. If it is empty, no cell's result is kept for later runs.
  std::string RecallKey;
};

class CellChecker {
public:
  /// \p Scratch is a folder for this checker alone, made when it is needed.
  CellChecker(const suite::Config &Project, const CheckOptions &Options,
              Path Scratch)
      : Options(Options), Work{Project, std::move(Scratch)},
        Goldens(Options.Goldens), Compare(Options.Wanted) {}

  /// Sends the strings of the cell's Outcome through \p Job, and after them
  /// those of its difference, if it has one.
  void check(const suite::Cell &C, JobContext &Job);

private:
  class Attempt;

  const CheckOptions &Options;
  suite::Workspace Work;
  GoldenFinder Goldens;
  Comparer Compare;
};

} // namespace irgate::run
