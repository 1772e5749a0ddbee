// What changed? The causes, in one line.
#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/writers/Wording.h"

using namespace llvm;

namespace irgate::report {

std::optional<Answer> changesAnswer(const Report &R) {
  using wording::quantity;
  size_t NotCompared = count_if(R.Cells, [](const Cell &C) {
    return C.Result != Status::Unsupported && !wasCompared(C);
  });
  Answer A{"Changes", Answer::Notice, wording::causesByRisk(R)};
  if (R.Causes.empty())
    A = {"Changes", Answer::Good, "none"};
  if (NotCompared) {
    A.Tone = Answer::NotChecked;
    A.Text += "; " +
              quantity(NotCompared, R.Run.Config.empty() ? "file" : "cell") +
              " not compared";
  }
  return A;
}

} // namespace irgate::report
