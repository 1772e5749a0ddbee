#include "irgate/harness/prove/match/Check.h"

using namespace llvm;

namespace irgate::prove {

Check::Check(const Record &Before, const Function &F, const Flow &Shape,
             const Plan &Guesses, const Traces &NewTraces)
    : Walk(Before.W, F, Shape, New, Before.F), Before(Before), Guesses(Guesses),
      NewTraces(NewTraces), S(W.S), OldTerms(T.size()) {
  S.FirstNewTerm = OldTerms;
  for (const RecordedEffect &Each : Before.Effects)
    EffectsByKey[effectKey(*Each.By)].push_back(&Each);
  for (const RecordedAccess &Each : Before.Accesses)
    addAccess(Each);
  for (auto [Made, Reach] : Before.Memories) {
    ByFootprint[T.is(Made, Op::Write) ? W.Guess.footprint(Made) : Reach]
        .emplace_back(Made, Reach);
    if (T.is(Made, Op::Write))
      ByFootprint[W.M[Made].Before].emplace_back(Made, Reach);
  }
  Result.NeedsPromises =
      F.Self.Promises.promisesMoreThan(Before.F.Self.Promises);
  auto MarkedLoops = [](const Function &Of) {
    return count_if(Of.Values, [](const Value &Each) {
      return Each.Promises.Whole.has("!llvm.loop");
    });
  };
  Result.NeedsPromises |= MarkedLoops(F) > MarkedLoops(Before.F);
  run();
  Result.Progress = Steps;
  if (T.exhausted())
    (Result = Attempt()).Failure = "it has too many paths";
}

void Check::undefinedIf(Term Bad, Term Broken, StringRef What) {
  if (!S.never({Now.Reach, {Broken}}, Bad))
    fail("it may be that the new side alone " + What);
  S.forbid(Now.Reach, Broken);
}

void Check::promise(Term Bad) {
  if (Guesses.TrustsPromises)
    S.forbid(Now.Reach, Bad);
  else if (!S.never({Now.Reach}, Bad))
    fail("a promise may be broken");
}

/// Makes \p L have \p Bits, which are those of \p Candidate or their negation.
bool Check::replaceWith(Lane &L, const Lane &Candidate, Term Bits) {
  Premises P{Now.Reach, {L.Poison, L.Broken}, Effort::Quick};
  if (!S.equal(P, Bits, L.Bits)) {
    P.Excuses.push_back(Candidate.Poison);
    if (S.isAbsent(Now.Reach, Candidate.Poison) || !S.equal(P, Bits, L.Bits))
      return false;
    L.Poison = T.either(L.Poison, Candidate.Poison);
  }
  L.Bits = Bits;
  if (L.Origin != Candidate.Origin && L.Origin != False &&
      Candidate.Origin != False && !isOld(L.Origin) &&
      S.equal(P, Candidate.Origin, L.Origin) && P.Excuses.size() == 2)
    L.Origin = Candidate.Origin;
  return true;
}

void Check::sweep(Lane &L) {
  constexpr unsigned MostCandidates = 2;
  if (BySignature.empty())
    for (const RecordedValue &Each : Before.Values)
      if (!T.valueOf(Each.Is.Bits))
        BySignature[W.Guess.signature(Each.Is.Bits)].push_back(&Each);
  auto Found = BySignature.find(W.Guess.signature(L.Bits));
  if (Found == BySignature.end())
    return;

  // Samples say little about a value that is the same in all of them.
  bool IsDull = T.width(L.Bits) == 1 ||
                W.Guess.value(L.Bits, 3) == W.Guess.value(L.Bits, 5);
  std::vector<std::pair<unsigned, const RecordedValue *>> Ranked;
  for (const RecordedValue *Each : Found->second) {
    bool IsAlike = W.Guess.support(Each->Is.Bits) == W.Guess.support(L.Bits);
    if (T.width(Each->Is.Bits) != T.width(L.Bits) || (IsDull && !IsAlike) ||
        !T.overlap(Each->Reach, Now.Reach))
      continue;
    unsigned Distance = Each->Reach == Now.Reach            ? 0
                        : T.implies(Now.Reach, Each->Reach) ? 2
                                                            : 4;
    Ranked.emplace_back(Distance + (IsAlike ? 0 : 3), Each);
  }
  stable_sort(Ranked, less_first());
  SmallVector<Term> Tried;
  for (const RecordedValue *Each : make_second_range(Ranked)) {
    Term Bits = Each->Is.Bits;
    if (W.Guess.value(Bits, 0) != W.Guess.value(L.Bits, 0))
      Bits = T.width(Bits) == 1 ? T.negate(Bits) : Bits;
    if (is_contained(Tried, Bits))
      continue;
    Tried.push_back(Bits);
    if (Bits == L.Bits || replaceWith(L, Each->Is, Bits) ||
        Tried.size() == MostCandidates)
      return;
  }
}

Lane Check::settle(const Value &V, Lane L) {
  if (!Guesses.TrustsPromises)
    L = withFlagsAsPoison(L);
  // The bits of poison break no promise. To assume that they keep it could rule
  // out a path that the function takes.
  L.Broken = T.gate(L.Poison, False, L.Broken);
  if (&V != Current || Stopped || L.Poison == True)
    return L;
  if (T.width(L.Bits) == 1
          ? !all_of(T.atomsOf(L.Bits), [&](Term Atom) { return isOld(Atom); })
          : !isOld(L.Bits))
    sweep(L);
  return L;
}

Term Check::branch(const Value &I, Term Condition) {
  const Repair &Fix = Guesses.Repaired;
  Result.NeedsPromises |= I.Promises.Whole.has("!llvm.loop") &&
                          !Before.F.Self.Promises.Whole.has("mustprogress") &&
                          none_of(Before.Branches, [&](const RecordedValue &B) {
                            return T.overlap(B.Reach, Now.Reach) &&
                                   !I.Promises.promisesMoreThan(B.Of->Promises);
                          });
  SmallVector<Term, 2> Here;
  for (const RecordedValue &Each : Before.Branches) {
    if (Fix.NewBlock == I.Block && Fix.OldBlock == Each.Of->Block) {
      Term Wanted = Fix.Negated ? T.negate(Each.Is.Bits) : Each.Is.Bits;
      if (!suspect({Wanted}, {Condition}, Now.Reach, "condition"))
        fail("the repair is none");
      return Wanted;
    }
    if (Each.Reach == Now.Reach)
      append_range(Here, ArrayRef{Each.Is.Bits, T.negate(Each.Is.Bits)});
  }
  // Where the old side branches too, it is likely to ask the same.
  if (!T.valueOf(Condition) && !is_contained(Here, Condition))
    for (Term Candidate : Here) {
      unsigned Agreeing = count_if(seq(Samples::Count), [&](unsigned Sample) {
        return W.Guess.value(Candidate, Sample) ==
               W.Guess.value(Condition, Sample);
      });
      if (2 * Agreeing >= Samples::Count &&
          S.equal({Now.Reach, {}, Effort::Quick}, Candidate, Condition)) {
        Condition = Candidate;
        break;
      }
    }
  if (!is_contained(Here, Condition) && T.mayBeUndef(Condition) &&
      T.mayBeUndef(T.simplify(Condition, Now.Reach)))
    fail("it may be that the new side alone branches on undef");
  noteRepairs(I, Condition);
  return Condition;
}

/// An old freeze can choose what one new freeze chooses, once in each turn.
Lane Check::freeze(const Lane &L) {
  if (L.Broken != False)
    promise(L.Broken);
  const Loop *Within = Shape.Innermost[Current->Block];
  for (auto [Number, Was] : enumerate(Before.Freezes))
    if (Was.Given.Bits == L.Bits && Was.Given.Origin == L.Origin &&
        Was.Result.Bits != L.Bits && !ClaimedFreezes.contains(Number) &&
        Was.Within == (Within ? Paired.at(Within).With->Of : nullptr) &&
        T.overlap(Was.Reach, Now.Reach) &&
        S.never({Now.Reach, {Was.Given.Poison}, Effort::Quick}, L.Poison)) {
      ClaimedFreezes.insert(Number);
      return Was.Result;
    }
  if (S.never({Now.Reach, {}, Effort::Quick}, L.Poison))
    return {L.Bits, False, False, L.Origin};
  return frozen(L, "own#" + Twine(OwnUnknowns++));
}

bool Check::refines(const Lane &Was, const Lane &Is, Term Given, Effort Spend) {
  if (Was == Is || Was.Poison == True)
    return true;
  if (T.width(Was.Bits) != T.width(Is.Bits) ||
      (Spend == Effort::Quick && Was.Bits != Is.Bits &&
       W.Guess.signature(Was.Bits) != W.Guess.signature(Is.Bits)))
    return false;
  Premises P{Given, {Was.Poison, Is.Broken}, Spend};
  if (!S.equal(P, Was.Bits, Is.Bits) || !S.never(P, Is.Poison))
    return false;
  // Null has no provenance to lose.
  return Was.Origin == Is.Origin || Was.Origin == False ||
         S.equal(P.under(T.without(Given, T.isZero(Was.Bits))), Was.Origin,
                 originOf(T, Is));
}

/// Whether the old function gets to \p OldReach whenever the new one is here.
/// If the reverse holds too, this place takes that condition.
bool Check::reaches(Term OldReach, Effort Spend) {
  if (Now.Reach == OldReach)
    return true;
  if (!S.holds({Now.Reach, {}, Spend}, OldReach))
    return false;
  if (!T.implies(Now.Reach, OldReach))
    Now.Reach = S.holds({OldReach, {}, Effort::Quick}, Now.Reach)
                    ? OldReach
                    : T.both(Now.Reach, OldReach);
  return true;
}

} // namespace irgate::prove
