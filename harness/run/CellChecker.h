// The stages that a cell goes through, in a worker.
#pragma once

#include "irgate/harness/execute/Execute.h"
#include "irgate/harness/golden/Store.h"
#include "irgate/harness/run/Comparer.h"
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
};

/// The place of the IR of \p C in the index of its case.
golden::Key goldenKey(const suite::Cell &C);

/// Finds the golden of a cell, quickly if it is of the same case as the last.
class GoldenFinder {
public:
  explicit GoldenFinder(golden::Store *Goldens) : Goldens(Goldens) {}
  struct Found {
    const golden::Entry *Entry = nullptr;
    golden::GoldenFile *File = nullptr; ///< If the entry names one.
  };
  Found find(const suite::Cell &C);

private:
  golden::Store *Goldens;
  const suite::CaseInput *Case = nullptr;
  golden::CaseGoldens *Folder = nullptr;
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
