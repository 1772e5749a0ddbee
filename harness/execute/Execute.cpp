// A cell becomes a program in three steps: its transcript is predicted, a copy
// of its module gets probes and is compiled, and LLD links that with the
// runtime. Starting the linker and the runner is most of the cost, and many
// targets differ in nothing that reaches the object, so the workers of a run
// do not repeat a step that has passed with the same bytes and command.
#include "irgate/harness/execute/Execute.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/harness/execute/Lower.h"
#include "irgate/harness/execute/Probes.h"
#include "irgate/harness/execute/Repack.h"
#include "irgate/harness/execute/Runtime.h"
#include "irgate/harness/execute/Tools.h"
#include "irgate/harness/execute/Transcript.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <set>

using namespace llvm;

namespace irgate::execute {

namespace {
struct Equipment {
  Toolchain Tools;
  std::optional<Runtime> Support;
};
} // namespace

static Error stopped(const Twine &Why) {
  return make_error<Setback>(Outcome::Stopped, Why);
}

/// A limit of the runtime or of a linker script, which says so in these words.
static Error checkRoom(StringRef Said) {
  size_t At = Said.find("no room for the ");
  if (At == StringRef::npos)
    return Error::success();
  return stopped("the runtime has " + Said.substr(At).split('\n').first);
}

struct Executor::State {
  Error link(const VerifiedCell &Cell, double TimeoutSeconds);
  Error execute(double TimeoutSeconds);

  Expected<std::string> compile(const VerifiedCell &Cell);
  Error runLinker(double TimeoutSeconds);
  Error checkHelpers(StringRef Said) const;
  Expected<ProcessResult> runProgram(const Arguments &Command,
                                     double TimeoutSeconds) const;
  Error judge(ProcessResult Run) const;
  Error once(const std::string &Key, function_ref<Error()> Step) const;
  std::string keyOf(const Arguments &Command) const {
    return digestOf(fillPlaceholders(Command, {{"target", TargetName}}));
  }
  Arguments fill(const Arguments &Command) const;
  /// Wine runs a file only if its name ends in .exe.
  Path programFile() const { return Scratch / "program.exe"; }

  ScratchDir Assets;
  std::vector<ToolchainRow> UserRows;
  Path Folder;
  StringMap<Equipment> ByTarget;
  core::Backend Backend;

