#include "irgate/harness/run/Workers.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/run/WorkerSide.h"
#include "irgate/harness/support/Files.h"
#include "irgate/harness/support/Guard.h"
#include "irgate/harness/support/Linux.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Endian.h>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace irgate::run {

namespace {
constexpr unsigned MostWorkers = 1024;

struct Shared {
  std::atomic<size_t> NextJob;
  WorkerState States[MostWorkers];
};

/// The pool's view of one worker.
struct Slot {
  pid_t Pid = 0;
  int Results = -1, Messages = -1;
  std::string Unread;
  std::vector<StringRef> Strings;
  /// Why the pool is ending it, and in which job.
  std::optional<Death> EndReason;
  size_t EndedJob = 0;
  double KillAt = 0;
};

class Pool {
public:
  Pool(size_t Jobs, unsigned Workers, const PoolCallbacks &Callbacks)
      : Callbacks(Callbacks), Jobs(Jobs), Left(Jobs), Ended(Jobs),
        Slots(Workers),
        Memory(static_cast<Shared *>(mmap(nullptr, sizeof(Shared),
                                          PROT_READ | PROT_WRITE,
                                          MAP_SHARED | MAP_ANONYMOUS, -1, 0))) {
    Running = this;
    setDeathCleanUp([] { Running->stopAll(); });
  }
  Pool(const Pool &) = delete;
  ~Pool() {
    stopAll();
    setDeathCleanUp(nullptr);
    munmap(Memory, sizeof(Shared));
  }

  Error run();

private:
  Error start(size_t Which, size_t Begin, size_t End);
  Error serve();
  void decode(Slot &S);
  void watch(Slot &S, const WorkerState &State, double Now);
  Error replaceEnded(size_t Which);
  void stopAll();
  /// Counts a worker's death for which no job is to blame.
  bool tooManyIdleDeaths() { return ++IdleDeaths > 2 * Slots.size() + 8; }
  void end(size_t Job) {
    Ended[Job] = true;
    --Left;
  }

  static inline Pool *Running;
  const PoolCallbacks &Callbacks;
  size_t Jobs, Left;
  std::vector<bool> Ended;
  std::vector<Slot> Slots;
  Shared *Memory;
  unsigned IdleDeaths = 0;
  double Watched = 0;
};
} // namespace

Error Pool::start(size_t Which, size_t Begin, size_t End) {
  WorkerState &State = Memory->States[Which];
  State.Job = WorkerState::NoJob;
  State.Begin = Begin;
  State.End = End;
  int Ends[2];
  Slot &S = Slots[Which];
  S.Messages = os::openAnonymousFile();
  pid_t Parent = getpid();
  pid_t Child = S.Messages < 0 || pipe2(Ends, O_CLOEXEC) ? -1 : fork();
  if (Child < 0)
    return makeError("cannot start a worker: {0}; try a smaller -j",
                     strerror(errno));
  if (Child == 0) {
    setDeathCleanUp(nullptr);
    os::signalWhenParentDies(SIGTERM);
    if (getppid() != Parent)
      _exit(2);
    close(Ends[0]);
    becomeWorker({Memory->NextJob, Jobs, unsigned(Slots.size()), State, Begin,
                  End, Ended, Ends[1], S.Messages},
                 Callbacks.Work);
  }
  close(Ends[1]);
  S.Results = Ends[0];
  S.Pid = Child;
  return Error::success();
}

void Pool::stopAll() {
  for (Slot &S : Slots)
    if (S.Pid)
      kill(S.Pid, SIGTERM);
  for (Slot &S : Slots)
    if (S.Pid) {
      waitpid(std::exchange(S.Pid, 0), nullptr, 0);
      close(S.Results);
      close(S.Messages);
    }
}

void Pool::decode(Slot &S) {
  auto Take = [](StringRef &Bytes) {
    Word Value = support::endian::read32(Bytes.data(), endianness::native);
    Bytes = Bytes.drop_front(sizeof Value);
    return Value;
  };
  StringRef Rest = S.Unread;
  SmallVector<StringRef, 16> Result;
  while (Rest.size() >= sizeof(Word)) {
    StringRef Record = Rest;
    Word Size = Take(Record);
    if (Size > Rest.size())
      break;
    Record = Record.take_front(Size - sizeof Size);
    Rest = Rest.drop_front(Size);
    size_t Job = Take(Record);
    for (Result.clear(); !Record.empty();) {
      Word Number = Take(Record);
      if (Number == S.Strings.size()) {
        Word Length = Take(Record);
        S.Strings.push_back(Callbacks.Keep(Record.take_front(Length)));
        Record = Record.drop_front(Length);
      }
      Result.push_back(S.Strings[Number]);
    }
    if (!Ended[Job]) {
      end(Job);
      Callbacks.Done(Job, Result);
    }
  }
  S.Unread.erase(0, S.Unread.size() - Rest.size());
}

