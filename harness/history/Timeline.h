// The commits of a history in order, and how far that order can be trusted.
#pragma once

#include "irgate/harness/history/Folder.h"

#include <variant>

namespace irgate::history {

/// The points from First to Last, one of which made some change.
struct Suspects {
  size_t First = 0, Last = 0;
  auto operator<=>(const Suspects &) const = default;
};

/// A commit with all its runs. A commit at which a second compiler was measured
/// has a second point, and a run that names no commit has a point of its own.
struct Point {
  std::string Label; ///< The name by which people know it.
  std::string Commit, Time;
  std::string Compiler; ///< Empty unless its benchmarks name one.
  /// Itself or, if git cannot order the commits that share its time, as after a
  /// rebase, all of those.
  Suspects Tie;
  /// Whether git knows of commits between the point before and this one.
  bool FollowsUnmeasured = false;
};

class Timeline {
public:
  /// Sets the Point of each run of \p Read. Of the folders \p Repositories, the
  /// one that knows the most commits gives their order.
  Timeline(Folder &Read, llvm::ArrayRef<Path> Repositories);

  std::vector<Point> Points;

  /// Who may have made a change that is absent from the points \p Before, in
  /// order, and present at \p After.
  Suspects suspects(llvm::ArrayRef<size_t> Before, size_t After) const;

  /// The order in which to read \p Values, which were taken at the rising
  /// points \p At. Those of a tie move steadily away from the value before
  /// them, so that an unknown order invents no ups and downs.
  std::vector<size_t> likelyOrder(llvm::ArrayRef<size_t> At,
                                  llvm::ArrayRef<double> Values) const;

  /// Words, and the points that they name by their labels.
  using Phrase = std::vector<std::variant<std::string, size_t>>;
  /// "at a", "after a, by c" or "at one of b, c, whose order is unknown".
  Phrase when(Suspects Who) const;
  std::string text(const Phrase &Words) const;
};

} // namespace irgate::history
