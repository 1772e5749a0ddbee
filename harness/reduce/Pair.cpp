#include "irgate/harness/reduce/Pair.h"
#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/Members.h"
#include "irgate/harness/reading/Stored.h"
#include "irgate/harness/reading/Upgrade.h"
#include "irgate/harness/reduce/ShrinkText.h"
#include "irgate/harness/run/CompareReadings.h"
#include "irgate/harness/run/Comparer.h"
#include "irgate/harness/triage/Compare.h"
#include "irgate/harness/triage/Triage.h"

#include <set>

using namespace llvm;

namespace irgate::reduce {

static bool recordsDialect(const Texts &Pair) {
  return any_of(Pair, reading::recordedDialect);
}

/// Text that records no dialect is in that of our own LLVM.
static Expected<std::array<reading::Reading, 2>>
readBoth(const Texts &Pair, const reading::Origin &From) {
  std::array<reading::Reading, 2> Sides;
  for (auto [Side, Text, Name] :
       zip_equal(Sides, Pair, std::array{"before", "after"}))
    if (Error Bad = reading::read(reading::recordedDialect(Text)
                                      ? Text
                                      : reading::storedText({{.Text = Text}}),
                                  Name, From)
                        .moveInto(Side))
      return Bad;
  return Sides;
}

Expected<diff::Comparison> compareTexts(const std::string &Before,
                                        const std::string &After,
                                        const diff::Relaxations &Rules,
                                        const reading::Origin &From) {
  if (Texts Pair{Before, After}; recordsDialect(Pair)) {
    auto Sides = readBoth(Pair, From);
    if (!Sides)
      return Sides.takeError();
    reading::Notes Unsaid;
    return run::compareReadings((*Sides)[0], (*Sides)[1], Rules, From, Unsaid);
  }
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
  copy_if(Changes, std::back_inserter(Own),
          [&](const diff::Change &C) { return C.Cause.Id == Id; });
  return Own;
}

/// The fields of \p C that stay the same when the code around it is removed.
static diff::Change essenceOf(const diff::Change &C) {
  // Keeping the type stops "sext i8" from pairing with an unrelated "zext".
  auto Head = [&](StringRef Instruction) {
    return diff::PropertyName(C.Property) == diff::Prop::Opcode
               ? Instruction
                     .take_front(
                         Instruction.find(' ', Instruction.find(' ') + 1))
                     .str()
               : "";
  };
  return {.Kind = C.Kind,
          .Entity = C.Entity,
          .Symbol = C.Entity == name(diff::Entity::Metadata) ? "" : C.Symbol,
          .Property = C.Property,
          .Item = C.Item,
          .Before = Head(C.Before),
          .After = Head(C.After),
          .Opcode = C.Opcode,
          .Callee = C.Callee};
}

/// The text of \p U as our own LLVM reads it; empty if that cannot be done.
static std::string inOurDialect(const reading::Unit &U,
                                const reading::Origin &From) {
  LLVMContext Context;
  auto M =
      expectedToOptional(reading::toModule(U, From.preferred(), "", Context));
  return M ? run::printModule(**M) : "";
}

/// Makes \p Pair the two modules that show the cause \p Id, in one dialect.
/// That is ours, whose modules shrink best, unless it would hide the cause.
/// Returns whether an LLVM is there to verify them.
static Expected<bool> chooseDialect(Texts &Pair, StringRef Id,
                                    const diff::Relaxations &Rules,
                                    const reading::Origin &From) {
  auto Sides = readBoth(Pair, From);
  if (!Sides)
    return Sides.takeError();
  auto Shows = [&](Texts Candidate) {
    Pair = std::move(Candidate);
    auto Found =
        expectedToOptional(compareTexts(Pair[0], Pair[1], Rules, From));
    return Found && !changesOf(Found->Changes, Id).empty();
  };
  for (const auto &[Member, Units] :
       reading::pairMembers((*Sides)[0], (*Sides)[1])) {
    auto [Old, New] = Units;
    if (!Old || !New)
      continue;
    if (Texts Ours{inOurDialect(*Old, From), inOurDialect(*New, From)};
        !is_contained(Ours, "") && Shows(Ours))
      return true;
    if (reading::Notes Unsaid; reading::differInDialect(*Old, *New))
      if (Error Failure = reading::unify(*Old, *New, From.preferred(), Unsaid))
        return Failure;
    if (Shows({reading::storedText({*Old}), reading::storedText({*New})}))
      return reading::llvmOfMajor(std::max(Old->Dialect, New->Dialect),
                                  From.preferred())
          .has_value();
  }
  return createStringError("no pair of modules shows the cause '" + Id + "'");
}

Error reducePair(Texts &Pair, StringRef Id, const diff::Relaxations &Rules,
                 const Budget &Time, const reading::Origin &From) {
  bool CanVerify = true;
  if (recordsDialect(Pair))
    if (Error Failure =
            chooseDialect(Pair, Id, Rules, From).moveInto(CanVerify))
      return Failure;
  Expected<diff::Comparison> Whole =
      compareTexts(Pair[0], Pair[1], Rules, From);
  if (!Whole)
    return Whole.takeError();
  std::set<diff::Change> Witnesses;
  for (const diff::Change &C : changesOf(Whole->Changes, Id))
    Witnesses.insert(essenceOf(C));
  std::set<std::string> Allowed;
  for (const diff::Change &C : Whole->Changes)
    Allowed.insert(C.Cause.Id);

  auto Keeps = [&](const Texts &Candidate) {
    auto Found = expectedToOptional(
        compareTexts(Candidate[0], Candidate[1], Rules, From));
    if (!Found)
      return false;
    std::set<std::string> Causes;
    bool Witnessed = false;
    for (const diff::Change &C : Found->Changes)
      Witnessed |= *Causes.insert(C.Cause.Id).first == Id &&
                   Witnesses.contains(essenceOf(C));
    if (!Witnessed || !includes(Allowed, Causes))
      return false;
    Allowed = std::move(Causes);
    return true;
  };
  return recordsDialect(Pair) ? shrinkText(Pair, Keeps, CanVerify, Time)
                              : shrinkModules(Pair, Keeps, Time);
}

} // namespace irgate::reduce
