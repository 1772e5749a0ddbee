// Accepting current output as golden.
#pragma once

#include "irgate/harness/run/Judge.h"

namespace irgate::run {

struct BlessOptions {
  /// Accepts only these, if there are any.
  std::vector<std::string> Causes;
  std::string Reason;
  bool Prune = false;
  /// The last run. Of a cause that it has, only the changes that it has are
  /// accepted.
  std::optional<report::Report> Seen;
};

struct BlessResult {
  size_t Cells = 0;   ///< That were checked.
  size_t Blessed = 0; ///< That got a new golden.
  /// That had an accepted cause, and keep their golden for their other changes.
  size_t Waiting = 0;
  size_t Unseen = 0; ///< Changes of these causes that came after the last run.
  size_t Pruned = 0, Unused = 0; ///< Entries and files: removed, and left.
  size_t FilesWritten = 0, FilesRemoved = 0;
  /// The ids of the cells that cannot be blessed, each with the reason.
  std::vector<std::pair<std::string, std::string>> Refused;
  std::vector<report::Cause> Causes; ///< Those accepted.
};

/// Changes the store in one step, or not at all.
llvm::Expected<BlessResult> bless(const suite::Config &Project,
                                  const Request &Asked,
                                  const BlessOptions &Options);

} // namespace irgate::run
