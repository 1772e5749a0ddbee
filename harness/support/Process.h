// Running other programs: as argument lists, never through a shell.
#pragma once

#include "irgate/harness/support/Files.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringMap.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace irgate {

using Arguments = std::vector<std::string>;

struct ProcessOptions {
  Path Directory;        ///< Where it runs; by default, here.
  Arguments Environment; ///< NAME=VALUE, added to ours.
  double TimeoutSeconds = 300;
  uint64_t MemoryBytes = 0; ///< Its heap's limit; 0 for none.
  /// The limit on each of its output streams and on each file that it writes.
  uint64_t OutputBytes = uint64_t(1) << 30;
  /// Whether a daemon that it starts ends with it. Wine's server must, and the
  /// server of a compiler cache must not.
  bool EndsDaemons = false;
  /// Called in the child, just before it becomes the command.
  std::function<void()> BeforeExec;
};

struct ProcessResult {
  enum Ending { Exited, Signalled, TimedOut, Flooded };
  Ending End = Exited;
  int Code = 0; ///< The exit status or the signal.
  std::string Out, Err;
  /// Its own, and that of the children that it waited for.
  double CpuSeconds = 0;
  uint64_t PeakBytes = 0;

  bool ok() const { return End == Exited && Code == 0; }
  /// How it ended, such as "exited with status 1".
  std::string ending() const;
};

/// Runs \p Command with empty standard input, and waits. Whatever it started
/// ends with it, apart from a daemon that has detached itself. An error means
/// that it could not be started.
llvm::Expected<ProcessResult> runProcess(const Arguments &Command,
                                         const ProcessOptions &Options = {});

/// Kills what runProcess is waiting for, if anything. Safe in a signal handler.
void killRunningProcess();

/// The path of the program \p Name: from PATH, or from LLVM's own folder of
/// tools ("ld.lld", "llvm-reduce"), which is preferred.
std::optional<std::string> findTool(llvm::StringRef Name);

/// The running irgate binary.
std::string ownExecutable();

/// The file \p Name that comes with irgate: beside the binary in a build tree,
/// and under lib/irgate/ in an installed one.
Path ownFile(const Path &Name);

/// \p Command with each {name} of \p Values replaced; other braces stay.
Arguments fillPlaceholders(const Arguments &Command,
                           const llvm::StringMap<std::string> &Values);

/// A command typed as one string, split as a POSIX shell would split it.
Arguments splitCommand(llvm::StringRef Line);

/// \p Command as a line that can be pasted into a POSIX shell.
std::string quoteCommand(const Arguments &Command);

} // namespace irgate
