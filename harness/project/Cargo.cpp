// A cargo workspace. Cargo builds what the workspace's crates depend on, once
// for each compiler and target, and the wrapper notes how each crate is
// compiled. A cell then runs that command, and asks for IR.
//
// Cargo writes Cargo.lock beside the manifest, so it is shown a copy of the
// workspace that is made of links. It tells what is fresh by times, and a
// compiler by its version alone, so its folder is kept only for as long as the
// cache finds everything unchanged that it read.
#include "irgate/core/util/Message.h"
#include "irgate/harness/project/Cache.h"
#include "irgate/harness/project/RustcWrapper.h"

#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

#include <fcntl.h>
#include <list>
#include <sys/file.h>
#include <unistd.h>

using namespace llvm;
using namespace irgate::suite;
namespace fs = std::filesystem;

namespace irgate::project {
namespace {

struct Crate {
  Path File;
  std::string Key; ///< As crateKey.
};

struct CargoWorkspace {
  Path Root;
  std::map<std::string, Crate> Crates; ///< By the names of their units.
  Arguments Needed;                    ///< As in WrapperSettings.
};

/// What cargo did with one compiler for one target.
struct CargoRun {
  std::map<std::string, Invocation> Crates;
  std::string Complaints; ///< If it failed.
};

} // namespace

/// The cargo of the compiler's own toolchain: a newer one may pass options that
/// the compiler does not know.
static Arguments cargoFor(const Arguments &Program) {
  Arguments Cargo{"cargo"};
  if (ErrorOr<std::string> Found = sys::findProgramByName(Program[0]))
    if (Path Beside = Path(*Found).replace_filename("cargo");
        sys::fs::can_execute(Beside.native()))
      Cargo[0] = fs::absolute(Beside);
  if (Program.back().starts_with("+"))
    Cargo.push_back(Program.back());
  return Cargo;
}

static bool hasByDefault(const Node &Package, StringRef Feature) {
  Arguments On{"default"};
  for (size_t I = 0; I < On.size(); ++I)
    for (const Node &Next : Package["features"].list(On[I]))
      if (!is_contained(On, Next.string()))
        On.push_back(Next.string());
  return is_contained(On, Feature);
}

static CargoWorkspace readMetadata(const Node &Root, reading::Notes &Notes) {
  CargoWorkspace W{Root["workspace_root"].string()};
  Arguments Used;
  for (const Node &Package : Root["packages"].array())
    for (const Node &Dependency : Package["dependencies"].array())
      Used.push_back(Dependency["name"].string());
  for (const Node &Package : Root["packages"].array()) {
    const std::string &Name = Package["name"].string();
    std::string Library;
    for (const Node &Target : Package["targets"].array()) {
      std::string Kind = Target["kind"].strings().at(0);
      bool IsProgram = Kind == "bin";
      const std::string &Own = Target["name"].string();
      std::string Key = crateKey(Name, Own, IsProgram);
      if (Kind == "proc-macro") {
        Notes.insert("skipped: procedural macros, which are no part of the "
                     "program");
        W.Needed.push_back(Key);
      } else if (!all_of(
                     Target.get<Arguments>("required-features"),
                     [&](StringRef F) { return hasByDefault(Package, F); })) {
        if (IsProgram)
          Notes.insert("skipped: programs that need more than the default "
                       "features");
      } else if (IsProgram || Kind.ends_with("lib")) {
        W.Crates[IsProgram ? Name + "/" + Own : Name] = {
            Target["src_path"].string(), Key};
        if (IsProgram)
          Used.push_back(Name);
        else
          Library = Key;
      }
    }
    if (!Library.empty() && is_contained(Used, Name))
      W.Needed.push_back(Library);
  }
  return W;
}

/// Gives \p Copy the folders down to \p Root, and in them a link to everything
/// else, so that a dependency's relative path still leads to it.
static void mirror(const Path &Root, const Path &Copy) {
  std::error_code Ignored;
  Path Real = "/", Inner = Root.relative_path();
  for (auto Part = Inner.begin();; Real /= *Part++) {
    Path Folder = Copy / Real.relative_path();
    Path Own = Part == Inner.end() ? "Cargo.lock" : *Part;
    fs::create_directories(Folder);
    for (const Path &Link : fs::directory_iterator(Folder, Ignored))
      if (!fs::exists(Link, Ignored))
        fs::remove(Link, Ignored);
    for (const Path &Entry : fs::directory_iterator(Real, Ignored))
      if (Entry.filename() != Own)
        fs::create_symlink(Entry, Folder / Entry.filename(), Ignored);
    if (Part == Inner.end())
      return;
  }
}

/// Cargo's locks and its record of what it used, which it writes in every run.
static bool isCargosBookkeeping(StringRef File) {
  StringRef Name = File.rsplit('/').second;
  return Name.starts_with(".global-cache") ||
         Name.starts_with(".package-cache");
}

namespace {
class CargoBuild final : public Build {
public:
  explicit CargoBuild(BuildSettings Settings) : Settings(std::move(Settings)) {}
  ~CargoBuild() override {
    for (int Lock : Locks)
      close(Lock);
  }

private:
  Error load(const Suite &S) {
    if (Loaded)
      return Error::success();
    Path Manifest = Settings.Description;
    std::error_code Ignored;
    if (fs::is_directory(Manifest, Ignored))
      Manifest /= "Cargo.toml";
    if (!fs::exists(Manifest, Ignored))
      return makeError("{0}: there is no such file", Manifest.native());
    Manifest = fs::canonical(Manifest);
    Arguments Command = cargoFor(Compiler(S.Command).Program);
    Command.insert(Command.end(),
                   {"metadata", "--no-deps", "--format-version=1",
                    "--manifest-path", Manifest});
    Expected<ProcessResult> Run =
        runProcess(Command, {.Directory = Manifest.parent_path()});
    if (!Run)
      return Run.takeError();
    if (!Run->ok())
      return makeError("cargo cannot read {0}:\n{1}", Manifest.native(),
                       StringRef(Run->Err).trim());
    return readNode<CargoWorkspace>(
               parseJson(Run->Out, "the output of 'cargo metadata'"),
               [&](const Node &Root) { return readMetadata(Root, Notes); })
        .moveInto(Loaded);
  }

