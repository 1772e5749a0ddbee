// Arithmetic. A sum is a chain of Adds with its parts in order and its constant
// last, and a multiple is a Mul with the constant second.
#include "irgate/harness/prove/terms/Terms.h"

using namespace llvm;

namespace irgate::prove {

Sum Terms::sumOf(Term A) const {
  Sum S{APInt::getZero(width(A))};
  auto AddPart = [&](Term Part) {
    const Node &N = Nodes[Part];
    if (const APInt *Value = valueOf(Part))
      S.Constant += *Value;
    else if (N.Is == Op::Mul && valueOf(N.Operands[1]))
      S.Parts.emplace_back(N.Operands[0], *valueOf(N.Operands[1]));
    else
      S.Parts.emplace_back(Part, APInt(N.Width, 1));
  };
  for (; is(A, Op::Add); A = Nodes[A].Operands[0])
    AddPart(Nodes[A].Operands[1]);
  AddPart(A);
  return S;
}

Term Terms::fromSum(Sum S) {
  unsigned Width = S.Constant.getBitWidth();
  sort(S.Parts, less_first());
  std::optional<Term> Chain;
  auto Append = [&](Term Part) {
    Chain = Chain ? intern({Op::Add, Width, 0, {*Chain, Part}}) : Part;
  };
  for (size_t At = 0; At < S.Parts.size();) {
    auto [Part, Factor] = S.Parts[At];
    for (++At; At < S.Parts.size() && S.Parts[At].first == Part; ++At)
      Factor += S.Parts[At].second;
    if (Factor.isOne())
      Append(Part);
    else if (!Factor.isZero())
      Append(intern({Op::Mul, Width, 0, {Part, constant(Factor)}}));
  }
  if (!Chain || !S.Constant.isZero())
    Append(constant(S.Constant));
  return *Chain;
}

std::pair<Term, APInt> Terms::splitOffset(Term A) {
  if (const APInt *Value = valueOf(A))
    return {constant(width(A), 0), *Value};
  if (const Node &N = Nodes[A]; N.Is == Op::Add && valueOf(N.Operands[1]))
    return {N.Operands[0], *valueOf(N.Operands[1])};
  return {A, APInt::getZero(width(A))};
}

Term Terms::subtract(Term A, Term B) {
  return add(A, binary(Op::Mul, B, constant(width(B), -1)));
}

Term Terms::bitwise(Op Kind, Term A, Term B) {
  unsigned Width = width(A);
  if (A == B)
    return Kind == Op::Xor ? constant(Width, 0) : A;
  if (const APInt *Mask = valueOf(B)) {
    if (Mask->isZero())
      return Kind == Op::And ? B : A;
    if (Mask->isAllOnes() && Kind != Op::Xor)
      return Kind == Op::And ? A : B;
    if (Kind == Op::And && Mask->isMask())
      return resize(extract(A, 0, Mask->countr_one()), Width);
    if (Node N = Nodes[A]; N.Is == Kind && valueOf(N.Operands[1]))
      return binary(Kind, N.Operands[0], binary(Kind, N.Operands[1], B));
  }
  return intern({Kind, Width, 0, {A, B}});
}

Term Terms::binary(Op Kind, Term A, Term B) {
  unsigned Width = width(A);
  if (valueOf(A) && valueOf(B))
    return fold({Kind, Width, 0, {A, B}});
  bool IsBitwise = Kind == Op::And || Kind == Op::Or || Kind == Op::Xor;
  if (Width == 1 && (IsBitwise || Kind == Op::Add || Kind == Op::Mul))
    return Kind == Op::Or                       ? oneOf(A, B)
           : Kind == Op::And || Kind == Op::Mul ? both(A, B)
                                                : decide(A, negate(B), B);
  if ((IsBitwise || Kind == Op::Mul) && (valueOf(A) || (!valueOf(B) && A > B)))
    std::swap(A, B);
  if (IsBitwise)
    return bitwise(Kind, A, B);
  if (Kind == Op::Add) {
    Sum S = sumOf(A), More = sumOf(B);
    S.Constant += More.Constant;
    append_range(S.Parts, More.Parts);
    return fromSum(std::move(S));
  }

  const APInt *Right = valueOf(B);
  if (Right && Kind == Op::Mul) {
    Sum S = sumOf(A);
    S.Constant *= *Right;
    for (auto &[Part, Factor] : S.Parts)
      Factor *= *Right;
    return fromSum(std::move(S));
  }
  if (Right && Right->isPowerOf2() && Kind == Op::UDiv)
    return binary(Op::LShr, A, constant(Width, Right->logBase2()));
  if (Right && Right->isPowerOf2() && Kind == Op::URem)
    return binary(Op::And, A, constant(*Right - 1));
  if (Right && Right->ult(Width)) {
    unsigned By = Right->getZExtValue();
    if (Kind == Op::Shl)
      return binary(Op::Mul, A, constant(APInt::getOneBitSet(Width, By)));
    if (Kind == Op::LShr || Kind == Op::AShr)
      return resize(extract(A, By, Width - By), Width, Kind == Op::AShr);
  }
  return intern({Kind, Width, 0, {A, B}});
}

} // namespace irgate::prove
