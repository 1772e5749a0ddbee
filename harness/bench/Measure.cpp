// Each benchmark is measured in a worker of its own, so none warms a cache or
// fragments the heap for the next, and a crash names the one that crashed.
#include "irgate/harness/bench/Measure.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/run/Workers.h"

#include <llvm/Support/StringSaver.h>

using namespace llvm;

namespace irgate::bench {

/// A limit for what hangs; no benchmark comes near it.
static constexpr double MostSeconds = 4 * 3600;

static Expected<std::vector<Result>> parseResults(StringRef Text) {
  return readNode<std::vector<Result>>(
      parseJson(Text, "results"),
      [](const Node &Root) { return readResults(Root).Benchmarks; });
}

/// The result of \p Measure for each of \p Benchmarks, or the first error.
static Expected<std::vector<Result>>
inWorkers(ArrayRef<Benchmark> Benchmarks, unsigned Jobs,
          function_ref<Expected<Result>(const Benchmark &)> Measure) {
  std::vector<Result> All(Benchmarks.size());
  std::map<size_t, std::string> Failures;
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  auto Work = [&](size_t Index, run::JobContext &Job) {
    Job.enter(0, MostSeconds, 0);
    std::string Text, Failure;
    raw_string_ostream Out(Text);
    if (Expected<Result> R = Measure(Benchmarks[Index]))
      writeResults(Out, {.Benchmarks = {*R}});
    else
      Failure = toString(R.takeError());
    Job.send({Text, Failure});
    Job.retire();
  };
  auto Done = [&](size_t Index, ArrayRef<StringRef> Sent) {
    if (Sent[0].empty())
      Failures[Index] = Sent[1];
    else
      All[Index] = cantFail(parseResults(Sent[0])).front();
  };
  if (Error Failure = run::runInWorkers(
          Benchmarks.size(), Jobs,
          {Work, [&](StringRef Text) { return Saver.save(Text); }, Done,
           [&](size_t Index, const run::Death &End) {
             Failures[Index] = End.Message;
           }}))
    return Failure;
  if (!Failures.empty())
    return makeError("{0}: {1}", Benchmarks[Failures.begin()->first].Name,
                     Failures.begin()->second);
  return All;
}

static Expected<std::vector<Result>>
countInWorkers(ArrayRef<Benchmark> Benchmarks, unsigned Jobs,
               function_ref<Expected<double>(const Benchmark &)> Count) {
  return inWorkers(
      Benchmarks, Jobs, [&](const Benchmark &B) -> Expected<Result> {
        Result R{B.Name};
        if (Error Failure = Count(B).moveInto(R.Values[Metric::Instructions]))
          return Failure;
        return R;
      });
}

static std::vector<Benchmark> those(ArrayRef<Benchmark> All, bool Commands) {
  std::vector<Benchmark> Kept;
  copy_if(All, std::back_inserter(Kept), [&](const Benchmark &B) {
    return (B.Runs == Benchmark::Command) == Commands;
  });
  return Kept;
}

Error countUnderValgrind(ArrayRef<Benchmark> Benchmarks, const Path &Counts,
                         unsigned Jobs, raw_ostream &Out) {
  Results R;
  if (Error Failure =
          countInWorkers(those(Benchmarks, /*Commands=*/false), Jobs,
                         [&](const Benchmark &B) {
                           return countWithCachegrind(B, Counts);
                         })
              .moveInto(R.Benchmarks))
    return Failure;
  writeResults(Out, R);
  return Error::success();
}

static Expected<std::vector<Result>>
countOwnWithValgrind(const Selection &Asked, const Path &Counts,
                     unsigned Jobs) {
  Arguments Command = cachegrindLauncher(Counts);
  append_range(Command,
               Arguments{ownExecutable(), "bench", UnderValgrindOption.str(),
                         Counts, "--jobs", std::to_string(Jobs)});
  append_range(Command, Asked.options());
  // Otherwise the first call of each of LLVM's functions would look it up.
  Expected<ProcessResult> Run =
      runProcess(Command, {.Environment = {"LD_BIND_NOW=1"},
                           .TimeoutSeconds = MostSeconds});
  if (!Run)
    return Run.takeError();
  if (!Run->ok())
    return valgrindFailure("irgate " + Run->ending() + "\n" +
                           StringRef(Run->Err).take_back(2000).trim().str());
  return parseResults(Run->Out);
}

static Expected<std::vector<Result>>
countWithValgrind(ArrayRef<Benchmark> Benchmarks, const Selection &Asked,
                  unsigned Jobs) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  Path Counts = absolute(Scratch->path());
  auto All = countInWorkers(
      those(Benchmarks, /*Commands=*/true), Jobs,
      [&](const Benchmark &B) { return countWithCachegrind(B, Counts); });
  if (!All || All->size() == Benchmarks.size())
    return All;
  auto Own = countOwnWithValgrind(Asked, Counts, Jobs);
  if (Own)
    append_range(*Own, *All);
  return Own;
}

Expected<std::vector<Result>> measure(ArrayRef<Benchmark> Benchmarks,
                                      const Selection &Asked,
                                      const MeasureOptions &Options,
                                      Progress ShowProgress) {
  ShowProgress("timing");
  auto Timed = inWorkers(Benchmarks, 1, [&](const Benchmark &B) {
    return timeBenchmark(B, Options.Timing);
  });
  if (!Timed || Options.CountWith == Counter::None)
    return Timed;

  ShowProgress("counting instructions with " + name(Options.CountWith));
  auto Counted =
      Options.CountWith == Counter::Hardware
          ? countInWorkers(Benchmarks, Options.Jobs, countWithHardware)
          : countWithValgrind(Benchmarks, Asked, Options.Jobs);
  if (!Counted)
    return Counted;
  StringMap<std::optional<double>> Instructions;
  for (const Result &R : *Counted)
    Instructions[R.Name] = R.Values[Metric::Instructions];
  for (Result &R : *Timed)
    R.Values[Metric::Instructions] = Instructions[R.Name];
  return Timed;
}

} // namespace irgate::bench