/// SIGTERM first, so that the worker can end a command that it is running.
void Pool::watch(Slot &S, const WorkerState &State, double Now) {
  if (S.EndReason) {
    if (Now > S.KillAt)
      kill(S.Pid, SIGKILL);
    return;
  }
  size_t Job = State.Job;
  unsigned Stage = State.Stage;
  uint64_t MostBytes = State.MostBytes;
  if (Job == WorkerState::NoJob)
    return;
  if (Now > State.Deadline)
    S.EndReason = {Stage, true, "ran past its time limit"};
  else if (MostBytes &&
           os::residentBytes(S.Pid) > MostBytes + os::residentBytes(getpid()))
    S.EndReason = {Stage, false,
                   formatv("used more than {0} MiB", MostBytes >> 20)};
  if (!S.EndReason)
    return;
  S.EndedJob = Job;
  S.KillAt = Now + 2;
  kill(S.Pid, SIGTERM);
}

/// Heap addresses differ from run to run, and reports must not.
static std::string maskAddresses(StringRef Text) {
  std::string Masked;
  for (size_t At; (At = Text.find("0x")) != StringRef::npos;) {
    Masked += Text.take_front(At + 2);
    StringRef Digits = Text.drop_front(At + 2).take_while(isHexDigit);
    Masked += Digits.size() >= 7 ? "..." : Digits;
    Text = Text.drop_front(At + 2 + Digits.size());
  }
  return Masked += Text;
}

static std::string lastWords(int Messages, int Status) {
  std::string Text(8192, '\0');
  Text.resize(
      std::max<ssize_t>(0, pread(Messages, Text.data(), Text.size(), 0)));
  Text = maskAddresses(StringRef(Text).trim());
  if (WIFSIGNALED(Status))
    return formatv("died of SIG{0}{1}{2}", os::signalName(WTERMSIG(Status)),
                   Text.empty() ? "" : "\n", Text);
  return Text.empty()
             ? formatv("exited with status {0}", WEXITSTATUS(Status)).str()
             : Text;
}

Error Pool::replaceEnded(size_t Which) {
  Slot Gone = std::exchange(Slots[Which], {});
  const WorkerState &State = Memory->States[Which];
  int Status = 0;
  waitpid(Gone.Pid, &Status, 0);
  size_t Job = Gone.EndReason ? Gone.EndedJob : State.Job.load();
  Death End = Gone.EndReason.value_or(
      Death{State.Stage, false, lastWords(Gone.Messages, Status)});
  close(Gone.Results);
  close(Gone.Messages);
  if (Job != WorkerState::NoJob && !Ended[Job]) {
    end(Job);
    Callbacks.Died(Job, End);
  } else if (Status != 0 && !Gone.EndReason && tooManyIdleDeaths()) {
    return makeError("workers keep dying between cells: {0}", End.Message);
  }
  size_t Begin = State.Begin;
  while (Begin < State.End && Ended[Begin])
    ++Begin;
  if (Begin < State.End || Memory->NextJob < Jobs)
    return start(Which, Begin, State.End);
  return Error::success();
}

/// Waits a moment for results, and deals with what has happened.
Error Pool::serve() {
  constexpr int WatchMilliseconds = 50;
  SmallVector<pollfd> Pipes;
  for (const Slot &S : Slots)
    Pipes.push_back({S.Results, POLLIN, 0});
  poll(Pipes.data(), Pipes.size(), WatchMilliseconds);
  for (auto [Which, S] : enumerate(Slots)) {
    if (!Pipes[Which].revents)
      continue;
    char Buffer[1 << 16];
    if (ssize_t Size = read(S.Results, Buffer, sizeof Buffer); Size > 0) {
      S.Unread.append(Buffer, Size);
      decode(S);
    } else if (Error Failure = replaceEnded(Which)) {
      return Failure;
    }
  }
  if (double Now = monotonicSeconds();
      Now - Watched > WatchMilliseconds / 1e3) {
    Watched = Now;
    for (auto [Which, S] : enumerate(Slots))
      if (S.Pid)
        watch(S, Memory->States[Which], Now);
  }
  return Error::success();
}

Error Pool::run() {
  if (Memory == MAP_FAILED)
    return makeError("cannot share memory with workers: {0}", strerror(errno));
  outs().flush();
  for (size_t Which = 0; Which < Slots.size(); ++Which)
    if (Error Failure = start(Which, 0, 0))
      return Failure;
  auto AnyAlive = [&] {
    return any_of(Slots, [](const Slot &S) { return S.Pid; });
  };
  while (Left || AnyAlive()) {
    // Jobs are left with no worker if one was killed just as it claimed them.
    // That is rare, so if it goes on happening, results are being lost.
    if (!AnyAlive() && tooManyIdleDeaths())
      return makeError("workers keep ending without a result");
    if (Error Failure = AnyAlive() ? serve() : start(0, 0, Jobs))
      return Failure;
  }
  return Error::success();
}

Error runInWorkers(size_t Jobs, unsigned Workers,
                   const PoolCallbacks &Callbacks) {
  if (!Jobs)
    return Error::success();
  size_t Most = std::min<size_t>(Jobs, MostWorkers);
  return Pool(Jobs, std::clamp<size_t>(Workers, 1, Most), Callbacks).run();
}

} // namespace irgate::run
