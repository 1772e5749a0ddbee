// What git knows of how the commits of a history descend from each other.
#pragma once

#include "irgate/harness/support/Process.h"

namespace irgate::history {

class Ancestry {
public:
  /// Asks the repository in \p Dir about \p Commits, none of which is older
  /// than the ISO 8601 time \p Oldest. Without one, nothing is known.
  Ancestry(const Path &Dir, const Arguments &Commits, llvm::StringRef Oldest);

  /// A number that is higher than that of each of its ancestors.
  std::optional<size_t> rankOf(llvm::StringRef Commit) const;
  /// Whether \p Earlier is known to be an ancestor of \p Later.
  bool descends(llvm::StringRef Later, llvm::StringRef Earlier) const;
  /// Whether \p Later is known to have parents, and \p Earlier is not one.
  bool skipsCommits(llvm::StringRef Later, llvm::StringRef Earlier) const;
  size_t size() const { return Known.size(); }

private:
  struct Entry {
    size_t Rank = 0;
    Arguments Parents;
  };
  llvm::StringMap<Entry> Known;
};

} // namespace irgate::history
