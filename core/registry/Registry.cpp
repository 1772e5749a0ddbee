#include "irgate/core/registry/Registry.h"

#include <llvm/IR/IRBuilder.h>

using namespace llvm;

namespace irgate::core {

static constexpr unsigned LowestPriority = 65535;
static constexpr unsigned RegistrationVersion = 1;

Function *Registry::add(StringRef Mangled, Constant *Record) {
  if (Chosen == Style::List)
    return addListNode(Mangled, Record);
  addSectionEntry(Mangled, Record);
  return nullptr;
}

static GlobalVariable *defineArray(Module &M, StringRef Name,
                                   ArrayRef<Constant *> Entries) {
  if (Entries.empty())
    return nullptr;
  ArrayType *Type = ArrayType::get(Entries[0]->getType(), Entries.size());
  return new GlobalVariable(M, Type, false, GlobalValue::AppendingLinkage,
                            ConstantArray::get(Type, Entries), Name);
}

void Registry::finish() {
  if (!Used.empty() && Chosen == Style::Elf)
    finishElf();
  if (!Used.empty() && Chosen == Style::Darwin)
    finishDarwin();

  // llvm.compiler.used would not stop a linker from stripping the entries.
  if (GlobalVariable *Array = defineArray(S.M, "llvm.used", Used))
    Array->setSection("llvm.metadata");
  defineArray(S.M, "llvm.global_ctors", Ctors);
  defineArray(S.M, "llvm.global_dtors", Dtors);
}

Constant *Registry::initialiser(Function *Run, Constant *Key) const {
  return ConstantStruct::getAnon(
      {ConstantInt::get(Type::getInt32Ty(S.Context), LowestPriority), Run,
       Key ? S.dataPointer(Key) : ConstantPointerNull::get(S.Ptr)});
}

Function *Registry::defineRegistration(StringRef Start, StringRef Stop,
                                       Constant *Extra) {
  auto Bound = [&](StringRef Name) {
    GlobalObject *Global = S.declareVariable(Name, S.Ptr);
    if (!Global->hasLocalLinkage())
      Global->setVisibility(GlobalValue::HiddenVisibility);
    return S.dataPointer(Global);
  };
  // The runtime registers while the slot is null, and unregisters otherwise.
  Constant *Slot = onePerBinary(
      S.defineVariable("ldc.dso_slot", ConstantPointerNull::get(S.Ptr)));
  SmallVector<Constant *, 5> Fields = {S.word(RegistrationVersion),
                                       S.dataPointer(Slot), Bound(Start),
                                       Bound(Stop)};
  if (Extra)
    Fields.push_back(Extra);

  Function *F = onePerBinary(S.defineFunction("ldc.register_dso", S.Action));
  IRBuilder<> B(&F->getEntryBlock());
  StructType *Type = ConstantStruct::getTypeForElements(Fields);
  Value *Argument = B.CreateAlloca(Type);
  for (auto [Index, Field] : enumerate(Fields))
    B.CreateStore(Field, B.CreateStructGEP(Type, Argument, Index));
  B.CreateCall(
      S.declareFunction("_d_dso_registry",
                        FunctionType::get(B.getVoidTy(), {S.Ptr}, false)),
      B.CreateAddrSpaceCast(Argument, S.Ptr));
  B.CreateRetVoid();
  return F;
}

} // namespace irgate::core
