// llvm::sys::ExecuteAndWait has no working directory, no limit on output, and
// on a timeout kills only the child, not the compiler that a driver started.
#include "irgate/harness/support/Process.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/support/Linux.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/StringSaver.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using Clock = std::chrono::steady_clock;

namespace irgate {

namespace {
/// While this exists, orphans among our descendants become our children. That
/// is how a process is found that has left its command's process group.
class Adoption {
public:
  Adoption() : Earlier(os::childrenOf(getpid())) { os::adoptOrphans(true); }
  Adoption(const Adoption &) = delete;
  ~Adoption() { os::adoptOrphans(false); }

  /// Waits for the killed \p Group, and kills all that was adopted.
  void sweep(pid_t Group) const {
    while (waitpid(-Group, nullptr, 0) > 0 || killOne()) {
    }
  }

private:
  bool killOne() const {
    for (pid_t Child : os::childrenOf(getpid()))
      if (!is_contained(Earlier, Child) && !kill(Child, SIGKILL))
        return waitpid(Child, nullptr, 0) == Child;
    return false;
  }

  os::ProcessIds Earlier;
};
} // namespace

static std::atomic<pid_t> RunningGroup;
/// It begins before a command whose daemons must end, and otherwise only when
/// the command is killed, by which time a daemon has detached itself.
static std::optional<Adoption> Adopting;

/// Ends the process group of \p Child, and returns how \p Child ended.
static int endGroup(pid_t Child, rusage *Used) {
  if (!Adopting)
    Adopting.emplace();
  kill(-Child, SIGKILL);
  RunningGroup = 0;
  int Status = 0;
  wait4(Child, &Status, 0, Used);
  Adopting->sweep(Child);
  Adopting.reset();
  return Status;
}

void killRunningProcess() {
  if (pid_t Group = RunningGroup.exchange(0))
    endGroup(Group, nullptr);
}

std::string ProcessResult::ending() const {
  switch (End) {
  case Exited:
    return formatv("exited with status {0}", Code);
  case Signalled:
    return formatv("died of signal {0} ({1})", Code, strsignal(Code));
  case TimedOut:
    return "ran past its time limit";
  case Flooded:
    return "wrote more than its output limit";
  }
  llvm_unreachable("unknown ending");
}

namespace {
/// A pipe from the child, closed on exec.
struct Pipe {
  int Ends[2] = {-1, -1};
  Pipe() {
    if (pipe2(Ends, O_CLOEXEC))
      Ends[0] = Ends[1] = -1;
  }
  Pipe(const Pipe &) = delete;
  ~Pipe() {
    close(Ends[0]);
    close(Ends[1]);
  }
  int reader() {
    close(std::exchange(Ends[1], -1));
    return Ends[0];
  }
};
} // namespace

static void setLimit(int Resource, uint64_t Value) {
  rlimit Limit{Value, Value};
  setrlimit(Resource, &Limit);
}

/// Returns only on failure, with errno set.
static void becomeCommand(const Arguments &Command,
                          const ProcessOptions &Options, int Out, int Err) {
  setpgid(0, 0);
  os::signalWhenParentDies(SIGKILL);
  signal(SIGPIPE, SIG_DFL);
  signal(SIGXFSZ, SIG_DFL);
  setLimit(RLIMIT_CORE, 0);
  setLimit(RLIMIT_FSIZE, Options.OutputBytes);
  if (Options.MemoryBytes)
    setLimit(RLIMIT_DATA, Options.MemoryBytes);
  if (!Options.Directory.empty() && chdir(Options.Directory.c_str()))
    return;
  if (int Null = open("/dev/null", O_RDONLY | O_CLOEXEC); Null >= 0)
    dup2(Null, STDIN_FILENO);
  dup2(Out, STDOUT_FILENO);
  dup2(Err, STDERR_FILENO);
  for (const std::string &Setting : Options.Environment)
    putenv(const_cast<char *>(Setting.c_str()));
  std::vector<char *> Argv;
  for (const std::string &Argument : Command)
    Argv.push_back(const_cast<char *>(Argument.c_str()));
  Argv.push_back(nullptr);
  if (Options.BeforeExec)
    Options.BeforeExec();
  execvp(Argv[0], Argv.data());
}

static bool hasEnded(pid_t Child) {
  siginfo_t Info{};
  waitid(P_PID, Child, &Info, WEXITED | WNOHANG | WNOWAIT);
  return Info.si_pid != 0;
}

/// Reads both streams until the child ends or passes a limit. A daemon that it
/// left may hold the pipes open, so their end is not waited for.
static void collect(pid_t Child, int Out, int Err,
                    const ProcessOptions &Options, ProcessResult &Result) {
  auto Deadline =
      Clock::now() + std::chrono::duration<double>(Options.TimeoutSeconds);
  pollfd Streams[] = {{Out, POLLIN, 0}, {Err, POLLIN, 0}};
  std::string *Texts[] = {&Result.Out, &Result.Err};
  long NapNanoseconds = 50'000;
  while (true) {
    bool Ended = hasEnded(Child),
         Open = Streams[0].fd >= 0 || Streams[1].fd >= 0;
    timespec Wait{0, Ended ? 0 : Open ? 20'000'000 : NapNanoseconds};
    if (!Open)
      NapNanoseconds = std::min(NapNanoseconds * 2, 20'000'000L);
    if (ppoll(Streams, 2, &Wait, nullptr) == 0 && Ended)
      return;
    for (auto [Stream, Text] : zip(Streams, Texts)) {
      if (!Stream.revents)
        continue;
      char Buffer[1 << 16];
      ssize_t Size = read(Stream.fd, Buffer, sizeof Buffer);
      if (Size > 0)
        Text->append(Buffer, Size);
      else
        Stream.fd = -1;
      if (Text->size() > Options.OutputBytes) {
        Result.End = ProcessResult::Flooded;
        return;
      }
    }
    if (Clock::now() > Deadline) {
      Result.End = ProcessResult::TimedOut;
      return;
    }
  }
}

Expected<ProcessResult> runProcess(const Arguments &Command,
                                   const ProcessOptions &Options) {
  if (Command.empty())
    return makeError("the command is empty");
  auto CannotRun = [&](int Code) {
    return makeError("cannot run '{0}': {1}", Command[0], strerror(Code));
  };
  if (Options.EndsDaemons)
    Adopting.emplace();
  Pipe Out, Err, Failure;
  pid_t Child = Failure.Ends[0] < 0 ? -1 : fork();
  if (int Code = errno; Child < 0) {
    Adopting.reset();
    return CannotRun(Code);
  }
  if (Child == 0) {
    becomeCommand(Command, Options, Out.Ends[1], Err.Ends[1]);
    int Code = errno;
    _exit(write(Failure.Ends[1], &Code, sizeof Code) > 0 ? 127 : 126);
  }
  setpgid(Child, Child);
  RunningGroup = Child;

  ProcessResult Result;
  int StartError = 0;
  if (read(Failure.reader(), &StartError, sizeof StartError) <= 0)
    collect(Child, Out.reader(), Err.reader(), Options, Result);
  rusage Used{};
  int Status = endGroup(Child, &Used);
  if (StartError)
    return CannotRun(StartError);
  for (const timeval &Time : {Used.ru_utime, Used.ru_stime})
    Result.CpuSeconds += Time.tv_sec + Time.tv_usec / 1e6;
  Result.PeakBytes = uint64_t(Used.ru_maxrss) << 10;
  if (Result.End != ProcessResult::Exited)
    return Result;
  Result.Code = WIFEXITED(Status) ? WEXITSTATUS(Status) : WTERMSIG(Status);
  if (WIFSIGNALED(Status))
    Result.End = Result.Code == SIGXFSZ ? ProcessResult::Flooded
                                        : ProcessResult::Signalled;
  return Result;
}

std::optional<std::string> findTool(StringRef Name) {
  std::string LLVMTools = formatv("/usr/lib/llvm-{0}/bin", LLVM_VERSION_MAJOR);
  for (auto Found : {sys::findProgramByName(Name, {LLVMTools}),
                     sys::findProgramByName(Name)})
    if (Found && sys::fs::can_execute(*Found))
      return *Found;
  return std::nullopt;
}

std::string ownExecutable() {
  return sys::fs::getMainExecutable(nullptr, nullptr);
}

Path ownFile(const Path &Name) {
  Path Bin = Path(ownExecutable()).parent_path();
  if (std::error_code Ignored; exists(Bin / Name, Ignored))
    return Bin / Name;
  return Bin.parent_path() / "lib/irgate" / Name;
}

Arguments fillPlaceholders(const Arguments &Command,
                           const StringMap<std::string> &Values) {
  Arguments Filled;
  for (StringRef Rest : Command) {
    std::string &Argument = Filled.emplace_back();
    for (size_t Open; (Open = Rest.find('{')) != StringRef::npos;) {
      size_t Close = Rest.find('}', Open);
      auto Value = Close == StringRef::npos
                       ? Values.end()
                       : Values.find(Rest.slice(Open + 1, Close));
      bool Known = Value != Values.end();
      Argument += Rest.take_front(Open);
      Argument += Known ? Value->second : "{";
      Rest = Rest.drop_front((Known ? Close : Open) + 1);
    }
    Argument += Rest;
  }
  return Filled;
}

Arguments splitCommand(StringRef Line) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Line, Saver, Words);
  return {Words.begin(), Words.end()};
}

std::string quoteCommand(const Arguments &Command) {
  auto IsPlain = [](char C) {
    return isAlnum(C) || StringRef("-_./=:,+@%").contains(C);
  };
  std::string Line;
  ListSeparator Space(" ");
  for (const std::string &Argument : Command) {
    Line += StringRef(Space);
    if (!Argument.empty() && all_of(Argument, IsPlain))
      Line += Argument;
    else
      Line += "'" + join(split(Argument, '\''), "'\\''") + "'";
  }
  return Line;
}

} // namespace irgate
