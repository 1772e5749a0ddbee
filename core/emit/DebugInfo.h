// Debug info for one module: a compile unit of its own. The back end writes it
// as CodeView on MSVC targets and as DWARF on all others.
#pragma once

#include "irgate/core/emit/Unit.h"

#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/IRBuilder.h>

namespace irgate::core {

class DebugInfo {
public:
  DebugInfo(Unit &U, const ModuleEntry &M);

  llvm::DISubprogram *describe(llvm::Function &F, const FunctionDecl &D);
  void describe(llvm::GlobalVariable &V, const VariableDecl &D);
  /// For a finished function that has no source.
  void describeGenerated(llvm::Function &F, llvm::StringRef Name);
  /// Declares a local at the place and location of \p B. \p Position counts
  /// parameters from 1, and is 0 for other locals.
  void describeLocal(llvm::IRBuilderBase &B, llvm::Value *Storage,
                     llvm::StringRef Name, const ValueType &Type,
                     unsigned Position);
  llvm::DILocalScope *openBlock(llvm::DILocalScope *Outer, unsigned Line);
  void finish(llvm::DISubprogram *Function);
  void finish();

private:
  llvm::DIType *typeOf(const ValueType &Type);
  llvm::DIType *structOf(const ValueType &Type);
  llvm::DIFile *fileOf(llvm::StringRef Name);
  llvm::DIModule *moduleOf(const ModuleDecl &D);
  llvm::DISubprogram *attach(llvm::Function &F, llvm::StringRef Name,
                             llvm::DIFile *In, unsigned Line,
                             llvm::ArrayRef<llvm::Metadata *> Signature,
                             llvm::DINode::DIFlags Flags);

  Unit &U;
  const ModuleEntry &M;
  llvm::DIBuilder Builder;
  llvm::DIFile *File;
  llvm::DICompileUnit *CompileUnit;
  llvm::DIModule *Scope;
  llvm::StringMap<llvm::DIType *> Structs;
};

} // namespace irgate::core
