#include "irgate/harness/prove/terms/Terms.h"
#include "irgate/harness/diff/graph/Graph.h"

using namespace llvm;

namespace irgate::prove {

unsigned NodeKeys::getHashValue(const Node &N) {
  return diff::mix(diff::mix(uint64_t(N.Operands[0]) << 32 | N.Operands[1],
                             (uint64_t(N.Operands[2]) << 32 | N.Detail) *
                                 0x2545F4914F6CDD1D),
                   N.Width << 8 | unsigned(N.Is));
}

static bool overflows(Wrap Kind, const APInt &A, const APInt &B) {
  static constexpr APInt (APInt::*Checked[])(const APInt &, bool &)
      const = {&APInt::sadd_ov, &APInt::uadd_ov, &APInt::ssub_ov,
               &APInt::usub_ov, &APInt::smul_ov, &APInt::umul_ov};
  bool Overflows = false;
  (void)(A.*Checked[unsigned(Kind)])(B, Overflows);
  return Overflows;
}

APInt evaluate(const Node &N, const APInt &A, const APInt &B) {
  switch (N.Is) {
  case Op::Add:
    return A + B;
  case Op::Mul:
    return A * B;
  case Op::UDiv:
    return B.isZero() ? ~B : A.udiv(B);
  case Op::SDiv:
    return !B.isZero() ? A.sdiv(B) : A.isNegative() ? B + 1 : ~B;
  case Op::URem:
    return B.isZero() ? A : A.urem(B);
  case Op::SRem:
    return B.isZero() ? A : A.srem(B);
  case Op::Shl:
    return A.shl(B);
  case Op::LShr:
    return A.lshr(B);
  case Op::AShr:
    return A.ashr(B);
  case Op::And:
    return A & B;
  case Op::Or:
    return A | B;
  case Op::Xor:
    return A ^ B;
  case Op::Extract:
    return A.extractBits(N.Width, N.Detail);
  case Op::Concat:
    return A.concat(B);
  case Op::ZExt:
    return A.zext(N.Width);
  case Op::SExt:
    return A.sext(N.Width);
  case Op::Equal:
    return {1, A == B};
  case Op::ULess:
    return {1, A.ult(B)};
  case Op::SLess:
    return {1, A.slt(B)};
  default:
    return {1, overflows(Wrap(N.Detail), A, B)};
  }
}

Terms::Terms() {
  constant(APInt(1, 0));
  constant(APInt(1, 1));
}

bool Terms::mayBeUndef(Term T) const {
  SmallVector<Term> Open{T};
  DenseSet<Term> Seen;
  while (!Open.empty()) {
    Term Each = Open.pop_back_val();
    if (!Seen.insert(Each).second)
      continue;
    if (is(Each, Op::Choose) || is(Each, Op::Decide))
      append_range(Open, Nodes[Each].Operands);
    else if (sortOf(Each) == Sort::Undef)
      return true;
  }
  return false;
}

Sort Terms::sortOf(Term T) const {
  return is(T, Op::Variable) || is(T, Op::Apply) ? Names[Nodes[T].Detail].second
                                                 : Sort::Plain;
}

Term Terms::intern(const Node &N) {
  auto [Entry, IsNew] = Known.try_emplace(N, Nodes.size());
  if (IsNew)
    Nodes.push_back(N);
  return Entry->second;
}

Term Terms::fold(const Node &N) {
  const APInt *A = valueOf(N.Operands[0]), *B = valueOf(N.Operands[1]);
  return A && B ? constant(evaluate(N, *A, *B)) : intern(N);
}

Term Terms::constant(const APInt &Bits) {
  auto [Entry, IsNew] = ConstantTerms.try_emplace(Bits, Nodes.size());
  if (IsNew) {
    Nodes.push_back(
        {Op::Constant, Bits.getBitWidth(), uint32_t(Constants.size())});
    Constants.push_back(Bits);
  }
  return Entry->second;
}

Term Terms::constant(unsigned Width, int64_t Value) {
  return constant(APInt(Width, Value, /*isSigned=*/true,
                        /*implicitTrunc=*/true));
}

Term Terms::named(Op Kind, const Twine &Name, unsigned Width, Sort Of,
                  std::array<Term, 3> Operands) {
  SmallString<64> Buffer;
  auto [Entry, IsNew] =
      NameNumbers.try_emplace(Name.toStringRef(Buffer), Names.size());
  if (IsNew)
    Names.emplace_back(Entry->getKey(), Of);
  return intern({Kind, Width, Entry->second, Operands});
}

Term Terms::variable(const Twine &Name, unsigned Width, Sort Of) {
  return named(Op::Variable, Name, Width, Of, {});
}

Term Terms::apply(const Twine &Name, unsigned Width, ArrayRef<Term> Operands,
                  Sort Of) {
  std::array<Term, 3> Three{};
  copy(Operands, Three.begin());
  if (Of == Sort::Commutative && Three[0] > Three[1])
    std::swap(Three[0], Three[1]);
  return named(Op::Apply, Name, Width, Of, Three);
}

Term Terms::extract(Term A, unsigned Low, unsigned Width) {
  Node N = Nodes[A];
  auto [First, Second, Third] = N.Operands;
  if (Width == N.Width)
    return A;
  if (N.Is == Op::Extract)
    return extract(First, Low + N.Detail, Width);
  if (N.Is == Op::Concat) {
    unsigned Seam = width(Second);
    if (Low >= Seam)
      return extract(First, Low - Seam, Width);
    if (Low + Width <= Seam)
      return extract(Second, Low, Width);
  }
  if (N.Is == Op::ZExt || N.Is == Op::SExt) {
    if (unsigned Inner = width(First); Low < Inner)
      return resize(extract(First, Low, std::min(Width, Inner - Low)), Width,
                    N.Is == Op::SExt);
    if (N.Is == Op::ZExt)
      return constant(Width, 0);
  }
  if (Low + 1 == N.Width)
    return signOf(A);
  return fold({Op::Extract, Width, Low, {A}});
}

Term Terms::concat(Term High, Term Low) {
  Node H = Nodes[High], L = Nodes[Low];
  if (const APInt *Top = valueOf(High); Top && Top->isZero())
    return resize(Low, H.Width + L.Width);
  if (H.Is == Op::Extract && L.Is == Op::Extract &&
      H.Operands[0] == L.Operands[0] && H.Detail == L.Detail + L.Width)
    return extract(H.Operands[0], L.Detail, H.Width + L.Width);
  return fold({Op::Concat, H.Width + L.Width, 0, {High, Low}});
}

Term Terms::resize(Term A, unsigned Width, bool Signed) {
  Node N = Nodes[A];
  if (Width <= N.Width)
    return extract(A, 0, Width);
  if (N.Width == 1)
    return choose(A, constant(Width, Signed ? -1 : 1), constant(Width, 0));
  if (N.Is == Op::ZExt || (N.Is == Op::SExt && Signed))
    return resize(N.Operands[0], Width, N.Is == Op::SExt);
  if (auto [If, Then, Else] = N.Operands;
      N.Is == Op::Choose && valueOf(Then) && valueOf(Else))
    return choose(If, resize(Then, Width, Signed), resize(Else, Width, Signed));
  return fold({Signed ? Op::SExt : Op::ZExt, Width, 0, {A}});
}

Term Terms::choose(Term If, Term Then, Term Else) {
  if (If == True || Then == Else)
    return Then;
  if (If == False)
    return Else;
  if (width(Then) == 1)
    return decide(If, Then, Else);
  if (isNegative(If))
    return intern({Op::Choose, width(Then), 0, {negate(If), Else, Then}});
  return intern({Op::Choose, width(Then), 0, {If, Then, Else}});
}

Term Terms::equal(Term A, Term B) {
  if (A == B)
    return True;
  if (width(A) == 1)
    return decide(A, B, negate(B));
  if (valueOf(A) || (!valueOf(B) && A > B))
    std::swap(A, B);
  auto [Left, LeftOffset] = splitOffset(A);
  auto [Right, RightOffset] = splitOffset(B);
  if (Left == Right)
    return False;
  if (const APInt *Wanted = valueOf(B)) {
    Node N = Nodes[A];
    auto [First, Second, Third] = N.Operands;
    if (Left != A)
      return equal(Left, constant(*Wanted - LeftOffset));
    if (N.Is == Op::ZExt || N.Is == Op::SExt) {
      Term Narrow = resize(B, width(First));
      return resize(Narrow, N.Width, N.Is == Op::SExt) == B
                 ? equal(First, Narrow)
                 : False;
    }
    if (N.Is == Op::Choose && (valueOf(Second) || valueOf(Third)))
      return decide(First, equal(Second, B), equal(Third, B));
  }
  return intern({Op::Equal, 1, 0, {A, B}});
}

Term Terms::less(Term A, Term B, bool Signed) {
  if (A == B)
    return False;
  if (width(A) == 1)
    return Signed ? without(A, B) : without(B, A);
  const APInt *Left = valueOf(A), *Right = valueOf(B);
  if (Left && !Right)
    return (Signed ? Left->isMaxSignedValue() : Left->isMaxValue())
               ? False
               : negate(less(B, constant(*Left + 1), Signed));
  if (Right && (Signed ? Right->isMinSignedValue() : Right->isZero()))
    return False;
  if (Right && !Signed && Right->isOne())
    return isZero(A);
  if (Right && Signed && Right->isZero() && is(A, Op::ZExt))
    return False;
  return fold({Signed ? Op::SLess : Op::ULess, 1, 0, {A, B}});
}

Term Terms::wraps(Wrap Kind, Term A, Term B) {
  if (Kind == Wrap::USub)
    return less(A, B, /*Signed=*/false);
  if (Kind != Wrap::SSub && A > B)
    std::swap(A, B);
  return fold({Op::Wraps, 1, unsigned(Kind), {A, B}});
}

Term Terms::either(Term A, Term B) {
  if (A > B)
    std::swap(A, B);
  if (A == False || A == B ||
      (A != True && is(B, Op::Either) && is_contained(Nodes[B].Operands, A)))
    return B;
  return A == True ? True : intern({Op::Either, 1, 0, {A, B}});
}

Term Terms::gate(Term If, Term Then, Term Else) {
  if (If == True || Then == Else)
    return Then;
  if (If == False)
    return Else;
  if (isNegative(If))
    return intern({Op::Gate, 1, 0, {negate(If), Else, Then}});
  return intern({Op::Gate, 1, 0, {If, Then, Else}});
}

} // namespace irgate::prove
