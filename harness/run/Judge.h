// The one place where a cell gets its status: from the results of its stages,
// the expected failures, the index of its goldens and the accepted changes.
#pragma once

#include "irgate/harness/report/Report.h"
#include "irgate/harness/run/Plan.h"

#include <llvm/ADT/SmallBitVector.h>

namespace irgate::run {

struct Judgement {
  report::Status Result = report::Status::Pass;
  Level Passed = Level::None; ///< The highest level that the cell passed.
  Stage DecidedIn = Stage::Produce;
  /// What blessing would record; nothing for a cell that it must refuse.
  std::optional<golden::Record> Record;
  /// The level that blessing would record with it.
  Level Reached = Level::IR;
  llvm::StringRef Message;
  /// For each of the cell's changes, whether accepted.json lists it.
  llvm::SmallBitVector Accepted;
  GoldenFinder::Found Golden;

  bool allAccepted() const { return !Accepted.empty() && Accepted.all(); }
};

struct Judgements {
  std::vector<Judgement> Cells; ///< In the order of the plan's.
  llvm::StringSet<> Messages;   ///< Those that the judge worded itself.
};

/// The result points into its arguments.
Judgements judge(const suite::Config &Project, const Plan &P,
                 const Results &Outcomes);

/// The status of a cell whose stage ended in this failure.
report::Status statusOfFailure(StageResult Failure);

} // namespace irgate::run
