#include "irgate/harness/project/RustcWrapper.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/project/Inputs.h"

#include <llvm/Support/Process.h>

#include <cstring>
#include <unistd.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::project {

static constexpr StringRef WrapperName = "irgate-rustc";
static constexpr const char *SettingsVariable = "IRGATE_RUSTC";

std::string crateKey(StringRef Package, StringRef Crate, bool IsProgram) {
  std::string Name = Crate.str();
  std::ranges::replace(Name, '-', '_');
  return Package.str() + (IsProgram ? "/bin/" : "/") + Name;
}

Expected<Arguments> installWrapper(const WrapperSettings &Settings) {
  Path Link = Settings.Folder / "made" / WrapperName.str();
  std::error_code Problem;
  fs::create_directories(Link.parent_path(), Problem);
  fs::create_symlink(ownExecutable(), Link, Problem);
  if (Problem)
    return makeError("{0}: cannot write: {1}", Link.native(),
                     Problem.message());
  Node All(Node::Kind::Object);
  All.set("command", Node::of(Settings.Command));
  All.set("folder", Node::of(Settings.Folder.native()));
  All.set("workspace", Node::of(Settings.Workspace.native()));
  All.set("has_target", Node::of(Settings.HasTarget));
  All.set("needed", Node::of(Settings.Needed));
  // The user's own variables are not to be written to a file.
  Arguments Inherited;
  for (char **Each = environ; *Each; ++Each)
    Inherited.push_back(hashOf(*Each));
  All.set("inherited", Node::of(Inherited));
  return Arguments{"RUSTC=" + Link.native(),
                   "RUSTC_WRAPPER=", "RUSTC_WORKSPACE_WRAPPER=",
                   SettingsVariable + ("=" + toJson(All))};
}

bool isRustcWrapper(StringRef ProgramName) {
  return Path(ProgramName.str()).filename().native() == WrapperName;
}

static std::string variable(StringRef Name) {
  return sys::Process::GetEnv(Name).value_or("");
}

static StringRef valueAfter(const Arguments &Words, StringRef Option) {
  auto At = find(Words, Option);
  return Words.end() - At < 2 ? StringRef() : At[1];
}

static Arguments withoutOutputs(ArrayRef<std::string> Words) {
  Arguments Kept;
  while (!Words.empty()) {
    bool HasValue =
        Words.size() > 1 && is_contained({"-C", "--out-dir"}, Words[0]);
    ArrayRef<std::string> Group = Words.take_front(1 + HasValue);
    Words = Words.drop_front(Group.size());
    std::string Whole = join(Group, "");
    if (none_of(std::array{"--out-dir", "--emit=", "--error-format=", "--json=",
                           "--diagnostic-width=", "-Cincremental=",
                           "-Cextra-filename=", "-Ccodegen-units=",
                           "-Csplit-debuginfo="},
                [&](const char *Start) { return Whole.starts_with(Start); }))
      append_range(Kept, Group);
  }
  return Kept;
}

/// The variables that cargo has set, less those that end with it.
static Arguments variablesOfCargo(const Arguments &Inherited) {
  Arguments Set;
  for (char **Each = environ; *Each; ++Each)
    if (StringRef Setting = *Each;
        !is_contained<StringRef>({"CARGO_MAKEFLAGS", "RUSTC", "_", "PWD",
                                  "OLDPWD", "SHLVL", "TMPDIR",
                                  SettingsVariable},
                                 Setting.split('=').first) &&
        !is_contained(Inherited, hashOf(Setting)))
      Set.push_back(Setting.str());
  sort(Set);
  return Set;
}

