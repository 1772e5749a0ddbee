#include "irgate/harness/triage/Compare.h"
#include "irgate/harness/abi/Check.h"
#include "irgate/harness/diff/explain/Explanation.h"
#include "irgate/harness/triage/Breaks.h"
#include "irgate/harness/triage/Presets.h"
#include "irgate/harness/triage/rewrites/BodyPatterns.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

bool breaksEqualModules(const abi::Findings &Abi) {
  // Otherwise only a relaxation can have made them equal, as its user wished.
  return any_of(Abi.Breaks, [&](const abi::Break &B) {
    return B.What == abi::Break::Layout ? Abi.KeepsRecords : Abi.BackEndsDiffer;
  });
}

static diff::Comparison ofEqualModules(const abi::Findings &Abi) {
  diff::Comparison Result{.Abi = Abi.Coverage};
  if (breaksEqualModules(Abi))
    addBreaks(Abi, {}, Result);
  else if (!Abi.Breaks.empty())
    Result.Abi.Unchecked.insert(
        "what the relaxations hide, which includes a break");
  return Result;
}

diff::Comparison compareAndTriage(const diff::Snapshot &Before,
                                  const diff::Snapshot &After,
                                  const diff::Focus &On,
                                  const abi::Findings *Abi) {
  if (diff::equal(Before, After))
    return Abi ? ofEqualModules(*Abi) : diff::Comparison();
  std::optional<abi::Findings> Own;
  if (!Abi)
    Abi = &Own.emplace(abi::check({Before->Printed}, {After->Printed}, {}, On));
  diff::Explanation Why(*Before, *After, On);
  diff::Comparison Result = Why.comparison();
  // What has no name could be anything, so it ranks with the worst.
  if (!Result.Equal && Why.changes().empty())
    Result.Changes[0].Cause =
        Pattern{"unexplained", "", Risk::Abi,
                "the modules differ in a way that has no name; see their hunks"}
            .stored();
  BodyPatterns OfBodies = findBodyPatterns(Why.changes());
  for (auto [Typed, Record] : zip(Why.changes(), Result.Changes)) {
    auto InBody = OfBodies.find(&Typed);
    if (InBody == OfBodies.end()) {
      Record.Cause = patternOf(Typed).stored();
      continue;
    }
    Record.Cause = InBody->second.stored();
    if (Record.Cause.Kind == report::EditKind)
      Record.Edit = Record.Cause.Summary;
  }
  if (!On.Selects)
    suggestPresets(Why, Result.Changes);
  addBreaks(*Abi, Why.changes(), Result);
  Result.Abi = Abi->Coverage;
  if (any_of(Why.changes(), changesIndirectConvention))
    Result.Abi.Unchecked.insert("calls through pointers that pass their values "
                                "in another way");
  return Result;
}

Expected<diff::Comparison> compareAndTriage(Module &Before, Module &After,
                                            const diff::Relaxations &Rules) {
  Expected<diff::Snapshot> First = diff::takeSnapshot(Before, Rules);
  if (!First)
    return First.takeError();
  Expected<diff::Snapshot> Second = diff::takeSnapshot(After, Rules);
  if (!Second)
    return Second.takeError();
  return compareAndTriage(*First, *Second);
}

diff::Comparison oneSidedFile(const std::string &Path, bool IsNew) {
  diff::Change C{.Kind = name(IsNew ? Verb::Added : Verb::Removed).str(),
                 .Entity = name(Entity::File).str(),
                 .Property = name(Entity::File).str(),
                 .Item = Path};
  (IsNew ? C.After : C.Before) = Path;
  C.Cause = Pattern{words("file", C.Kind), "", Risk::Behaviour,
                    words("files are", C.Kind), Path}
                .stored();
  diff::Comparison Result{false, {C}, {{"file", ""}}, {0}};
  if (!IsNew)
    Result.Abi.Unchecked.insert("what the removed files exported");
  return Result;
}

} // namespace irgate::triage
