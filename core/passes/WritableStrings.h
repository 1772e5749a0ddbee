// The pass writable-strings.
#pragma once

#include "irgate/core/passes/PassLog.h"

#include <llvm/IR/Module.h>

namespace irgate::core {

/// Makes every constant array of i8 writable, unless it has an explicit
/// section.
PassLog makeStringsWritable(llvm::Module &M);

} // namespace irgate::core
