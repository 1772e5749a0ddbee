// The freestanding runtime, compiled for a target.
#pragma once

#include "irgate/harness/support/Files.h"

#include <llvm/ADT/StringSet.h>

namespace irgate::execute {

/// Writes the runtime's sources and linker scripts into \p Folder.
llvm::Error unpackRuntime(const Path &Folder);

/// Where the object that \p Command makes is kept between runs: in the user's
/// cache, under a name that changes with the sources, the command and the
/// compiler. Without a cache that can be written, it is in \p Otherwise.
Path cachedRuntime(llvm::ArrayRef<std::string> Command, const Path &Otherwise);

struct Symbols {
  llvm::StringSet<> Defined, Undefined;
};

/// The global symbols of an object file.
llvm::Expected<Symbols> symbolsOf(llvm::StringRef Object);

} // namespace irgate::execute
