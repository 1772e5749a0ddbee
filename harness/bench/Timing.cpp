#include "irgate/harness/bench/Timing.h"
#include "irgate/harness/bench/Allocations.h"

#include <benchmark/benchmark.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::bench {
namespace {

/// Runs a workload's iterations for Google Benchmark, and takes its report.
class Timer : public benchmark::BenchmarkReporter {
public:
  explicit Timer(Workload &Load) : Load(Load) {}

  void iterate(benchmark::State &State) {
    Iteration Next;
    double CommandSeconds = 0;
    while (State.KeepRunning()) {
      State.PauseTiming();
      Error Unprepared = Load().moveInto(Next);
      State.ResumeTiming();
      Expected<IterationResult> Done =
          Unprepared ? std::move(Unprepared) : Next();
      if (!Done) {
        Failure = toString(Done.takeError());
        State.SkipWithError(Failure.c_str());
        return;
      }
      CommandSeconds += Done->CommandCpuSeconds;
    }
    CommandCpuTimes.push_back(CommandSeconds * 1e9 / State.iterations());
  }

  bool ReportContext(const Context &) override { return true; }

  void ReportRuns(const std::vector<Run> &Runs) override {
    for (const Run &Each : Runs)
      if (Each.run_type == Run::RT_Iteration) {
        Times.push_back(Each.GetAdjustedRealTime());
        CpuTimes.push_back(Each.GetAdjustedCPUTime());
        Iterations = Each.iterations;
      }
  }

  std::string Failure;
  std::vector<double> Times, CpuTimes;
  /// The repetitions come last, after the trials that found their length.
  std::vector<double> CommandCpuTimes;
  uint64_t Iterations = 0;

private:
  Workload &Load;
};

} // namespace

/// Fills in what one iteration allocates and writes.
static Error weigh(Workload &Load, Result &Into) {
  Expected<Iteration> Next = Load();
  if (!Next)
    return Next.takeError();
  std::optional<Expected<IterationResult>> Done;
  Allocations Counted = countAllocations([&] { Done.emplace((*Next)()); });
  if (!*Done)
    return Done->takeError();
  Into.Values[Metric::Allocations] = Counted.Count;
  Into.Values[Metric::PeakBytes] = Counted.PeakBytes;
  Into.Values[Metric::OutputBytes] = (*Done)->OutputBytes;
  return Error::success();
}

/// The median of what irgate-peak wrote to \p File.
static Expected<double> readPeak(const Path &File) {
  Expected<std::string> Text = readFile(File);
  if (!Text)
    return Text.takeError();
  std::vector<double> Peaks;
  for (StringRef Line : split(*Text, '\n'))
    if (uint64_t Bytes = 0; to_integer(Line, Bytes))
      Peaks.push_back(Bytes);
  return median(Peaks);
}

Expected<Result> timeBenchmark(const Benchmark &B,
                               const TimingOptions &Options) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  Path Peaks = absolute(Scratch->path()) / "peaks";
  Expected<Workload> Load = B.SetUp({{ownFile("irgate-peak"), Peaks}});
  if (!Load)
    return Load.takeError();
  // The first iteration sets up what the others share, so the second counts.
  Result R{B.Name, B.Stage, B.Target};
  for (int Turn = B.Runs == Benchmark::Short ? 2 : 1; Turn--;)
    if (Error Failure = weigh(*Load, R))
      return Failure;

  Timer Clock(*Load);
  benchmark::RegisterBenchmark(
      "workload", [&](benchmark::State &State) { Clock.iterate(State); })
      ->Repetitions(Options.Repetitions)
      ->MinTime(Options.MinSeconds)
      ->UseRealTime()
      ->Unit(benchmark::kNanosecond);
  benchmark::RunSpecifiedBenchmarks(&Clock, "workload");
  if (!Clock.Failure.empty())
    return createStringError(Clock.Failure);

  R.setTimes(Clock.Times);
  R.Iterations = Clock.Iterations;
  R.setCpuTimes(Clock.CpuTimes);
  if (B.Runs != Benchmark::Command)
    return R;
  R.setCpuTimes(ArrayRef(Clock.CommandCpuTimes).take_back(R.Times.size()));
  R.Values[Metric::Allocations].reset();
  if (Error Failure = readPeak(Peaks).moveInto(R.Values[Metric::PeakBytes]))
    return Failure;
  if (Error Failure = Options.Examines ? B.Examine(R) : Error::success())
    return Failure;
  return R;
}

} // namespace irgate::bench