  // These belong to the cell that is being checked.
  Equipment *With = nullptr;
  Path Scratch;
  std::string TargetName, Object, LinkKey;
  const Module *IR = nullptr;
  Prediction Plan;
  Arguments Linker;
  bool HasProgram = false;
};

/// Takes \p Step unless it has passed in some worker. \p Key is the digest of
/// all that it depends on.
Error Executor::State::once(const std::string &Key,
                            function_ref<Error()> Step) const {
  Path Mark = Assets.path() / "passed" / Key;
  if (sys::fs::exists(Mark.native()))
    return Error::success();
  if (Error E = Step())
    return E;
  return writeFile(Mark, "");
}

Arguments Executor::State::fill(const Arguments &Command) const {
  return fillPlaceholders(Command, {{"target", TargetName},
                                    {"assets", Assets.path()},
                                    {"scratch", Scratch / "run"},
                                    {"runtime", Scratch / "runtime.o"},
                                    {"object", Scratch / "cell.o"},
                                    {"program", programFile()}});
}

Expected<std::string> Executor::State::compile(const VerifiedCell &Cell) {
  const Triple &T = Cell.Target.Triple;
  std::unique_ptr<Module> M = CloneModule(Cell.Module);
  if (Error E = addProbes(*M, Cell.Case.Program, Plan, With->Support->Names))
    return E;
  if (Cell.Target.pointerBits() < 64)
    avoidWideHelpers(*M);
  core::CodeOptions Options{.CPU = With->Tools.CPU,
                            .Features = With->Tools.Features,
                            .ABI = With->Tools.ABI,
                            .Reloc = T.isOSBinFormatELF()
                                         ? core::Relocation::Static
                                         : core::Relocation::TargetDefault,
                            .OptLevel = With->Tools.OptLevel};
  Expected<TargetMachine *> Machine = Backend.machineFor(*M, Options);
  if (!Machine)
    return Machine.takeError();
  // No loader sets up thread-local storage here. LLVM emulates it only on some
  // targets; the pass does so on all.
  if (!(*Machine)->useEmulatedTLS() &&
      any_of(M->globals(), [](auto &V) { return V.isThreadLocal(); }))
    if (Error E = core::runPipeline(*M, "emutls", Backend).takeError())
      return E;
  return Backend.compile(*M, core::CodeFormat::Object, Options);
}

/// Stops a cell whose link failed for want of functions that its IR does not
/// name: the back end expected them of a library.
Error Executor::State::checkHelpers(StringRef Said) const {
  Expected<Symbols> Own = symbolsOf(Object);
  if (!Own)
    return Own.takeError();
  std::set<StringRef> Helpers;
  for (StringRef Line : split(Said, '\n')) {
    if (!Line.contains("error:"))
      continue;
    StringRef Name = Line.split("undefined symbol: ").second;
    bool IsHelper = Own->Undefined.contains(Name) && !Name.contains("emutls") &&
                    none_of(IR->global_values(), [&](auto &Symbol) {
                      return Symbol.getName().ltrim("\1_") == Name.ltrim('_');
                    });
    if (!IsHelper)
      return Error::success();
    Helpers.insert(Name);
  }
  if (Helpers.empty())
    return Error::success();
  return stopped("the back end calls " + join(Helpers, ", ") +
                 ", which the runtime lacks");
}

Error Executor::State::runLinker(double TimeoutSeconds) {
  // Remove the last cell's program, or it could run in place of this one's.
  std::error_code Ignored;
  remove(programFile(), Ignored);
  remove(Scratch / "runtime.o", Ignored);
  create_symlink(With->Support->Object, Scratch / "runtime.o", Ignored);
  if (Error E = writeFile(Scratch / "cell.o", Object))
    return E;
  Expected<ProcessResult> Run = runProcess(
      fill(Linker), {.Directory = Folder, .TimeoutSeconds = TimeoutSeconds});
  if (!Run)
    return Run.takeError();
  HasProgram = Run->ok() && exists(programFile(), Ignored);
  if (HasProgram)
    return Error::success();
  if (Error E = checkRoom(Run->Err))
    return E;
  if (Error E = checkHelpers(Run->Err))
    return E;
  return failureOf("the linker " +
                       (Run->ok() ? "made no program" : Run->ending()),
                   *Run, {Scratch, Assets.path()});
}

Error Executor::State::link(const VerifiedCell &Cell, double TimeoutSeconds) {
  auto [Entry, IsNew] = ByTarget.try_emplace(Cell.Target.Name);
  With = &Entry->second;
  TargetName = Cell.Target.Triple.str();
  if (IsNew)
    With->Tools = toolchainFor(Cell.Target, UserRows);
  const Toolchain &Tools = With->Tools;
  if (Tools.Link.empty())
    return stopped(Tools.Reason);
  if (Error E =
          resolveCommand(Folder, Tools.Link, Tools.LinkFlags).moveInto(Linker))
    return E;
  if (!With->Support)
    if (Error E = runtimeFor(Cell.Target, Tools, Folder, Assets.path(),
                             TimeoutSeconds)
                      .moveInto(With->Support))
      return E;

  Plan = predict(Cell.Case, Cell.Style, Cell.Target, Cell.Optimised);
  if (Error E = compile(Cell).moveInto(Object))
    return E;
  IR = &Cell.Module;
  HasProgram = false;
  LinkKey = digestOf({Object, With->Support->Digest, keyOf(Linker)});
  return once(LinkKey, [&] { return runLinker(TimeoutSeconds); });
}

static Error repack(const Path &File) {
  Expected<std::string> Image = readFile(File);
  if (Image)
    Image = repackAsElf(*Image);
  return Image ? writeFile(File, *Image) : Image.takeError();
}

Expected<ProcessResult>
Executor::State::runProgram(const Arguments &Command,
                            double TimeoutSeconds) const {
  constexpr uint64_t MostOutput = 64 << 20;
  if (With->Tools.Loader == "repacked")
    if (Error E = repack(programFile()))
      return E;
  std::error_code Ignored;
  permissions(programFile(), std::filesystem::perms::owner_all, Ignored);
  create_directory(Scratch / "run", Ignored);
  scope_exit CleanUp([&] { remove_all(Scratch / "run", Ignored); });
  return runProcess(Command, {.Directory = Folder,
                              .Environment = fill(With->Tools.Variables),
                              .TimeoutSeconds = TimeoutSeconds,
                              .OutputBytes = MostOutput,
                              .EndsDaemons = true});
}

Error Executor::State::execute(double TimeoutSeconds) {
  const Toolchain &Tools = With->Tools;
  if (Tools.Run.empty())
    return stopped(Tools.Reason);
  if (!Plan.Obstacle.empty())
    return stopped(Plan.Obstacle);
  Expected<Arguments> Runner = resolveCommand(Folder, Tools.Run);
  if (!Runner)
    return Runner.takeError();
  std::string Key =
      digestOf({LinkKey, Tools.Loader, keyOf(*Runner), keyOf(Tools.Variables),
                digestOf(Plan.Transcript)});
  return once(Key, [&]() -> Error {
    if (!HasProgram)
      if (Error E = runLinker(TimeoutSeconds))
        return E;
    Expected<ProcessResult> Run = runProgram(fill(*Runner), TimeoutSeconds);
    return Run ? judge(std::move(*Run)) : Run.takeError();
  });
}

Error Executor::State::judge(ProcessResult Run) const {
  // A simulator may show the program's output as its own diagnostics.
  if (readTranscript(Run.Out).empty() && !readTranscript(Run.Err).empty())
    Run.Out = std::exchange(Run.Err, "");
  std::vector<std::string> Printed = readTranscript(Run.Out);
  std::string Difference = compareTranscripts(Plan.Transcript, Printed);
  if (Run.ok() && Difference.empty())
    return Error::success();
  if (Run.ok() && !Printed.empty())
    if (Error E = checkRoom(Printed.back()))
      return E;
  if (!Printed.empty())
    Run.Out.clear();
  std::string Ending = Run.ok() ? "" : "the program " + Run.ending();
  return failureOf(Ending + (Ending.empty() || Difference.empty() ? "" : "; ") +
                       Difference,
                   Run, {Scratch, Assets.path()});
}

Executor::Executor(std::unique_ptr<State> Self) : Self(std::move(Self)) {}
Executor::~Executor() = default;

Expected<std::unique_ptr<Executor>>
Executor::create(std::vector<ToolchainRow> UserRows, const Path &Folder) {
  Expected<ScratchDir> Assets = ScratchDir::create();
  if (!Assets)
    return Assets.takeError();
  if (Error E = unpackAssets(Assets->path()))
    return E;
  return std::unique_ptr<Executor>(new Executor(std::unique_ptr<State>(
      new State{std::move(*Assets), std::move(UserRows), Folder})));
}

Outcome Executor::link(const VerifiedCell &Cell, const Path &Scratch,
                       double TimeoutSeconds) {
  Self->Scratch = absolute(Scratch);
  return outcomeOf(Self->link(Cell, TimeoutSeconds));
}

Outcome Executor::execute(double TimeoutSeconds) {
  Outcome Result = outcomeOf(Self->execute(TimeoutSeconds));
  if (Result.Ending != Outcome::Stopped &&
      Result.Ending != Outcome::MissingTool)
    Result.Loader = Self->With->Tools.Loader;
  return Result;
}

} // namespace irgate::execute
