// Putting one candidate through the gate's own checks, in a worker, so that it
// fails with the very message, and so the very cause, that a run would give.
#pragma once

#include "irgate/harness/run/Results.h"

namespace irgate::reduce {

struct Trial {
  /// The id of its cause, if it is invalid, crashed or timed out.
  std::string Failure;
  run::Stage FailedIn = run::Stage::Produce;
  std::string Message;
  std::vector<diff::Change> Changes;
  /// If it changed: the IR that it was compared with, and its own.
  std::string Baseline, Produced;
};

llvm::Expected<Trial> tryCell(const suite::Config &Project,
                              const suite::Cell &C, run::CheckOptions Options);

/// A module, with the passes to run on it and the level to take it to.
struct Reproducer {
  std::string Name, Text;
  std::string Pipeline;
  Level UpTo = Level::IR;
  double TimeoutSeconds = suite::Suite().TimeoutSeconds;
};

llvm::Expected<Trial> tryReproducer(const Reproducer &S);

/// The text of the IR file \p File, which need not be valid.
llvm::Expected<Reproducer> reproducerOf(llvm::StringRef File);
/// The IR of \p C before any pass, and all the passes that the cell runs.
llvm::Expected<Reproducer> reproducerOf(const suite::Config &Project,
                                        const suite::Cell &C);

/// The LLVMs that read the IR of \p C. Finding them runs its command once.
llvm::Expected<reading::Origin> originOf(const suite::Config &Project,
                                         const suite::Cell &C);

} // namespace irgate::reduce
