// The ModuleInfo record, by which the runtime knows a module.
#pragma once

#include "irgate/core/registry/Symbols.h"

namespace irgate::core {

/// The functions of a record, in the order of its fields.
enum Slot : uint8_t {
  CtorSlot,
  DtorSlot,
  SharedCtorSlot,
  SharedDtorSlot,
  IndependentCtorSlot,
  UnittestSlot,
  SlotCount
};

struct Record {
  llvm::StringRef Name;
  bool NeedsOrdering = false;
  llvm::Constant *Slots[SlotCount] = {}; ///< Null where absent.
  llvm::SmallVector<llvm::Constant *> Imports, Classes;
};

/// \p Mangled is "_D" and the module's mangled name.
llvm::GlobalVariable *defineRecord(Symbols &S, llvm::StringRef Mangled,
                                   const Record &R);
llvm::Constant *declareRecord(Symbols &S, llvm::StringRef Mangled);

} // namespace irgate::core
