#include "irgate/core/emit/Check.h"
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/FunctionEmitter.h"

using namespace llvm;

namespace irgate::core {

using Kind = ValueType::Kind;

FunctionEmitter::Typed FunctionEmitter::emitAny(const Expr &E, Kind Hint) {
  Deeper Level(*this, E.From);
  switch (E.Is) {
  case Expr::String:
    return {U.string(E.Text), Kind::Ptr};
  case Expr::Aggregate:
    fail(E.From, "a list can only initialise a module's variable");
  case Expr::Read:
    return emitRead(E);
  case Expr::Address:
    return emitAddress(E);
  case Expr::Load:
    checkOperands(E.Operands, 1, 1, E.From);
    checkScalar(E.Type, E.From);
    return load(E.Type, emitAs(E.Operands[0], Kind::Ptr), false);
  case Expr::Element:
  case Expr::Field:
    return emitPart(E);
  case Expr::Cast:
    return emitCast(E);
  case Expr::Binary:
    return emitBinary(E, Hint);
  case Expr::Call:
    return emitCall(E);
  default:
    return emitLiteral(E, Hint);
  }
}

FunctionEmitter::Typed FunctionEmitter::emitValue(const Expr &E, Kind Hint) {
  Typed Result = emitAny(E, Hint);
  if (Result.Type == Kind::Void)
    fail(E.From, "'{0}' returns nothing", E.Text);
  return Result;
}

Value *FunctionEmitter::emitAs(const Expr &E, Kind Wanted) {
  Typed Result = emitValue(E, Wanted);
  if (Result.Type != Wanted)
    fail(E.From, "expected {0}, not {1}; nothing converts without a cast",
         ScalarTypeNames[Wanted], ScalarTypeNames[Result.Type]);
  return Result.Value;
}

/// Where the sign matters, a literal that fits only as bits would be negative.
static void checkSignedLiterals(Unit &U, const Expr &Untyped, Kind Type) {
  if (Untyped.Is == Expr::Integer && scalarType(Type).isInteger())
    U.integer(Untyped.Whole, scalarType(Type), Untyped.From, /*AsBits=*/false);
  for (const Expr &Side : Untyped.Operands)
    checkSignedLiterals(U, Side, Type);
}

FunctionEmitter::Typed FunctionEmitter::emitLiteral(const Expr &E, Kind Hint) {
  // In the order of Expr::Kind.
  static constexpr Kind Defaults[] = {Kind::I32, Kind::F64, Kind::Bool,
                                      Kind::Ptr};
  Kind Type = Hint == Kind::Void ? Defaults[E.Is] : Hint;
  if (Hint == Kind::Void)
    checkSignedLiterals(U, E, Type);
  return {U.literal(E, scalarType(Type)), Type};
}

FunctionEmitter::Typed FunctionEmitter::load(const ValueType &Type,
                                             Value *Address, bool Volatile) {
  Value *Stored = B.CreateLoad(U.memoryType(Type), Address, Volatile);
  return {Type.Is == Kind::Bool ? B.CreateIsNotNull(Stored) : Stored, Type.Is};
}

FunctionEmitter::Place FunctionEmitter::findVariable(StringRef Name,
                                                     Origin From) {
  if (Place Local = Locals.lookup(Name); Local.Address)
    return Local;
  Member Found = U.Names.find(Owner.Entry, Name, From, LocalNames);
  const VariableDecl *V = Found.Variable;
  if (!V)
    fail(From, "'{0}' is a function; call it, or take its address with '&'",
         Name);
  if (V->InRegister) {
    U.introduce(Found);
    return {nullptr, &V->Type, V};
  }
  GlobalObject *Global = U.symbol(Found);
  if (Global->isThreadLocal())
    return {B.CreateThreadLocalAddress(Global), &V->Type, V};
  return {Global, &V->Type, V};
}

Value *FunctionEmitter::registerOf(const VariableDecl &V) {
  Metadata *Name = MDString::get(U.Context, registerOn(U.T.Triple, V.Register));
  return MetadataAsValue::get(U.Context, MDNode::get(U.Context, Name));
}

FunctionEmitter::Typed FunctionEmitter::emitRead(const Expr &E) {
  Place From = findVariable(E.Text, E.From);
  if (From.Type->Is == Kind::Void)
    fail(E.From, "'{0}' is void, and has only an address", E.Text);
  checkScalar(*From.Type, E.From);
  if (From.Address)
    return load(*From.Type, From.Address, From.Global && From.Global->Volatile);
  Value *Bits = B.CreateIntrinsic(
      From.Global->Volatile ? Intrinsic::read_volatile_register
                            : Intrinsic::read_register,
      {B.getIntNTy(registerBits(U.T.Triple, U.T.pointerBits()))},
      {registerOf(*From.Global)});
  return {B.CreateBitOrPointerCast(B.CreateTrunc(Bits, U.Word),
                                   U.valueType(*From.Type)),
          From.Type->Is};
}

FunctionEmitter::Typed FunctionEmitter::emitAddress(const Expr &E) {
  if (!Locals.contains(E.Text)) {
    Member Found = U.Names.find(Owner.Entry, E.Text, E.From, LocalNames);
    if (Found.Function || Found.Variable->InRegister)
      return {U.constantAddress(Found, E.From), Kind::FnPtr};
  }
  return {B.CreateAddrSpaceCast(findVariable(E.Text, E.From).Address, U.Ptr),
          Kind::Ptr};
}

FunctionEmitter::Typed FunctionEmitter::emitPart(const Expr &E) {
  size_t Operands = E.Is == Expr::Field ? 1 : 2;
  checkOperands(E.Operands, Operands, Operands, E.From);
  checkStorable(E.Type, E.From);
  Type *Stored = U.memoryType(E.Type);
  Value *Base = emitAs(E.Operands[0], Kind::Ptr);
  if (E.Is == Expr::Field) {
    if (E.Type.Is != Kind::Struct || uint64_t(E.Whole) >= E.Type.Parts.size())
      fail(E.From, "{0} has no field {1}", typeName(E.Type), E.Whole);
    return {B.CreateStructGEP(Stored, Base, E.Whole), Kind::Ptr};
  }
  Typed Index = emitValue(E.Operands[1], Kind::Word);
  if (!scalarType(Index.Type).isInteger())
    fail(E.From, "an index must be an integer, not {0}",
         ScalarTypeNames[Index.Type]);
  return {B.CreateGEP(Stored, Base, Index.Value), Kind::Ptr};
}

FunctionEmitter::Typed FunctionEmitter::emitCast(const Expr &E) {
  checkOperands(E.Operands, 1, 1, E.From);
  checkScalar(E.Type, E.From);
  const Expr &Operand = E.Operands[0];
  bool IsWide = Operand.Is == Expr::Integer && !isInt<32>(Operand.Whole);
  auto [Source, SourceKind] =
      emitValue(Operand, IsWide ? Kind::I64 : Kind::Void);
  const ValueType &From = scalarType(SourceKind), &To = E.Type;

  if (To.Is == Kind::Bool)
    return {From.isReal()
                ? B.CreateFCmpUNE(Source, ConstantFP::get(Source->getType(), 0))
                : B.CreateIsNotNull(Source),
            To.Is};
  if (From.isPointer() ? To.isReal() : To.isPointer() && !From.isInteger())
    fail(E.From, "{0} cannot be cast to {1}", typeName(From), typeName(To));
  Type *Lowered = U.valueType(To);
  return {B.CreateCast(CastInst::getCastOpcode(Source, From.Is != Kind::Bool,
                                               Lowered, /*DstIsSigned=*/true),
                       Source, Lowered),
          To.Is};
}

/// Whether \p E is made of literals alone, and so has no type of its own.
static bool isUntyped(const Expr &E, unsigned Depth = 0) {
  if (E.Is != Expr::Binary)
    return E.Is == Expr::Integer || E.Is == Expr::Real || E.Is == Expr::Null;
  return E.Op < Operator::Eq && Depth < MostDepth &&
         all_of(
             E.Operands,
             [&](const Expr &Side) { return isUntyped(Side, Depth + 1); });
}

static Value *compare(IRBuilderBase &B, Operator Op, const ValueType &Type,
                      Value *Left, Value *Right) {
  using C = CmpInst;
  static constexpr C::Predicate Signed[] = {C::ICMP_EQ,  C::ICMP_NE,
                                            C::ICMP_SLT, C::ICMP_SLE,
                                            C::ICMP_SGT, C::ICMP_SGE},
                                Unsigned[] = {C::ICMP_EQ,  C::ICMP_NE,
                                              C::ICMP_ULT, C::ICMP_ULE,
                                              C::ICMP_UGT, C::ICMP_UGE},
                                Real[] = {C::FCMP_OEQ, C::FCMP_UNE,
                                          C::FCMP_OLT, C::FCMP_OLE,
                                          C::FCMP_OGT, C::FCMP_OGE};
  const C::Predicate *Row = Type.isReal()      ? Real
                            : Type.isInteger() ? Signed
                                               : Unsigned;
  return B.CreateCmp(Row[size_t(Op) - size_t(Operator::Eq)], Left, Right);
}

static Value *compute(IRBuilderBase &B, const Expr &E, const ValueType &Type,
                      Value *Left, Value *Right) {
  using I = Instruction;
  static constexpr I::BinaryOps Whole[] = {I::Add,  I::Sub, I::Mul, I::SDiv,
                                           I::SRem, I::And, I::Or,  I::Xor,
                                           I::Shl,  I::AShr},
                                Real[] = {I::FAdd, I::FSub, I::FMul, I::FDiv,
                                          I::FRem};
  size_t Op = size_t(E.Op);
  if (Type.isReal() && E.Op <= Operator::Rem)
    return B.CreateBinOp(Real[Op], Left, Right);
  bool IsLogic = E.Op >= Operator::And && E.Op <= Operator::Xor;
  if (!Type.isInteger() && !(Type.Is == Kind::Bool && IsLogic))
    fail(E.From, "'{0}' does not work on {1}", OperatorNames[Op],
         typeName(Type));
  if (const Expr &Divisor = E.Operands[1]; I::isIntDivRem(Whole[Op]) &&
                                           Divisor.Is == Expr::Integer &&
                                           !Divisor.Whole)
    fail(E.From, "division by zero");
  return B.CreateBinOp(Whole[Op], Left, Right);
}

FunctionEmitter::Typed FunctionEmitter::emitBinary(const Expr &E, Kind Hint) {
  checkOperands(E.Operands, 2, 2, E.From);
  bool Compares = E.Op >= Operator::Eq;
  // The side that has a type goes first. The other then has no effects.
  bool Swapped = isUntyped(E.Operands[0]) &&
                 (!isUntyped(E.Operands[1]) || E.Operands[1].Is == Expr::Real);
  auto [Left, Type] =
      emitValue(E.Operands[Swapped], Compares ? Kind::Void : Hint);
  Value *Right = emitAs(E.Operands[!Swapped], Type);
  if (Swapped)
    std::swap(Left, Right);
  bool HasDefaultType = (Compares || Hint == Kind::Void) &&
                        isUntyped(E.Operands[0]) && isUntyped(E.Operands[1]);
  if (HasDefaultType || E.Op >= Operator::Lt ||
      is_contained({Operator::Div, Operator::Rem, Operator::Shr}, E.Op))
    for (const Expr &Side : E.Operands)
      if (isUntyped(Side))
        checkSignedLiterals(U, Side, Type);
  if (Compares)
    return {compare(B, E.Op, scalarType(Type), Left, Right), Kind::Bool};
  return {compute(B, E, scalarType(Type), Left, Right), Type};
}

FunctionEmitter::Typed FunctionEmitter::emitCall(const Expr &E) {
  Member Found = Locals.contains(E.Text)
                     ? Member()
                     : U.Names.find(Owner.Entry, E.Text, E.From);
  if (!Found.Function)
    fail(E.From, "'{0}' is a variable, and cannot be called", E.Text);
  const FunctionDecl &Callee = *Found.Function;
  size_t Fixed = Callee.Parameters.size(), Given = E.Operands.size();
  if (Given < Fixed || (Given > Fixed && !Callee.Variadic))
    fail(E.From, "'{0}' takes {1} arguments, not {2}", E.Text, Fixed, Given);

  SmallVector<Value *, 8> Arguments;
  for (auto [Argument, P] : zip(E.Operands, Callee.Parameters))
    Arguments.push_back(emitAs(Argument, P.Type.Is));
  for (const Expr &Argument : drop_begin(E.Operands, Fixed)) {
    Typed Extra = emitValue(Argument);
    if (Extra.Type < Kind::I32 || Extra.Type == Kind::F32)
      fail(Argument.From, "a variadic function cannot take {0}; cast it to {1}",
           ScalarTypeNames[Extra.Type], Extra.Type < Kind::I32 ? "i32" : "f64");
    Arguments.push_back(Extra.Value);
  }

  CallBase *Call = callMayThrow(
      {U.signature(Callee), U.constantAddress(Found, E.From)}, Arguments);
  Call->setCallingConv(conventionOn(U.T.Triple, U.A, Callee.Calls));
  Call->setAttributes(U.attributes(Callee));
  // A fault in inlined code would not be at a call, and so not be caught.
  if (isa<InvokeInst>(Call) && isStructured())
    Call->addFnAttr(Attribute::NoInline);
  return {Call, Callee.Result.Is};
}

} // namespace irgate::core