  Expected<std::vector<Unit>> units(const Config &, const Suite &S) override {
    if (Error Bad = load(S))
      return Bad;
    std::vector<Unit> All;
    for (const auto &[Name, C] : Loaded->Crates)
      All.push_back({Name, C.File});
    return All;
  }

  Error prepare(const Config &Project, const Suite &S,
                const Arguments &Command) override {
    for (const NamedTarget &T : S.Targets)
      if (Error Failure = built(Project, S, Command, T.Name).takeError())
        return Failure;
    return Error::success();
  }

  Expected<const CargoRun *> built(const Config &Project, const Suite &S,
                                   const Arguments &Command,
                                   const std::string &Target) {
    if (Error Bad = load(S))
      return Bad;
    if (auto Known = Runs.find({Command, Target}); Known != Runs.end())
      return &Known->second;
    Arguments Words{"cargo",
                    Loaded->Root,
                    Settings.Profile,
                    Target,
                    quoteCommand(S.Environment),
                    quoteCommand(Loaded->Needed)};
    append_range(Words, Command);
    std::string Key = Cache::keyOf(Words);
    Path Folder;
    if (Project.Cache) {
      Folder = Project.Cache->folderFor(Key);
    } else {
      Expected<ScratchDir> Scratch = ScratchDir::create();
      if (!Scratch)
        return Scratch.takeError();
      Folder = Scratches.emplace_back(std::move(*Scratch)).path();
    }
    Folder = fs::canonical(Folder);
    // Runs may share a build that is fresh. One that builds waits for them.
    int Lock = Locks.emplace_back(
        open((Folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    auto IsFresh = [&](int Mode) {
      flock(Lock, Mode);
      mirror(Loaded->Root, Folder / "source");
      return Project.Cache && fs::exists(Folder / "made/done") &&
             Project.Cache->find(Key);
    };
    CargoRun Run;
    if (!IsFresh(LOCK_SH) && !IsFresh(LOCK_EX))
      if (Error Failure = runCargo(Project, S, Command, Target, Key, Folder)
                              .moveInto(Run.Complaints))
        return Failure;
    flock(Lock, LOCK_SH);
    if (Error Bad = recordedCrates(Folder).moveInto(Run.Crates))
      return Bad;
    return &(Runs[{Command, Target}] = std::move(Run));
  }

  /// Returns what cargo said, if it failed.
  Expected<std::string> runCargo(const Config &Project, const Suite &S,
                                 const Arguments &Command,
                                 const std::string &Target, StringRef Key,
                                 const Path &Folder) const {
    constexpr double MostSeconds = 86400;
    Path Copy = Folder / "source" / Loaded->Root.relative_path();
    Path Made = Folder / "made", Lockfile = Copy / "Cargo.lock";
    Inputs Read;
    Read.add(Loaded->Root / "Cargo.lock");
    fs::remove_all(Made);
    fs::remove(Lockfile);
    if (auto Text = expectedToOptional(readFile(Loaded->Root / "Cargo.lock")))
      if (Error Failure = writeFile(Lockfile, *Text))
        return Failure;
    bool HasTarget = Target != DefaultTarget;
    ProcessOptions Options{.Directory = Loaded->Root,
                           .TimeoutSeconds = MostSeconds};
    if (Error Failure =
            installWrapper({Command, Folder, Copy, HasTarget, Loaded->Needed})
                .moveInto(Options.Environment))
      return Failure;
    append_range(Options.Environment, S.Environment);
    Options.Environment.push_back("CARGO_BUILD_BUILD_DIR=" +
                                  (Made / "target").native());
    settleEnvironment(Options, Made);

    Arguments Cargo = cargoFor(Compiler(Command).Program);
    Cargo.insert(Cargo.end(), {"build", "--help"});
    auto Help = expectedToOptional(runProcess(Cargo, Options));
    Cargo.pop_back();
    if (Help && Regex("--keep-going [^(]*$", Regex::Newline).match(Help->Out))
      Cargo.emplace_back("--keep-going");
    Cargo.insert(Cargo.end(),
                 {"--workspace", "--quiet", "--color=never", "--profile",
                  Settings.Profile, "--manifest-path", Copy / "Cargo.toml",
                  "--target-dir", Made / "target"});
    if (HasTarget)
      Cargo.insert(Cargo.end(), {"--target", Target});
    auto IsNoInput = [&](StringRef File) {
      return File == Lockfile.native() || isCargosBookkeeping(File);
    };
    Expected<ProcessResult> Run =
        Project.Cache ? runAndRecord(Cargo, Options, Made, Read, IsNoInput)
                      : runProcess(Cargo, Options);
    if (!Run)
      return Run.takeError();
    if (!Run->ok())
      return "cargo " + Run->ending() + "\n" +
             StringRef(Run->Err).trim().take_back(4000).str();
    if (Project.Cache && !errorToBool(writeFile(Made / "done", "")))
      Project.Cache->keep(Key, Read, {});
    return "";
  }

  bool hasDebugInfo(const Unit &U) const override {
    return any_of(make_second_range(Runs), [&](const CargoRun &Run) {
      auto Found = Run.Crates.find(Loaded->Crates.at(U.Name).Key);
      return Found != Run.Crates.end() &&
             asksForDebugInfo(Found->second.Command);
    });
  }

  Expected<Invocation> invocationOf(const Config &Project,
                                    const Arguments &Command, const Cell &C,
                                    const Path &Output) override {
    Expected<const CargoRun *> Run =
        built(Project, C.suite(), Command, C.Target->Name);
    if (!Run)
      return Run.takeError();
    auto Found = (*Run)->Crates.find(Loaded->Crates.at(C.Case->Name).Key);
    if (Found == (*Run)->Crates.end())
      return make_error<CommandError>((*Run)->Complaints.empty()
                                          ? "cargo did not build this crate"
                                          : (*Run)->Complaints,
                                      false);
    Invocation Call = Found->second;
    if (Settings.AddsDebugInfo && !asksForDebugInfo(Call.Command))
      Call.Command.emplace_back("-Cdebuginfo=2");
    append_range(Call.Command, C.Form->Varied.Flags);
    // When it optimises, rustc leaves small functions to the crates that call
    // them, and writes no IR for them unless dead code is wanted.
    for (auto [Option, Value] : {std::pair("-Clink-dead-code", ""),
                                 {"-Ccodegen-units", "=1"},
                                 {"--cap-lints", "=allow"}})
      if (none_of(Call.Command,
                  [&](StringRef Word) { return Word.starts_with(Option); }))
        Call.Command.push_back(std::string(Option) + Value);
    Call.Command.insert(Call.Command.end(), {"--emit=llvm-ir", "-o", Output});
    Call.Output = Output;
    return Call;
  }

  BuildSettings Settings;
  std::optional<CargoWorkspace> Loaded;
  /// By the compiler and the target.
  std::map<std::pair<Arguments, std::string>, CargoRun> Runs;
  std::list<ScratchDir> Scratches;
  std::vector<int> Locks;
};
} // namespace

std::shared_ptr<Build> cargoBuild(BuildSettings Settings) {
  return std::make_shared<CargoBuild>(std::move(Settings));
}

} // namespace irgate::project
