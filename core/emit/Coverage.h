// Line coverage: a counter for each line of a module, a bitmap of the lines
// that have code, and a constructor that hands both to the runtime.
#pragma once

#include "irgate/core/emit/Unit.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/IR/IRBuilder.h>

namespace irgate::core {

class Coverage {
public:
  static bool isWanted(const Unit &U, const ModuleEntry &M);

  Coverage(Unit &U, const ModuleDecl &M);
  void count(llvm::IRBuilderBase &B, unsigned Line);
  /// Sizes and fills the arrays, and returns the constructor.
  llvm::Function *finish(llvm::StringRef Mangled);

private:
  Unit &U;
  const ModuleDecl &M;
  llvm::GlobalVariable *Valid, *Data;
  llvm::BitVector HasCode;
};

} // namespace irgate::core