/// The two sides are built in different folders, which must not show in the IR.
static void hideFolders(const Node &Settings, Arguments &Command) {
  const std::string &Folder = Settings["folder"].string();
  Command.push_back("--remap-path-prefix=" + Folder + "/source=");
  Command.push_back("--remap-path-prefix=" + Settings["workspace"].string() +
                    "=.");
  if (std::string Generated = variable("OUT_DIR"); !Generated.empty())
    Command.push_back("--remap-path-prefix=" + Generated + "=OUT_DIR");
  for (const char *Name : {"CARGO_MANIFEST_DIR", "CARGO_MANIFEST_PATH"})
    if (std::string Value = variable(Name);
        Value.starts_with(Folder + "/source/"))
      setenv(Name, Value.c_str() + Folder.size() + strlen("/source"), 1);
}

static Error record(const Node &Settings, StringRef Key,
                    const Arguments &Command) {
  Node Call(Node::Kind::Object);
  Call.set("crate", Node::of(Key.str()));
  Call.set("command", Node::of(withoutOutputs(Command)));
  Call.set("folder", Node::of(fs::current_path().native()));
  Call.set("environment",
           Node::of(variablesOfCargo(Settings["inherited"].strings())));
  return writeFile(Path(Settings["folder"].string()) / "made/crates" /
                       (itostr(getpid()) + ".json"),
                   toJson(Call));
}

static Error wrapWith(const Node &Settings, const Arguments &Given) {
  Compiler Real(Settings["command"].strings());
  Arguments Command = Real.Program;
  append_range(Command, Given);
  StringRef Crate = valueAfter(Given, "--crate-name");
  bool IsForTarget =
      !Settings["has_target"].boolean() || is_contained(Given, "--target");
  if (!Crate.empty())
    hideFolders(Settings, Command);
  if (!Crate.empty() && IsForTarget)
    append_range(Command, Real.Flags);
  // A build script that tries the compiler out has no such name.
  if (!variable("CARGO_PRIMARY_PACKAGE").empty() && IsForTarget &&
      !Crate.empty() && Crate == variable("CARGO_CRATE_NAME") &&
      !Crate.starts_with("build_script_")) {
    std::string Key = crateKey(variable("CARGO_PKG_NAME"), Crate,
                               valueAfter(Given, "--crate-type") == "bin");
    if (Error Failure = record(Settings, Key, Command))
      return Failure;
    if (!is_contained(Settings["needed"].strings(), Key))
      return Error::success();
  }
  std::vector<char *> Argv;
  for (std::string &Word : Command)
    Argv.push_back(Word.data());
  Argv.push_back(nullptr);
  execvp(Argv[0], Argv.data());
  return makeError("cannot run '{0}': {1}", Command[0], strerror(errno));
}

Error wrapRustc(Arguments Given) {
  if (Given.size() == 1 && Given[0].starts_with("@"))
    if (auto Text = expectedToOptional(readFile(Given[0].substr(1)))) {
      Given.clear();
      for (StringRef Line : split(StringRef(*Text).rtrim('\n'), '\n'))
        Given.push_back(Line.str());
    }
  Expected<Node> Settings =
      parseJson(variable(SettingsVariable), SettingsVariable);
  return Settings ? wrapWith(*Settings, Given) : Settings.takeError();
}

Expected<std::map<std::string, suite::Invocation>>
recordedCrates(const Path &Folder) {
  // A crate that a build script uses too is compiled twice, and for the script
  // without optimisation.
  auto Rank = [](const Arguments &Command) {
    return std::pair(
        count_if(Command,
                 [](StringRef Word) { return Word.starts_with("opt-level="); }),
        Command);
  };
  std::map<std::string, suite::Invocation> All;
  std::error_code Ignored;
  for (const Path &File :
       fs::directory_iterator(Folder / "made/crates", Ignored))
    if (Error Bad = readJsonFile<bool>(File, [&](const Node &Root) {
                      suite::Invocation Call{Root["command"].strings(),
                                             Root["folder"].string(),
                                             Root["environment"].strings()};
                      suite::Invocation &Known = All[Root["crate"].string()];
                      if (Rank(Known.Command) < Rank(Call.Command))
                        Known = std::move(Call);
                      return true;
                    }).takeError())
      return Bad;
  return All;
}

} // namespace irgate::project
