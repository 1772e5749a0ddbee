// Symbols as their source language spells them.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace irgate::diff {

/// \p Symbol from C++ (Itanium or Microsoft), Rust or D; empty if it is not
/// mangled. Of a D symbol, the qualified name with its template arguments.
std::string demangled(llvm::StringRef Symbol);

/// "Itanium", "Microsoft", "Rust legacy", "Rust v0" or "D"; empty if \p Symbol
/// is not mangled.
llvm::StringRef manglingSchemeOf(llvm::StringRef Symbol);

} // namespace irgate::diff
