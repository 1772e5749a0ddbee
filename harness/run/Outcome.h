// What a worker finds out about one cell.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/golden/IRText.h"
#include "irgate/harness/report/Report.h"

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
  Object,
  Link,
  Execute
};
inline constexpr llvm::StringRef StageNames[] = {
    "produce", "verify",     "pipeline", "against", "compare",
    "repeat",  "round-trip", "object",   "link",    "execute"};

/// The level that a cell in \p At is trying to pass.
report::Level levelOf(Stage At);

/// It owns none of its strings.
struct Outcome {
  /// Before expected failures, and the goldens of cells without IR, have a say.
  report::Status Result = report::Status::Pass;
  Stage At = Stage::Produce; ///< The last that it passed, or where it failed.
  bool ToolMissing = false; ///< Message names a tool that the next stage needs.
  llvm::StringRef Message, Loader;
  /// What was produced. The body is kept only for a cell that may be blessed.
  golden::IRText Text;
  llvm::StringRef Baseline;   ///< The body of the other compiler's IR.
  llvm::StringRef Difference; ///< For decodeDifference.

  bool failed() const { return Result >= report::Status::Invalid; }
};

/// An outcome as the strings that a worker sends. The first is in \p Codes.
llvm::SmallVector<llvm::StringRef, 8> toStrings(const Outcome &O,
                                                std::array<char, 3> &Codes);
Outcome fromStrings(llvm::ArrayRef<llvm::StringRef> Strings);

std::string encodeDifference(const diff::Comparison &C);
diff::Comparison decodeDifference(llvm::StringRef Bytes);

} // namespace irgate::run
