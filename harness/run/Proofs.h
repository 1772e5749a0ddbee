// The stage that proves: it gives each changed function its mark.
//
// It runs after the comparisons, with one job for each distinct function, so a
// large file is spread over the workers and a crash of Z3 costs one function.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/support/Files.h"

namespace irgate::run {

struct ProofOptions {
  unsigned Jobs = 1;
  /// Called now and then, and with Done equal to All at the end.
  std::function<void(size_t Done, size_t All)> ShowProgress;
  /// If it is not empty, each refutation's two programs are written there.
  Path Refutations;
};

/// Fills in the proofs of the functions of \p All, which prove::tasksFor has
/// made, and marks the changes that those proofs speak of.
llvm::Error proveFunctions(llvm::ArrayRef<diff::Comparison *> All,
                           const ProofOptions &Options);

} // namespace irgate::run
