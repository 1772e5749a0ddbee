// Each side is a command line of irgate bench, so the two builds need have
// nothing in common but that command and bench.json.
#include "irgate/harness/bench/Interleave.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>

#include <random>

using namespace llvm;

namespace irgate::bench {
namespace {

struct Side {
  StringRef Name;
  std::string Irgate;
  Selection Asked;
  bool OfCompiler = false;

  Expected<Results> bench(const Arguments &Options, const Path &Out) const {
    Arguments Command{Irgate, "bench", "--out", Out};
    append_range(Command, Options);
    append_range(Command, Asked.options());
    std::filesystem::remove(Out / "bench.json");
    Expected<ProcessResult> Run =
        runProcess(Command, {.TimeoutSeconds = 24 * 3600});
    if (!Run)
      return inContext("the " + Name, Run.takeError());
    if (!Run->ok())
      return makeError("the {0}: {1} bench {2}\n{3}", Name, Irgate,
                       Run->ending(),
                       StringRef(Run->Err).take_back(2000).trim());
    return loadResults(Out);
  }

  /// One benchmark, timed once.
  Expected<Result> time(const std::string &Benchmark, const Path &Out) const {
    Side Narrowed = *this;
    Narrowed.Asked.Filters = {exactFilter(Benchmark)};
    Arguments Options{"--counter=none", "--repetitions=1"};
    // Another build of irgate may not know this option, and has no use for it.
    if (OfCompiler)
      Options.push_back(TimeOnlyOption.str());
    Expected<Results> R = Narrowed.bench(Options, Out);
    if (!R)
      return R.takeError();
    if (R->Benchmarks.size() != 1 || !R->Benchmarks[0].Values[Metric::Time])
      return makeError("the {0} gave no time for {1}", Name, Benchmark);
    return std::move(R->Benchmarks[0]);
  }

  /// A glob, since a plain name would take the names under it too.
  static std::string exactFilter(StringRef Name) {
    std::string Glob;
    for (char C : Name)
      Glob += isAlnum(C) ? std::string{C} : std::string{'\\', C};
    return Glob;
  }
};

} // namespace

/// Each side takes each place in a round equally often.
static Error timeInTurns(const Side &Base, const Side &Head, unsigned Rounds,
                         const Path &Out, Result &OfBase, Result &OfHead) {
  std::vector<double> Times[3], CpuTimes[3];
  const Side *Sides[] = {&Base, &Head, &Base};
  std::array<size_t, 3> Order{0, 1, 2};
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    for (size_t Which : Order) {
      Expected<Result> Once = Sides[Which]->time(OfHead.Name, Out);
      if (!Once)
        return Once.takeError();
      Times[Which].push_back(*Once->Values[Metric::Time]);
      CpuTimes[Which].push_back(Once->CpuTime.value_or(Times[Which].back()));
    }
    std::next_permutation(Order.begin(), Order.end());
  }
  OfBase.setTimes(Times[0]);
  OfHead.setTimes(Times[1]);
  OfBase.setCpuTimes(CpuTimes[0]);
  OfHead.setCpuTimes(CpuTimes[1]);
  OfBase.ControlTimes = Times[2];
  return Error::success();
}

Expected<std::pair<Results, Results>>
measureInterleaved(const suite::Config &Project, const Selection &Asked,
                   const InterleaveOptions &Options, Progress ShowProgress) {
  Expected<Chosen> Own = choose(Project, Asked);
  if (!Own)
    return Own.takeError();
  bool OfCompilers = all_of(Own->Benchmarks, [](const Benchmark &B) {
    return B.Runs == Benchmark::Command;
  });
  auto MakeSide = [&](StringRef Name, const std::string &Program) {
    Side S{Name, OfCompilers ? ownExecutable() : Program, Asked, OfCompilers};
    S.Asked.Compiler = OfCompilers ? Program : "";
    return S;
  };
  Side Base = MakeSide("base", Options.Base),
       Head = MakeSide("head", Options.Head);
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();

  Results Before, After;
  for (auto [Build, Into] :
       {std::pair(&Base, &Before), std::pair(&Head, &After)}) {
    ShowProgress("measuring the " + Build->Name);
    if (Error Failure =
            Build
                ->bench({"--counter=" + name(Options.CountWith).str(),
                         "--repetitions=1"},
                        Scratch->path())
                .moveInto(*Into))
      return Failure;
  }
  Before.Job = After.Job = utohexstr(std::random_device()());

  StringMap<Result *> InBase;
  for (Result &B : Before.Benchmarks)
    InBase[B.Name] = &B;
  for (auto [Index, B] : enumerate(After.Benchmarks)) {
    if (!InBase.contains(B.Name))
      continue;
    ShowProgress(formatv("timing {0} of {1}: {2}", Index + 1,
                         After.Benchmarks.size(), B.Name));
    if (Error Failure = timeInTurns(Base, Head, Options.Rounds, Scratch->path(),
                                    *InBase[B.Name], B))
      return Failure;
  }
  return std::pair(std::move(Before), std::move(After));
}

} // namespace irgate::bench
