// The files with which a project begins to gate its own compiler: those of one
// folder under examples/.
#pragma once

#include "irgate/harness/support/Files.h"

#include <llvm/ADT/StringRef.h>

#include <vector>

namespace irgate::suite {

/// In the order in which their compilers are looked for.
inline constexpr llvm::StringRef StarterKinds[] = {"clang", "rustc", "ldc",
                                                   "opt"};

struct Starter {
  std::string Kind, Program;
  /// Each file's path from the project's folder, and its text.
  std::vector<std::pair<Path, std::string>> Files;
};

/// Without a \p Program it takes the usual one from PATH. Without a \p Kind it
/// takes that of \p Program, or else the first whose compiler is installed.
llvm::Expected<Starter> makeStarter(llvm::StringRef Kind,
                                    llvm::StringRef Program);

} // namespace irgate::suite
