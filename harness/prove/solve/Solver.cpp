// Facts, and the reasoning that needs no Z3.
#include "irgate/harness/prove/solve/Solver.h"

using namespace llvm;

namespace irgate::prove {

void Solver::spread(Term Where, Term Bad, Forbidden &Into, unsigned &Steps) {
  if (Bad == False || Where == False || Steps == 0 ||
      T.implies(Where, Facts.lookup(Bad)) || T.implies(Where, Into.lookup(Bad)))
    return;
  --Steps;
  Term Known = T.oneOf(Into.lookup(Bad), Where);
  Into[Bad] = Known;
  Node N = T[Bad];
  auto [First, Second, Third] = N.Operands;
  if (N.Is == Op::Either) {
    spread(Where, Second, Into, Steps);
    spread(Where, First, Into, Steps);
  } else if (N.Is == Op::Gate) {
    if (Second != False)
      spread(T.both(Where, First), Second, Into, Steps);
    if (Third != False) {
      // The condition may itself be poison that is known to be absent.
      Term Absent = T.oneOf(Facts.lookup(First), Into.lookup(First));
      spread(T.without(Where, T.without(First, Absent)), Third, Into, Steps);
    }
  } else if (N.Is == Op::Wraps) {
    auto Kind = Wrap(N.Detail);
    Term Result = Kind >= Wrap::SMul   ? T.binary(Op::Mul, First, Second)
                  : Kind >= Wrap::SSub ? T.subtract(First, Second)
                                       : T.add(First, Second);
    if (!is_contained(OverflowsOf[Result], Bad))
      OverflowsOf[Result].push_back(Bad);
  }
}

void Solver::forbid(Term Where, Term Bad) {
  unsigned Steps = 2000;
  spread(Where, Bad, Facts, Steps);
  Allowed = T.negate(Facts.lookup(True));
}

Forbidden Solver::excused(const Premises &P) {
  Forbidden Local;
  for (Term Each : P.Excuses) {
    unsigned Steps = 1000;
    spread(P.Given, Each, Local, Steps);
  }
  return Local;
}

bool Solver::isForbidden(Term Given, Term Bad, const Forbidden &Local) {
  return Bad == False ||
         plainlyImplies(T.without(Given, Local.lookup(True)),
                        T.oneOf(Facts.lookup(Bad), Local.lookup(Bad)));
}

bool Solver::never(const Premises &P, Term Poison) {
  if (Poison == False || is_contained(P.Excuses, Poison) ||
      T.implies(P.Given, Facts.lookup(Poison)))
    return true;
  Forbidden Local = excused(P);
  DenseSet<std::pair<Term, Term>> Seen;
  MapVector<Term, Term> Open;
  auto Visit = [&](auto &Self, Term Where, Term Bad) {
    if (!Seen.insert({Where, Bad}).second || isForbidden(Where, Bad, Local))
      return;
    auto [First, Second, Third] = T[Bad].Operands;
    if (T.is(Bad, Op::Either)) {
      Self(Self, Where, First);
      Self(Self, Where, Second);
    } else if (T.is(Bad, Op::Gate) && Seen.size() < 4000) {
      Self(Self, T.both(Where, First), Second);
      Self(Self, T.without(Where, First), Third);
    } else {
      Open[Bad] = T.oneOf(Open.lookup(Bad), Where);
    }
  };
  Visit(Visit, P.Given, Poison);
  for (auto [Bad, Anywhere] : Open) {
    Term Where = T.without(Anywhere, Local.lookup(True));
    Where = T.without(T.without(Where, Facts.lookup(Bad)), Local.lookup(Bad));
    if (T.is(Bad, Op::Read) &&
        any_of(concat<std::pair<Term, Term>>(Local, Facts), [&](auto Fact) {
          return T.is(Fact.first, Op::Read) &&
                 T[Fact.first].Operands[1] == T[Bad].Operands[1] &&
                 T.implies(Where, Fact.second) &&
                 M.sharpen(Fact.first, Where) == M.sharpen(Bad, Where);
        }))
      continue;
    Term Sharper = T.is(Bad, Op::Read) ? M.sharpen(Bad, Where) : Bad;
    if (!(Sharper != Bad && !T.is(Sharper, Op::Read) &&
          never({Where, P.Excuses, Effort::Quick}, Sharper)) &&
        !holds(P.under(Where), T.negate(Bad)))
      return false;
  }
  return true;
}

bool Solver::holds(const Premises &P, Term Goal) {
  Term Given = feasible(P.Given);
  if (T.implies(Given, Goal))
    return true;
  Goal = T.simplify(Goal, Given);
  return ask(P.under(Given), Goal, T.atomsOf(Goal));
}

/// \p Part as a sum, if the flags that are known to hold allow it.
std::optional<Term> Solver::widened(Term Part, Term Given,
                                    const Forbidden &Local) {
  Node N = T[Part];
  Term Inner = N.Operands[0];
  auto AreDisjoint = [&](Term Or) {
    return T.is(Or, Op::Or) &&
           isForbidden(Given,
                       T.negate(T.isZero(T.binary(Op::And, T[Or].Operands[0],
                                                  T[Or].Operands[1]))),
                       Local);
  };
  if (AreDisjoint(Part))
    return T.add(Inner, N.Operands[1]);
  if (N.Is == Op::Read && Memory::planeOf(N) == Memory::BitsPlane)
    if (Term Sharper = M.sharpen(Part, Given); Sharper != Part)
      return Sharper;
  if (N.Is != Op::SExt && N.Is != Op::ZExt)
    return std::nullopt;

  bool Signed = N.Is == Op::SExt;
  auto Wide = [&](Term Of, unsigned Index) {
    return T.resize(T[Of].Operands[Index], N.Width, Signed);
  };
  if (AreDisjoint(Inner))
    return T.add(Wide(Inner, 0), Wide(Inner, 1));
  for (Term Overflow : OverflowsOf.lookup(Inner))
    if (auto Kind = Wrap(T[Overflow].Detail);
        Signed == is_contained({Wrap::SAdd, Wrap::SSub, Wrap::SMul}, Kind) &&
        all_of(T[Overflow].Operands,
               [&](Term Each) { return Each < Inner || T.valueOf(Each); }) &&
        isForbidden(Given, Overflow, Local)) {
      Term A = Wide(Overflow, 0), B = Wide(Overflow, 1);
      return Kind >= Wrap::SMul   ? T.binary(Op::Mul, A, B)
             : Kind >= Wrap::SSub ? T.subtract(A, B)
                                  : T.add(A, B);
    }
  if (!Signed && (isForbidden(Given, T.signOf(Inner), Local) ||
                  !T.overlap(Given, T.signOf(Inner))))
    return T.resize(Inner, N.Width, /*Signed=*/true);
  return std::nullopt;
}

/// Takes from two sums what they have in common, which Z3 would be slow to see.
/// Returns whether nothing is left.
bool Solver::cancel(const Premises &P, Term &A, Term &B) {
  constexpr unsigned MostSteps = 24;
  unsigned Width = T.width(A);
  Term Difference = T.subtract(A, B), Rest = Difference;
  Forbidden Local = excused(P);
  DenseSet<Term> Stuck;
  for (unsigned Step = 0; Step < MostSteps && !T.valueOf(Rest); ++Step) {
    Sum S = T.sumOf(Rest);
    erase_if(S.Parts, [&](auto &Each) { return Stuck.contains(Each.first); });
    if (S.Parts.empty())
      break;
    auto [Part, Factor] = *max_element(S.Parts, less_first());
    if (std::optional<Term> Wider = widened(Part, P.Given, Local))
      Rest = T.add(Rest, T.binary(Op::Mul, T.subtract(*Wider, Part),
                                  T.constant(Factor)));
    else
      Stuck.insert(Part);
    if (T.sumOf(Rest).Parts.size() < T.sumOf(Difference).Parts.size())
      Difference = Rest;
  }
  if (Rest == T.constant(Width, 0))
    return true;

  Sum S = T.sumOf(Difference);
  if (S.Parts.empty() || (!T.is(A, Op::Add) && !T.is(B, Op::Add) &&
                          !T.is(A, Op::Mul) && !T.is(B, Op::Mul)))
    return false;
  // Equal quotients are enough, and are much easier.
  APInt Common = S.Constant.abs();
  for (auto &[Part, Factor] : S.Parts)
    Common = APIntOps::GreatestCommonDivisor(Common, Factor.abs());
  if (Common.isNegative() || Common.isPowerOf2())
    Common = 1;
  Sum Left{S.Constant.sdiv(Common)}, Right{APInt::getZero(Width)};
  for (auto &[Part, Factor] : S.Parts)
    (Factor.isNegative() ? Right : Left)
        .Parts.emplace_back(Part, Factor.abs().udiv(Common));
  A = T.fromSum(Left);
  B = T.fromSum(Right);
  return false;
}

bool Solver::equalLeaves(const Premises &P, Term A, Term B) {
  if (T.width(A) == 1)
    return holds(P, T.equal(A, B));
  return T.implies(P.Given, T.equal(A, B)) || cancel(P, A, B) ||
         ask(P, T.equal(A, B), {A, B});
}

bool Solver::equal(const Premises &P, Term A, Term B) {
  constexpr unsigned MostCases = 400, MostQueries = 8;
  if (A == B)
    return true;
  MapVector<std::pair<Term, Term>, Term> Cases;
  unsigned Steps = 0, Left = MostCases;
  auto Split = [&](auto &Self, Term Where, Term X, Term Y) {
    if (X == Y || Where == False ||
        (T.sortOf(X) == Sort::Undef && P.Spend == Effort::Full))
      return;
    bool SplitsFirst = T.is(X, Op::Choose) && (X > Y || !T.is(Y, Op::Choose));
    if ((!SplitsFirst && !T.is(Y, Op::Choose)) || ++Steps > MostCases) {
      if (!sameInEachCase(X, Y, Where, Left))
        Cases[{X, Y}] = T.oneOf(Cases.lookup({X, Y}), Where);
      return;
    }
    auto [If, Then, Else] = T[SplitsFirst ? X : Y].Operands;
    for (auto [There, Arm] : {std::pair(T.both(Where, If), Then),
                              std::pair(T.without(Where, If), Else)})
      Self(Self, There, SplitsFirst ? Arm : X, SplitsFirst ? Y : Arm);
  };
  Split(Split, feasible(P.Given), A, B);
  auto InCases = [&] {
    return all_of(Cases, [&](const auto &Case) {
      return equalLeaves(P.under(Case.second), Case.first.first,
                         Case.first.second);
    });
  };
  if (Cases.size() <= 1)
    return InCases();
  Term Where = False;
  for (Term Each : make_second_range(Cases))
    Where = T.oneOf(Where, Each);
  if (Cases.size() > MostQueries)
    return equalLeaves(P.under(Where), A, B);
  return ask({Where, P.Excuses, Effort::Quick}, T.equal(A, B), {A, B}) ||
         InCases();
}

} // namespace irgate::prove
