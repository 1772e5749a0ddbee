// Warnings that must not go unread.
#pragma once

#include <llvm/Support/Error.h>

namespace irgate {

void warn(llvm::StringRef Message);

/// Prints \p Message as a warning. Nobody reads one in CI, so where the
/// variable CI is set it is returned as an error.
llvm::Error warnOrFailInCI(llvm::StringRef Message);

} // namespace irgate
