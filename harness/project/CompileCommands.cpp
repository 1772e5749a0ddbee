// The build that compile_commands.json describes, compiled by a clang.
#include "irgate/core/util/Message.h"
#include "irgate/harness/project/Cache.h"
#include "irgate/harness/project/Database.h"

#include <llvm/Support/Regex.h>
#include <llvm/TargetParser/Triple.h>

using namespace llvm;
using namespace irgate::suite;
namespace fs = std::filesystem;

namespace irgate::project {

static bool isForClang(const Compilation &C) {
  return StringRef(Path(C.Driver).filename().native()).contains("clang");
}

/// The triple with which the name of a cross compiler begins, or nothing.
static std::string tripleOfDriver(const Compilation &C) {
  static const Regex Prefixed(
      R"(^(.+)-(gcc|g\+\+|cc|c\+\+|clang(\+\+)?)(-.*)?$)");
  std::string Name = Path(C.Driver).filename();
  SmallVector<StringRef> Parts;
  return Prefixed.match(Name, &Parts) &&
                 Triple(Parts[1]).getArch() != Triple::UnknownArch
             ? Parts[1].str()
             : "";
}

/// Those of \p Flags that the driver \p Program has never heard of.
static Expected<std::set<std::string>> unknownFlags(const Config &Project,
                                                    const Suite &S,
                                                    const Arguments &Program,
                                                    const Arguments &Flags) {
  static const Regex Complaint("(unknown argument:?|unsupported option) "
                               "'([^']*)'( for target)?");
  Arguments Command = Program;
  Command.insert(Command.end(), {"-###", "-S", "-emit-llvm"});
  append_range(Command, Flags);
  Command.insert(Command.end(), {"-x", "c++", "/dev/null"});
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  ProcessOptions Options{.Directory = Project.Dir,
                         .Environment = S.Environment};
  settleEnvironment(Options, Scratch->path());
  Expected<ProcessResult> Run =
      Project.Cache ? Project.Cache->run(Command, Options, Scratch->path())
                    : runProcess(Command, Options);
  if (!Run)
    return Run.takeError();
  std::set<std::string> Unknown;
  for (StringRef Line : split(Run->Err, '\n')) {
    if (Line.starts_with("gcc version "))
      return makeError("{0} is gcc, which writes no LLVM IR; the build may be "
                       "for gcc, but the compiler here must be a clang",
                       Program.back());
    if (SmallVector<StringRef> Parts;
        Complaint.match(Line, &Parts) && Parts[3].empty())
      Unknown.emplace(Parts[2]);
  }
  return Unknown;
}

namespace {
class CompileCommandsBuild final : public Build {
public:
  explicit CompileCommandsBuild(BuildSettings Settings)
      : Settings(std::move(Settings)) {}

private:
  Error load() {
    if (Loaded)
      return Error::success();
    Path Within =
        Settings.Root.empty() ? "" : fs::weakly_canonical(Settings.Root);
    if (Error Bad = loadDatabase(Settings.Description, Within).moveInto(Loaded))
      return Bad;
    Notes = Loaded->Notes;
    return Error::success();
  }

  Expected<std::vector<Unit>> units(const Config &, const Suite &) override {
    if (Error Bad = load())
      return Bad;
    std::vector<Unit> All;
    for (const auto &[Name, C] : Loaded->Entries)
      All.push_back({Name, C.File});
    return All;
  }

  /// A build for gcc may have options that no clang has. In a build for clang,
  /// an option that the compiler does not know is a finding.
  Error prepare(const Config &Project, const Suite &S,
                const Arguments &Command) override {
    if (Error Bad = load())
      return Bad;
    std::set<std::string> Flags;
    for (const Compilation &C : make_second_range(Loaded->Entries)) {
      if (isForClang(C))
        continue;
      if (Command[0] == BuildsCompiler)
        return makeError("the build is for {0}, which may not write IR; name a "
                         "clang with 'compiler'",
                         C.Driver);
      for (const std::string &Flag : C.Flags)
        if ((Flag.starts_with("-f") || Flag.starts_with("-m") ||
             Flag.starts_with("-g") || Flag.starts_with("-spec")) &&
            Flag != "-mllvm")
          Flags.insert(Flag);
    }
    if (Command[0] == BuildsCompiler || Unknown.contains(Command))
      return Error::success();
    Compiler Given(Command);
    Arguments Tried(Flags.begin(), Flags.end());
    append_range(Tried, Given.Flags);
    std::set<std::string> &Found = Unknown[Command];
    if (Error Bad =
            unknownFlags(Project, S, Given.Program, Tried).moveInto(Found))
      return Bad;
    std::string Name = Path(Given.Program.back()).filename();
    for (const std::string &Flag : Given.Flags)
      if (Found.contains(Flag))
        return makeError("{0} does not know the option {1}", Name, Flag);
    if (!Found.empty())
      Notes.insert(formatv("compiled without the options of the build that {0} "
                           "does not know: {1}",
                           Name, join(Found, " ")));
    return Error::success();
  }

  std::string commands() const override {
    std::string All;
    if (Loaded)
      for (const Compilation &C : make_second_range(Loaded->Entries))
        All += quoteCommand(C.Flags) + "\n";
    // Each machine may have the project, and the build beside it, elsewhere.
    for (Path Folder = Loaded ? Loaded->Root : ""; Folder.has_relative_path();
         Folder = Folder.parent_path())
      All = join(split(All, Folder.native()), "");
    return All;
  }

  bool hasDebugInfo(const Unit &U) const override {
    return asksForDebugInfo(Loaded->Entries.at(U.Name).Flags);
  }

  Expected<Invocation> invocationOf(const Config &, const Arguments &Command,
                                    const Cell &C,
                                    const Path &Output) override {
    const Compilation &Entry = Loaded->Entries.at(C.Case->Name);
    Compiler Given(Command);
    Arguments Words = Given.Program;
    const std::set<std::string> &Dropped = Unknown[Command];
    if (Words[0] == BuildsCompiler)
      Words[0] = Entry.Driver;
    if (std::string Cross = tripleOfDriver(Entry); !Cross.empty())
      Words.push_back("--target=" + Cross);
    copy_if(Entry.Flags, std::back_inserter(Words), [&](const auto &Flag) {
      return isForClang(Entry) || !Dropped.contains(Flag);
    });
    // Each compiler has warnings of its own, which -Werror would make fatal.
    Words.emplace_back("-w");
    if (Settings.AddsDebugInfo)
      Words.emplace_back("-g");
    if (!Settings.Root.empty() && Loaded->Root != "/")
      Words.push_back("-ffile-prefix-map=" + Loaded->Root.native() + "=.");
    append_range(Words, Given.Flags);
    if (C.Target->Name != DefaultTarget)
      Words.push_back("--target=" + C.Target->Name);
    append_range(Words, C.Form->Varied.Flags);
    Words.insert(Words.end(),
                 {"-S", "-emit-llvm", Entry.Spelling, "-o", Output});
    // Otherwise __TIME__ would differ between the two sides.
    Arguments Environment{"SOURCE_DATE_EPOCH=0"};
    append_range(Environment, Entry.Environment);
    return Invocation{Words, Entry.Folder, Environment, Output};
  }

  BuildSettings Settings;
  std::optional<Database> Loaded;
  /// For each compiler, the options of the build that it does not know.
  std::map<Arguments, std::set<std::string>> Unknown;
};
} // namespace

std::shared_ptr<Build> compileCommandsBuild(BuildSettings Settings) {
  return std::make_shared<CompileCommandsBuild>(std::move(Settings));
}

} // namespace irgate::project
