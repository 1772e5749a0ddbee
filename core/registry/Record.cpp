// A record is a header of flags and then only those fields that the flags
// announce, so the runtime finds a field by stepping over the ones before it:
//
//   { i32 flags, i32 0, functions..., n, imports[n], n, classes[n], "name\0" }
#include "irgate/core/registry/Record.h"

using namespace llvm;

namespace irgate::core {

static constexpr uint32_t NewLayoutFlag = 0x80000000, StandaloneFlag = 0x4,
                          ImportsFlag = 0x400, ClassesFlag = 0x800;
static constexpr uint32_t SlotFlags[SlotCount] = {0x8,  0x10,  0x20,
                                                  0x40, 0x100, 0x200};
static constexpr StringRef RecordSuffix = "12__ModuleInfoZ";

GlobalVariable *defineRecord(Symbols &S, StringRef Mangled, const Record &R) {
  Type *Int32 = Type::getInt32Ty(S.Context);
  uint32_t Flags = NewLayoutFlag | (R.NeedsOrdering ? 0 : StandaloneFlag);
  SmallVector<Constant *, 16> Fields(2, ConstantInt::get(Int32, 0));

  for (auto [Function, Flag] : zip_equal(R.Slots, SlotFlags))
    if (Function) {
      Flags |= Flag;
      Fields.push_back(ConstantExpr::getPointerCast(Function, S.FnPtr));
    }

  auto AddList = [&](ArrayRef<Constant *> Entries, uint32_t Flag) {
    if (Entries.empty())
      return;
    Flags |= Flag;
    SmallVector<Constant *> Pointers;
    for (Constant *Entry : Entries)
      Pointers.push_back(S.dataPointer(Entry));
    Fields.push_back(S.word(Entries.size()));
    Fields.push_back(
        ConstantArray::get(ArrayType::get(S.Ptr, Entries.size()), Pointers));
  };
  AddList(R.Imports, ImportsFlag);
  AddList(R.Classes, ClassesFlag);

  Fields.push_back(ConstantDataArray::getString(S.Context, R.Name));
  Fields[0] = ConstantInt::get(Int32, Flags);

  GlobalVariable *Global =
      S.defineVariable(Mangled + RecordSuffix, ConstantStruct::getAnon(Fields));
  if (S.T.Triple.isOSBinFormatCOFF())
    Global->setComdat(S.M.getOrInsertComdat(Global->getName()));
  return Global;
}

Constant *declareRecord(Symbols &S, StringRef Mangled) {
  Type *Int32 = Type::getInt32Ty(S.Context);
  return S.declareVariable(Mangled + RecordSuffix,
                           StructType::get(Int32, Int32));
}

} // namespace irgate::core
