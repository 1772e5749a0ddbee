#include "irgate/harness/ratios/RatioSides.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Results.h"
#include "irgate/harness/bench/Stages.h"
#include "irgate/harness/history/History.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/run/Plan.h"
#include "irgate/harness/run/WorkerSide.h"
#include "irgate/harness/support/Linux.h"

#include <llvm/Transforms/Utils/Cloning.h>

#include <random>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace irgate::bench {

static double cpuNanoseconds() {
  timespec Now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &Now);
  return Now.tv_sec * 1e9 + Now.tv_nsec;
}

static Expected<ProcessResult> runIrgate(Arguments Command) {
  Command.insert(Command.begin(), ownExecutable());
  Expected<ProcessResult> Run =
      runProcess(Command, {.TimeoutSeconds = 24 * 3600});
  if (Run && !Run->ok())
    return makeError("{0} {1}\n{2}", quoteCommand(Command), Run->ending(),
                     StringRef(Run->Out.empty() ? Run->Err : Run->Out)
                         .take_back(4000)
                         .trim());
  return Run;
}

static Expected<ProcessResult> runTool(Arguments Command) {
  std::optional<std::string> Tool = findTool(Command[0]);
  if (!Tool)
    return makeError("LLVM's {0} is not installed", Command[0]);
  Command[0] = *Tool;
  return runProcess(Command);
}

Expected<GateSides::Times> GateSides::gate(report::Level Level, unsigned Jobs) {
  Arguments Command{"run",       "--out",           Scratch,
                    "--level",   name(Level).str(), "--jobs",
                    utostr(Jobs)};
  append_range(Command, Asked.gateOptions());
  double Start = run::monotonicSeconds();
  Expected<ProcessResult> Run = runIrgate(Command);
  double Seconds = run::monotonicSeconds() - Start;
  if (!Run)
    return Run.takeError();
  if (Error Bad = report::loadReport(Scratch).moveInto(Last))
    return Bad;
  erase_if(Last.Cells, [&](const report::Cell &C) {
    return C.Result != report::Status::Pass || C.Passed != Level;
  });
  if (Last.Cells.empty())
    return makeError("no cell passes the level '{0}'", name(Level));
  double Scale = 1e9 / Last.Cells.size();
  return Times{Run->CpuSeconds * Scale, Seconds * Scale};
}

/// A process for every cell would take a quarter of an hour, and most of its
/// cost is the same for each.
std::vector<const report::Cell *> GateSides::sample() const {
  constexpr size_t Most = 100;
  size_t Size = std::min(Most, Last.Cells.size());
  std::vector<const report::Cell *> Cells(Size);
  for (size_t I = 0; I < Size; ++I)
    Cells[I] = &Last.Cells[I * Last.Cells.size() / Size];
  return Cells;
}

/// Writes cell.ll.
Expected<double> GateSides::emit(const report::Cell &C) const {
  Expected<ProcessResult> Run = runIrgate(
      {"emit", Project.resolve(C.Input.str()), "--target", C.Target.str(),
       "--style", C.Style.str(), "-o", Scratch / "cell.ll"});
  if (!Run)
    return Run.takeError();
  return Run->CpuSeconds * 1e9;
}

Expected<double> GateSides::processes() const {
  double Sum = 0;
  Path IR = Scratch / "cell.ll";
  for (const report::Cell *C : sample()) {
    Expected<double> Emitting = emit(*C);
    if (!Emitting)
      return Emitting;
    Sum += *Emitting;
    for (const Arguments &Command :
         {Arguments{"opt", "-passes=verify", "-disable-output", IR},
          Arguments{"llvm-diff", Project.resolve(C->Golden.str()), IR}}) {
      Expected<ProcessResult> Run = runTool(Command);
      if (!Run)
        return Run.takeError();
      Sum += Run->CpuSeconds * 1e9;
    }
  }
  return Sum / sample().size();
}

Expected<double> GateSides::llc() const {
  double Sum = 0, Compiled = 0;
  for (const report::Cell *C : sample()) {
    if (Error Failure = emit(*C).takeError())
      return Failure;
    Expected<ProcessResult> Run =
        runTool({"llc", "-O0", "-filetype=obj", Scratch / "cell.ll", "-o",
                 Scratch / "cell.o"});
    if (!Run)
      return Run.takeError();
    // A few targets need options that the gate knows and llc does not.
    if (Run->ok()) {
      Sum += Run->CpuSeconds * 1e9;
      ++Compiled;
    }
  }
  if (!Compiled)
    return makeError("llc compiles none of the cells");
  return Sum / Compiled;
}

