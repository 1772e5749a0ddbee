#include "irgate/harness/prove/form/Parser.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;

namespace irgate::prove {

/// A value with more scalars or bits than this is only passed along.
constexpr uint64_t MostLanes = 256, MostBits = 4096;

static bool hasLayout(Type *Ty) {
  return !Ty->isTargetExtTy() && !Ty->isVoidTy() && !Ty->isFunctionTy();
}

static uint64_t countLanes(Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements();
  if (Ty->isArrayTy())
    return SaturatingMultiply(
        Ty->getArrayNumElements(),
        std::max<uint64_t>(1, countLanes(Ty->getArrayElementType())));
  uint64_t Count = Ty->isStructTy() ? 0 : 1;
  for (Type *Member : Ty->subtypes())
    if (Count <= MostLanes)
      Count = SaturatingAdd(Count, countLanes(Member));
  return Count;
}

bool isModelled(Type *Ty) {
  return hasLayout(Ty) && countLanes(Ty) <= MostLanes &&
         Ty->getScalarSizeInBits() <= MostBits;
}

static void addLanes(Type *Ty, uint64_t Offset, const DataLayout &Layout,
                     LaneTypes &Lanes) {
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    for (auto [Index, Member] : enumerate(Struct->elements()))
      addLanes(Member,
               Offset + Layout.getStructLayout(Struct)->getElementOffset(Index),
               Layout, Lanes);
  } else if (Ty->isArrayTy()) {
    Type *Element = Ty->getArrayElementType();
    for (uint64_t I = 0; I < Ty->getArrayNumElements(); ++I)
      addLanes(Element, Offset + I * Layout.getTypeAllocSize(Element), Layout,
               Lanes);
  } else {
    Type *Scalar = Ty->getScalarType();
    unsigned Bits = Layout.getTypeSizeInBits(Scalar);
    for (uint64_t I = 0, Count = countLanes(Ty); I < Count; ++I)
      Lanes.push_back({Scalar, Bits, Offset + I * Bits / 8});
  }
}

LaneTypes laneTypes(Type *Ty, const DataLayout &Layout) {
  LaneTypes Lanes;
  if (isModelled(Ty))
    addLanes(Ty, 0, Layout, Lanes);
  else if (!Ty->isVoidTy())
    Lanes.push_back({Ty, 64, 0});
  return Lanes;
}

std::string typeText(Type *Ty) {
  if (Ty->isTargetExtTy())
    return Ty->getTargetExtName().drop_front().str();
  std::string Text;
  raw_string_ostream(Text) << *Ty;
  return Text;
}

/// The first character keeps LLVM from taking it for a type of some target.
Type *Parser::opaqueType(const Twine &Text) {
  return TargetExtType::get(Context, ("?" + Text).str());
}

static Type *simpleType(StringRef Word, LLVMContext &Context) {
  static const StringMap<Type::TypeID> Simple = {
      {"void", Type::VoidTyID},         {"half", Type::HalfTyID},
      {"bfloat", Type::BFloatTyID},     {"float", Type::FloatTyID},
      {"double", Type::DoubleTyID},     {"fp128", Type::FP128TyID},
      {"x86_fp80", Type::X86_FP80TyID}, {"ppc_fp128", Type::PPC_FP128TyID}};
  unsigned Bits = 0;
  if (Word.starts_with("i") && !Word.drop_front().getAsInteger(10, Bits) &&
      Bits > 0 && Bits <= IntegerType::MAX_INT_BITS)
    return IntegerType::get(Context, Bits);
  auto Found = Simple.find(Word);
  return Found == Simple.end() ? nullptr
                               : Type::getPrimitiveType(Context, Found->second);
}

static bool namesOpaqueType(StringRef Word) {
  return Word == "token" || Word == "metadata" || Word == "x86_mmx" ||
         Word == "x86_amx" || Word == "target" ||
         (Word.size() > 1 && Word[0] == 'b' && isDigit(Word[1]));
}

bool Parser::atType() const {
  StringRef Word = In.peek();
  return !Word.empty() &&
         (StringRef("%[{<").contains(Word[0]) || Word == "ptr" ||
          namesOpaqueType(Word) || simpleType(Word, Context));
}

Type *Parser::namedType(StringRef Name) {
  if (Type *Known = Types.lookup(Name))
    return Known;
  // With typed pointers, a struct may name itself.
  Types[Name] = opaqueType(Name);
  SaveAndRestore Outer(In, Words(Definitions.lookup(Name)));
  In.expect("type");
  Type *Body = type();
  return In.Failed ? Types[Name] : Types[Name] = Body;
}

Type *Parser::structType(bool IsPacked) {
  SmallVector<Type *> Members;
  while (!In.Failed && !In.accept("}")) {
    Members.push_back(type());
    In.accept(",");
  }
  if (IsPacked)
    In.expect(">");
  if (all_of(Members, hasLayout))
    return StructType::get(Context, Members, IsPacked);
  return opaqueType((IsPacked ? "<{" : "{") +
                    join(map_range(Members, typeText), ", ") + "}");
}

Type *Parser::sequenceType(bool IsVector) {
  bool Scales = In.accept("vscale") && In.accept("x");
  uint64_t Count = In.number();
  In.expect("x");
  Type *Element = type();
  In.expect(IsVector ? ">" : "]");
  if (In.Failed || Scales || !hasLayout(Element))
    return opaqueType(Twine(Scales     ? "vscale "
                            : IsVector ? "vector "
                                       : "array ") +
                      Twine(Count) + " x " + typeText(Element));
  if (IsVector)
    return FixedVectorType::get(Element, Count);
  return ArrayType::get(Element, Count);
}

Type *Parser::baseType() {
  StringRef Word = In.take();
  if (Type *Simple = simpleType(Word, Context))
    return Simple;
  if (Word == "ptr") {
    unsigned Space = 0;
    if (In.accept("addrspace"))
      In.Failed |= !to_integer(In.bracketed(), Space);
    return PointerType::get(Context, Space);
  }
  if (Word.starts_with("%"))
    return In.peek() == "*" ? Type::getInt8Ty(Context) : namedType(Word);
  if (Word == "{" || (Word == "<" && In.accept("{")))
    return structType(Word == "<");
  if (Word == "<" || Word == "[")
    return sequenceType(Word == "<");
  In.Failed |= !namesOpaqueType(Word);
  return opaqueType(Word + (Word == "target" ? In.bracketed() : ""));
}

/// A typed pointer becomes an opaque one.
Type *Parser::type() {
  Type *Ty = baseType();
  while (!In.Failed) {
    unsigned Space = 0;
    if (In.peek() == "addrspace" && In.peek(4) == "*") {
      In.take();
      In.Failed |= !to_integer(In.bracketed(), Space);
    }
    if (In.accept("*")) {
      Ty = PointerType::get(Context, Space);
    } else if (In.accept("(")) {
      SmallVector<Type *> Parameters;
      bool IsVariadic = false;
      while (!In.Failed && !In.accept(")")) {
        IsVariadic = In.accept("...");
        if (!IsVariadic)
          Parameters.push_back(type());
        In.accept(",");
      }
      Ty = FunctionType::get(Ty, Parameters, IsVariadic);
    } else {
      break;
    }
  }
  return Ty;
}

} // namespace irgate::prove
