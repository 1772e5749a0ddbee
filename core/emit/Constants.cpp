// Literals and initialisers.
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/Unit.h"

using namespace llvm;

namespace irgate::core {

[[noreturn]] static void failToFit(const Expr &E, StringRef What,
                                   const ValueType &Type) {
  fail(E.From, "expected {0}, not {1}", typeName(Type), What);
}

ConstantInt *Unit::integer(int64_t Value, const ValueType &Type, Origin From,
                           bool AsBits) {
  auto *Lowered = cast<IntegerType>(memoryType(Type));
  unsigned Bits = Lowered->getBitWidth();
  if (!isIntN(Bits, Value) && !(AsBits && isUIntN(Bits, Value))) {
    if (Type.Is != ValueType::Word)
      fail(From, "{0} does not fit in {1}{2}", Value, typeName(Type),
           isUIntN(Bits, Value) ? ", which is signed; cast to a wider type"
                                : "");
    refuse(Twine(Value) + " does not fit in a word of " + Twine(Bits) +
           " bits");
  }
  return ConstantInt::get(Lowered, Value, true, /*ImplicitTrunc=*/true);
}

Constant *Unit::literal(const Expr &E, const ValueType &Type) {
  switch (E.Is) {
  case Expr::Integer:
    if (Type.isReal())
      return ConstantFP::get(valueType(Type), E.asReal());
    if (!Type.isInteger())
      failToFit(E, "a whole number", Type);
    return integer(E.Whole, Type, E.From);
  case Expr::Real:
    if (!Type.isReal())
      failToFit(E, "a fraction", Type);
    return ConstantFP::get(valueType(Type), E.Fraction);
  case Expr::Bool:
    if (Type.Is != ValueType::Bool)
      failToFit(E, "a bool", Type);
    return ConstantInt::getBool(Context, E.Whole);
  case Expr::Null:
    if (!Type.isPointer())
      failToFit(E, "null", Type);
    return Constant::getNullValue(valueType(Type));
  default:
    fail(E.From, "an initialiser must be a constant: a literal, an address or "
                 "a list of constants");
  }
}

Constant *Unit::aggregate(const Expr &E, const ValueType &Type,
                          const ModuleEntry &In) {
  if (!Type.isAggregate())
    failToFit(E, "a list", Type);
  bool IsArray = Type.Is == ValueType::Array;
  if (uint64_t Count = IsArray ? Type.Count : Type.Parts.size();
      Count != E.Operands.size())
    fail(E.From, "{0} takes {1} values, not {2}", typeName(Type), Count,
         E.Operands.size());

  SmallVector<Constant *> Parts;
  for (auto [Position, Part] : enumerate(E.Operands))
    Parts.push_back(initialiser(Part, Type.Parts[IsArray ? 0 : Position], In));
  if (IsArray)
    return ConstantArray::get(cast<ArrayType>(memoryType(Type)), Parts);
  return ConstantStruct::getAnon(Context, Parts);
}

Constant *Unit::initialiser(const Expr &E, const ValueType &Type,
                            const ModuleEntry &In) {
  if (E.Is == Expr::Aggregate)
    return aggregate(E, Type, In);

  if (E.Is == Expr::Address) {
    Member Found = Names.find(In, E.Text, E.From);
    if (Type.Is != (Found.Function ? ValueType::FnPtr : ValueType::Ptr))
      failToFit(E, Found.Function ? "fnptr" : "ptr", Type);
    return constantAddress(Found, E.From);
  }

  if (E.Is == Expr::String) {
    if (Type.Is == ValueType::Ptr)
      return string(E.Text);
    if (Type.Is != ValueType::Array || Type.Parts[0].Is != ValueType::I8)
      failToFit(E, "a string", Type);
    bool Terminated = Type.Count == E.Text.size() + 1;
    if (!Terminated && Type.Count != E.Text.size())
      fail(E.From, "the string fills i8[{0}], or i8[{1}] with its NUL, not {2}",
           E.Text.size(), E.Text.size() + 1, typeName(Type));
    return ConstantDataArray::getString(Context, E.Text, Terminated);
  }

  Constant *Value = literal(E, Type);
  if (Type.Is == ValueType::Bool)
    return ConstantInt::get(memoryType(Type), E.Whole != 0);
  return Value;
}

} // namespace irgate::core
