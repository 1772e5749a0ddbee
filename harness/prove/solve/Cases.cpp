// Equality by cases, for an operation that one side does before a phi and the
// other after it.
#include "irgate/harness/prove/solve/Solver.h"

using namespace llvm;

namespace irgate::prove {

constexpr unsigned CaseDepth = 4;

/// \p Each without the choices near its top that \p Given settles.
Term Solver::specialise(Term Each, Term Given, unsigned Depth) {
  Node N = T[Each];
  auto [First, Second, Third] = N.Operands;
  if (N.Is == Op::Choose &&
      (!T.overlap(Given, First) || T.implies(Given, First)))
    return specialise(T.overlap(Given, First) ? Second : Third, Given, Depth);
  if (Depth == 0 || N.Is == Op::Choose || N.Is < Op::Apply || N.Is > Op::SExt ||
      N.Is == Op::Write || N.Width == 1)
    return Each;
  for (Term &Operand : N.Operands)
    Operand = specialise(Operand, Given, Depth - 1);
  if (N.Is == Op::Read)
    return M.sharpen(T.intern(N), Given);
  if (N == T[Each])
    return Each;
  auto [A, B, C] = N.Operands;
  switch (N.Is) {
  case Op::Apply:
    return T.apply(T.nameOf(Each), N.Width, N.Operands, T.sortOf(Each));
  case Op::Extract:
    return T.extract(A, N.Detail, N.Width);
  case Op::Concat:
    return T.concat(A, B);
  case Op::ZExt:
  case Op::SExt:
    return T.resize(A, N.Width, N.Is == Op::SExt);
  default:
    return T.binary(N.Is, A, B);
  }
}

static void findChoices(const Terms &T, Term Each, unsigned Depth,
                        std::set<Term> &Found) {
  if (T.is(Each, Op::Choose))
    Found.insert(Each);
  else if (Depth > 0 && T.width(Each) > 1)
    for (Term Operand : T[Each].Operands)
      findChoices(T, Operand, Depth - 1, Found);
}

bool Solver::sameInEachCase(Term A, Term B, Term Given, unsigned &Left) {
  if (A == B || Given == False)
    return true;
  if (Left == 0 || T.width(A) == 1)
    return false;
  --Left;
  A = specialise(A, Given, CaseDepth);
  B = specialise(B, Given, CaseDepth);
  Both<std::set<Term>> Choices;
  findChoices(T, A, CaseDepth, Choices[Old]);
  findChoices(T, B, CaseDepth, Choices[New]);
  std::vector<Term> Own;
  std::ranges::set_symmetric_difference(Choices[Old], Choices[New],
                                        std::back_inserter(Own));
  if (Own.empty())
    return A == B;
  Term If = T[Own.back()].Operands[0];
  return sameInEachCase(A, B, T.both(Given, If), Left) &&
         sameInEachCase(A, B, T.without(Given, If), Left);
}

} // namespace irgate::prove
