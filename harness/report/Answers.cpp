#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/Abi.h"
#include "irgate/harness/report/Compiling.h"
#include "irgate/harness/report/Functions.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {

static constexpr std::array Questions{abiAnswer,       behaviourAnswer,
                                      changesAnswer,   sizeAnswer,
                                      compilingAnswer, originAnswer};

std::vector<Answer> everyAnswerOf(const Report &R) {
  std::vector<Answer> All;
  for (auto *Ask : Questions)
    if (std::optional<Answer> Given = Ask(R))
      All.push_back(std::move(*Given));
  return All;
}

std::vector<Answer> answersOf(const Report &R) {
  std::vector<Answer> All = everyAnswerOf(R);
  // The first three questions are always answered. Without the others, the list
  // of causes says enough unless something was proved, and a gate that passes
  // with nothing to check needs no word on the ABI.
  if (size_t First = R.Abi ? 1 : 0; All.size() == First + 2) {
    All.resize(First + hasProofs(R));
    if (R.passes() && R.Abi == diff::AbiCoverage())
      All.erase(All.begin());
  }
  return All;
}

bool wasCompared(const Cell &C) {
  return C.Result == Status::Pass || C.Result == Status::Changed ||
         C.Passed > Level::None || !C.Changes.empty();
}

std::string alignedTopic(const Answer &A) {
  return formatv("{0,-9}  ", A.Topic);
}

void writeAnswers(json::OStream &Out, const Report &R) {
  std::vector<Answer> All = answersOf(R);
  if (!All.empty())
    Out.attributeArray("answers", [&] {
      for (const Answer &A : All)
        Out.value(json::Object{{"topic", A.Topic},
                               {"tone", ToneNames[A.Tone]},
                               {"text", jsonText(A.Text)}});
    });
}

} // namespace irgate::report
