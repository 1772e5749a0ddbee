// The pass emutls.
#pragma once

#include "irgate/core/passes/PassLog.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

namespace irgate::core {

/// Replaces each thread-local variable by a control variable, and each access
/// by a call of __emutls_get_address, as libgcc and compiler-rt define it.
/// After an error \p M is as it was.
llvm::Expected<PassLog> emulateTls(llvm::Module &M);

} // namespace irgate::core
