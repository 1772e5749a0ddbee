// Getting complete text from LLVM's printer. The module may be changed
// meanwhile, and is left as it was.
#pragma once

#include <llvm/IR/Module.h>

namespace irgate::diff {

/// The text of \p M, which defines every struct type that it uses.
std::string print(const llvm::Module &M);

/// The printer leaves out a struct type that only the metadata of symbols or of
/// debug info uses. This says whether \p Printed has such metadata.
bool mayLackTypes(llvm::StringRef Printed);

/// The printer does look in named metadata. So it is shown the rest in a list
/// of this name, which withoutOverlookedMetadata takes out of its text again.
inline constexpr llvm::StringRef OverlookedMetadata = "irgate.overlooked";
std::string withoutOverlookedMetadata(std::string Text);

/// Prints \p M with that list, which is slower, and numbers metadata otherwise.
std::string printWithAllTypes(const llvm::Module &M);

} // namespace irgate::diff
