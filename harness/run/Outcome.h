// What a worker finds out about one cell: a result for each stage. It is not
// yet a status, for which see Judge.h.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/golden/IRText.h"
#include "irgate/harness/support/Level.h"

#include <array>

namespace irgate::run {

/// In the order in which a cell meets them.
enum class Stage : uint8_t {
  Produce,
  Verify,
  Pipeline,
  Against,
  Compare,
  Repeat,
  RoundTrip,
  Code,
  Object,
  Link,
  Execute
};
inline constexpr llvm::StringRef StageNames[] = {
    "produce",    "verify", "pipeline", "against", "compare", "repeat",
    "round-trip", "code",   "object",   "link",    "execute"};
inline llvm::StringRef stageName(Stage S) { return StageNames[size_t(S)]; }

/// The level that a cell is trying to pass while it is in \p S.
Level levelOf(Stage S);

enum class StageResult : uint8_t {
  // Not attempted: the run or the cell has no use for the stage, the stage
  // needs a program that is not installed, or the cell cannot exist.
  NotAttempted,
  ToolMissing,
  Unsupported,

  Passed,

  // A difference, after which the later stages still run.
  Differs,
  NoBaseline,

  // A failure, which is the end of the cell.
  Invalid,
  Crashed,
  TimedOut
};

/// It owns none of its strings.
struct Outcome {
  std::array<StageResult, std::size(StageNames)> Results{};
  /// For each stage, why it did not pass; empty if there is nothing to say.
  std::array<llvm::StringRef, std::size(StageNames)> Reasons;
  llvm::StringRef Loader; ///< How the cell's program was run.
  /// What was produced. The body is kept only for a cell that may be blessed.
  golden::IRText Text;
  /// Of the body, for a cell that differs but has no changes to show.
  llvm::StringRef BodyHash;
  llvm::StringRef Abi;      ///< What the ABI check covered, packed.
  llvm::StringRef Baseline; ///< The other compiler's IR.
  llvm::StringRef Notes;    ///< The lines of its reading::Notes.
  /// Set if the cell equals a golden that is in another LLVM's spelling, which
  /// blessing replaces with Text. It says what that gains.
  llvm::StringRef WhyRenew;
  /// The listing of its machine code or of its sizes, if it may be blessed.
  llvm::StringRef Listing;
  llvm::StringRef Cost; ///< From report::costToText; empty if not measured.
  llvm::StringRef Took; ///< From report::packEffort; empty if not timed.
  /// Set if the run as a whole cannot do its job, and says why.
  llvm::StringRef Fatal;
  const diff::Comparison *Difference = nullptr; ///< Null if it has no changes.

  StageResult result(Stage S) const { return Results[size_t(S)]; }
  llvm::StringRef reason(Stage S) const { return Reasons[size_t(S)]; }
  void set(Stage S, StageResult Result, llvm::StringRef Reason = "") {
    Results[size_t(S)] = Result;
    Reasons[size_t(S)] = Reason;
  }

  /// The last stage whose result is one from \p First to \p Last.
  std::optional<Stage> find(StageResult First, StageResult Last) const;
  std::optional<Stage> failedStage() const {
    return find(StageResult::Invalid, StageResult::TimedOut);
  }
  std::optional<Stage> differingStage() const {
    return find(StageResult::Differs, StageResult::NoBaseline);
  }
};

// Workers send lists of strings. These functions list the strings of a value,
// pointing into it, and make the value again from such a list.

using Strings = llvm::SmallVector<llvm::StringRef, 32>;

/// All of \p O but its Difference.
Strings stringsOf(const Outcome &O);
/// Takes the outcome from the front of \p From.
Outcome takeOutcome(llvm::ArrayRef<llvm::StringRef> &From);

void appendStrings(const diff::Comparison &C, Strings &Into);
diff::Comparison comparisonOf(llvm::ArrayRef<llvm::StringRef> From);

} // namespace irgate::run
