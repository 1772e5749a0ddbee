#include "irgate/core/emit/Unit.h"
#include "irgate/core/emit/Fault.h"

#include <llvm/ADT/SmallString.h>

using namespace llvm;

namespace irgate::core {

using NameBuffer = SmallString<128>;

/// What has the assembler name \p Name. A private symbol steps aside instead,
/// since its name means nothing.
GlobalObject *Unit::existing(StringRef Name) {
  auto *Found = cast_or_null<GlobalObject>(M.getNamedValue(Name));
  if (!Found || !Found->hasPrivateLinkage())
    return Found;
  Found->setName(Name + ".private");
  return nullptr;
}

[[noreturn]] static void failToShare(const GlobalObject &Old, StringRef Why) {
  fail(0, "the assembler name '{0}' {1}",
       GlobalValue::dropLLVMManglingEscape(Old.getName()), Why);
}

void Unit::redirect(GlobalObject &Old, GlobalObject &New) {
  Old.replaceAllUsesWith(ConstantExpr::getPointerCast(&New, Old.getType()));
  Old.eraseFromParent();
}

static void replace(GlobalObject &Old, GlobalObject &New) {
  New.takeName(&Old);
  Unit::redirect(Old, New);
}

/// Makes a declaration a definition, with none of its former properties.
static GlobalVariable *refine(GlobalVariable &V, Constant &Init) {
  V.replaceInitializer(&Init);
  V.setLinkage(GlobalValue::ExternalLinkage);
  V.setVisibility(GlobalValue::DefaultVisibility);
  V.setDSOLocal(false);
  V.setConstant(false);
  V.setThreadLocal(false);
  V.setAlignment(MaybeAlign());
  return &V;
}

GlobalVariable *Unit::defineVariable(const Twine &Name, Constant *Init) {
  checkFits(Init->getType());
  NameBuffer Buffer;
  StringRef Text = Name.toStringRef(Buffer);
  GlobalObject *Old = existing(Text);
  if (Old && !Old->isDeclaration())
    failToShare(*Old, "is defined twice");
  // Replacing a variable would rebuild each constant that uses it, which is
  // quadratic for a module that imports thousands.
  if (auto *Declared = dyn_cast_or_null<GlobalVariable>(Old))
    return refine(*Declared, *Init);
  auto *New =
      new GlobalVariable(M, Init->getType(), false,
                         GlobalValue::ExternalLinkage, Init, Old ? "" : Text);
  if (Old)
    replace(*Old, *New);
  return New;
}

GlobalVariable *Unit::declareVariable(const Twine &Name, Type *Type) {
  NameBuffer Buffer;
  StringRef Text = Name.toStringRef(Buffer);
  GlobalObject *Old = existing(Text);
  if (auto *Known = dyn_cast_or_null<GlobalVariable>(Old))
    return Known;
  if (Old && !Old->isDeclaration())
    failToShare(*Old, "is both a function and a variable");
  auto *New = new GlobalVariable(M, Type, false, GlobalValue::ExternalLinkage,
                                 nullptr, Old ? "" : Text);
  if (Old)
    replace(*Old, *New);
  return New;
}

Function *Unit::defineFunction(const Twine &Name, FunctionType *Type) {
  NameBuffer Buffer;
  StringRef Text = Name.toStringRef(Buffer);
  GlobalObject *Old = existing(Text);
  if (Old && !Old->isDeclaration())
    failToShare(*Old, "is defined twice");
  if (isa_and_nonnull<GlobalVariable>(Old))
    failToShare(*Old, "is both a function and a variable");
  Function *New =
      Function::Create(Type, GlobalValue::ExternalLinkage, Old ? "" : Text, M);
  BasicBlock::Create(Context, "", New);
  if (Old)
    replace(*Old, *New);
  return New;
}

FunctionCallee Unit::declareFunction(const Twine &Name, FunctionType *Type) {
  NameBuffer Buffer;
  StringRef Text = Name.toStringRef(Buffer);
  if (GlobalObject *Old = existing(Text))
    return {Type, ConstantExpr::getPointerCast(Old, FnPtr)};
  return Function::Create(Type, GlobalValue::ExternalLinkage, Text, M);
}

Function *Unit::defineGenerated(const Twine &Mangled) {
  Function *F = defineFunction(A.FunctionPrefix + Mangled, Action);
  F->setLinkage(GlobalValue::InternalLinkage);
  F->setCallingConv(A.DConvention);
  return F;
}

void Unit::makeMergeable(GlobalObject &Global) {
  Global.setLinkage(GlobalValue::WeakODRLinkage);
  if (T.Triple.isOSBinFormatCOFF())
    Global.setComdat(M.getOrInsertComdat(Global.getName()));
}

Constant *Unit::string(StringRef Text) {
  Constant *Bytes = ConstantDataArray::getString(Context, Text);
  Constant *&Address = Strings[Bytes];
  if (!Address) {
    auto *Global =
        new GlobalVariable(M, checkFits(Bytes->getType()), true,
                           GlobalValue::PrivateLinkage, Bytes, ".str");
    Global->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
    Global->setAlignment(Align(1));
    Address = dataPointer(Global);
  }
  return Address;
}

Type *Unit::valueType(const ValueType &Type) {
  if (Type.Is == ValueType::Void)
    return Type::getVoidTy(Context);
  return Type.Is == ValueType::Bool ? Type::getInt1Ty(Context)
                                    : memoryType(Type);
}

Type *Unit::memoryType(const ValueType &Type) {
  switch (Type.Is) {
  case ValueType::Bool:
  case ValueType::I8:
    return Type::getInt8Ty(Context);
  case ValueType::I16:
    return Type::getInt16Ty(Context);
  case ValueType::I32:
    return Type::getInt32Ty(Context);
  case ValueType::I64:
    return Type::getInt64Ty(Context);
  case ValueType::Word:
    return Word;
  case ValueType::F32:
    return Type::getFloatTy(Context);
  case ValueType::F64:
    return Type::getDoubleTy(Context);
  case ValueType::Ptr:
    return Ptr;
  case ValueType::FnPtr:
    return FnPtr;
  case ValueType::Array:
    return ArrayType::get(memoryType(Type.Parts[0]), Type.Count);
  case ValueType::Void:
    return StructType::get(Context);
  case ValueType::Struct:
    break;
  }
  SmallVector<llvm::Type *> Fields;
  for (const ValueType &Field : Type.Parts)
    Fields.push_back(memoryType(Field));
  return StructType::get(Context, Fields);
}

Type *Unit::checkFits(Type *Type) {
  // No type is too large for 32 bits.
  if (unsigned Bits = Word->getBitWidth(); Bits < 32)
    if (uint64_t Bytes = M.getDataLayout().getTypeAllocSize(Type);
        !isIntN(Bits, Bytes))
      refuse("an object of " + Twine(Bytes) + " bytes is too large for " +
             Twine(Bits) + "-bit addresses");
  return Type;
}

} // namespace irgate::core
