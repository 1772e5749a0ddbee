#include "irgate/harness/execute/Arithmetic.h"

#include <llvm/Support/MathExtras.h>

#include <cmath>

using namespace llvm;
using namespace irgate::core;

namespace irgate::execute {

using core::Operator;

void giveUp(const Twine &Why) { throw Unpredictable(Why.str()); }

bool isReal(ValueType::Kind Type) { return ValueType{Type}.isReal(); }

Scalar exactReal(ValueType::Kind Type, long double Value) {
  double Stored = Type == ValueType::F32 ? float(Value) : double(Value);
  if (Stored != Value || !std::isfinite(Stored))
    giveUp("a floating-point result is rounded");
  return {Type, 0, Stored};
}

unsigned Arithmetic::bitsOf(Kind Type) const {
  return Type == ValueType::Word ? WordBits : 8 << (Type - ValueType::I8);
}

Scalar Arithmetic::integer(Kind Type, uint64_t Bits) const {
  if (Type == ValueType::Bool)
    return {Type, int64_t(Bits & 1)};
  return {Type, SignExtend64(Bits, bitsOf(Type))};
}

template <typename T> static bool compare(Operator Op, T A, T B) {
  const bool Results[] = {A == B, A != B, A<B, A <= B, A> B, A >= B};
  return Results[size_t(Op) - size_t(Operator::Eq)];
}

static Scalar combineReals(Operator Op, ValueType::Kind Type, long double A,
                           long double B) {
  const long double Results[] = {A + B, A - B, A * B, A / B, std::fmod(A, B)};
  return exactReal(Type, Results[size_t(Op)]);
}

Scalar Arithmetic::combine(Operator Op, const Scalar &A,
                           const Scalar &B) const {
  if (Op >= Operator::Eq) {
    if (A.Object != B.Object && (Op > Operator::Ne || (A.Object && B.Object)))
      giveUp("it compares addresses in different objects");
    bool Holds = A.Object != B.Object ? Op == Operator::Ne
                 : isReal(A.Type)     ? compare(Op, A.Real, B.Real)
                                      : compare(Op, A.Whole, B.Whole);
    return integer(ValueType::Bool, Holds);
  }
  if (isReal(A.Type))
    return combineReals(Op, A.Type, A.Real, B.Real);
  uint64_t X = A.Whole, Y = B.Whole;
  switch (Op) {
  case Operator::Div:
  case Operator::Rem:
    if (Y == 0 || (B.Whole == -1 && A.Whole == minIntN(bitsOf(A.Type))))
      giveUp("a division is undefined");
    return integer(A.Type,
                   Op == Operator::Div ? A.Whole / B.Whole : A.Whole % B.Whole);
  case Operator::Shl:
  case Operator::Shr:
    if (Y >= bitsOf(A.Type))
      giveUp("a shift is undefined");
    return integer(A.Type, Op == Operator::Shl ? X << Y : A.Whole >> Y);
  default:
    const uint64_t Results[] = {X + Y, X - Y, X * Y, 0, 0, X & Y, X | Y, X ^ Y};
    return integer(A.Type, Results[size_t(Op)]);
  }
}

Scalar Arithmetic::cast(const Scalar &Value, Kind To) const {
  if (To == Value.Type)
    return Value;
  if (To == ValueType::Bool)
    return integer(To, Value.Whole || Value.Real != 0 || Value.Object);
  if (ValueType{To}.isPointer() || ValueType{Value.Type}.isPointer())
    giveUp("it casts an address");
  long double Number = Value.Whole;
  if (isReal(Value.Type))
    Number = Value.Real;
  if (isReal(To))
    return exactReal(To, Number);
  if (isReal(Value.Type) && std::fabs(Number) > maxIntN(bitsOf(To)))
    giveUp("a conversion to an integer is undefined");
  return integer(To, int64_t(Number));
}

} // namespace irgate::execute
