// Sparing a cell all its work if nothing has changed that its result came from.
#pragma once

#include "irgate/harness/run/CellChecker.h"

namespace irgate::run {

/// What, besides the files that its compilers read, the result of any cell of
/// \p Project depends on. \p Words must stand for every option and setting.
std::string recallKey(const suite::Config &Project, Arguments Words);

/// A job on one cell of a project.
struct Recallable {
  /// What is asked about the cell.
  Arguments Question;
  llvm::function_ref<void(JobContext &)> Work;
  llvm::function_ref<bool(llvm::ArrayRef<llvm::StringRef>)> IsWorthKeeping;
};

/// Sends through \p Job what \p Task sent for \p C in an earlier run, or else
/// does it. Nothing is kept unless \p Options has a RecallKey.
void doOrRecall(const suite::Cell &C, const CheckOptions &Options,
                const suite::Workspace &Work, JobContext &Job,
                const Recallable &Task);

} // namespace irgate::run
