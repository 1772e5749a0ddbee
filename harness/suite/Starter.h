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

/// The kind of starter whose suite is the user's own project.
inline constexpr llvm::StringRef ProjectKind = "project";

/// The compile_commands.json in or just below \p Dir, or else its Cargo.toml,
/// as a path from there. Empty if there is neither.
Path findProject(const Path &Dir);

/// A suite of the project that \p Found describes. \p Program is as below.
llvm::Expected<Starter> makeProjectStarter(const Path &Found,
                                           llvm::StringRef Program);

/// Without a \p Program it takes the usual one from PATH. Without a \p Kind it
/// takes that of \p Program, or else the first whose compiler is installed.
llvm::Expected<Starter> makeStarter(llvm::StringRef Kind,
                                    llvm::StringRef Program);

} // namespace irgate::suite
