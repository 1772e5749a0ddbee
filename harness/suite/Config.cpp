#include "irgate/harness/suite/Config.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/project/Build.h"
#include "irgate/harness/suite/Producer.h"

using namespace llvm;

namespace irgate::suite {

bool isPlainName(StringRef Name) {
  return !Name.empty() && Name.size() <= 64 && isAlnum(Name[0]) &&
         all_of(Name, [](char C) {
           return isAlnum(C) || C == '-' || C == '_' || C == '.';
         });
}

bool mentions(const Arguments &Command, StringRef Placeholder) {
  return any_of(Command,
                [&](StringRef Word) { return Word.contains(Placeholder); });
}

Error checkPlaceholders(const Arguments &Command) {
  static constexpr StringRef Known[] = {"input", "output",  "target",
                                        "style", "variant", "plugin"};
  for (StringRef Rest : Command)
    for (size_t Open; (Open = Rest.find('{')) != StringRef::npos;) {
      bool ShellVariable = Rest.take_front(Open).ends_with("$");
      Rest = Rest.drop_front(Open + 1);
      StringRef Word = Rest.take_while(isAlpha);
      if (!ShellVariable && Word.size() > 2 &&
          Rest.drop_front(Word.size()).starts_with("}") &&
          !is_contained(Known, Word))
        return makeError("unknown placeholder '{0}'{1}", Word,
                         suggestion(Word, Known));
    }
  return Error::success();
}

/// The strings of a key that takes one or a list, each with its position.
static ArrayRef<Node> oneOrMany(const Node &Table, StringRef Key) {
  const Node *Value = Table.find(Key);
  if (!Value)
    return {};
  if (Value->isString())
    return *Value;
  if (Value->array().empty())
    Value->fail("'" + Key + "' is empty; name something, or leave the key out");
  return Value->array();
}

static const std::string &nonEmpty(const Node &Value) {
  if (StringRef(Value.string()).trim().empty())
    Value.fail("this must not be empty");
  return Value.string();
}

static std::string plainName(const Node &Place, StringRef Name) {
  if (!isPlainName(Name))
    Place.fail("'" + Name +
               "' cannot be a name: use up to 64 letters, digits, '-', '_' and "
               "'.', and begin with a letter or a digit");
  return Name.str();
}

static Selector readSelector(const Node &Table) {
  Selector Cells;
  for (Axis A : AllAxes)
    for (const Node &Text : oneOrMany(Table, axisName(A))) {
      Pattern Glob = Text.take(Pattern::create(Text.string()));
      if (A == Axis::Style && Glob.isName())
        Glob = cantFail(Pattern::create(
            core::StyleNames[Text.oneOf("style", core::StyleNames)]));
      Cells[A].push_back(std::move(Glob));
    }
  return Cells;
}

static void addRelaxations(const Node *Table, diff::Relaxations &Rules) {
  if (!Table)
    return;
  Table->allowKeys({"ignore_debug_info", "ignore_attributes", "presets",
                    "rewrite_symbols", "rewrite_paths", "rewrite_strings",
                    "ignore_addresses", "ignore_flags", "ignore_metadata"});
  Rules.IgnoreDebugInfo =
      Table->get("ignore_debug_info", Rules.IgnoreDebugInfo);
  append_range(Rules.IgnoredAttributes,
               Table->get<Arguments>("ignore_attributes"));
  Rules.IgnoreAddresses = Table->get("ignore_addresses", Rules.IgnoreAddresses);
  append_range(Rules.IgnoredFlags, Table->get<Arguments>("ignore_flags"));
  append_range(Rules.IgnoredMetadata, Table->get<Arguments>("ignore_metadata"));
  append_range(Rules.Presets, Table->get<Arguments>("presets"));
  for (auto [Key, Rewrites] :
       {std::pair("rewrite_symbols", &Rules.SymbolRewrites),
        std::pair("rewrite_paths", &Rules.PathRewrites),
        std::pair("rewrite_strings", &Rules.StringRewrites)})
    for (const Node &Rule : Table->list(Key)) {
      Rule.allowKeys({"pattern", "replacement"});
      Rewrites->push_back(
          {Rule["pattern"].string(), Rule["replacement"].string()});
    }
  Table->take(diff::describe(Rules));
}

static void addTargets(const Node &Entry, Suite &S) {
  Pattern Glob = Entry.take(Pattern::create(nonEmpty(Entry)));
  if (Glob.isName()) {
    Expected<core::Target> Found = core::findTarget(Glob.text());
    if (any_of(Glob.text(), [](char C) { return !isPrint(C) || C == ' '; }) &&
        !S.usesCore())
      Entry.fail("a target's name has only printable characters, and no space");
    // Another compiler may have names of its own, as rustc has.
    S.Targets.push_back(
        {Glob.text(), S.usesCore() ? Entry.take(std::move(Found))
                                   : expectedToOptional(std::move(Found))});
    return;
  }
  size_t Before = S.Targets.size();
  for (const core::Target &T : core::catalog())
    if (Glob.matches(T.Name))
      S.Targets.push_back({T.Name, T});
  if (S.Targets.size() == Before)
    Entry.fail("'" + Glob.text() + "' matches no target; see 'irgate targets'");
}

static void readTargets(const Node &Table, Suite &S) {
  for (const Node &Entry : oneOrMany(Table, "targets"))
    addTargets(Entry, S);
  sort(S.Targets, [](const auto &A, const auto &B) { return A.Name < B.Name; });
  S.Targets.erase(
      unique(S.Targets,
             [](const auto &A, const auto &B) { return A.Name == B.Name; }),
      S.Targets.end());
}

static Arguments readWords(const Node &Value) {
  return Value.isString() ? splitCommand(Value.string()) : Value.strings();
}

/// A name for a variant given only by its flags: "-O2 -g" is "O2-g".
static std::string nameFromFlags(StringRef Flags) {
  std::string Name;
  for (char C : Flags)
    if (isAlnum(C))
      Name += C;
    else if (!Name.empty() && Name.back() != '-')
      Name += '-';
  return StringRef(Name).rtrim('-').str();
}

static void readVariants(const Node &Table, Suite &S) {
  const Node *All = Table.find("variants");
  if (!All)
    return;
  for (const Node &Entry :
       All->isObject() ? All->members() : oneOrMany(Table, "variants")) {
    Variant V{plainName(
        Entry, All->isObject() ? Entry.key() : nameFromFlags(Entry.string()))};
    if (S.usesCore())
      V.Pipeline = Entry.string();
    else
      V.Flags = readWords(Entry);
    if (any_of(S.Variants,
               [&](const Variant &Other) { return Other.Name == V.Name; }))
      Entry.fail("two variants are called '" + V.Name + "'");
    S.Variants.push_back(std::move(V));
  }
  sort(S.Variants,
       [](const auto &A, const auto &B) { return A.Name < B.Name; });
}

static void refuseKey(const Node &Table, StringRef Key, StringRef Why) {
  if (const Node *Value = Table.find(Key))
    Value->fail("'" + Key + "' means nothing here: " + Why);
}

static void readCases(const Node &Table, Suite &S) {
  Table["cases"].strings();
  for (const Node &Glob : oneOrMany(Table, "cases"))
    S.Cases.push_back(nonEmpty(Glob));
}

static void readFileSuite(const Node &Table, Suite &S) {
  S.Source = &fileProducer();
  S.Files = nonEmpty(Table["files"]);
  for (StringRef Key : {"command", "env", "cases", "styles", "variants"})
    refuseKey(Table, Key, "this suite's cells are its 'files'");
  for (const Node &Entry : oneOrMany(Table, "targets"))
    S.FileTargets.push_back(Entry.take(Pattern::create(nonEmpty(Entry))));
}

static void readEnvironment(const Node &Table, Suite &S) {
  if (const Node *Variables = Table.find("env"))
    for (const Node &Variable : Variables->members()) {
      if (Variable.key().empty() || StringRef(Variable.key()).contains('='))
        Variable.fail("this cannot be a variable's name");
      S.Environment.push_back(Variable.key() + "=" + Variable.string());
    }
}

static void readProjectSuite(const Node &Table, const Config &C, Suite &S) {
  S.Source = &project::projectProducer();
  for (StringRef Key : {"cases", "command", "files", "styles"})
    refuseKey(Table, Key, "this suite's cells are those of its project");
  const Node *Cargo = Table.find("cargo");
  if (Cargo)
    refuseKey(Table, "compile_commands", "this suite has 'cargo'");
  project::BuildSettings Settings{
      .Description =
          C.resolve(nonEmpty(Cargo ? *Cargo : Table["compile_commands"])),
      .Root = absolute(C.Dir)};
  Settings.Profile = Table.get("profile", Settings.Profile);
  S.Build = Cargo ? cargoBuild(Settings) : compileCommandsBuild(Settings);
  S.Command = {Cargo ? "rustc" : BuildsCompiler.str()};
  if (const Node *Compiler = Table.find("compiler"))
    if (Error Bad = project::checkCompiler(S.Command = readWords(*Compiler)))
      Compiler->fail(toString(std::move(Bad)));
  S.TimeoutSeconds = ProjectTimeoutSeconds;
  readEnvironment(Table, S);
  readTargets(Table, S);
  if (S.Targets.empty())
    S.Targets.push_back({DefaultTarget.str(), std::nullopt});
}

static void readCommandSuite(const Node &Table, Suite &S) {
  S.Source = &commandProducer();
  readCases(Table, S);
  const Node &Command = Table["command"];
  S.Command = readWords(Command);
  if (Error Bad = checkPlaceholders(S.Command))
    Command.fail(toString(std::move(Bad)));
  if (!mentions(S.Command, "{input}"))
    Command.fail("the command needs {input}, where the case's path goes");
  refuseKey(Table, "styles", "only the core has styles; use 'variants'");
  readEnvironment(Table, S);
  readTargets(Table, S);
  bool TakesTarget = mentions(S.Command, "{target}");
  if (TakesTarget && S.Targets.empty())
    Command.fail("the command has {target}, so the suite needs 'targets'");
  if (!TakesTarget && S.Targets.size() > 1)
    Command.fail(
        "the suite has several targets, so the command needs {target}");
  if (S.Targets.empty())
    S.Targets.push_back({DefaultTarget.str(), std::nullopt});
}

static void readCoreSuite(const Node &Table, Suite &S) {
  S.Source = &coreProducer();
  readCases(Table, S);
  refuseKey(Table, "env", "this suite has no 'command'");
  std::vector<StringRef> Names = ArrayRef(core::StyleNames);
  append_range(Names, core::PolicyNames);
  for (const Node &Entry : oneOrMany(Table, "styles"))
    S.Styles.push_back(Names[Entry.oneOf("style", Names)]);
  if (S.Styles.empty())
    S.Styles = ArrayRef(core::StyleNames);
  readTargets(Table, S);
  S.WholeCatalog = S.Targets.empty();
  if (S.WholeCatalog)
    for (const core::Target &T : core::catalog())
      S.Targets.push_back({T.Name, T});
}

static Suite readSuite(const Node &Table, const Config &C) {
  Table.allowKeys(
      {"name",         "cases",   "command",          "env",      "files",
       "targets",      "styles",  "variants",         "pipeline", "exclude",
       "relax",        "timeout", "memory_mib",       "llvm",     "compare",
       "code_command", "size",    "compile_commands", "cargo",    "compiler",
       "profile"});
  Suite S;
  S.Name = plainName(Table["name"], Table["name"].string());
  S.Position = Table.position();
  if (!Table.find("cargo"))
    refuseKey(Table, "profile", "this suite has no 'cargo'");
  bool IsProject = Table.find("compile_commands") || Table.find("cargo");
  if (!IsProject)
    refuseKey(Table, "compiler",
              "this suite has no 'compile_commands' or 'cargo'");
  if (IsProject)
    readProjectSuite(Table, C, S);
  else if (Table.find("files"))
    readFileSuite(Table, S);
  else if (Table.find("command"))
    readCommandSuite(Table, S);
  else
    readCoreSuite(Table, S);
  readVariants(Table, S);
  if (const Node *Llvm = Table.find("llvm")) {
    if (S.usesCore())
      Llvm->fail("the core stays on irgate's own LLVM; 'llvm' is for a suite "
                 "with 'command' or 'files'");
    S.Llvms = Llvm->strings();
  }
  S.Pipeline = Table.get<std::string>("pipeline");
  S.Code = readCodeSettings(Table);
  if (S.Code.needsObject() && !S.Command.empty())
    refuseKey(
        Table, "pipeline",
        "the suite's code comes from its own compiler, which does not run it");
  for (const Node &Entry : Table.list("exclude")) {
    Entry.allowKeys({"case", "target", "style", "variant"});
    if (Entry.members().empty())
      Entry.fail("this would exclude every cell");
    S.Exclusions.push_back(readSelector(Entry));
  }
  S.Relax = C.Relax;
  addRelaxations(Table.find("relax"), S.Relax);
  S.TimeoutSeconds = Table.get("timeout", S.TimeoutSeconds);
  if (!(S.TimeoutSeconds > 0 && S.TimeoutSeconds <= 86400))
    Table["timeout"].fail("the timeout is in seconds, above 0 and up to 86400");
  if (const Node *Memory = Table.find("memory_mib"))
    S.MemoryBytes = uint64_t(Memory->integer(0, 1 << 30)) << 20;
  return S;
}

static ExpectedFailure readExpectedFailure(const Node &Table, const Config &C) {
  Table.allowKeys({"suite", "case", "target", "style", "variant", "level",
                   "message", "reason", "except"});
  ArrayRef<StringRef> Levels = ArrayRef(LevelNames).drop_front();
  ExpectedFailure Entry{readSelector(Table),
                        Level(1 + Table["level"].oneOf("level", Levels)),
                        nonEmpty(Table["reason"]),
                        Table.get<std::string>("message"), Table.position()};
  if (const Node *Except = Table.find("except")) {
    Except->allowKeys({"suite", "case", "target", "style", "variant"});
    Entry.Except = readSelector(*Except);
  }
  SmallVector<StringRef> Suites{"generated"};
  for (const Suite &S : C.Suites)
    Suites.push_back(S.Name);
  for (const Pattern &P : Entry.Cells[Axis::Suite])
    if (P.isName() && !is_contained(Suites, P.text()))
      Table["suite"].fail("unknown suite '" + P.text() + "'" +
                          suggestion(P.text(), Suites));
  return Entry;
}

static Config readConfig(const Node &Root, const Path &File) {
  constexpr int64_t Newest = 1;
  if (const Node *Version = Root.find("version");
      Version && Version->integer(1) > Newest)
    Version->fail(formatv("version {0} of the configuration is newer than this "
                          "irgate reads (up to {1}); upgrade irgate",
                          Version->integer(), Newest));
  Root.allowKeys({"version", "golden", "out", "relax", "suite",
                  "expected_failure", "toolchain", "bench"});
  Config C;
  C.File = File;
  C.Dir = File.has_parent_path() ? File.parent_path() : ".";
  C.Root = Root;
  if (const Node *Golden = Root.find("golden"))
    C.Golden = nonEmpty(*Golden);
  if (const Node *Out = Root.find("out"))
    C.Out = nonEmpty(*Out);
  addRelaxations(Root.find("relax"), C.Relax);
  if (const Node *Suites = Root.find("suite"); Suites && Suites->isObject())
    Suites->fail("a suite begins with [[suite]], in double brackets");
  for (const Node &Table : Root.list("suite")) {
    Suite S = readSuite(Table, C);
    for (const Suite &Other : C.Suites)
      if (StringRef(Other.Name).equals_insensitive(S.Name))
        Table["name"].fail("two suites are called '" + S.Name + "'");
    C.Suites.push_back(std::move(S));
  }
  sort(C.Suites, [](const auto &A, const auto &B) { return A.Name < B.Name; });
  for (const Node &Table : Root.list("expected_failure"))
    C.ExpectedFailures.push_back(readExpectedFailure(Table, C));
  return C;
}

Expected<Config> parseConfig(StringRef Text, const Path &File) {
  return readNode<Config>(
      parseToml(Text, File.native()),
      [&](const Node &Root) { return readConfig(Root, File); });
}

Expected<Config> loadConfig(const Path &File) {
  if (std::error_code Ignored; !exists(File, Ignored))
    return makeError(
        "{0}: there is no such file; 'irgate init' writes one, and "
        "--config names another",
        File.native());
  Expected<std::string> Text = readDocumentText(File, /*MostBytes=*/4 << 20);
  if (!Text)
    return Text.takeError();
  return parseConfig(*Text, File);
}

} // namespace irgate::suite
