// Names in IR, and what they have in common across targets and modules.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace irgate::triage {

bool isNameCharacter(char C);

/// Removes a bare or quoted name from the front of \p Text, and returns it
/// without the quotes.
llvm::StringRef takeName(llvm::StringRef &Text);

/// What \p Symbol is in the source, whatever the target's mangling, without
/// parameters, template arguments and serial numbers: "Square::area". What a
/// compiler makes for each module or class is one family: "*.__ModuleInfo".
std::string familyOf(llvm::StringRef Symbol);

/// The family of \p Symbol if a compiler made it up; otherwise empty.
std::string roleOf(llvm::StringRef Symbol);

} // namespace irgate::triage
