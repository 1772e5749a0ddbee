// Who did it? The parts that the causes come from, and the passes that changed
// the functions that matter most.
#include "irgate/harness/report/Compiling.h"
#include "irgate/harness/report/writers/Wording.h"

using namespace llvm;

namespace irgate::report {

static std::string originOfFunction(const Origin &O) {
  std::string Name = wording::shortName(O.Function);
  if (!O.Pass.empty())
    return Name + " differs from " + O.Pass + " on";
  return Name + (O.From == Part::Unknown
                     ? " could not be traced"
                     : " differs from the " + name(O.From).str() + " on");
}

std::optional<Answer> originAnswer(const Report &R) {
  if (!isQualification(R))
    return std::nullopt;
  if (R.passes())
    return Answer{"Origin", Answer::Good, "nothing differs"};
  std::vector<Origin> All = answeredQuestions(R);
  if (All.empty())
    return Answer{"Origin", Answer::NotChecked, "not traced"};
  Arguments Parts{tallyOfCauses(All)};
  for (const Origin &O : All)
    if (!O.Function.empty())
      Parts.push_back(originOfFunction(O));
  erase(Parts, "");
  bool IsOpen =
      any_of(All, [](const Origin &O) { return O.From == Part::Unknown; });
  return Answer{"Origin", IsOpen ? Answer::NotChecked : Answer::Notice,
                join(Parts, "; ")};
}

} // namespace irgate::report