static Expected<double> timeReference(const suite::Cell &C) {
  LLVMContext Context;
  auto Finished =
      produceModule(*C.Case->Loaded, *C.Target->Known, styleOf(C), Context);
  if (!Finished)
    return Finished.takeError();
  double Start = cpuNanoseconds();
  {
    // A clone shares its original's context, so a new one is only paid for.
    LLVMContext Unused;
    std::unique_ptr<Module> Clone = CloneModule(**Finished);
    if (Error Invalid = ir::verify(*Clone))
      return Invalid;
    run::printModule(*Clone);
  }
  return cpuNanoseconds() - Start;
}

Expected<double> GateSides::reference() const {
  Expected<suite::Selector> Wanted = Asked.selector();
  if (!Wanted)
    return Wanted.takeError();
  Expected<run::Plan> P = run::makePlan(Project, {*Wanted});
  if (!P)
    return P.takeError();
  StringSet<> Passed;
  for (const report::Cell &C : Last.Cells)
    Passed.insert(C.id());
  double Sum = 0;
  for (const suite::Cell &C : P->Matrix.Cells) {
    if (!Passed.contains(run::cellId(C)))
      continue;
    Expected<double> Time = timeReference(C);
    if (!Time)
      return Time;
    Sum += *Time;
  }
  return Sum / Passed.size();
}

Expected<double> timeModules(unsigned Count) {
  std::string Text = manyModules(Count);
  core::Target T = cantFail(core::findTarget("x86_64-unknown-linux-gnu"));
  core::Backend B;
  double Start = cpuNanoseconds();
  Expected<cases::Case> C = cases::parseCase(Text, "case.json");
  if (!C)
    return C.takeError();
  if (Error Failure = produceAndPrint(*C, T, core::Style::Elf, B).takeError())
    return Failure;
  return cpuNanoseconds() - Start;
}

/// One cell for each case, which is the most memory that a cell can take.
static Arguments generating(unsigned Count, const Path &Scratch) {
  return {"run",
          "--out",
          Scratch,
          "--generate",
          utostr(Count),
          "--size=1",
          "--target=x86_64-unknown-linux-gnu",
          "--style=elf"};
}

Expected<double> timeGenerated(unsigned Count, const Path &Scratch) {
  Expected<ProcessResult> Run = runIrgate(generating(Count, Scratch));
  if (!Run)
    return Run.takeError();
  return Run->CpuSeconds * 1e9;
}

Expected<double> timeHistory(unsigned Count, const Path &Scratch) {
  Path Folder = Scratch / ("history-" + utostr(Count));
  Results R;
  for (const Benchmark &B : stageBenchmarks({}))
    R.Benchmarks.push_back({B.Name, B.Stage, B.Target});
  std::minstd_rand Noise(Count);
  for (unsigned Commit = 0; Commit < Count; ++Commit) {
    R.From.Commit = utostr(Commit);
    for (Result &B : R.Benchmarks)
      for (Metric M : Metrics)
        B.Values[M] = 1'000'000 + Noise() % 1000;
    if (Error Failure =
            writeFile(Folder / R.From.Commit / "bench.json",
                      [&](raw_ostream &Out) { writeResults(Out, R); }))
      return Failure;
  }
  double Start = cpuNanoseconds();
  if (Error Failure =
          history::writeDashboard(Folder, Scratch / "history.html").takeError())
    return Failure;
  return cpuNanoseconds() - Start;
}

Expected<double> peakOfGenerated(unsigned Cells, const Path &Scratch) {
  uint64_t Together = 0;
  std::jthread Watch([&](const std::stop_token &Stop) {
    for (; !Stop.stop_requested(); usleep(250'000))
      Together = std::max(Together, os::residentBytesUnder(getpid()));
  });
  Expected<ProcessResult> Run = runIrgate(generating(Cells, Scratch));
  Watch = {};
  if (!Run)
    return Run.takeError();
  // The kernel knows the exact peak of the largest, which a poll can miss.
  return std::max(Together, Run->PeakBytes);
}

} // namespace irgate::bench
