// Two modules that differ, and the smallest two that differ for the same cause.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/reading/Read.h"
#include "irgate/harness/reduce/ShrinkModules.h"
#include "irgate/harness/report/Report.h"

namespace irgate::reduce {

/// Parses two valid modules, and compares them. If either records a dialect, as
/// a golden does, each is read by its own LLVM.
llvm::Expected<diff::Comparison> compareTexts(const std::string &Before,
                                              const std::string &After,
                                              const diff::Relaxations &Rules,
                                              const reading::Origin &From = {});

/// A report of one nameless cell, with the causes of \p Changes.
report::Report reportOf(llvm::ArrayRef<diff::Change> Changes);

/// Those of \p Changes that belong to the cause \p Id.
std::vector<diff::Change> changesOf(llvm::ArrayRef<diff::Change> Changes,
                                    llvm::StringRef Id);

/// Shrinks \p Pair while one of its own changes of the cause \p Id remains, and
/// no cause appears that it does not have.
llvm::Error reducePair(Texts &Pair, llvm::StringRef Id,
                       const diff::Relaxations &Rules, const Budget &Time,
                       const reading::Origin &From = {});

} // namespace irgate::reduce
