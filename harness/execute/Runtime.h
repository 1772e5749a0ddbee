// The freestanding runtime, compiled for a target.
#pragma once

#include "irgate/harness/execute/Toolchain.h"

#include <llvm/ADT/StringSet.h>

namespace irgate::execute {

/// The global symbols of an object file.
struct Symbols {
  llvm::StringSet<> Defined, Undefined;
};

llvm::Expected<Symbols> symbolsOf(llvm::StringRef Object);

struct Runtime {
  Path Object;
  std::string Digest; ///< Of the object's bytes.
  Symbols Names;
};

/// Writes the runtime's sources, linker scripts and runners into \p Assets.
llvm::Error unpackAssets(const Path &Assets);

/// Compiles the sources in \p Assets, unless the user's cache has the object
/// for these sources, this command and this compiler. Without a cache that can
/// be written, objects are kept in \p Assets. Processes may share both.
/// The compiler runs in \p Folder.
llvm::Expected<Runtime> runtimeFor(const core::Target &T,
                                   const Toolchain &Tools, const Path &Folder,
                                   const Path &Assets, double TimeoutSeconds);

/// A hash of the sequence \p Parts.
std::string digestOf(llvm::ArrayRef<std::string> Parts);

} // namespace irgate::execute
