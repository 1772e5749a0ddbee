// Changing the goldens: accepting current output, and removing what is unused.
#pragma once

#include "irgate/harness/run/Plan.h"
#include "irgate/harness/run/Shown.h"

namespace irgate::run {

struct BlessOptions {
  /// If it is empty, all that the cells give now is accepted.
  CauseChoice Causes;
  std::string Reason;
  bool Prune = false;
  std::optional<report::Report> LastRun;
};

/// What became of one chosen cause.
struct CauseResult {
  std::string Id, Summary;
  size_t Accepted = 0; ///< Changes, or cells for a cause without changes.
  size_t Unseen = 0;   ///< Those left failing because no run has shown them.
  /// Nothing of it is left to accept: it was accepted earlier, or the cells
  /// that had it pass.
  bool Settled = false;
};

struct BlessResult {
  reading::Notes Notes;
  size_t Cells = 0;   ///< That were checked.
  size_t Blessed = 0; ///< That got a new golden.
  /// That had an accepted cause, and keep their golden for their other changes.
  size_t Waiting = 0;
  size_t Pruned = 0, Unused = 0; ///< Entries and files: removed, and left.
  size_t FilesWritten = 0, FilesRemoved = 0;
  /// The ids of the cells that cannot be blessed, each with the reason.
  std::vector<std::pair<std::string, std::string>> Refused;
  std::vector<CauseResult> Causes;
  std::vector<std::string> Failures; ///< Chosen causes that are failures.
};

inline constexpr llvm::StringRef FailureHasNoIR =
    "this cause is a failure, which has no IR to accept; fix it, or list it "
    "as an [[expected_failure]]";

/// Changes the store in one step, or not at all.
llvm::Expected<BlessResult> bless(const suite::Config &Project, Request Asked,
                                  const BlessOptions &Options);

struct PruneResult {
  /// As a report lists unused goldens.
  std::vector<std::string> Removed;
  /// The .ll files in the store that irgate did not write, and leaves alone.
  std::vector<std::string> Foreign;
};

/// Removes the unused goldens within \p Filter. It produces no cell.
llvm::Expected<PruneResult> prune(const suite::Config &Project,
                                  const suite::Selector &Filter);

} // namespace irgate::run
