#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/prove/form/Parser.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>

using namespace llvm;

namespace irgate::prove {

Value &Parser::make(Value::Kind Is, Type *Ty) {
  Value &Made = F.Values.emplace_back();
  Made.Is = Is;
  Made.Ty = Ty;
  Made.Id = F.Values.size() - 1;
  return Made;
}

/// Takes all up to the next comma or closing bracket.
const Value *Parser::verbatim(Type *Ty) {
  Value &Made = make(Value::Verbatim, Ty);
  while (!In.done() && !StringRef(",)]}>").contains(In.peek()[0]) &&
         In.peek() != "to") {
    size_t First = In.At;
    if (StringRef("([{<").contains(In.peek()[0]))
      In.bracketed();
    else
      In.take();
    for (size_t At = First; At < In.At && !In.Failed; ++At) {
      StringRef Word = In.All[At];
      // The same name may mean something else on the other side.
      In.Failed |= Word[0] == '%';
      Made.Spelling += (Word[0] == '!' ? metadataText(Word) : Word.str()) + " ";
    }
  }
  return &Made;
}

const Value *Parser::aggregate(Type *Ty) {
  Value &Made = make(Value::Aggregate, Ty);
  if (In.accept("splat")) {
    In.expect("(");
    const Value *Element = typedValue();
    In.expect(")");
    Made.Operands.assign(cast<FixedVectorType>(Ty)->getNumElements(), Element);
    return &Made;
  }
  bool IsPacked = In.take() == "<" && Ty->isStructTy() && In.accept("{");
  while (!In.Failed && !In.accept("}") && !In.accept("]") && !In.accept(">")) {
    Made.Operands.push_back(typedValue());
    In.accept(",");
  }
  if (IsPacked)
    In.expect(">");
  return &Made;
}

/// Before LLVM 23, a float is printed as the double of the same value.
static APInt narrowedDouble(const APInt &Double, const fltSemantics &To) {
  APFloat Number(APFloat::IEEEdouble(), Double);
  if (Number.isNaN() && &To == &APFloat::IEEEsingle())
    return Double.extractBits(9, 55).concat(Double.extractBits(23, 29));
  bool Lost = false;
  if (&To != &APFloat::IEEEdouble())
    Number.convert(To, APFloat::rmNearestTiesToEven, &Lost);
  return Number.bitcastToAPInt();
}

static std::optional<APInt> floatBits(StringRef Word, const fltSemantics &Of) {
  unsigned Width = APFloat::getSizeInBits(Of);
  APInt Bits;
  if (Word.consume_front("f0x") || Word.consume_front("0xH") ||
      Word.consume_front("0xR") || Word.consume_front("0xK"))
    return Word.getAsInteger(16, Bits) ? std::optional<APInt>()
                                       : Bits.zextOrTrunc(Width);
  if (Word.consume_front("0xL"))
    return Word.getAsInteger(16, Bits) ? std::optional<APInt>()
                                       : Bits.zextOrTrunc(Width).rotl(64);
  if (Word.consume_front("0x"))
    return Word.getAsInteger(16, Bits)
               ? std::optional<APInt>()
               : narrowedDouble(Bits.zextOrTrunc(64), Of);
  if (Word.drop_front() == "inf")
    return APFloat::getInf(Of, Word[0] == '-').bitcastToAPInt();
  if (Word.drop_front() == "qnan")
    return APFloat::getQNaN(Of, Word[0] == '-').bitcastToAPInt();
  APFloat Number(Of);
  if (Word.contains('n') ||
      errorToBool(Number.convertFromString(Word, APFloat::rmNearestTiesToEven)
                      .takeError()))
    return std::nullopt;
  return Number.bitcastToAPInt();
}

const Value *Parser::floatLiteral(Type *Ty) {
  std::optional<APInt> Bits = floatBits(In.peek(), Ty->getFltSemantics());
  if (!Bits || Ty->isPPC_FP128Ty())
    return verbatim(Ty);
  In.take();
  Value &Made = make(Value::Literal, Ty);
  Made.Bits = *Bits;
  return &Made;
}

const Value *Parser::value(Type *Ty) {
  StringRef Word = In.peek();
  if (Word.empty() || Word[0] == '%') {
    Value *Local = Locals.lookup(In.take());
    In.Failed |= !Local;
    // Only its uses tell the type of an opaque instruction.
    if (Local && !Local->Ty)
      Local->Ty = Ty;
    return Local ? Local : &make(Value::Poison, Ty);
  }
  if (Word[0] == '@') {
    Value &Made = make(Value::Global, Ty);
    Made.Name = In.take();
    Made.Named =
        &F.Symbols.try_emplace(Word.str(), Symbol{Word.str()}).first->second;
    return &Made;
  }
  if (Word == "blockaddress")
    Unsupported = "the address of a block";
  if (Word == "poison" || Word == "undef")
    return &make(In.take() == "poison" ? Value::Poison : Value::Undef, Ty);
  if (Ty->isTargetExtTy() || Ty->getScalarSizeInBits() > 4096)
    return verbatim(Ty);
  if (In.accept("null") || In.accept("zeroinitializer") || In.accept("false"))
    return &make(Value::Zero, Ty);
  if (Ty->isIntegerTy() &&
      (isDigit(Word[0]) || Word[0] == '-' || Word == "true")) {
    Value &Made = make(Value::Literal, Ty);
    bool IsNegative = Word.consume_front("-");
    In.Failed |= (In.take() == "true" ? "1" : Word).getAsInteger(10, Made.Bits);
    Made.Bits = Made.Bits.zextOrTrunc(Ty->getIntegerBitWidth());
    if (IsNegative)
      Made.Bits.negate();
    return &Made;
  }
  if (StringRef("[{<").contains(Word[0]) ||
      (Word == "splat" && Ty->isVectorTy()))
    return aggregate(Ty);
  if (Ty->isFloatingPointTy() && (!isAlpha(Word[0]) || Word.starts_with("f0x")))
    return floatLiteral(Ty);

  size_t Start = In.At;
  Value &Expression = make(Value::Operation, Ty);
  operation(Expression, /*IsConstant=*/true);
  if (!In.Failed && !Instruction::isIntDivRem(Expression.Opcode))
    return &Expression;
  Expression.Is = Value::Poison;
  In.At = Start;
  In.Failed = false;
  return verbatim(Ty);
}

/// Appends all that \p Constant takes in memory, if all of it is known.
bool Parser::appendBytes(const Value &Constant, std::string &Bytes) const {
  Type *Ty = Constant.Ty;
  size_t Start = Bytes.size();
  if (Constant.Is == Value::Literal) {
    unsigned Size = F.Layout.getTypeStoreSize(Ty);
    APInt Bits = Constant.Bits.zext(8 * Size);
    for (unsigned I = 0; I < Size; ++I)
      Bytes += char(Bits.extractBitsAsZExtValue(
          8, 8 * (F.Layout.isBigEndian() ? Size - 1 - I : I)));
  } else if (StringRef Text = Constant.Spelling; Text.consume_front("c\"")) {
    Bytes += diff::unquoted("\"" + Text.rtrim(' ').str());
  } else if (Constant.Is == Value::Aggregate && !Ty->isVectorTy()) {
    for (auto [Index, Member] : enumerate(Constant.Operands)) {
      if (auto *Struct = dyn_cast<StructType>(Ty))
        Bytes.resize(Start +
                     F.Layout.getStructLayout(Struct)->getElementOffset(Index));
      if (!appendBytes(*Member, Bytes))
        return false;
    }
  } else if (Constant.Is != Value::Zero) {
    return false;
  }
  Bytes.resize(Start + F.Layout.getTypeAllocSize(Ty));
  return true;
}

} // namespace irgate::prove
