#include "irgate/harness/run/WorkerSide.h"
#include "irgate/harness/support/Guard.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/raw_ostream.h>

#include <chrono>
#include <cstring>
#include <unistd.h>

using namespace llvm;

namespace irgate::run {

double monotonicSeconds() {
  using namespace std::chrono;
  return duration<double>(steady_clock::now().time_since_epoch()).count();
}

static void writeAll(int File, StringRef Bytes) {
  while (!Bytes.empty()) {
    ssize_t Written = write(File, Bytes.data(), Bytes.size());
    if (Written <= 0)
      _exit(2);
    Bytes = Bytes.drop_front(Written);
  }
}

namespace {
class Worker final : public JobContext {
public:
  Worker(const WorkerSetup &Setup,
         function_ref<void(size_t, JobContext &)> Work)
      : Setup(Setup), State(Setup.State), Work(Work) {}

  /// Ranges grow until one takes about Slice, so that cheap jobs share a claim
  /// and a write, and slow ones still spread evenly.
  void work() {
    doRange(Setup.Begin, Setup.End);
    for (size_t Size = 1; !Retiring;) {
      size_t Begin = Setup.NextJob.fetch_add(Size);
      if (Begin >= Setup.Jobs)
        return;
      double Start = monotonicSeconds();
      doRange(Begin, std::min(Begin + Size, Setup.Jobs));
      size_t Share = (Setup.Jobs - Begin) / (4 * Setup.Workers);
      Size = monotonicSeconds() - Start < Slice ? Size * 2 : Size / 2;
      Size = std::max<size_t>(1, std::min(Size, Share));
    }
  }

  void enter(unsigned Stage, double Seconds, uint64_t Bytes) override {
    Now = monotonicSeconds();
    State.Deadline.store(Now + Seconds, std::memory_order_relaxed);
    State.MostBytes.store(Bytes, std::memory_order_relaxed);
    State.Stage.store(Stage, std::memory_order_relaxed);
  }

  void send(ArrayRef<StringRef> Result) override {
    size_t Start = Unsent.size();
    put(0);
    put(State.Job);
    for (StringRef Text : Result) {
      auto [Entry, IsNew] = Sent.try_emplace(Text, Sent.size());
      put(Entry->second);
      if (IsNew) {
        put(Text.size());
        Unsent += Text;
      }
    }
    Word Size = Unsent.size() - Start;
    std::memcpy(&Unsent[Start], &Size, sizeof Size);
  }

  void retire() override { Retiring = true; }

private:
  static constexpr double Slice = 0.01;

  void put(Word Value) {
    Unsent.append(reinterpret_cast<const char *>(&Value), sizeof Value);
  }

  void flush() {
    writeAll(Setup.Results, Unsent);
    Unsent.clear();
    Flushed = Now;
  }

  void doRange(size_t Begin, size_t End) {
    State.Begin = Begin;
    State.End = End;
    for (size_t Job = Begin; Job < End && !Retiring; ++Job) {
      if (Setup.Ended[Job])
        continue;
      forgetMessages();
      enter(0, /*Seconds=*/3600, 0);
      State.Job = Job;
      Work(Job, *this);
      State.Job = WorkerState::NoJob;
      if (Now - Flushed > 4 * Slice)
        flush();
    }
    flush();
  }

  /// What a job printed is of interest only if that job dies.
  static void forgetMessages() {
    if (lseek(STDERR_FILENO, 0, SEEK_CUR) > 0 && !ftruncate(STDERR_FILENO, 0))
      lseek(STDERR_FILENO, 0, SEEK_SET);
  }

  const WorkerSetup &Setup;
  WorkerState &State;
  function_ref<void(size_t, JobContext &)> Work;
  StringMap<Word> Sent;
  std::string Unsent;
  double Now = 0, Flushed = 0;
  bool Retiring = false;
};
} // namespace

void becomeWorker(const WorkerSetup &Setup,
                  function_ref<void(size_t, JobContext &)> Work) {
  dup2(Setup.Messages, STDOUT_FILENO);
  dup2(Setup.Messages, STDERR_FILENO);
  setDeathCleanUp(nullptr);
  guardProcess([](StringRef Message) { writeAll(STDERR_FILENO, Message); });
  try {
    Worker(Setup, Work).work();
  } catch (const std::exception &Problem) {
    writeAll(STDERR_FILENO, Problem.what());
    _exit(2);
  }
  _exit(0);
}

} // namespace irgate::run
