// Decision diagrams. The atom that was made first is decided first, which is
// the order in which a function branches, and keeps the diagram of a path no
// larger than the function.
#include "irgate/harness/prove/terms/Terms.h"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace irgate::prove {

Term Terms::topAtom(Term A) const {
  return A <= True ? ~Term(0) : is(A, Op::Decide) ? Nodes[A].Operands[0] : A;
}

Term Terms::given(Term A, Term Atom, bool Holds) const {
  if (A == Atom)
    return Holds ? True : False;
  const Node &N = Nodes[A];
  return N.Is == Op::Decide && N.Operands[0] == Atom ? N.Operands[Holds ? 1 : 2]
                                                     : A;
}

/// Tells a condition from its negation.
bool Terms::isNegative(Term Condition) const {
  while (is(Condition, Op::Decide))
    Condition = Nodes[Condition].Operands[2];
  return Condition == True;
}

Term Terms::decision(Term Atom, Term Then, Term Else) {
  if (Then == Else)
    return Then;
  if (Then == True && Else == False)
    return Atom;
  return intern({Op::Decide, 1, 0, {Atom, Then, Else}});
}

Term Terms::decide(Term If, Term Then, Term Else) {
  Then = Then == If ? True : Then;
  Else = Else == If ? False : Else;
  if (If == True || Then == Else)
    return Then;
  if (If == False || exhausted())
    return Else;
  if (Then == True && Else == False)
    return If;
  Node Key{Op::Decide, 1, 0, {If, Then, Else}};
  if (auto Found = Results.find(Key); Found != Results.end())
    return Found->second;
  ++Work;
  Term Atom = std::min({topAtom(If), topAtom(Then), topAtom(Else)});
  auto Where = [&](bool Holds) {
    return decide(given(If, Atom, Holds), given(Then, Atom, Holds),
                  given(Else, Atom, Holds));
  };
  Term High = Where(true), Low = Where(false);
  Term Result = decision(Atom, High, Low);
  return Results[Key] = Result;
}

/// Whether \p A can hold along with \p B, or with its negation.
bool Terms::meet(Term A, Term B, bool Negated) {
  if (A == False || B == Term(Negated))
    return false;
  if (A == B)
    return !Negated;
  if (A == True || B <= True || exhausted())
    return true;
  Node Key{Op::And, 1, Negated, {A, B}};
  if (auto Found = Results.find(Key); Found != Results.end())
    return Found->second;
  ++Work;
  Term Atom = std::min(topAtom(A), topAtom(B));
  bool Result = meet(given(A, Atom, true), given(B, Atom, true), Negated) ||
                meet(given(A, Atom, false), given(B, Atom, false), Negated);
  Results[Key] = Result;
  return Result;
}

/// Coudert and Madre's `restrict`.
Term Terms::simplify(Term A, Term Given) {
  if (Given <= True || A <= True || exhausted())
    return A;
  if (A == Given)
    return True;
  Node Key{Op::Gate, 1, 0, {A, Given}};
  if (auto Found = Results.find(Key); Found != Results.end())
    return Found->second;
  ++Work;
  Term Atom = std::min(topAtom(A), topAtom(Given));
  Term High = given(Given, Atom, true), Low = given(Given, Atom, false);
  Term Result = False;
  if (High == False || Low == False) {
    Result = simplify(given(A, Atom, Low == False), Low == False ? High : Low);
  } else if (Atom != topAtom(A)) {
    Result = simplify(A, oneOf(High, Low));
  } else {
    Term Then = simplify(given(A, Atom, true), High);
    Result = decision(Atom, Then, simplify(given(A, Atom, false), Low));
  }
  return Results[Key] = Result;
}

Term Terms::project(Term A, const DenseSet<Term> &Kept) {
  DenseMap<Term, Term> Done;
  auto Visit = [&](auto &Self, Term Each) -> Term {
    if (Each <= True)
      return Each;
    if (auto Found = Done.find(Each); Found != Done.end())
      return Found->second;
    Term Atom = topAtom(Each);
    Term High = Self(Self, given(Each, Atom, true));
    Term Low = Self(Self, given(Each, Atom, false));
    Term Result =
        Kept.contains(Atom) ? decision(Atom, High, Low) : oneOf(High, Low);
    return Done[Each] = Result;
  };
  return Visit(Visit, A);
}

std::vector<Term> Terms::atomsOf(Term A) const {
  SetVector<Term> Seen, Atoms;
  Seen.insert(A);
  for (size_t At = 0; At < Seen.size(); ++At)
    if (Term Each = Seen[At]; Each > True) {
      Term Atom = topAtom(Each);
      Atoms.insert(Atom);
      Seen.insert(given(Each, Atom, true));
      Seen.insert(given(Each, Atom, false));
    }
  return {Atoms.begin(), Atoms.end()};
}

} // namespace irgate::prove
