// Arithmetic, comparisons and casts of integers and pointers.
#include "irgate/harness/prove/meaning/Meaning.h"

#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace irgate::prove {

static Term compareTerms(Terms &T, CmpInst::Predicate P, Term A, Term B) {
  if (P == CmpInst::ICMP_EQ)
    return T.equal(A, B);
  if (ICmpInst::isLT(P))
    return T.less(A, B, CmpInst::isSigned(P));
  if (ICmpInst::isGT(P))
    return T.less(B, A, CmpInst::isSigned(P));
  return T.negate(compareTerms(T, CmpInst::getInversePredicate(P), A, B));
}

/// Nothing if that takes more comparisons than are \p Left.
static std::optional<Term> compareCases(Terms &T, CmpInst::Predicate P, Term A,
                                        Term B, Term Where, unsigned &Left) {
  bool SplitsFirst = T.is(A, Op::Choose);
  if (!SplitsFirst && !T.is(B, Op::Choose))
    return Left-- == 0 ? std::optional<Term>() : compareTerms(T, P, A, B);
  auto [If, Then, Else] = T[SplitsFirst ? A : B].Operands;
  auto Case = [&](Term Arm, Term There) {
    return There == False ? False
                          : compareCases(T, P, SplitsFirst ? Arm : A,
                                         SplitsFirst ? B : Arm, There, Left);
  };
  std::optional<Term> First = Case(Then, T.both(Where, If));
  std::optional<Term> Second = First ? Case(Else, T.without(Where, If)) : First;
  return Second ? T.choose(If, *First, *Second) : Second;
}

/// A comparison of a phi is one for each way into its block, as it is once a
/// compiler has threaded the jump.
Term Meaning::compare(CmpInst::Predicate P, Term A, Term B) {
  unsigned Left = 4;
  std::optional<Term> ByCases = compareCases(T, P, A, B, True, Left);
  return ByCases ? *ByCases : compareTerms(T, P, A, B);
}

static Op operationOf(unsigned Opcode) {
  static const DenseMap<unsigned, Op> All = {
      {Instruction::Add, Op::Add},   {Instruction::Mul, Op::Mul},
      {Instruction::UDiv, Op::UDiv}, {Instruction::SDiv, Op::SDiv},
      {Instruction::URem, Op::URem}, {Instruction::SRem, Op::SRem},
      {Instruction::Shl, Op::Shl},   {Instruction::LShr, Op::LShr},
      {Instruction::AShr, Op::AShr}, {Instruction::And, Op::And},
      {Instruction::Or, Op::Or},     {Instruction::Xor, Op::Xor}};
  return All.lookup(Opcode);
}

/// Where the flag \p Which does not hold for `Result = A op B`.
static Term breaksFlag(Terms &T, const Value &I, Flag Which, Term A, Term B,
                       Term Result) {
  bool Signed = Which == NoSignedWrap;
  auto Differ = [&](Term X, Term Y) { return T.negate(T.equal(X, Y)); };
  switch (I.Opcode) {
  case Instruction::Add:
    return T.wraps(Signed ? Wrap::SAdd : Wrap::UAdd, A, B);
  case Instruction::Sub:
    return T.wraps(Signed ? Wrap::SSub : Wrap::USub, A, B);
  case Instruction::Mul:
    return T.wraps(Signed ? Wrap::SMul : Wrap::UMul, A, B);
  case Instruction::Shl:
    if (const APInt *By = T.valueOf(B); By && By->ult(T.width(A) - 1))
      return T.wraps(Signed ? Wrap::SMul : Wrap::UMul, A,
                     T.binary(Op::Shl, T.constant(T.width(A), 1), B));
    return Differ(T.binary(Signed ? Op::AShr : Op::LShr, Result, B), A);
  case Instruction::LShr:
  case Instruction::AShr:
    return Differ(T.binary(Op::Shl, Result, B), A);
  case Instruction::UDiv:
    return T.negate(T.isZero(T.binary(Op::URem, A, B)));
  case Instruction::SDiv:
    return T.negate(T.isZero(T.binary(Op::SRem, A, B)));
  case Instruction::Or:
    return T.negate(T.isZero(T.binary(Op::And, A, B)));
  default:
    return Differ(T.signOf(A), T.signOf(B));
  }
}

