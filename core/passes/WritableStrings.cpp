#include "irgate/core/passes/WritableStrings.h"

using namespace llvm;

namespace irgate::core {

PassLog makeStringsWritable(Module &M) {
  unsigned Changed = 0;
  for (GlobalVariable &Variable : M.globals()) {
    auto *Array = dyn_cast<ArrayType>(Variable.getValueType());
    if (Variable.isConstant() && !Variable.hasSection() && Array &&
        Array->getElementType()->isIntegerTy(8)) {
      Variable.setConstant(false);
      ++Changed;
    }
  }
  return {{{"writable-strings", "strings made writable", Changed}}};
}

} // namespace irgate::core
