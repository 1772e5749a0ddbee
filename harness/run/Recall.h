// Sparing a cell all its work if nothing has changed that its result came from.
#pragma once

#include "irgate/harness/run/CellChecker.h"

namespace irgate::run {

/// What, besides the files that its compilers read, the result of any cell of
/// \p Project depends on. \p Words must stand for every option and setting.
std::string recallKey(const suite::Config &Project, Arguments Words);

/// Sends through \p Job what \p Check sent for \p C in an earlier run, or else
/// calls it. Nothing is kept unless \p Options has a RecallKey.
void checkOrRecall(const suite::Cell &C, const CheckOptions &Options,
                   const suite::Workspace &Work, JobContext &Job,
                   llvm::function_ref<void(JobContext &)> Check);

} // namespace irgate::run
