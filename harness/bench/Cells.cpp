#include "irgate/harness/bench/Cells.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Stages.h"
#include "irgate/harness/run/Plan.h"
#include "irgate/harness/suite/Producer.h"

using namespace llvm;
using irgate::suite::Cell;

namespace irgate::bench {

std::string benchmarkName(const Cell &C) { return "produce/" + run::cellId(C); }

/// A compiler that fails, or writes no IR, is fast for the wrong reason.
static Error checkProduces(const suite::Config &Project, const Cell &C,
                           const Arguments &Command, const Path &Scratch) {
  Expected<suite::Artefact> Made =
      produceByCommand(Project, Command, C, Scratch);
  if (!Made)
    return Made.takeError();
  return reading::read(Made->Bytes, Made->Name, Made->From).takeError();
}

static Expected<IterationResult> runCommand(const Arguments &Command,
                                            const ProcessOptions &Options,
                                            const Path &Output) {
  Expected<ProcessResult> Run = runProcess(Command, Options);
  if (!Run)
    return Run.takeError();
  if (!Run->ok())
    return makeError("{0} {1}\n{2}", Command[0], Run->ending(),
                     StringRef(Run->Err).take_back(2000).trim());
  std::error_code NoFile;
  uint64_t Size = file_size(Output, NoFile);
  return IterationResult{NoFile ? Run->Out.size() : Size, Run->PeakBytes,
                         Run->CpuSeconds};
}

static Expected<Workload> commandWorkload(const suite::Config &Project,
                                          const Cell &C,
                                          const Arguments &Command,
                                          Arguments Launched) {
  Expected<ScratchDir> Created = ScratchDir::create();
  if (!Created)
    return Created.takeError();
  auto Scratch = std::make_shared<ScratchDir>(std::move(*Created));
  if (Error Failure = checkProduces(Project, C, Command, Scratch->path()))
    return Failure;

  constexpr double ValgrindSlowdown = 50;
  ProcessOptions Options{.Directory = Project.Dir,
                         .Environment = C.suite().Environment,
                         .TimeoutSeconds = C.suite().TimeoutSeconds};
  if (Launched.empty())
    Options.MemoryBytes = C.suite().MemoryBytes;
  else
    Options.TimeoutSeconds *= ValgrindSlowdown;
  Path Output = absolute(Scratch->path()) / "output.ll";
  append_range(Launched, commandFor(Command, C, Output));
  return [=]() -> Iteration {
    // A build tool would skip its work if the last output were still there.
    remove_all(Scratch->path());
    create_directory(Scratch->path());
    return [=] { return runCommand(Launched, Options, Output); };
  };
}

static Workload coreWorkload(const Cell &C) {
  return repeating([&C, B = std::make_unique<core::Backend>()] {
    return produceAndPrint(*C.Case->Loaded, *C.Target->Known, styleOf(C), *B,
                           C.pipelines());
  });
}

Expected<Benchmark> cellBenchmark(const suite::Config &Project, const Cell &C,
                                  StringRef Compiler) {
  Benchmark B{benchmarkName(C), "produce", C.Target->Name};
  if (C.suite().usesCore()) {
    B.SetUp = [&C](const Arguments &) { return coreWorkload(C); };
    return B;
  }
  Arguments Command = C.suite().Command;
  if (!Compiler.empty())
    if (Error Bad =
            baselineCommand(Project, C.suite(), Compiler).moveInto(Command))
      return Bad;
  B.Runs = Benchmark::Command;
  B.SetUp = [&Project, &C, Command](const Arguments &Launcher) {
    return commandWorkload(Project, C, Command, Launcher);
  };
  return B;
}

} // namespace irgate::bench
