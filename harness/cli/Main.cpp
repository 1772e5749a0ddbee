#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/Command.h"
#include "irgate/harness/project/RustcWrapper.h"
#include "irgate/harness/support/Guard.h"

#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
using namespace irgate;

static void printError(StringRef Message) {
  raw_fd_ostream Err(STDERR_FILENO, /*shouldClose=*/false, /*unbuffered=*/true);
  Err << "irgate: error: " << Message << "\n";
  Err.clear_error();
}

/// If a standard stream is closed, the next file or pipe to be opened takes its
/// number, and is then mistaken for it. Each stand-in is opened for the wrong
/// direction, so using the stream still fails.
static void occupyClosedStreams() {
  for (int Stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(Stream, F_GETFD) < 0)
      open("/dev/null", Stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static Expected<cli::Exit> runCommand(int Argc, char **Argv) {
  try {
    if (Argc && project::isRustcWrapper(Argv[0])) {
      if (Error Failure = project::wrapRustc({Argv + 1, Argv + Argc}))
        return Failure;
      return cli::Exit::Ok;
    }
    auto Chosen = cli::parseCommandLine(Argc, Argv);
    if (!Chosen)
      return Chosen.takeError();
    return *Chosen ? (*Chosen)->run() : cli::Exit::Ok;
  } catch (const std::exception &Problem) {
    return makeError("{0}", Problem.what());
  }
}

int main(int Argc, char **Argv) {
  occupyClosedStreams();
  guardProcess(printError);
  Expected<cli::Exit> Result = runCommand(Argc, Argv);
  outs().flush();
  std::error_code Unwritten = outs().error();
  outs().clear_error();
  errs().clear_error();
  if (!Result) {
    printError(toString(Result.takeError()));
    return 2;
  }
  // A reader that has seen enough, such as head, does not change the verdict.
  if (Unwritten && Unwritten != std::errc::broken_pipe) {
    printError("cannot write to standard output: " + Unwritten.message());
    return 2;
  }
  return int(*Result);
}
