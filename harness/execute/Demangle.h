// Reading D symbols.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace irgate::execute {

/// The dotted name in a D symbol, or the empty string. Reading the name back,
/// where the emitter writes it, checks the mangling too. LLVM's demangler gives
/// up on function types.
std::string dottedName(llvm::StringRef Symbol);

} // namespace irgate::execute
