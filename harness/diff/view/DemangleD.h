// LLVM's demangler for D knows no function types and no templates, and so
// refuses most symbols.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace irgate::diff {

/// The qualified name of \p Symbol, which begins with "_D", as far as it can be
/// read: "std.conv.to!(int).to".
std::string demangledD(llvm::StringRef Symbol);

} // namespace irgate::diff
