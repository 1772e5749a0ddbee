// The cells that another compiler makes, by a command.
#include "irgate/core/util/Message.h"
#include "irgate/harness/project/Build.h"
#include "irgate/harness/project/Cache.h"
#include "irgate/harness/reading/AsWritten.h"
#include "irgate/harness/suite/Producer.h"

#include <llvm/Support/Program.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::suite {

char CommandError::ID;

Arguments commandFor(const Arguments &Command, const Cell &C,
                     const Path &Output) {
  const Arguments &Flags = C.Form->Varied.Flags;
  Arguments Spliced;
  for (const std::string &Word : Command)
    if (Word == "{variant}")
      append_range(Spliced, Flags);
    else
      Spliced.push_back(Word);
  if (!mentions(Command, "{variant}"))
    append_range(Spliced, Flags);
  return fillPlaceholders(
      Spliced,
      {{"input", (C.Input.starts_with("-") ? "./" : "") + C.Input.str()},
       {"output", Output},
       {"target", C.Target->Name},
       {"style", C.Form->Style.str()},
       {"variant", join(Flags, " ")},
       {"plugin",
        mentions(Command, "{plugin}") ? ownFile("irgate-passes.so") : ""}});
}

Error checkProgram(const Config &C, const Arguments &Command) {
  StringRef Program = Command[0];
  if (Program == BuildsCompiler)
    return Error::success();
  if (Program.contains('/')
          ? sys::fs::can_execute(C.resolve(Command[0]).native())
          : bool(sys::findProgramByName(Program)))
    return Error::success();
  return makeError("there is no program '{0}' {1}", Program,
                   Program.contains('/') ? "that can be run" : "on PATH");
}

Expected<Arguments> baselineCommand(const Config &C, const Suite &S,
                                    StringRef Given) {
  std::error_code Ignored;
  Arguments Command = fs::is_regular_file(Given.str(), Ignored)
                          ? Arguments{Given.str()}
                          : splitCommand(Given);
  if (Command.empty())
    return makeError("the command is empty");
  if (Error Bad = S.Build ? project::checkCompiler(Command)
                          : checkPlaceholders(Command))
    return Bad;
  // It was typed here, but runs in the configuration's folder.
  if (StringRef(Command[0]).contains('/') && fs::exists(Command[0], Ignored))
    Command[0] = fs::absolute(Command[0]);
  if (Error Missing = checkProgram(C, Command))
    return Missing;
  if (S.Build || mentions(Command, "{input}"))
    return Command;
  Arguments Rest = S.Source->baselineArguments(S);
  if (Rest.empty())
    return makeError(
        "the suite '{0}' has no command, so this one needs {{input}", S.Name);
  append_range(Command, Rest);
  return Command;
}

/// The error of a command that ended in this way, with what it printed.
static Error commandFailure(const Invocation &Call, StringRef Ending,
                            const ProcessResult &Run, const Path &Scratch) {
  std::string Message = (Call.Command[0] + " " + Ending).str();
  bool OutputIsIR = Call.Output.empty();
  for (StringRef Said :
       {StringRef(Run.Err), OutputIsIR ? "" : StringRef(Run.Out)}) {
    constexpr size_t MostShown = 4000;
    if (Said = Said.trim(); Said.empty())
      continue;
    SmallVector<StringRef> Parts;
    Said.take_front(MostShown).split(Parts, Scratch.native() + "/");
    Message +=
        "\n" + join(Parts, "") + (Said.size() > MostShown ? "\n..." : "");
  }
  return make_error<CommandError>(Message, Run.End == ProcessResult::TimedOut);
}

Expected<Invocation> Producer::invocationOf(const Config &Project,
                                            const Arguments &Command,
                                            const Cell &C,
                                            const Path &Output) const {
  return Invocation{commandFor(Command, C, Output), Project.Dir,
                    C.suite().Environment,
                    mentions(Command, "{output}") ? Output : ""};
}

Expected<Artefact> runInvocation(const Config &Project, const Suite &S,
                                 const Invocation &Call, const Path &Scratch) {
  constexpr uint64_t MostOutput = 256 << 20;
  // An empty folder each time, so that no cell can pass on another's output.
  Path Folder = fs::absolute(Scratch);
  fs::remove_all(Folder);
  fs::create_directories(Folder);
  Expected<reading::Llvms> Named = llvmsOf(Project, S);
  if (!Named)
    return Named.takeError();
  Arguments Environment = reading::traceLibraries(Folder);
  append_range(Environment, Call.Environment);
  ProcessOptions Options{.Directory = Call.Folder,
                         .Environment = Environment,
                         .TimeoutSeconds = S.TimeoutSeconds,
                         .MemoryBytes = S.MemoryBytes,
                         .OutputBytes = S.Build ? 4 * MostOutput : MostOutput};
  if (S.Build)
    project::settleEnvironment(Options, Folder);
  Expected<ProcessResult> Run =
      S.Build && Project.Cache
          ? Project.Cache->run(Call.Command, Options, Folder)
          : runProcess(Call.Command, Options);
  if (!Run)
    return make_error<CommandError>(toString(Run.takeError()), false);
  if (!Run->ok())
    return commandFailure(Call, Run->ending(), *Run, Folder);
  bool ToFile = !Call.Output.empty();
  std::string Bytes =
      ToFile ? expectedToOptional(readFile(Call.Output)).value_or("")
             : std::move(Run->Out);
  // LLVM would take nothing for a valid, empty module.
  if (Bytes.empty())
    return commandFailure(
        Call,
        ToFile ? "wrote nothing to {output}"
               : "wrote nothing to standard output, and has no {output}",
        *Run, Folder);
  if (!reading::hasCode(Bytes))
    return commandFailure(Call, "wrote no IR, only comments or blank lines",
                          *Run, Folder);
  return Artefact{"output",
                  std::move(Bytes),
                  {std::move(*Named), reading::tracedLlvms(Folder)},
                  nullptr,
                  Run->CpuSeconds};
}

Expected<Artefact> produceByCommand(const Config &Project,
                                    const Arguments &Command, const Cell &C,
                                    const Path &Scratch) {
  Expected<Invocation> Call = C.suite().Source->invocationOf(
      Project, Command, C, fs::absolute(Scratch) / "output.ll");
  if (!Call)
    return Call.takeError();
  return runInvocation(Project, C.suite(), *Call, Scratch);
}

namespace {
class CommandProducer final : public Producer {
  std::string describe(const Suite &S) const override {
    return quoteCommand(S.Command);
  }

  Error addCells(const Config &Project, const Suite &S, const Selector &,
                 Matrix &Into) const override {
    std::vector<Cell> Blanks;
    for (const NamedTarget &T : S.Targets)
      Into.addBlanks(Blanks, S, T);
    return Into.addCaseFiles(Project, S, Blanks);
  }

  Expected<Artefact> produce(const Cell &C, Workspace &Work,
                             LLVMContext &) const override {
    return produceByCommand(Work.Project, C.suite().Command, C,
                            Work.Scratch / "produce");
  }

  Arguments baselineArguments(const Suite &S) const override {
    return {S.Command.begin() + 1, S.Command.end()};
  }
};
} // namespace

const Producer &commandProducer() {
  static const CommandProducer Only;
  return Only;
}

} // namespace irgate::suite
