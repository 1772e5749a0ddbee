// Seeing which files a command looks at, whatever scripts and programs it is
// made of. This needs Linux 5.5.
#pragma once

#include "irgate/harness/support/Process.h"

namespace irgate::os {

enum class Access : uint8_t {
  Probe,  ///< It asks whether the file is there, or what it is.
  Read,   ///< It opens or runs the file, which may be a folder.
  Create, ///< It makes the file anew, so nothing of an earlier one is left.
  /// It does something that no file stands for, such as asking a server.
  Hidden
};

/// Called on another thread, while the command waits to make the access. The
/// path is absolute; the file need not exist.
using AccessWatcher = llvm::function_ref<void(Access, const std::string &)>;

/// As runProcess. Where the system cannot watch, the command still runs, and
/// \p Watch is told of one Hidden access.
llvm::Expected<ProcessResult> runWatched(const Arguments &Command,
                                         ProcessOptions Options,
                                         AccessWatcher Watch);

} // namespace irgate::os
