#include "irgate/harness/reduce/Pair.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/triage/Compare.h"
#include "irgate/harness/triage/Rule.h"
#include "irgate/harness/triage/Triage.h"

#include <set>

using namespace llvm;

namespace irgate::reduce {

Expected<diff::Comparison> compareTexts(const std::string &Before,
                                        const std::string &After,
                                        const diff::Relaxations &Rules) {
  LLVMContext OldContext, NewContext;
  auto Old = ir::parse({Before, "before"}, OldContext);
  if (!Old)
    return Old.takeError();
  auto New = ir::parse({After, "after"}, NewContext);
  if (!New)
    return New.takeError();
  return triage::compareAndTriage(**Old, **New, Rules);
}

report::Report reportOf(ArrayRef<diff::Change> Changes) {
  report::Report R;
  report::ChangeInterner Interner(R);
  report::Cell &Only = R.Cells.emplace_back();
  Only.Result =
      Changes.empty() ? report::Status::Pass : report::Status::Changed;
  for (const diff::Change &C : Changes)
    Only.Changes.push_back(Interner.add(C));
  triage::findCauses(R, [](const report::Cell &) { return StringRef(); });
  return R;
}

std::vector<diff::Change> changesOf(ArrayRef<diff::Change> Changes,
                                    StringRef Id) {
  std::vector<diff::Change> Own;
  copy_if(Changes, std::back_inserter(Own), [&](const diff::Change &C) {
    return triage::patternOf(C).id() == Id;
  });
  return Own;
}

/// \p C without what shifts when its surroundings are taken away.
static diff::Change essenceOf(const diff::Change &C) {
  // "sext i8" must not come to be matched with another "zext" than its own.
  auto Head = [&](StringRef Instruction) {
    return C.Property == "opcode" ? Instruction
                                        .take_front(Instruction.find(
                                            ' ', Instruction.find(' ') + 1))
                                        .str()
                                  : "";
  };
  return {.Kind = C.Kind,
          .Entity = C.Entity,
          .Symbol = C.Entity == "metadata" ? "" : C.Symbol,
          .Property = C.Property,
          .Item = C.Item,
          .Before = Head(C.Before),
          .After = Head(C.After),
          .Opcode = C.Opcode,
          .Callee = C.Callee};
}

Error reducePair(Texts &Pair, StringRef Id, const diff::Relaxations &Rules,
                 const Budget &Time) {
  Expected<diff::Comparison> Whole = compareTexts(Pair[0], Pair[1], Rules);
  if (!Whole)
    return Whole.takeError();
  std::set<diff::Change> Witnesses;
  for (const diff::Change &C : changesOf(Whole->Changes, Id))
    Witnesses.insert(essenceOf(C));
  std::set<std::string> Allowed;
  for (const diff::Change &C : Whole->Changes)
    Allowed.insert(triage::patternOf(C).id());

  auto Keeps = [&](const Texts &Candidate) {
    auto Found =
        expectedToOptional(compareTexts(Candidate[0], Candidate[1], Rules));
    if (!Found)
      return false;
    std::set<std::string> Causes;
    bool Witnessed = false;
    for (const diff::Change &C : Found->Changes)
      Witnessed |= *Causes.insert(triage::patternOf(C).id()).first == Id &&
                   Witnesses.contains(essenceOf(C));
    if (!Witnessed || !includes(Allowed, Causes))
      return false;
    Allowed = std::move(Causes);
    return true;
  };
  return shrinkModules(Pair, Keeps, Time);
}

} // namespace irgate::reduce
