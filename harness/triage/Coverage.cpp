#include "irgate/harness/triage/Coverage.h"
#include "irgate/harness/report/Answers.h"

#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::triage {

/// The suites of files in which no case has two targets. Each file there is a
/// case of its own, so nothing tells which file of another target is its like.
static StringSet<> suitesOfLoneFiles(const report::Report &R) {
  StringSet<> Suites;
  for (const report::SuiteInfo &S : R.Suites)
    if (S.Producer == "files")
      Suites.insert(S.Name);
  DenseMap<std::pair<StringRef, StringRef>, StringRef> FirstTarget;
  for (const report::Cell &C : R.Cells)
    if (Suites.contains(C.Suite) &&
        FirstTarget.try_emplace({C.Suite, C.Case}, C.Target).first->second !=
            C.Target)
      Suites.erase(C.Suite);
  return Suites;
}

Coverage::Coverage(const report::Report &R, const CellDescriber &Cells)
    : TargetCount(Cells.targets().names().size()) {
  StringSet<> AsOneCase = suitesOfLoneFiles(R);
  // The style is no part of the key, since each target has styles of its own.
  DenseMap<std::tuple<StringRef, StringRef, StringRef>, uint32_t> Numbers;
  BitVector None(TargetCount);
  for (auto [Index, C] : enumerate(R.Cells)) {
    auto [Number, IsNew] = Numbers.try_emplace(
        {C.Suite, AsOneCase.contains(C.Suite) ? "" : C.Case, C.Variant},
        Cases.size());
    if (IsNew)
      Cases.push_back({None, None, None});
    CaseOfCell.push_back(Number->second);
    CaseTargets &Case = Cases[Number->second];
    unsigned Target = Cells.targetOf(Index);
    Case.Ran.set(Target);
    if (report::wasCompared(C))
      Case.Compared.set(Target);
    else if (C.Result != report::Status::Unsupported)
      Case.Failed.set(Target);
  }
}

Coverage::Gaps Coverage::gapsOf(ArrayRef<uint32_t> Cells) const {
  BitVector RanAll(TargetCount, true), ComparedAny(TargetCount),
      Failed(TargetCount);
  for (uint32_t Cell : Cells) {
    const CaseTargets &Case = Cases[CaseOfCell[Cell]];
    RanAll &= Case.Ran;
    ComparedAny |= Case.Compared;
    Failed |= Case.Failed;
  }
  RanAll &= ComparedAny;
  RanAll.flip() |= Failed;
  return {Failed, RanAll};
}

} // namespace irgate::triage
