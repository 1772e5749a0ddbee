// The file that each module of a program is written to.
#pragma once

#include "irgate/core/model/Program.h"

#include <llvm/TargetParser/Triple.h>

namespace irgate::core {

/// The examples are for the file x/u.d, which holds the module x.u. Without
/// any of these it goes to u.o.
struct NamingOptions {
  std::string Extension = "o";
  bool Qualified = false;     ///< x.u.o
  bool PreservePaths = false; ///< x/u.o
  std::string Folder;         ///< Goes before any path that is not absolute.
  /// u-1f09c3e.o, a new name. The file is created, empty, to hold on to it.
  bool Temporary = false;
};

/// "obj" on MSVC, and otherwise "o".
llvm::StringRef objectExtension(const llvm::Triple &T);

/// A path for each module of \p P that is not external, in order. It is an
/// error if two modules would get one file, and then nothing is created.
llvm::Expected<std::vector<std::string>>
outputNames(const Program &P, const NamingOptions &Options);

} // namespace irgate::core
