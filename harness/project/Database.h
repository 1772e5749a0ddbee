// compile_commands.json, as CMake, Meson and Bear write it.
#pragma once

#include "irgate/harness/project/Build.h"

namespace irgate::project {

/// An entry of the file, without what it says of its input and its outputs.
struct Compilation {
  Path Folder, File;    ///< Absolute.
  std::string Spelling; ///< Of the file, in the command.
  Path Output;
  std::string Driver; ///< The build's own compiler, without its launchers.
  /// With response files read, and with each precompiled header's source in its
  /// place.
  Arguments Flags;
  Arguments Environment;
};

struct Database {
  /// By a name: the file's path from Root and, if it is compiled more than
  /// once, "@" and what tells its outputs apart.
  std::map<std::string, Compilation> Entries;
  /// The deepest folder that has all the files.
  Path Root;
  /// What was skipped or left out, and how often.
  reading::Notes Notes;
};

/// \p Where is the file or its folder. \p Within, unless it is empty, is a
/// folder that Root must have too.
llvm::Expected<Database> loadDatabase(Path Where, const Path &Within);

/// What takeApart found in a command besides a Compilation.
struct CommandTraits {
  std::string Language; ///< What -x says, if it is there.
  bool Compiles = true; ///< And does not only preprocess, or run as clang -cc1.
  bool MakesHeader = false;
  /// The options that change the code, but cannot be kept.
  Arguments LeftOut;
};

/// Fills in \p Into, which has its folder and file, from the command \p Words.
CommandTraits takeApart(const Arguments &Words, Compilation &Into);

/// Has \p C include the sources of its precompiled headers, which only the
/// build's own compiler can read. \p Sources has each by its output.
void includeHeaderSources(Compilation &C, const std::map<Path, Path> &Sources);

} // namespace irgate::project
