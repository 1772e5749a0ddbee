// The intrinsics that only compute. Any other is a call like any other.
#include "irgate/harness/prove/meaning/Meaning.h"

using namespace llvm;

namespace irgate::prove {

static Term reversed(Terms &T, Term A, unsigned Unit) {
  Term Result = T.extract(A, 0, Unit);
  for (unsigned At = Unit; At < T.width(A); At += Unit)
    Result = T.concat(Result, T.extract(A, At, Unit));
  return Result;
}

static Term countBits(Terms &T, Intrinsic::ID Which, Term A) {
  unsigned Width = T.width(A);
  Term Count = T.constant(Width, Which == Intrinsic::ctpop ? 0 : Width);
  for (unsigned Zeros = Width; Zeros-- > 0;) {
    Term Bit =
        T.extract(A, Which == Intrinsic::ctlz ? Width - 1 - Zeros : Zeros, 1);
    Count = Which == Intrinsic::ctpop
                ? T.add(Count, T.resize(Bit, Width))
                : T.choose(Bit, T.constant(Width, Zeros), Count);
  }
  return Count;
}

static Term funnelShift(Terms &T, bool Left, ArrayRef<Term> Of) {
  unsigned Width = T.width(Of[0]);
  Term By = T.binary(Op::URem, T.resize(Of[2], 2 * Width),
                     T.constant(2 * Width, Width));
  if (Left)
    By = T.subtract(T.constant(2 * Width, Width), By);
  return T.resize(T.binary(Op::LShr, T.concat(Of[0], Of[1]), By), Width);
}

static Term wrapped(Terms &T, Wrap Kind, Term A, Term B) {
  return Kind >= Wrap::SMul   ? T.binary(Op::Mul, A, B)
         : Kind >= Wrap::SSub ? T.subtract(A, B)
                              : T.add(A, B);
}

static Term saturated(Terms &T, Wrap Kind, Term A, Term B) {
  unsigned Width = T.width(A);
  Term Limit = T.constant(Width, Kind == Wrap::UAdd ? -1 : 0);
  if (Kind == Wrap::SAdd || Kind == Wrap::SSub)
    Limit = T.choose(T.signOf(A), T.constant(APInt::getSignedMinValue(Width)),
                     T.constant(APInt::getSignedMaxValue(Width)));
  return T.choose(T.wraps(Kind, A, B), Limit, wrapped(T, Kind, A, B));
}

std::optional<Term> Meaning::integerFunction(Intrinsic::ID Which,
                                             ArrayRef<Term> Operands) {
  Term A = Operands.front(), B = Operands.back();
  switch (Which) {
  case Intrinsic::smin:
  case Intrinsic::umin:
  case Intrinsic::smax:
  case Intrinsic::umax: {
    if (A > B)
      std::swap(A, B);
    Term Less =
        T.less(A, B, Which == Intrinsic::smin || Which == Intrinsic::smax);
    return Which == Intrinsic::smin || Which == Intrinsic::umin
               ? T.choose(Less, A, B)
               : T.choose(Less, B, A);
  }
  case Intrinsic::abs:
    return T.choose(T.signOf(A), T.subtract(T.constant(T.width(A), 0), A), A);
  case Intrinsic::ctpop:
  case Intrinsic::ctlz:
  case Intrinsic::cttz:
    return countBits(T, Which, A);
  case Intrinsic::bswap:
    return reversed(T, A, 8);
  case Intrinsic::bitreverse:
    return reversed(T, A, 1);
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return funnelShift(T, Which == Intrinsic::fshl, Operands);
  case Intrinsic::sadd_sat:
    return saturated(T, Wrap::SAdd, A, B);
  case Intrinsic::uadd_sat:
    return saturated(T, Wrap::UAdd, A, B);
  case Intrinsic::ssub_sat:
    return saturated(T, Wrap::SSub, A, B);
  case Intrinsic::usub_sat:
    return saturated(T, Wrap::USub, A, B);
  case Intrinsic::vector_reduce_add:
    return T.add(A, B);
  case Intrinsic::vector_reduce_mul:
    return T.binary(Op::Mul, A, B);
  case Intrinsic::vector_reduce_and:
    return T.binary(Op::And, A, B);
  case Intrinsic::vector_reduce_or:
    return T.binary(Op::Or, A, B);
  case Intrinsic::vector_reduce_xor:
    return T.binary(Op::Xor, A, B);
  default:
    return std::nullopt;
  }
}

std::optional<Lane> Meaning::laneIntrinsic(const Value &I, Scalars Operands) {
  Intrinsic::ID Which = I.Intrinsic;
  Term A = Operands.front().Bits, B = Operands.back().Bits;
  unsigned Width = T.width(A);
  Type *Ty = I.Operands[1]->Ty;
  if (Ty->isFPOrFPVectorTy())
    return floatIntrinsic(I, Operands);
  if (is_contained({Intrinsic::expect, Intrinsic::expect_with_probability,
                    Intrinsic::threadlocal_address},
                   Which))
    return Operands[0];
  if (Which == Intrinsic::ptrmask && T.width(B) == Width) {
    Lane Result = combined(T.binary(Op::And, A, B), Operands);
    Result.Origin = Operands[0].Origin;
    return Result;
  }
  if (Which == Intrinsic::scmp || Which == Intrinsic::ucmp) {
    unsigned To = I.Ty->getScalarSizeInBits();
    bool Signed = Which == Intrinsic::scmp;
    return combined(T.choose(T.less(A, B, Signed), T.constant(To, -1),
                             T.resize(T.less(B, A, Signed), To)),
                    Operands);
  }
  if (Ty != I.Ty)
    return std::nullopt;
  SmallVector<Term, 3> Of;
  for (const Lane &Each : Operands)
    Of.push_back(Each.Bits);
  std::optional<Term> Bits = integerFunction(Which, Of);
  if (!Bits)
    return std::nullopt;
  Lane Result = combined(*Bits, Operands);
  // The last operand of these is a flag in all but name.
  if (B == True &&
      is_contained({Intrinsic::abs, Intrinsic::ctlz, Intrinsic::cttz}, Which))
    Result.Broken =
        T.either(Result.Broken,
                 Which == Intrinsic::abs
                     ? T.equal(A, T.constant(APInt::getSignedMinValue(Width)))
                     : T.isZero(A));
  return Result;
}

/// Those whose result has another shape than their operands.
std::optional<Lanes> Meaning::wholeIntrinsic(const Value &I,
                                             ArrayRef<Lanes> Of) {
  static const DenseMap<Intrinsic::ID, Wrap> Checked = {
      {Intrinsic::sadd_with_overflow, Wrap::SAdd},
      {Intrinsic::uadd_with_overflow, Wrap::UAdd},
      {Intrinsic::ssub_with_overflow, Wrap::SSub},
      {Intrinsic::usub_with_overflow, Wrap::USub},
      {Intrinsic::smul_with_overflow, Wrap::SMul},
      {Intrinsic::umul_with_overflow, Wrap::UMul}};
  static const DenseMap<Intrinsic::ID, Intrinsic::ID> Reductions = {
      {Intrinsic::vector_reduce_add, Intrinsic::vector_reduce_add},
      {Intrinsic::vector_reduce_mul, Intrinsic::vector_reduce_mul},
      {Intrinsic::vector_reduce_and, Intrinsic::vector_reduce_and},
      {Intrinsic::vector_reduce_or, Intrinsic::vector_reduce_or},
      {Intrinsic::vector_reduce_xor, Intrinsic::vector_reduce_xor},
      {Intrinsic::vector_reduce_smin, Intrinsic::smin},
      {Intrinsic::vector_reduce_smax, Intrinsic::smax},
      {Intrinsic::vector_reduce_umin, Intrinsic::umin},
      {Intrinsic::vector_reduce_umax, Intrinsic::umax}};
  if (auto Kind = Checked.find(I.Intrinsic); Kind != Checked.end()) {
    Lanes Results, Overflows;
    for (auto [A, B] : zip_equal(Of[0], Of[1])) {
      Results.push_back(
          combined(wrapped(T, Kind->second, A.Bits, B.Bits), {A, B}));
      Overflows.push_back(
          combined(T.wraps(Kind->second, A.Bits, B.Bits), {A, B}));
    }
    Results.append(Overflows);
    return Results;
  }
  if (Intrinsic::ID Step = Reductions.lookup(I.Intrinsic)) {
    Term Bits = Of[0][0].Bits;
    for (const Lane &Each : drop_begin(Of[0]))
      Bits = integerFunction(Step, {Bits, Each.Bits}).value_or(Bits);
    return Lanes{combined(Bits, Of[0])};
  }
  return std::nullopt;
}

} // namespace irgate::prove
