// irgate diff --git, which git runs for each file that has changed.
//
// git passes the path, and then a file, a hash and a mode for each side. For a
// rename it adds the new path and perhaps a note, and for an unmerged file it
// passes only the path. It ends the whole diff at the first status other than
// 0, so a file that cannot be compared is only reported.
#pragma once

#include "irgate/harness/support/Process.h"

namespace irgate::cli {

/// If \p Words are a call by git, puts "--" before git's arguments, since a
/// path may begin with a dash.
void separateGitArguments(Arguments &Words);

/// Prints what \p Compare cannot handle, or else calls it with the old and the
/// new file and their names. A side that lacks the file is /dev/null, which is
/// an empty module. The only error is a wrong number of \p Given arguments.
llvm::Error
driveGitDiff(const Arguments &Given,
             llvm::function_ref<llvm::Error(std::array<std::string, 2> Files,
                                            std::array<std::string, 2> Names)>
                 Compare);

} // namespace irgate::cli
