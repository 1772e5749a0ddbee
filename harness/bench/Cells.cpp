#include "irgate/harness/bench/Cells.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/PassTimes.h"
#include "irgate/harness/bench/Stages.h"
#include "irgate/harness/run/Plan.h"
#include "irgate/harness/suite/Producer.h"

using namespace llvm;
using irgate::suite::Cell;

namespace irgate::bench {

std::string benchmarkName(const Cell &C) { return "produce/" + run::cellId(C); }

/// A compiler that fails, or writes no IR, is fast for the wrong reason.
/// Returns the compiler's name.
static Expected<std::string> checkProduces(const suite::Config &Project,
                                           const Cell &C,
                                           const Arguments &Command,
                                           const Path &Scratch) {
  Expected<suite::Artefact> Made =
      produceByCommand(Project, Command, C, Scratch);
  if (!Made)
    return Made.takeError();
  Expected<reading::Reading> Read =
      reading::read(Made->Bytes, Made->Name, Made->From);
  if (!Read)
    return Read.takeError();
  return compilerName(
      Read->Units.empty() ? "" : StringRef(Read->Units[0].Text),
      expectedToOptional(readFile(Project.resolve(C.Input.str()))).value_or(""),
      Command[0], Made->From.Loaded);
}

static ProcessOptions processOptions(const suite::Invocation &Call,
                                     const suite::Suite &S, bool IsEmulated) {
  constexpr double Slowdown = 50;
  return {.Directory = Call.Folder,
          .Environment = Call.Environment,
          .TimeoutSeconds = S.TimeoutSeconds * (IsEmulated ? Slowdown : 1),
          .MemoryBytes = IsEmulated ? 0 : S.MemoryBytes};
}

static Expected<IterationResult> runCommand(const Arguments &Launched,
                                            const suite::Invocation &Call,
                                            const ProcessOptions &Options) {
  Expected<ProcessResult> Run = runProcess(Launched, Options);
  if (!Run)
    return Run.takeError();
  if (!Run->ok())
    return makeError("{0} {1}\n{2}", Call.Command[0], Run->ending(),
                     StringRef(Run->Err).take_back(2000).trim());
  std::error_code NoFile;
  uint64_t Size = file_size(Call.Output, NoFile);
  return IterationResult{NoFile ? Run->Out.size() : Size, Run->CpuSeconds};
}

static Expected<Workload> commandWorkload(const suite::Config &Project,
                                          const Cell &C,
                                          const Arguments &Command,
                                          const Launcher &Via) {
  Expected<ScratchDir> Created = ScratchDir::create();
  if (!Created)
    return Created.takeError();
  auto Scratch = std::make_shared<ScratchDir>(std::move(*Created));
  if (Error Failure =
          checkProduces(Project, C, Command, Scratch->path()).takeError())
    return Failure;

  suite::Invocation Call;
  if (Error Failure =
          C.suite()
              .Source
              ->invocationOf(Project, Command, C,
                             absolute(Scratch->path()) / "output.ll")
              .moveInto(Call))
    return Failure;
  ProcessOptions Options = processOptions(Call, C.suite(), Via.Emulates);
  Arguments Launched = Via.Words;
  append_range(Launched, Call.Command);
  return [=]() -> Iteration {
    // A build tool would skip its work if the last output were still there.
    remove_all(Scratch->path());
    create_directory(Scratch->path());
    return [=] { return runCommand(Launched, Call, Options); };
  };
}

static Error examineCommand(const suite::Config &Project, const Cell &C,
                            const Arguments &Command, Result &Into) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  if (Error Failure = checkProduces(Project, C, Command, Scratch->path())
                          .moveInto(Into.Compiler))
    return Failure;
  Expected<suite::Invocation> Call = C.suite().Source->invocationOf(
      Project, Command, C, absolute(Scratch->path()) / "timed.ll");
  if (!Call)
    return Call.takeError();
  if (!askForPassTimes(Into.Compiler, Call->Command, Call->Environment))
    return Error::success();

  // Other load only adds time, so each pass gets its least of a few runs.
  constexpr unsigned Runs = 3;
  for (unsigned Left = Runs; Left--;) {
    Expected<ProcessResult> Run = runProcess(
        Call->Command, processOptions(*Call, C.suite(), /*IsEmulated=*/false));
    if (!Run)
      return Run.takeError();
    // A wrapper may refuse the option. The measurement stands without it.
    if (!Run->ok())
      break;
    for (const auto &[Pass, Time] : readPassTimes(*Run)) {
      double &Least = Into.Passes.try_emplace(Pass, Time).first->second;
      Least = std::min(Least, Time);
    }
  }
  return Error::success();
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
    B.SetUp = [&C](const Launcher &) { return coreWorkload(C); };
    return B;
  }
  Arguments Command = C.suite().Command;
  if (!Compiler.empty())
    if (Error Bad =
            baselineCommand(Project, C.suite(), Compiler).moveInto(Command))
      return Bad;
  B.Runs = Benchmark::Command;
  B.SetUp = [&Project, &C, Command](const Launcher &Via) {
    return commandWorkload(Project, C, Command, Via);
  };
  B.Examine = [&Project, &C, Command](Result &Into) {
    return examineCommand(Project, C, Command, Into);
  };
  return B;
}

} // namespace irgate::bench
