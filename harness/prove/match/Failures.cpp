// What is made of a claim that fails: a reason, a suspect, or another guess.
#include "irgate/harness/prove/match/Check.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::prove {

void Check::takeHints(const Counterexample &Found) {
  for (const RecordedValue &Each : Before.Values)
    if (auto Known = Found.Values.find(Each.Is.Bits);
        Known != Found.Values.end())
      Result.Hints.try_emplace(Each.Of, Known->second);
}

static std::string placeOf(const Value &I) {
  constexpr size_t Longest = 70;
  StringRef Line = I.Line.split(", !").first.split(" #").first;
  return ("`" + Line.take_front(Longest) +
          (Line.size() > Longest ? "...`" : "`") +
          (I.Source.empty() ? "" : " (" + I.Source.str() + ")"))
      .str();
}

void Check::fail(const Twine &Why) {
  if (std::exchange(Stopped, true))
    return;
  Result.Failure = S.HitLimit ? "the solver reached its limit" : Why.str();
  if (!Current->Line.empty())
    Result.Failure += ", at " + placeOf(*Current);
  if (S.Refutation)
    takeHints(*S.Refutation);
  if (Result.Retry)
    return;

  Plan Next = Guesses;
  for (auto [Number, Was] : enumerate(Before.Freezes))
    if (Was.Result.Bits != Was.Given.Bits && !ClaimedFreezes.contains(Number) &&
        T.implies(Now.Reach, Was.Reach))
      Next.Thawed.insert(Number);
  if (Next.Thawed != Guesses.Thawed) {
    Result.Retry = Next;
    return;
  }
  // Blame the innermost guess about a phi that the failed claim involves.
  for (const auto &[Own, Pair] : reverse(Paired))
    for (auto [At, By] : enumerate(Pair.Links))
      if (By && Pair.HasMore[At] && S.Refutation &&
          (By->Is == Link::Fixed ||
           S.Refutation->Values.contains(
               Pair.With->Head.Phis[By->Other].Bits))) {
        ++Next.Skips[{Own->Header, At}];
        Result.Retry = Next;
        return;
      }
}

static std::string numberText(const APInt &Bits) {
  if (Bits.getBitWidth() == 1)
    return Bits.isOne() ? "true" : "false";
  return Bits.isSignedIntN(32) ? toString(Bits, 10, /*Signed=*/true)
                               : "0x" + toString(Bits, 16, /*Signed=*/false);
}

/// Notes that the two values differ, so that the walk can go on as if they did
/// not. Returns false if that is not certain enough to bother anyone with.
bool Check::suspect(const Lane &Was, const Lane &Is, Term Given,
                    StringRef Role) {
  constexpr unsigned MostSuspicions = 4, MostShown = 6;
  if (!Guesses.TrustsPromises || HasLoosePhis || Was.Bits == Is.Bits ||
      T.width(Was.Bits) != T.width(Is.Bits) || ++Suspicions > MostSuspicions)
    return false;
  std::optional<Counterexample> Found = S.tellApart(
      {Given, {Was.Poison, Is.Poison, Is.Broken}}, Was.Bits, Is.Bits);
  if (!Found || (Found->IsDoubtful && Role != "condition"))
    return false;
  if (Result.Suspected)
    return true;
  takeHints(*Found);

  SmallVector<std::string> Near;
  DenseSet<Term> Leaves(from_range, Found->Leaves);
  for (const RecordedValue &Each : reverse(Before.Values))
    if (Near.size() < MostShown && !Each.Of->Name.empty() &&
        (Each.Of->Is == Value::Argument || !Each.Of->is(Instruction::PHI) ||
         T.is(Each.Is.Bits, Op::Variable)) &&
        Leaves.erase(Each.Is.Bits))
      Near.push_back(Each.Of->Name.str() + " = " +
                     numberText(Found->Values[Each.Is.Bits]));
  auto Shown = [&](Term Bits) {
    return numberText(T.valueOf(Bits) ? *T.valueOf(Bits) : Found->Values[Bits]);
  };
  const Value *Named = Current;
  if (Current->is(Instruction::Br) && !Current->Operands.empty() &&
      !Current->Operands[0]->Line.empty())
    Named = Current->Operands[0];
  Mismatch &Noted = Result.Suspected.emplace();
  Noted.Reason = "the " + Role.str() + " differs at " + placeOf(*Named);
  if (!Near.empty())
    Noted.Evidence.push_back("where the old side has " +
                             join(reverse(Near), ", "));
  Noted.Evidence.push_back("old: " + Shown(Was.Bits));
  Noted.Evidence.push_back("new: " + Shown(Is.Bits));
  return true;
}

/// What a block and its successors look like, whatever their values are called.
static std::multiset<uint64_t> looksOf(const Function &F, const Flow &Shape,
                                       const Value &Branch, unsigned Arm) {
  unsigned To = Branch.Blocks[Arm];
  const Loop *Within = Shape.Innermost[Branch.Block];
  uint64_t Way = !Within                ? 0
                 : Within->Header == To ? 1
                                        : 2 + Within->Blocks[To];
  std::multiset<uint64_t> Looks{Way, Way, Way};
  auto Add = [&](unsigned Number, uint64_t Depth) {
    for (const Value *I : F.Blocks[Number].Instructions) {
      uint64_t Look = diff::mix(Depth, I->Opcode);
      for (auto [At, Each] : enumerate(I->Operands))
        if (!I->is(Instruction::PHI) || I->Blocks[At] == Branch.Block)
          Look += Each->Is == Value::Literal  ? Each->Bits.getLimitedValue()
                  : Each->Is == Value::Global ? diff::hashText(Each->Name)
                                              : Each->Opcode;
      Looks.insert(Look);
    }
  };
  Add(To, 0);
  for (unsigned Next : F.Blocks[To].terminator().Blocks)
    Add(Next, 1);
  return Looks;
}

/// Notes it if the blocks after this branch suggest another condition.
void Check::noteRepairs(const Value &I, Term Condition) {
  for (const RecordedValue &Was : Before.Branches) {
    if (Was.Reach != Now.Reach)
      continue;
    auto Likeness = [&](unsigned NewArm, unsigned OldArm) {
      std::vector<uint64_t> Common;
      std::ranges::set_intersection(
          looksOf(F, Shape, I, NewArm),
          looksOf(Before.F, Before.Shape, *Was.Of, OldArm),
          std::back_inserter(Common));
      return int(Common.size());
    };
    int Straight = Likeness(0, 0) + Likeness(1, 1);
    int Crossed = Likeness(0, 1) + Likeness(1, 0);
    bool Negated = Straight == Crossed
                       ? Condition == Was.Is.Bits && Straight == 0
                       : Crossed > Straight;
    if (Term Expected = Negated ? T.negate(Was.Is.Bits) : Was.Is.Bits;
        Condition != Expected)
      Result.Repairs.push_back(
          {I.Block,
           Was.Of->Block,
           Negated,
           {Condition == T.negate(Expected), std::abs(Straight - Crossed)}});
  }
}

} // namespace irgate::prove
