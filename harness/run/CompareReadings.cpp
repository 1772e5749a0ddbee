#include "irgate/harness/run/CompareReadings.h"
#include "irgate/harness/abi/Check.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/reading/Members.h"
#include "irgate/harness/reading/Upgrade.h"
#include "irgate/harness/triage/Compare.h"

using namespace llvm;

namespace irgate::run {

static Expected<diff::Comparison>
comparePair(const reading::MemberPair &Pair, const diff::Relaxations &Rules,
            const reading::Origin &From, reading::Notes &Notes, Detail Wanted,
            const reading::Llvms &WroteBefore) {
  auto [Old, New] = Pair.Units;
  if (!Old || !New)
    return triage::oneSidedFile(Pair.Member, /*IsNew=*/!Old);
  // Two builds of one major can have different back ends.
  auto AndOthers = [&](reading::Llvms First) {
    append_range(First, From.preferred());
    return First;
  };
  abi::Findings Abi =
      abi::check(abi::moduleOf(*Old, AndOthers(WroteBefore)),
                 abi::moduleOf(*New, AndOthers(From.Loaded)), Rules);
  if (reading::differInDialect(*Old, *New))
    if (Error Failure = reading::unify(*Old, *New, From.preferred(), Notes))
      return Failure;
  std::array<diff::Snapshot, 2> Taken;
  for (auto [Side, U] : zip_equal(Taken, Pair.Units))
    if (Error Failure = diff::snapshotOfText(std::move(U->Text), U->Name, Rules)
                            .moveInto(Side))
      return Failure;
  return compareSnapshots(Taken[0], Taken[1], Wanted, Abi);
}

Expected<diff::Comparison> compareReadings(reading::Reading Before,
                                           reading::Reading After,
                                           const diff::Relaxations &Rules,
                                           const reading::Origin &From,
                                           reading::Notes &Notes, Detail Wanted,
                                           const reading::Llvms &WroteBefore) {
  diff::Comparison All;
  for (const reading::MemberPair &Pair : reading::pairMembers(Before, After)) {
    Expected<diff::Comparison> One =
        comparePair(Pair, Rules, From, Notes, Wanted, WroteBefore);
    if (!One)
      return One;
    if (!Pair.Member.empty())
      for (diff::Hunk &H : One->Hunks)
        H.Title += " in " + Pair.Member;
    All = joinDifferences(std::move(All), std::move(*One));
  }
  return All;
}

} // namespace irgate::run
