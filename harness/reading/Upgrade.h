// Bringing the modules of two LLVMs into one dialect.
#pragma once

#include "irgate/harness/reading/Libraries.h"

#include <llvm/IR/Module.h>

namespace irgate::reading {

/// Whether \p A and \p B must go through unify before they are compared.
bool differInDialect(const Unit &A, const Unit &B);

/// Upgrades the older of two units, and takes out of both what that upgrade
/// loses. It adds a note that says what was done. \p Preferred come before
/// installed LLVMs.
llvm::Error unify(Unit &A, Unit &B, const Llvms &Preferred, Notes &Into);

/// Says that \p Purpose, such as "a pipeline", cannot take IR of \p Writer.
llvm::Error needsOwnLlvm(llvm::StringRef Purpose, unsigned Writer);

/// \p U as a module of our own LLVM, for passes and code generation. If a newer
/// LLVM wrote it, the error says that \p Purpose needs ours.
llvm::Expected<std::unique_ptr<llvm::Module>>
toModule(const Unit &U, const Llvms &Preferred, llvm::StringRef Purpose,
         llvm::LLVMContext &Context);

} // namespace irgate::reading
