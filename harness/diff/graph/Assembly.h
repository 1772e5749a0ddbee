// The private symbols whose names matter.
#pragma once

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/Module.h>

namespace irgate::diff {

/// The private symbols of the printed module \p Printed that something finds by
/// name: assembly, a string in an attribute or in metadata, a call of the
/// runtime that LLVM may add, or another symbol that has the same label in the
/// object file.
llvm::StringSet<> privatesFoundByName(llvm::StringRef Printed);

/// The same for a module.
llvm::StringSet<> privatesNamedInAssembly(const llvm::Module &M);

} // namespace irgate::diff
