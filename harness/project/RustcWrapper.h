// irgate in the place of rustc, while cargo builds a workspace. It adds the
// user's flags, and writes down how each crate of the workspace is compiled.
#pragma once

#include "irgate/harness/project/Build.h"

namespace irgate::project {

struct WrapperSettings {
  Arguments Command; ///< The real compiler, with the user's flags.
  /// The folder of this build, and in it the copy of the workspace's root.
  Path Folder, Workspace;
  /// Whether a target is named. The flags are then not for the host's crates.
  bool HasTarget = false;
  /// "PACKAGE/NAME" of the libraries that some other crate needs. No other
  /// crate of the workspace has to be built, nor does any program.
  Arguments Needed;
};

/// Makes the wrapper in the build's folder. Returns the variables that have
/// cargo use it.
llvm::Expected<Arguments> installWrapper(const WrapperSettings &Settings);

/// Whether irgate was started as the wrapper.
bool isRustcWrapper(llvm::StringRef ProgramName);

/// Becomes the compiler. It returns success if there is nothing to compile.
llvm::Error wrapRustc(Arguments Given);

/// How the crates were compiled in \p Folder, by crateKey. The commands have no
/// options about their outputs.
llvm::Expected<std::map<std::string, suite::Invocation>>
recordedCrates(const Path &Folder);

std::string crateKey(llvm::StringRef Package, llvm::StringRef Crate,
                     bool IsProgram);

} // namespace irgate::project
