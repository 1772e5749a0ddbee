// The checks that a cell goes through, in a worker.
#pragma once

#include "irgate/harness/execute/Execute.h"
#include "irgate/harness/golden/Store.h"
#include "irgate/harness/run/Comparer.h"
#include "irgate/harness/run/Outcome.h"
#include "irgate/harness/run/Workers.h"
#include "irgate/harness/suite/Producer.h"

namespace irgate::run {

struct CheckOptions {
  report::Level UpTo = report::Level::IR;
  /// What cells are compared with: goldens, a command for each suite, or
  /// nothing.
  const golden::Store *Goldens = nullptr;
  std::map<const suite::Suite *, Arguments> Against;
  bool KeepBodies = false;             ///< Of the cells that could be blessed.
  execute::Executor *Runner = nullptr; ///< Needed from the link level on.
};

/// The place of \p C in the index of its case. The result may point into
/// \p Form.
golden::Key goldenKey(const suite::Cell &C, std::string &Form);

/// Finds the golden of a cell, quickly if it is of the same case as the last.
class GoldenFinder {
public:
  explicit GoldenFinder(const golden::Store *Goldens) : Goldens(Goldens) {}
  struct Found {
    const golden::Entry *Entry = nullptr;
    const golden::GoldenFile *File = nullptr; ///< If the entry is IR.
  };
  Found find(const suite::Cell &C);

private:
  const golden::Store *Goldens;
  const suite::CaseInput *Case = nullptr;
  const golden::CaseGoldens *OfCase = nullptr;
};

class CellChecker {
public:
  /// \p Scratch is a folder for this checker alone, made when it is needed.
  CellChecker(const suite::Config &Project, const CheckOptions &Options,
              Path Scratch)
      : Project(Project), Options(Options), Scratch(std::move(Scratch)),
        Goldens(Options.Goldens) {}

  /// Sends the cell's Outcome through \p Job.
  void check(const suite::Cell &C, JobContext &Job);

private:
  class Attempt;

  const suite::Config &Project;
  const CheckOptions &Options;
  Path Scratch;
  core::Backend Backend;
  std::map<const suite::Suite *, std::unique_ptr<suite::Producer>> Producers,
      Baselines;
  GoldenFinder Goldens;
  Comparer Compare;
};

} // namespace irgate::run
