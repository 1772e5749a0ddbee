// Calls, returns and opaque instructions. One new effect may stand for several
// old ones on different paths, and the reverse.
#include "irgate/harness/prove/match/Check.h"

using namespace llvm;

namespace irgate::prove {

/// Where two choices among numbers give the same one.
Term Check::sameToken(Term A, Term B) {
  if (A == B)
    return True;
  Term Same = False;
  Both<std::map<Term, Term>> Cases{tokenCases(A), tokenCases(B)};
  for (auto [Number, Where] : Cases[0])
    if (Cases[1].contains(Number))
      Same = T.oneOf(Same, T.both(Where, Cases[1][Number]));
  return Same;
}

/// Each number among which \p Token chooses here, and where.
std::map<Term, Term> Check::tokenCases(Term Token) {
  std::map<Term, Term, std::greater<>> Open{{Token, Now.Reach}};
  std::map<Term, Term> Cases;
  while (!Open.empty()) {
    auto [Each, Where] = *Open.begin();
    Open.erase(Open.begin());
    if (Where == False)
      continue;
    if (auto [If, Then, Else] = T[Each].Operands; T.is(Each, Op::Choose)) {
      Open[Then] = T.oneOf(Open[Then], T.both(Where, If));
      Open[Else] = T.oneOf(Open[Else], T.without(Where, If));
    } else {
      Cases[Each] = Where;
    }
  }
  return Cases;
}

/// Where \p I could be the old effect \p Was, going by the paths and the order.
Term Check::standsFor(const RecordedEffect &Was, const Value &I) {
  const Value &By = *Was.By;
  bool Throws = By.isCall() && Was.Came.Continues[1] != False;
  if ((By.Named && I.Named && By.Named->Name != I.Named->Name) ||
      (By.isCall() ? Throws && By.Landing != I.Landing &&
                         !I.Promises.Whole.has("nounwind")
                   : By.Blocks.size() != I.Blocks.size()))
    return False;
  bool Reads = By.Promises.memoryUse().all() != MemoryUse::None;
  if (Was.IsQuiet && !Reads && By.Promises.Whole.has("speculatable"))
    return True;
  if (!T.overlap(Was.Before.Reach, Now.Reach) ||
      (By.Promises.Whole.has("convergent") && Was.Before.Reach != Now.Reach))
    return False;
  if (Was.IsQuiet && !Reads)
    return Was.Before.Reach;
  return T.both(Was.Before.Reach, sameToken(Was.Before.Cells[State::Last],
                                            Now.Cells[State::Last]));
}

static bool seesMemory(const Value &I) {
  MemoryUse Use = I.Promises.memoryUse();
  return Use.readsVisible() || Use.writesVisible() ||
         !I.Promises.alwaysReturns();
}

/// The old memory, with poison where the new side promises that nobody looks:
/// in what a callee initializes, and in what is dead on return.
Term Check::observedMemory(const RecordedEffect &Was) {
  Term Seen = Was.Before.Cells[State::FirstMemory];
  bool Returns = Current->is(Instruction::Ret);
  if (Seen == Now.memory(0) || !Guesses.TrustsPromises)
    return Seen;
  for (auto [Index, Promised] :
       enumerate((Returns ? F.Self.Promises : Current->Promises).Parameters))
    for (const Attribute &A : Promised.all()) {
      const Value &Through =
          Returns ? *F.Arguments[Index] : *Current->Operands[Index + 1];
      if (A.Name != (Returns ? "dead_on_return" : "initializes") ||
          !isInMainSpace(Through.Ty))
        continue;
      Lane Pointer = lanesOf(Through)[0];
      SmallVector<int64_t> Bounds(Returns, 0);
      for (StringRef Word : split(A.Argument, ' '))
        if (int64_t Bound = 0; to_integer(Word, Bound))
          Bounds.push_back(Bound);
      if (Returns && Bounds.size() == 1)
        Bounds.push_back(int64_t(Promised.number("dereferenceable")));
      for (size_t At = 0; At + 1 < Bounds.size(); At += 2)
        Seen =
            W.M.write({.Is = Write::Fill,
                       .Before = Seen,
                       .To = {T.add(Pointer.Bits, Bounds[At]), Pointer.Origin},
                       .Length = T.constant(T.width(Pointer.Bits),
                                            Bounds[At + 1] - Bounds[At]),
                       .Content = {T.constant(8, 0), True}});
    }
  return Seen;
}

bool Check::agrees(const RecordedEffect &Was, const Lanes &Operands, Term Where,
                   bool MaySuspect) {
  bool Returns = Was.By->is(Instruction::Ret);
  Effort Spend = Was.IsQuiet && !MaySuspect ? Effort::Quick : Effort::Full;
  if (Was.Operands.size() != Operands.size())
    return false;
  for (auto [Old, Own] : zip_equal(Was.Operands, Operands))
    if (!refines(Old, Own, Where, Spend) &&
        !(MaySuspect &&
          suspect(Old, Own, Where, Returns ? "result" : "argument"))) {
      Complaint = Returns ? "the result may differ" : "an operand may differ";
      return false;
    }
  // Several new calls may take the result of one quiet call, so an old operand
  // that is poison or undef must not stand for a different value in each.
  Complaint = "an operand may differ";
  if (Was.IsQuiet && !Result.Suspected)
    for (auto [Old, Own] : zip_equal(Was.Operands, Operands))
      if (!S.equal({Where, {}, Effort::Quick}, Old.Bits, Own.Bits))
        return false;
  Complaint = "memory may differ";
  return !seesMemory(*Was.By) ||
         sameMemory({observedMemory(Was), Now.memory(0), Spend,
                     /*IgnoresStack=*/Was.Came.Continues.empty(), MaySuspect},
                    Where);
}

Outcome Check::adopt(ArrayRef<std::pair<const RecordedEffect *, Term>> Matches,
                     const Value &I) {
  std::vector<Edge> Ways;
  Lanes Own = unknownLanes("own#" + Twine(OwnUnknowns++), I.Ty);
  Term Rest = Now.Reach;
  for (auto [Was, Where] : Matches) {
    Edge &Way = Ways.emplace_back(
        Edge{Now, Was->By->Ty == I.Ty ? Was->Came.Result : Own});
    Way.Then.Reach = Matches.size() == 1 ? Now.Reach : T.both(Rest, Where);
    Rest = T.without(Rest, Where);
    if (!Was->IsQuiet)
      for (unsigned Cell : {State::Last, State::Freed})
        Way.Then.Cells[Cell] = Was->After.Cells[Cell];
    if (seesMemory(*Was->By) && !Was->Came.Continues.empty())
      Way.Then.memory(0) = Was->After.Cells[State::FirstMemory];
    for (Term Each : Was->Came.Continues)
      Way.Phis.push_back({Each});
    Result.NeedsPromises |= I.Promises.promisesMoreThan(Was->By->Promises);
  }
  Edge Merged = merge(Ways);
  Now.Cells = Merged.Then.Cells;
  Outcome Came{Lanes(ArrayRef(Merged.Phis).take_front(Own.size()))};
  for (const Lane &Each : drop_begin(Merged.Phis, Own.size()))
    Came.Continues.push_back(Each.Bits);
  if (I.isCall() && I.Promises.Whole.has("nounwind") &&
      Came.Continues[1] != False) {
    Result.NeedsPromises = true;
    S.forbid(T.both(Now.Reach, std::exchange(Came.Continues[1], False)), True);
  }
  return Came;
}

Outcome Check::effect(const Value &I, const Lanes &Operands) {
  for (const Lane &Each : Operands)
    if (Each.Broken != False)
      promise(Each.Broken);
  Complaint = "the old side has no such effect there";
  std::vector<std::pair<const RecordedEffect *, Term>> Candidates, Matches;
  for (const RecordedEffect *Was : EffectsByKey.lookup(effectKey(I)))
    if (Term Where = standsFor(*Was, I);
        T.overlap(S.feasible(Now.Reach), Where))
      Candidates.emplace_back(Was, Where);
  std::ranges::stable_partition(Candidates, [&](auto Each) {
    return S.plainlyImplies(Now.Reach, Each.second);
  });

  Term Covered = False;
  for (auto [Was, Where] : Candidates) {
    bool IsCertain = Candidates.size() == 1 ||
                     (!Was->IsQuiet && S.plainlyImplies(Now.Reach, Where));
    if (Stopped || S.plainlyImplies(Now.Reach, Covered))
      break;
    // A path that only seems possible is best left to the solver at once.
    if (Candidates.size() > 1 && !Was->IsQuiet &&
        !S.plainlyImplies(Now.Reach, Where) &&
        S.holds({T.both(Now.Reach, Where), {}, Effort::Quick}, False))
      continue;
    if (agrees(*Was, Operands, T.both(Now.Reach, Where), IsCertain)) {
      Matches.emplace_back(Was, Where);
      Covered = T.oneOf(Covered, Where);
    }
  }
  if (!Matches.empty() && Matches.size() == Candidates.size())
    Complaint = "the old side may not get there";
  if (!S.holds({Now.Reach}, Covered))
    fail(Complaint);
  if (Stopped || Matches.empty()) {
    Now.Reach = False;
    return {};
  }
  if (Matches.size() == 1 && Matches[0].second != True)
    reaches(Matches[0].first->Before.Reach, Effort::Quick);
  return adopt(Matches, I);
}

} // namespace irgate::prove
