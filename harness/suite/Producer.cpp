#include "irgate/harness/suite/Producer.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cases/Generate.h"
#include "irgate/harness/ir/Load.h"

#include <llvm/Support/Program.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::suite {

char CommandError::ID;

using Produced = Expected<std::unique_ptr<Module>>;

cases::Case generatedCase(const CaseInput &Input) {
  return cases::generateCase(Input.Seed, Input.Of->Generate.Size);
}

static bool mentions(const Arguments &Command, StringRef Placeholder) {
  return any_of(Command,
                [&](StringRef Word) { return Word.contains(Placeholder); });
}

/// Beside the binary in a build tree, and under lib/ in an installed one.
static Path pluginPath() {
  Path Bin = Path(ownExecutable()).parent_path();
  std::error_code Ignored;
  if (Path Built = Bin / "irgate-passes.so"; fs::exists(Built, Ignored))
    return Built;
  return Bin.parent_path() / "lib/irgate/irgate-passes.so";
}

Arguments commandFor(const Arguments &Command, const Cell &C,
                     const Path &Output) {
  CellName Name = C.name();
  bool HasFlags = C.Varied && C.suite().By == Suite::Producer::Command;
  Arguments Flags = HasFlags ? C.Varied->Flags : Arguments(), Spliced;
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
       {"target", Name.Target.str()},
       {"style", Name.Style.str()},
       {"variant", join(Flags, " ")},
       {"plugin", mentions(Command, "{plugin}") ? pluginPath() : ""}});
}

Error checkProgram(const Config &C, const Arguments &Command) {
  StringRef Program = Command[0];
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
  if (Error Bad = checkPlaceholders(Command))
    return Bad;
  // It was typed here, but runs in the configuration's folder.
  if (StringRef(Command[0]).contains('/') && fs::exists(Command[0], Ignored))
    Command[0] = fs::absolute(Command[0]);
  if (Error Missing = checkProgram(C, Command))
    return Missing;
  if (mentions(Command, "{input}"))
    return Command;
  if (S.By == Suite::Producer::Command)
    append_range(Command, drop_begin(S.Command));
  else if (S.By == Suite::Producer::Core)
    append_range(Command, Arguments{"emit", "{input}", "--target", "{target}",
                                    "--style", "{style}"});
  else
    return makeError(
        "the suite '{0}' has no command, so this one needs {{input}", S.Name);
  return Command;
}

namespace {
class CoreProducer : public Producer {
public:
  explicit CoreProducer(core::Backend &B) : B(B) {}

  Produced produce(const Cell &C, LLVMContext &Context) override {
    return cases::produceModule(*describe(C), *C.Target->Known, C.Style,
                                Context, &B);
  }

  const cases::Case *describe(const Cell &C) override {
    if (C.Case->Loaded)
      return C.Case->Loaded.get();
    if (std::exchange(GeneratedFor, C.Case) != C.Case)
      Generated = generatedCase(*C.Case);
    return &Generated;
  }

private:
  core::Backend &B;
  const CaseInput *GeneratedFor = nullptr;
  cases::Case Generated;
};

class FileProducer : public Producer {
public:
  explicit FileProducer(const Config &Project) : Project(Project) {}

  Produced produce(const Cell &C, LLVMContext &Context) override {
    Expected<std::string> Bytes = readFile(Project.resolve(C.Input.str()));
    if (!Bytes)
      return Bytes.takeError();
    if (Bytes->empty())
      return makeError("{0}: the file is empty", C.Input);
    return ir::parse({*Bytes, C.Input}, Context);
  }

private:
  const Config &Project;
};

class CommandProducer : public Producer {
public:
  CommandProducer(const Config &Project, Arguments Command, Path Scratch)
      : Project(Project), Command(std::move(Command)),
        Scratch(std::move(Scratch)) {}

  Produced produce(const Cell &C, LLVMContext &Context) override {
    // An empty folder each time, so that no cell can pass on another's output.
    fs::remove_all(Scratch);
    fs::create_directories(Scratch);
    Path Output = Scratch / "output.ll";
    Expected<ProcessResult> Run =
        runProcess(commandFor(Command, C, Output),
                   {.Directory = Project.Dir,
                    .Environment = C.suite().Environment,
                    .TimeoutSeconds = C.suite().TimeoutSeconds,
                    .MemoryBytes = C.suite().MemoryBytes,
                    .OutputBytes = MostOutput});
    if (!Run)
      return make_error<CommandError>(toString(Run.takeError()), false);
    if (!Run->ok())
      return failure(Run->ending(), *Run);
    bool ToFile = mentions(Command, "{output}");
    std::string Bytes = ToFile
                            ? expectedToOptional(readFile(Output)).value_or("")
                            : std::move(Run->Out);
    // LLVM would take nothing for a valid, empty module.
    if (Bytes.empty())
      return failure(
          ToFile ? "wrote nothing to {output}"
                 : "wrote nothing to standard output, and has no {output}",
          *Run);
    return ir::parse({Bytes, "output"}, Context);
  }

private:
  static constexpr uint64_t MostOutput = 256 << 20;

  Error failure(StringRef Ending, const ProcessResult &Run) const {
    std::string Message = (Command[0] + " " + Ending).str();
    bool OutputIsIR = !mentions(Command, "{output}");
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
    return make_error<CommandError>(Message,
                                    Run.End == ProcessResult::TimedOut);
  }

  const Config &Project;
  Arguments Command;
  Path Scratch;
};
} // namespace

std::unique_ptr<Producer>
makeCommandProducer(const Config &C, Arguments Command, const Path &Scratch) {
  return std::make_unique<CommandProducer>(C, std::move(Command),
                                           fs::absolute(Scratch));
}

std::unique_ptr<Producer> makeProducer(const Config &C, const Suite &S,
                                       const Path &Scratch, core::Backend &B) {
  if (S.By == Suite::Producer::Command)
    return makeCommandProducer(C, S.Command, Scratch);
  if (S.By == Suite::Producer::Files)
    return std::make_unique<FileProducer>(C);
  return std::make_unique<CoreProducer>(B);
}

} // namespace irgate::suite
