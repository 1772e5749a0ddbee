#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Tables.h"
#include "irgate/harness/cli/BenchOptions.h"
#include "irgate/harness/ratios/Ratios.h"

#include <llvm/Support/Threading.h>

using namespace llvm;
using namespace irgate::bench;

namespace irgate::cli {
namespace {

class Bench : public Command {
  BenchOptions Shared;
  MeasureOptions Measure{.Jobs = hardware_concurrency().compute_thread_count()};
  std::string Out, ValgrindCounts;
  bool List = false, Ratios = false;

  void declare(CLI::App &App) override {
    App.add_option("--out", Out,
                   "The folder of bench.json (default: reports/out)")
        ->type_name("DIR");
    Shared.declare(App);
    App.add_option(
           "--compiler", Shared.Asked.Compiler,
           "Measure this in place of the command suites' own: a program, or a "
           "whole command with placeholders")
        ->type_name("COMMAND");
    addCount(App, "--repetitions", Measure.Timing.Repetitions,
             "How often each benchmark is timed (default: 3)");
    App.add_option("--min-time", Measure.Timing.MinSeconds,
                   "The least length of a repetition (default: 0.03)")
        ->type_name("SECONDS");
    addCount(App, "-j,--jobs", Measure.Jobs,
             "Workers that count instructions (default: one for each core)");
    App.add_flag("--list", List, "Only print the names of the benchmarks");
    App.add_flag("--ratios", Ratios,
                 "Instead, measure the gate itself against its speed targets");
    App.add_option(UnderValgrindOption.str(), ValgrindCounts, "")->group("");
    App.add_flag_callback(TimeOnlyOption.str(),
                          [&] { Measure.Timing.Examines = false; })
        ->group("");
  }

  Expected<Exit> run() override {
    if (Measure.Timing.Repetitions < 1 || Measure.Timing.Repetitions > 1000)
      return makeError("--repetitions must be from 1 to 1000");
    if (!(Measure.Timing.MinSeconds > 0 && Measure.Timing.MinSeconds <= 600))
      return makeError("--min-time must be above 0 and at most 600");
    Expected<suite::Config> Project = Shared.project();
    if (!Project)
      return Project.takeError();
    if (Error Failure = Ratios ? doRatios(*Project) : doBenchmarks(*Project))
      return Failure;
    return Exit::Ok;
  }

  Error doBenchmarks(const suite::Config &Project) {
    Expected<Chosen> C = choose(Project, Shared.Asked);
    if (!C)
      return C.takeError();
    if (!ValgrindCounts.empty())
      return countUnderValgrind(C->Benchmarks, ValgrindCounts, Measure.Jobs,
                                outs());
    if (C->Sampled < C->Candidates.size())
      tellProgress(formatv("a sample of {0} of the {1} cells; --sample takes "
                           "more",
                           C->Sampled, C->Candidates.size()));
    if (List) {
      for (const Benchmark &B : C->Benchmarks)
        outs() << B.Name << "\n";
      return Error::success();
    }
    if (Error Missing = Shared.counter().moveInto(Measure.CountWith))
      return Missing;
    Results R = emptyResults(Project);
    if (Error Failure =
            measure(C->Benchmarks, Shared.Asked, Measure, tellProgress)
                .moveInto(R.Benchmarks))
      return Failure;
    return save(Project, R);
  }

  Error doRatios(const suite::Config &Project) {
    if (List) {
      outs() << join(ratioNames(), "\n") << "\n";
      return Error::success();
    }
    Results R = emptyResults(Project);
    if (Error Failure = measureRatios(Project, Shared.Asked,
                                      Measure.Timing.Repetitions, tellProgress)
                            .moveInto(R.Ratios))
      return Failure;
    return save(Project, R);
  }

  Results emptyResults(const suite::Config &Project) const {
    return {.From = currentProvenance(Project.Dir),
            .Counter = name(Measure.CountWith).str(),
            .Filters = Shared.Asked.filters()};
  }

  Error save(const suite::Config &Project, const Results &R) const {
    writeResultsText(outs(), R);
    Path File =
        (Out.empty() ? Project.resolve(Project.Out) : Path(Out)) / "bench.json";
    if (Error Failure =
            writeFile(File, [&](raw_ostream &To) { writeResults(To, R); }))
      return Failure;
    outs() << "Results: " << File.native() << "\n";
    return Error::success();
  }
};

RegisterCommand<Bench>
    BenchEntry("bench", "Measure emission, or your own compiler",
               "irgate bench\n"
               "irgate bench --filter emit --style elf --out head\n"
               "irgate bench --suite clang --sample 20\n"
               "irgate bench --ratios");

} // namespace
} // namespace irgate::cli
