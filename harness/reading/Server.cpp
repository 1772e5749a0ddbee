// Starting irgate-reader, and talking to it.
#include "irgate/core/util/Message.h"
#include "irgate/harness/reading/Llvm.h"
#include "irgate/harness/support/Process.h"

#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <map>
#include <mutex>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace irgate::reading {
namespace {

class Server {
public:
  static Expected<std::unique_ptr<Server>> start(const std::string &Library,
                                                 bool Lowers) {
    std::unique_ptr<Server> S(new Server);
    int Ends[2];
    if (!S->Log || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends))
      return errorCodeToError(errnoAsErrorCode());
    S->Link.Socket = Ends[0];
    fcntl(fileno(S->Log), F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t Streams;
    posix_spawn_file_actions_init(&Streams);
    posix_spawn_file_actions_adddup2(&Streams, Ends[1], STDIN_FILENO);
    for (int Output : {STDOUT_FILENO, STDERR_FILENO})
      posix_spawn_file_actions_adddup2(&Streams, fileno(S->Log), Output);
    std::string Program = ownFile("irgate-reader"), Argument = Library,
                Mode(LowerOption);
    char *Argv[] = {Program.data(), Argument.data(),
                    Lowers ? Mode.data() : nullptr, nullptr};
    int Failure =
        posix_spawn(&S->Process, Argv[0], &Streams, nullptr, Argv, environ);
    posix_spawn_file_actions_destroy(&Streams);
    close(Ends[1]);
    if (Failure)
      return makeError("cannot start {0}: {1}", Program, strerror(Failure));
    return S;
  }

  Server(const Server &) = delete;
  /// Closing the socket ends the process.
  ~Server() {
    close(Link.Socket);
    if (Log)
      std::fclose(Log);
  }

  /// Nothing if the process died.
  std::optional<Answer> ask(const Question &Asked, StringRef Name,
                            StringRef Bytes) const {
    Answer A;
    if (Link.send(&Asked, sizeof Asked) && Link.send(Name) &&
        Link.send(Bytes) && Link.receive(&A.Result, sizeof A.Result) &&
        Link.receive(A.Message) && Link.receive(A.Text) &&
        Link.receive(A.Bitcode))
      return A;
    return std::nullopt;
  }

  /// What the process has printed since the last call.
  std::string takeLog() const {
    std::string Text(4000, '\0');
    Text.resize(
        std::max<ssize_t>(0, pread(fileno(Log), Text.data(), Text.size(), 0)));
    if (!Text.empty() && ftruncate(fileno(Log), 0) == 0)
      lseek(fileno(Log), 0, SEEK_SET);
    return StringRef(Text).trim().str();
  }

  bool diedOfSignal() const {
    int Status = 0;
    return waitpid(Process, &Status, 0) == Process && WIFSIGNALED(Status);
  }

  /// A forked worker inherits its parent's servers, and must not use them.
  bool isOurs() const { return Owner == getpid(); }

private:
  Server() = default;

  Channel Link{-1};
  std::FILE *Log = std::tmpfile();
  pid_t Process = 0, Owner = getpid();
};

std::mutex IdleServersLock;
/// By library, and by whether they lower IR.
std::multimap<std::pair<std::string, bool>, std::unique_ptr<Server>>
    IdleServers;

} // namespace

static Expected<std::unique_ptr<Server>> takeServer(const std::string &Library,
                                                    bool Lowers) {
  std::lock_guard Held(IdleServersLock);
  while (auto Idle = IdleServers.extract({Library, Lowers}))
    if (Idle.mapped()->isOurs())
      return std::move(Idle.mapped());
  return Server::start(Library, Lowers);
}

Expected<Answer> askServer(const std::string &Library, const Question &Asked,
                           StringRef Name, StringRef Bytes) {
  Expected<std::unique_ptr<Server>> S = takeServer(Library, Asked.Lowers);
  if (!S)
    return S.takeError();
  std::optional<Answer> Result = (*S)->ask(Asked, Name, Bytes);
  bool Crashed = !Result && (*S)->diedOfSignal();
  std::string Printed = (*S)->takeLog();
  if (Result) {
    if (Result->Result == Answer::Outcome::Invalid && !Printed.empty())
      Result->Message = Printed + "\n" + Result->Message;
    std::lock_guard Held(IdleServersLock);
    IdleServers.emplace(std::pair(Library, Asked.Lowers), std::move(*S));
    return std::move(*Result);
  }
  // Before 17, LLVM verifies a module with debug info as it reads it, and
  // aborts if it is invalid.
  if (size_t At = Printed.find("LLVM ERROR: Broken module found");
      At != std::string::npos)
    return Answer{Answer::Outcome::Invalid, Printed.substr(0, At)};
  if (Crashed)
    return makeError("{0}: {1} crashed on this file, which may be corrupt or "
                     "nested too deeply\n{2}",
                     Name, Library, Printed);
  return makeError("cannot read IR with {0}: {1}", Library, Printed);
}

} // namespace irgate::reading
