// The pass clone, and deep copies of modules.
#pragma once

#include "irgate/core/passes/PassLog.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace irgate::core {

/// A copy of \p M in its context. \p Map then leads from each of M's values to
/// its copy.
std::unique_ptr<llvm::Module> cloneModule(const llvm::Module &M,
                                          llvm::ValueToValueMapTy &Map);
std::unique_ptr<llvm::Module> cloneModule(const llvm::Module &M);

/// A copy of \p M in another context.
llvm::Expected<std::unique_ptr<llvm::Module>>
cloneInto(const llvm::Module &M, llvm::LLVMContext &Context);

/// Replaces all that \p M holds by a copy. Pointers into it then dangle.
PassLog replaceByClone(llvm::Module &M);

} // namespace irgate::core
