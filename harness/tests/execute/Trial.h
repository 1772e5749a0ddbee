// One cell's way through the link and execute levels, without the gate.
#pragma once

#include "irgate/harness/cases/Case.h"
#include "irgate/harness/execute/Execute.h"
#include "irgate/testing/Testing.h"

namespace irgate::test {

class Trial {
public:
  /// \p Rows is TOML with [[toolchain]] tables.
  explicit Trial(llvm::StringRef Rows = "");

  /// The outcome of the first step that did not pass, or of the last.
  execute::Outcome run(const cases::Case &C, llvm::StringRef Target,
                       core::Style Style);

  /// Applied to the text of the IR: a regular expression that must match, and
  /// what takes the place of its first match.
  std::string Pattern, Replacement;
  double TimeoutSeconds = 60;
  /// Whether the last cell was linked.
  bool Linked = false;

private:
  Sandbox Box;
  std::unique_ptr<execute::Executor> Runner;
};

/// Something of each kind that the runtime reports.
const cases::Case &sampleCase();

MATCHER_P2(Is, Verdict, Message, "") {
  return arg.Ending == Verdict &&
         llvm::StringRef(arg.Message).contains(Message);
}

} // namespace irgate::test

namespace irgate::execute {
void PrintTo(const Outcome &O, std::ostream *Out);
} // namespace irgate::execute
