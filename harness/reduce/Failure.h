// The smallest module that fails as a given one does.
#pragma once

#include "irgate/harness/reduce/Search.h"
#include "irgate/harness/reduce/Trial.h"

namespace irgate::reduce {

/// Shrinks the text of \p S while it fails with the cause \p Id.
llvm::Error reduceFailure(Reproducer &S, llvm::StringRef Id,
                          const Budget &Time);

} // namespace irgate::reduce
