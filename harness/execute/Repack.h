// Running a Mach-O or PE image where its own loader is not to be had.
#pragma once

#include <llvm/Support/Error.h>

#include <string>

namespace irgate::execute {

/// A static ELF executable with the segments of \p Image, which must import
/// nothing, at their preferred addresses and with their permissions.
llvm::Expected<std::string> repackAsElf(llvm::StringRef Image);

} // namespace irgate::execute