Lane Meaning::integer(const Value &I, Scalars Operands, Term &Undefined) {
  Term A = Operands[0].Bits, B = Operands[1].Bits;
  unsigned Width = T.width(A);
  Lane Result = combined(False, Operands);
  if (I.is(Instruction::ICmp))
    Result.Bits = Operands[0].Origin == False
                      ? compare(I.Predicate, A, B)
                      : comparePointers(I.Predicate, Operands[0], Operands[1]);
  else if (I.is(Instruction::Sub))
    Result.Bits = T.subtract(A, B);
  else
    Result.Bits = T.binary(operationOf(I.Opcode), A, B);

  if (Instruction::isShift(I.Opcode))
    Result.Poison = T.either(Result.Poison, T.less(T.constant(Width, Width - 1),
                                                   B, /*Signed=*/false));
  if (Instruction::isIntDivRem(I.Opcode)) {
    Term Traps = T.either(T.isZero(B), Operands[1].Poison);
    if (I.is(Instruction::SDiv) || I.is(Instruction::SRem))
      Traps = T.either(
          Traps,
          T.gate(
              T.equal(B, T.constant(Width, -1)),
              T.either(T.equal(A, T.constant(APInt::getSignedMinValue(Width))),
                       Operands[0].Poison),
              False));
    Undefined = T.either(Undefined, Traps);
  }
  for (Flag Which : {NoUnsignedWrap, NoSignedWrap, Exact, Disjoint, SameSign})
    if (I.has(Which))
      Result.Broken =
          T.either(Result.Broken, breaksFlag(T, I, Which, A, B, Result.Bits));
  return Result;
}

Lane Meaning::cast(const Value &I, const Lane &From) {
  Type *To = I.Ty->getScalarType(),
       *Source = I.Operands[0]->Ty->getScalarType();
  unsigned Width = F.Layout.getTypeSizeInBits(To);
  Lane Result =
      combined(T.resize(From.Bits, Width, I.is(Instruction::SExt)), From);
  if (I.is(Instruction::AddrSpaceCast)) {
    std::string Name = typeText(Source) + " to " + typeText(To);
    Result.Bits = T.apply(Name, Width, {From.Bits});
    Result.Origin = T.apply("origin " + Name, Width, {From.Origin});
  } else if (I.is(Instruction::IntToPtr)) {
    Result.Origin = T.apply("inttoptr", Width, {Result.Bits});
  } else if (I.is(Instruction::PtrToAddr)) {
    Result.Bits = T.resize(
        T.resize(From.Bits, F.Layout.getIndexTypeSizeInBits(Source)), Width);
  }
  if (I.has(NonNegative))
    Result.Broken = T.either(Result.Broken, T.signOf(From.Bits));
  for (Flag Which : {NoUnsignedWrap, NoSignedWrap})
    if (I.has(Which))
      Result.Broken = T.either(
          Result.Broken,
          T.negate(T.equal(From.Bits, T.resize(Result.Bits, T.width(From.Bits),
                                               Which == NoSignedWrap))));
  return Result;
}

Term Meaning::breaksStep(Flag Which, const Lane &Base, Term Offset) {
  return T.apply("step " + Twine(unsigned(Which)), 1,
                 {Base.Origin, Base.Bits, Offset}, Sort::Poison);
}

Lane Meaning::address(const Value &I, Scalars Operands) {
  Lane Result = combined(Operands[0].Bits, Operands);
  Result.Origin = Operands[0].Origin;
  unsigned Width = F.Layout.getIndexTypeSizeInBits(I.Ty->getScalarType()),
           Whole = T.width(Result.Bits);
  auto Break = [&](Term Where) {
    Result.Broken = T.either(Result.Broken, Where);
  };
  auto Step = [&](Term Offset) {
    if (Offset == T.constant(Width, 0))
      return;
    for (Flag Which : {InBounds, NoSignedWrap, NoUnsignedWrap})
      if (I.has(Which))
        Break(breaksStep(Which, Result, Offset));
    Term Low = T.add(T.resize(Result.Bits, Width), Offset);
    Result.Bits =
        Width == Whole
            ? Low
            : T.concat(T.extract(Result.Bits, Width, Whole - Width), Low);
  };

  // Small steps forwards count as one, as they do when written in bytes.
  constexpr int64_t Small = 1 << 14;
  int64_t Forwards = 0;
  Type *Within = nullptr;
  for (const Lane &Index : Operands.drop_front()) {
    Term Offset = False;
    if (auto *Struct = dyn_cast_or_null<StructType>(Within)) {
      unsigned Member = T.valueOf(Index.Bits)->getZExtValue();
      Offset = T.constant(
          Width, F.Layout.getStructLayout(Struct)->getElementOffset(Member));
      Within = Struct->getElementType(Member);
    } else {
      Within = Within ? Within->getContainedType(0) : I.Accessed;
      Term Count = T.resize(Index.Bits, Width, /*Signed=*/true);
      Term Size = T.constant(Width, F.Layout.getTypeAllocSize(Within));
      Offset = T.binary(Op::Mul, Count, Size);
      for (bool Signed : {false, true})
        if (I.has(Signed ? NoSignedWrap : NoUnsignedWrap)) {
          if (Offset != Count)
            Break(T.wraps(Signed ? Wrap::SMul : Wrap::UMul, Count, Size));
          if (T.width(Index.Bits) > Width)
            Break(T.negate(T.equal(
                Index.Bits, T.resize(Count, T.width(Index.Bits), Signed))));
        }
    }
    if (const APInt *Known = T.valueOf(Offset); Known && Known->ult(Small)) {
      Forwards += Known->getSExtValue();
    } else {
      Step(T.constant(Width, std::exchange(Forwards, 0)));
      Step(Offset);
    }
  }
  Step(T.constant(Width, Forwards));
  return Result;
}

} // namespace irgate::prove
