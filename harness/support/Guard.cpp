#include "irgate/harness/support/Guard.h"
#include "irgate/harness/support/Linux.h"
#include "irgate/harness/support/Process.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/PrettyStackTrace.h>

#include <atomic>
#include <csignal>
#include <unistd.h>

using namespace llvm;

namespace irgate {

static std::atomic<LastWords> Reporter;
static std::atomic<void (*)()> DeathCleanUp;

void setDeathCleanUp(void (*CleanUp)()) { DeathCleanUp = CleanUp; }

[[noreturn]] static void die(const Twine &What, bool SayWhere = true) {
  // The heap may be corrupt or locked, so the message stays on the stack, and
  // an alarm ends a report that hangs.
  static std::atomic_flag Dying;
  static thread_local bool DyingHere;
  if (std::exchange(DyingHere, true))
    _exit(2);
  while (Dying.test_and_set())
    pause();
  struct sigaction GiveUp{};
  GiveUp.sa_handler = [](int) { _exit(2); };
  GiveUp.sa_flags = SA_ONSTACK;
  sigaction(SIGALRM, &GiveUp, nullptr);
  alarm(5);

  killRunningProcess();
  if (auto *CleanUp = DeathCleanUp.load())
    CleanUp();
  SmallString<8192> Message;
  raw_svector_ostream Out(Message);
  Out << What;
  const auto *Doing =
      static_cast<const PrettyStackTraceEntry *>(SavePrettyStackState());
  for (; SayWhere && Doing; Doing = Doing->getNextEntry()) {
    Message.truncate(Message.str().rtrim().size());
    Out << "\n  while: ";
    Doing->print(Out);
    // PrettyStackTraceFormat prints the NUL at the end of its text.
    erase(Message, '\0');
  }
  Reporter.load()(Message.str().rtrim());
  // Last, because it needs the heap.
  ScratchDir::removeAll();
  _exit(2);
}

/// Gives this thread a second stack, on which a handler can run when the first
/// has overflowed.
static void useSignalStack(MutableArrayRef<char> Memory) {
  stack_t Stack{};
  Stack.ss_sp = Memory.data();
  Stack.ss_size = Memory.size();
  Stack.ss_flags = Memory.empty() ? SS_DISABLE : 0;
  sigaltstack(&Stack, nullptr);
}

static constexpr size_t SignalStackBytes = 256 << 10;

static void handle(std::initializer_list<int> Signals, void (*Handler)(int)) {
  struct sigaction Action{};
  Action.sa_handler = Handler;
  Action.sa_flags = SA_ONSTACK | SA_NODEFER;
  for (int Signal : Signals)
    sigaction(Signal, &Action, nullptr);
}

void guardProcess(LastWords Report) {
  if (Reporter.exchange(Report))
    return;
  static char SignalStack[SignalStackBytes];
  useSignalStack(SignalStack);
  handle({SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}, [](int Signal) {
    die(Twine("crashed with SIG") + os::signalName(Signal));
  });
  bool UnderNohup = signal(SIGHUP, SIG_IGN) == SIG_IGN;
  handle({SIGINT, SIGTERM, SIGHUP, SIGQUIT}, [](int) {
    // A terminal and a parent may both send one.
    handle({SIGINT, SIGTERM, SIGHUP, SIGQUIT}, SIG_IGN);
    die("interrupted", /*SayWhere=*/false);
  });
  if (UnderNohup)
    handle({SIGHUP}, SIG_IGN);
  // Our parent's settings are inherited. With SIGCHLD ignored no child can be
  // waited for, and with SIGTERM blocked no worker can be stopped.
  handle({SIGCHLD}, SIG_DFL);
  sigset_t NoSignals;
  sigemptyset(&NoSignals);
  pthread_sigmask(SIG_SETMASK, &NoSignals, nullptr);
  // These become errors of the write that caused them.
  handle({SIGPIPE, SIGXFSZ}, SIG_IGN);
  install_fatal_error_handler([](void *, const char *Reason, bool) {
    die(Twine("LLVM gave up: ") + Reason);
  });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { die("out of memory"); });
  std::set_new_handler([] { die("out of memory"); });
}

DeepThread::DeepThread(unique_function<void()> Work)
    : Thread(std::optional(DeepStackBytes), [Work = std::move(Work)]() mutable {
        std::vector<char> SignalStack(SignalStackBytes);
        useSignalStack(SignalStack);
        Work();
        useSignalStack({});
      }) {}

} // namespace irgate
