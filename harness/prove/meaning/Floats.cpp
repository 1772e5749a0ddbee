// Floating point. Signs, classes and comparisons are exact in bits. Arithmetic
// is an unknown function of its operands, apart from a few identities that hold
// for every input, so no rounding is ever approximated.
#include "irgate/harness/prove/meaning/Meaning.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

using namespace llvm;

namespace irgate::prove {

constexpr auto ToNearest = APFloat::rmNearestTiesToEven;

bool Meaning::isPlainFloat(Type *Ty) const {
  return Ty->isIEEELikeFPTy() && !FlushesDenormals;
}

Term Meaning::magnitude(Term A) {
  return T.resize(T.extract(A, 0, T.width(A) - 1), T.width(A));
}

Term Meaning::flipSign(Term A) {
  return T.binary(Op::Xor, A, T.constant(APInt::getSignMask(T.width(A))));
}

Term Meaning::isInClass(Term A, Type *Ty, unsigned Classes) {
  if (!Ty->isIEEELikeFPTy())
    return T.apply("class " + Twine(Classes) + typeText(Ty), 1, {A},
                   Sort::Poison);
  const fltSemantics &Of = Ty->getFltSemantics();
  Term Size = magnitude(A);
  auto Below = [&](const APInt &Bound) {
    return T.less(Size, T.constant(Bound), /*Signed=*/false);
  };
  auto Signed = [&](unsigned Negative, unsigned Positive) {
    return T.choose(T.signOf(A), (Classes & Negative) != 0,
                    (Classes & Positive) != 0);
  };
  APInt Infinity = APFloat::getInf(Of).bitcastToAPInt();
  const std::pair<APInt, Term> Bands[] = {
      {APInt(T.width(A), 1), Signed(fcNegZero, fcPosZero)},
      {APFloat::getSmallestNormalized(Of).bitcastToAPInt(),
       Signed(fcNegSubnormal, fcPosSubnormal)},
      {Infinity, Signed(fcNegNormal, fcPosNormal)},
      {Infinity + 1, Signed(fcNegInf, fcPosInf)},
      {APFloat::getQNaN(Of).bitcastToAPInt(), (Classes & fcSNan) != 0}};
  Term Result = (Classes & fcQNan) != 0, Above = Result;
  for (const auto &[Bound, Holds] : reverse(Bands))
    if (std::exchange(Above, Holds) != Holds)
      Result = T.choose(Below(Bound), Holds, Result);
  return Result;
}

Term Meaning::compareFloats(CmpInst::Predicate P, Term A, Term B, Type *Ty) {
  Term Unordered = False, Less = False, Greater = False;
  if (isPlainFloat(Ty)) {
    auto Rank = [&](Term X) {
      Term Size = magnitude(X);
      return T.choose(T.signOf(X), T.subtract(T.constant(T.width(X), 0), Size),
                      Size);
    };
    Unordered = T.oneOf(isInClass(A, Ty, fcNan), isInClass(B, Ty, fcNan));
    Term Left = Rank(A), Right = Rank(B);
    Less = T.less(Left, Right, /*Signed=*/true);
    Greater = T.less(Right, Left, /*Signed=*/true);
  } else {
    Unordered = T.apply("uno " + typeText(Ty), 1, {A, B}, Sort::Commutative);
    Less = T.apply("olt " + typeText(Ty), 1, {A, B});
    Greater = T.apply("olt " + typeText(Ty), 1, {B, A});
  }
  auto Allows = [&](CmpInst::Predicate Case) { return Term((P & Case) != 0); };
  // Less and Greater exclude each other, which a diagram cannot know. This
  // form is the same when the operands are swapped.
  Term Ordered =
      Allows(CmpInst::FCMP_OEQ) == True
          ? T.negate(T.oneOf(T.without(Less, Allows(CmpInst::FCMP_OLT)),
                             T.without(Greater, Allows(CmpInst::FCMP_OGT))))
          : T.oneOf(T.both(Less, Allows(CmpInst::FCMP_OLT)),
                    T.both(Greater, Allows(CmpInst::FCMP_OGT)));
  return T.choose(Unordered, Allows(CmpInst::FCMP_UNO), Ordered);
}

/// Nothing where LLVM leaves the result open.
static std::optional<APFloat>
foldFloats(StringRef Name, ArrayRef<APFloat> Operands, const fltSemantics &To) {
  static const StringMap<APFloat::roundingMode> Roundings = {
      {"llvm.floor", APFloat::rmTowardNegative},
      {"llvm.ceil", APFloat::rmTowardPositive},
      {"llvm.trunc", APFloat::rmTowardZero},
      {"llvm.round", APFloat::rmNearestTiesToAway},
      {"llvm.roundeven", ToNearest},
      {"llvm.rint", ToNearest},
      {"llvm.nearbyint", ToNearest}};
  APFloat A = Operands.front();
  const APFloat &B = Operands[Operands.size() > 1];
  bool Lost = false;
  if (Name == "fadd") {
    A = A + B;
  } else if (Name == "fmul") {
    A = A * B;
  } else if (Name == "fdiv") {
    A = A / B;
  } else if (Name == "frem") {
    A.mod(B);
  } else if (Name == "fpext" || Name == "fptrunc") {
    A.convert(To, ToNearest, &Lost);
  } else if (Name == "llvm.fma" || Name == "llvm.fmuladd") {
    APFloat Unfused = A * B + Operands.back();
    A.fusedMultiplyAdd(B, Operands.back(), ToNearest);
    if (Name == "llvm.fmuladd" && !A.bitwiseIsEqual(Unfused))
      return std::nullopt;
  } else if (Name == "llvm.minimum" || Name == "llvm.maximum") {
    A = Name == "llvm.minimum" ? minimum(A, B) : maximum(A, B);
  } else if (auto Mode = Roundings.find(Name); Mode != Roundings.end()) {
    A.roundToIntegral(Mode->second);
  } else {
    return std::nullopt;
  }
  return A.isNaN() ? std::optional<APFloat>() : A;
}

Term Meaning::floatFunction(StringRef Name, const Value &I,
                            ArrayRef<Term> Operands) {
  Type *To = I.Ty->getScalarType();
  Type *From = I.Operands[I.isCall()]->Ty->getScalarType();
  if (To->isFloatingPointTy() && isPlainFloat(To) && isPlainFloat(From) &&
      I.Latitude.empty() && all_of(Operands, [&](Term Each) {
        return T.valueOf(Each) && T.width(Each) == T.width(Operands[0]);
      })) {
    SmallVector<APFloat, 3> Numbers;
    for (Term Each : Operands)
      Numbers.emplace_back(From->getFltSemantics(), *T.valueOf(Each));
    if (auto Folded = foldFloats(Name, Numbers, To->getFltSemantics()))
      return T.constant(Folded->bitcastToAPInt());
  }
  // The signs of factors are taken out, wherever a compiler has put them.
  bool IsFused = Name == "llvm.fma" || Name == "llvm.fmuladd",
       IsNegated = false;
  size_t Factors = IsFused || Name == "fmul" || Name == "fdiv" ? 2
                   : Name == "fpext" || Name == "fptrunc"      ? 1
                                                               : 0;
  SmallVector<Term, 3> Plain(Operands);
  if (isPlainFloat(From) && To->isFloatingPointTy() && isPlainFloat(To))
    for (Term &Each : MutableArrayRef(Plain).take_front(Factors))
      if (const APInt *Known = T.valueOf(Each);
          Known
              ? Known->isNegative()
              : T.is(Each, Op::Xor) && flipSign(Each) == T[Each].Operands[0]) {
        Each = flipSign(Each);
        IsNegated = !IsNegated;
      }
  bool Commutes = is_contained<StringRef>(
      {"fadd", "fmul", "llvm.fma", "llvm.fmuladd", "llvm.minnum", "llvm.maxnum",
       "llvm.minimum", "llvm.maximum"},
      Name);
  Term Result =
      T.apply(Name + (IsFused && IsNegated ? " negated" : "") + I.Latitude +
                  " " + typeText(From) + " " + typeText(To),
              To->getScalarSizeInBits(), Plain,
              Commutes ? Sort::Commutative : Sort::Plain);
  return IsNegated && !IsFused ? flipSign(Result) : Result;
}

Lane Meaning::withFloatFlags(const Value &I, Term Bits, Scalars Operands) {
  Lane Result = combined(Bits, Operands);
  unsigned Banned =
      (I.has(NoNaNs) ? fcNan : fcNone) | (I.has(NoInfinities) ? fcInf : fcNone);
  auto Check = [&](Term Each, Type *Ty) {
    if (Banned && Ty->isFPOrFPVectorTy())
      Result.Broken =
          T.either(Result.Broken, isInClass(Each, Ty->getScalarType(), Banned));
  };
  Check(Bits, I.Ty);
  if (!I.is(Instruction::Select) && !I.is(Instruction::PHI))
    for (auto [Each, Operand] :
         zip(Operands, drop_begin(I.Operands, I.isCall())))
      Check(Each.Bits, Operand->Ty);
  return Result;
}

/// Of the flags that leave a result open, only nsz touches an exact operation.
static Term withEitherZero(Terms &T, const Value &I, Term Bits) {
  return StringRef(I.Latitude).contains("nsz")
             ? T.apply("nsz", T.width(Bits), {Bits})
             : Bits;
}

Lane Meaning::loosen(const Value &I, Lane L) {
  if (!I.Flags && I.Latitude.empty())
    return L;
  if (!I.Ty->isFPOrFPVectorTy() && I.Flags)
    L.Broken = T.either(L.Broken, T.apply("flags " + Twine(I.Flags), 1,
                                          {L.Bits}, Sort::Poison));
  return withFloatFlags(I, withEitherZero(T, I, L.Bits), L);
}

Lane Meaning::floating(const Value &I, Scalars Operands) {
  Type *From = I.Operands[0]->Ty->getScalarType(), *To = I.Ty->getScalarType();
  Term A = Operands.front().Bits, B = Operands.back().Bits;
  StringRef Name = Instruction::getOpcodeName(I.Opcode);
  unsigned Width = To->getScalarSizeInBits();
  auto Finish = [&](Term Bits) { return withFloatFlags(I, Bits, Operands); };

  switch (I.Opcode) {
  case Instruction::FCmp:
    return Finish(compareFloats(I.Predicate, A, B, From));
  case Instruction::FNeg:
    return Finish(To->isPPC_FP128Ty() ? floatFunction(Name, I, A)
                                      : withEitherZero(T, I, flipSign(A)));
  case Instruction::FPExt:
  case Instruction::FPTrunc:
    return Finish(floatFunction(Name, I, A));
  case Instruction::SIToFP:
  case Instruction::UIToFP: {
    Term Whole =
        T.resize(A, std::max(64U, T.width(A)) + 1, I.is(Instruction::SIToFP));
    Term Bits =
        T.apply("itofp" + I.Latitude + " " + typeText(To), Width, Whole);
    if (const APInt *Known = T.valueOf(Whole);
        Known && isPlainFloat(To) && I.Latitude.empty()) {
      APFloat Number(To->getFltSemantics());
      Number.convertFromAPInt(*Known, /*IsSigned=*/true, ToNearest);
      Bits = T.constant(Number.bitcastToAPInt());
    }
    Lane Result = Finish(Bits);
    if (I.has(NonNegative))
      Result.Broken = T.either(Result.Broken, T.signOf(A));
    return Result;
  }
  case Instruction::FPToSI:
  case Instruction::FPToUI: {
    Lane Result = Finish(floatFunction(Name, I, A));
    Term TooLarge = T.apply(Name + " fits " + Twine(Width) + typeText(From), 1,
                            A, Sort::Poison);
    if (const APInt *Known = T.valueOf(A); Known && isPlainFloat(From)) {
      APSInt Whole(Width, I.is(Instruction::FPToUI));
      bool IsExact = false;
      TooLarge = APFloat(From->getFltSemantics(), *Known)
                     .convertToInteger(Whole, APFloat::rmTowardZero,
                                       &IsExact) == APFloat::opInvalidOp;
      Result.Bits = T.constant(Whole);
    }
    Result.Poison = T.either(Result.Poison, TooLarge);
    return Result;
  }
  default:
    break;
  }

  if (!isPlainFloat(To))
    return Finish(floatFunction(Name, I, {A, B}));
  if (I.is(Instruction::FSub))
    return Finish(floatFunction("fadd", I, {A, flipSign(B)}));
  if (const APInt *Known = T.valueOf(B); Known && I.is(Instruction::FDiv))
    if (APFloat Divisor(To->getFltSemantics(), *Known), Inverse = Divisor;
        Divisor.getExactInverse(&Inverse))
      return Finish(
          floatFunction("fmul", I, {A, T.constant(Inverse.bitcastToAPInt())}));
  if (I.is(Instruction::FAdd) && A == B)
    return Finish(floatFunction(
        "fmul", I,
        {A, T.constant(APFloat(To->getFltSemantics(), 2).bitcastToAPInt())}));
  return Finish(floatFunction(Name, I, {A, B}));
}

std::optional<Lane> Meaning::floatIntrinsic(const Value &I, Scalars Operands) {
  Type *Ty = I.Operands[1]->Ty->getScalarType();
  SmallVector<Term, 3> Of;
  for (const Lane &Each : Operands)
    Of.push_back(Each.Bits);
  if (I.Intrinsic == Intrinsic::is_fpclass && T.valueOf(Of.back()) &&
      Ty->isIEEELikeFPTy())
    return combined(isInClass(Of[0], Ty, T.valueOf(Of.back())->getZExtValue()),
                    Operands);
  if (is_contained({Intrinsic::fabs, Intrinsic::copysign}, I.Intrinsic) &&
      !Ty->isPPC_FP128Ty()) {
    Term Bits = magnitude(Of[0]);
    if (I.Intrinsic == Intrinsic::copysign)
      Bits = T.choose(T.signOf(Of.back()), flipSign(Bits), Bits);
    return withFloatFlags(I, withEitherZero(T, I, Bits), Operands);
  }
  if (Of.size() > 3 ||
      !is_contained(
          {Intrinsic::sqrt,      Intrinsic::fma,        Intrinsic::fmuladd,
           Intrinsic::floor,     Intrinsic::ceil,       Intrinsic::trunc,
           Intrinsic::rint,      Intrinsic::nearbyint,  Intrinsic::round,
           Intrinsic::roundeven, Intrinsic::minnum,     Intrinsic::maxnum,
           Intrinsic::minimum,   Intrinsic::maximum,    Intrinsic::sin,
           Intrinsic::cos,       Intrinsic::tan,        Intrinsic::exp,
           Intrinsic::exp2,      Intrinsic::log,        Intrinsic::log2,
           Intrinsic::log10,     Intrinsic::pow,        Intrinsic::powi,
           Intrinsic::ldexp,     Intrinsic::fptosi_sat, Intrinsic::fptoui_sat},
          I.Intrinsic))
    return std::nullopt;
  return withFloatFlags(
      I, floatFunction(Intrinsic::getBaseName(I.Intrinsic), I, Of), Operands);
}

} // namespace irgate::prove
