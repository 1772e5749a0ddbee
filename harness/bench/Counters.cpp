// Cachegrind has no switch that a program can throw, but it writes its totals
// whenever a process ends, and a forked child inherits them. So a child that
// ends at once is a reading of the counter, and the work between two readings
// is their difference. That needs no header of valgrind's and no symbols.
#include "irgate/harness/bench/Counters.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Results.h"
#include "irgate/harness/support/Linux.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <cstring>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace irgate::bench {

using Work = function_ref<Error()>;
/// The instructions that some work takes.
using Meter = function_ref<Expected<uint64_t>(Work)>;

/// With \p OfCommands it counts only in the programs that \p Do starts.
static Expected<uint64_t> readHardware(Work Do, bool OfCommands) {
  int File = os::openInstructionCounter(OfCommands);
  if (File < 0)
    return makeError("there is no hardware counter here (perf_event_open: {0})",
                     strerror(errno));
  scope_exit Close([&] { close(File); });
  if (Error Failure = Do())
    return Failure;
  if (uint64_t Count = os::readInstructionCounter(File))
    return Count;
  return makeError("the hardware counter missed some of the work; use "
                   "--counter valgrind");
}

Error checkCounter(Counter C) {
  if (C == Counter::Hardware)
    return readHardware([] { return Error::success(); }, false).takeError();
  if (C == Counter::Valgrind && !findTool("valgrind"))
    return makeError("valgrind is not installed");
  return Error::success();
}

Counter bestCounter() {
  for (Counter C : {Counter::Hardware, Counter::Valgrind})
    if (!errorToBool(checkCounter(C)))
      return C;
  return Counter::None;
}

Arguments cachegrindLauncher(const Path &Counts) {
  // Cachegrind sets up a model of the machine's caches even when it simulates
  // none, so --LL gives it a small one.
  return {findTool("valgrind").value_or("valgrind"),
          "--command-line-only=yes",
          "--tool=cachegrind",
          "--quiet",
          "--vgdb=no",
          "--cache-sim=no",
          "--branch-sim=no",
          "--LL=262144,8,64",
          "--trace-children=yes",
          "--cachegrind-out-file=" + join(split(Counts.native(), '%'), "%%") +
              "/%p"};
}

Error valgrindFailure(StringRef Message) {
  bool IsDebugInfo = Message.contains("debuginfo reader") ||
                     Message.contains("unhandled dwarf2");
  return makeError(
      "under valgrind: {0}{1}", Message,
      IsDebugInfo ? "\nvalgrind cannot read the debug info of this program, "
                    "which is probably DWARF 5; build the program with "
                    "-gdwarf-4, strip it, or use a newer valgrind"
                  : "");
}

static Expected<uint64_t> readTotal(const Path &File) {
  constexpr StringRef Label = "\nsummary: ";
  uint64_t Total = 0;
  if (auto Text = MemoryBuffer::getFile(File.native(), /*IsText=*/false,
                                        /*RequiresNullTerminator=*/false))
    to_integer((*Text)->getBuffer().take_back(64).rsplit(Label).second.trim(),
               Total, 10);
  if (!Total)
    return makeError("valgrind left no count in {0}", File.native());
  return Total;
}

/// Has Cachegrind write this process's count so far. The result is the name of
/// that file.
static pid_t takeReading() {
  pid_t Child = fork();
  if (Child == 0)
    _exit(0);
  if (Child > 0)
    waitpid(Child, nullptr, 0);
  return Child;
}

static Expected<uint64_t> readOwnCachegrind(Work Do, const Path &Counts) {
  pid_t Before = takeReading();
  if (Error Failure = Do())
    return Failure;
  pid_t After = takeReading();
  Expected<uint64_t> First = readTotal(Counts / std::to_string(Before));
  if (!First)
    return First.takeError();
  Expected<uint64_t> Last = readTotal(Counts / std::to_string(After));
  if (!Last)
    return Last.takeError();
  return *Last - *First;
}

static Expected<uint64_t> readCommandsCachegrind(Work Do, const Path &Counts) {
  if (Error Failure = Do())
    return valgrindFailure(toString(std::move(Failure)));
  uint64_t Sum = 0;
  for (const Path &File : std::filesystem::directory_iterator(Counts)) {
    Expected<uint64_t> Total = readTotal(File);
    if (!Total)
      return Total.takeError();
    Sum += *Total;
  }
  if (!Sum)
    return makeError("valgrind left no count in {0}", Counts.native());
  return Sum;
}

/// The median of \p Readings, each of a batch of iterations.
static Expected<double> count(const Benchmark &B, const Launcher &Via,
                              unsigned Readings, Meter Measure) {
  Expected<Workload> Load = B.SetUp(Via);
  if (!Load)
    return Load.takeError();
  // A batch evens out what malloc and tables keyed by address happen to do.
  unsigned Batch = B.Runs == Benchmark::Short ? 4 : 1;
  if (B.Runs == Benchmark::Short)
    if (Error Failure = runOnce(*Load).takeError())
      return Failure;
  std::vector<double> Counts;
  while (Counts.size() < Readings) {
    std::vector<Iteration> Iterations(Batch);
    for (Iteration &Each : Iterations)
      if (Error Failure = (*Load)().moveInto(Each))
        return Failure;
    Expected<uint64_t> Count = Measure([&]() -> Error {
      for (Iteration &Each : Iterations)
        if (Error Failure = Each().takeError())
          return Failure;
      return Error::success();
    });
    if (!Count)
      return Count.takeError();
    Counts.push_back(double(*Count) / Batch);
  }
  return median(Counts);
}

/// A new thread gets a new heap from malloc, so its count does not depend on
/// what this process did before: on the options, or on the other benchmarks.
static Expected<double> onFreshHeap(function_ref<Expected<double>()> Count) {
  std::optional<Expected<double>> Result;
  std::thread([&] { Result.emplace(Count()); }).join();
  return std::move(*Result);
}

Expected<double> countWithHardware(const Benchmark &B) {
  auto Count = [&] {
    return count(B, {}, /*Readings=*/3, [&](Work Do) {
      return readHardware(Do, B.Runs == Benchmark::Command);
    });
  };
  return B.Runs == Benchmark::Command ? Count() : onFreshHeap(Count);
}

Expected<double> countWithCachegrind(const Benchmark &B, const Path &Counts) {
  if (B.Runs != Benchmark::Command)
    return onFreshHeap([&] {
      return count(B, {}, /*Readings=*/1,
                   [&](Work Do) { return readOwnCachegrind(Do, Counts); });
    });
  // Each worker counts one command.
  Path Own = Counts / formatv("command-{0}", getpid()).str();
  create_directories(Own);
  return count(B, {cachegrindLauncher(Own), /*Emulates=*/true}, /*Readings=*/1,
               [&](Work Do) { return readCommandsCachegrind(Do, Own); });
}

} // namespace irgate::bench
