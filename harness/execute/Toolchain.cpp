#include "irgate/harness/execute/Toolchain.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/support/Document.h"
#include "irgate/harness/support/Embedded.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/GlobPattern.h>
#include <llvm/Support/Regex.h>
#include <llvm/TargetParser/Host.h>

#include <set>

using namespace llvm;

namespace irgate::execute {

static constexpr StringRef SelectorKeys[] = {
    "targets", "architecture", "os", "environment", "object_format", "host"};
static constexpr Choice<std::string Toolchain::*> WordKeys[] = {
    {"cpu", &Toolchain::CPU},
    {"features", &Toolchain::Features},
    {"abi", &Toolchain::ABI},
    {"loader", &Toolchain::Loader},
    {"reason", &Toolchain::Reason}};
static constexpr Choice<Arguments Toolchain::*> ListKeys[] = {
    {"compile", &Toolchain::Compile},
    {"compile_flags", &Toolchain::CompileFlags},
    {"link", &Toolchain::Link},
    {"link_flags", &Toolchain::LinkFlags},
    {"run", &Toolchain::Run},
    {"variables", &Toolchain::Variables}};
static constexpr StringRef LoaderNames[] = {"native", "emulated", "foreign",
                                            "repacked"};

/// By selector, what its patterns are matched with.
static StringMap<std::string> factsOf(const core::Target &T) {
  core::Traits Traits = core::traitsOf(T);
  Triple Host(sys::getProcessTriple());
  return {{"targets", T.Name},
          {"architecture", Traits.Architecture},
          {"os", Traits.OS},
          {"environment", Traits.Environment},
          {"object_format", Traits.ObjectFormat},
          {"host", Triple::getArchTypeName(Host.getArch()).str()}};
}

/// A misspelt trait would silently select nothing.
static void checkTrait(const Node &Member, StringRef Pattern) {
  GlobPattern Glob = Member.take(GlobPattern::create(Pattern));
  if (Member.key() == "targets") {
    if (Pattern.find_first_of("*?[{") == StringRef::npos)
      Member.take(core::findTarget(Pattern));
    return;
  }
  std::set<StringRef> Known;
  auto Learn = [&](auto Last, auto NameOf) {
    for (int Value = 1; Value <= Last; ++Value)
      Known.insert(NameOf(decltype(Last)(Value)));
  };
  if (Member.key() == "os" || Member.key() == "environment")
    Known.insert("none");
  if (Member.key() == "os")
    Learn(Triple::LastOSType, Triple::getOSTypeName);
  else if (Member.key() == "environment")
    Learn(Triple::LastEnvironmentType, Triple::getEnvironmentTypeName);
  else if (Member.key() == "object_format")
    Learn(Triple::XCOFF, Triple::getObjectFormatTypeName);
  else
    Learn(Triple::LastArchType, Triple::getArchTypeName);
  if (none_of(Known, [&](StringRef Name) { return Glob.match(Name); }))
    Member.fail("no target has the " + Member.key() + " '" + Pattern + "'" +
                suggestion(Pattern, to_vector(Known)));
}

static Arguments readPatterns(const Node &Member) {
  Arguments Patterns = Member.strings();
  for (const std::string &Pattern : Patterns)
    checkTrait(Member, Pattern);
  return Patterns;
}

static void checkPlaceholders(const Node &Member, StringRef Word) {
  static constexpr StringRef ForCompiler[] = {"{target}", "{assets}",
                                              "{source}", "{runtime}"},
                             ForOthers[] = {"{target}",  "{assets}",
                                            "{object}",  "{runtime}",
                                            "{program}", "{scratch}"};
  ArrayRef<StringRef> Known = ForOthers;
  if (StringRef(Member.key()).starts_with("compile"))
    Known = ForCompiler;
  // After a dollar sign, braces are a shell's.
  static const Regex Placeholder("(^|[^$])(\\{[a-z]+\\})(.*)");
  for (SmallVector<StringRef> Found; Placeholder.match(Word, &Found);
       Word = Found[3])
    if (!is_contained(Known, Found[2]))
      Member.fail("unknown placeholder '" + Found[2] + "'" +
                  suggestion(Found[2], Known));
}

static Arguments readList(const Node &Member) {
  Arguments Words =
      Member.isString() ? splitCommand(Member.string()) : Member.strings();
  auto Mentions = [&](StringRef Placeholder) {
    return any_of(Words,
                  [&](StringRef Word) { return Word.contains(Placeholder); });
  };
  auto Require = [&](StringRef Key, ArrayRef<StringRef> Placeholders) {
    for (StringRef Placeholder : Placeholders)
      if (Member.key() == Key && !Words.empty() && !Mentions(Placeholder))
        Member.fail("'" + Key + "' must use " + Placeholder);
  };
  Require("compile", {"{source}", "{runtime}"});
  Require("link", {"{object}", "{runtime}", "{program}"});
  Require("run", {"{program}"});
  if (Member.key() == "compile" && Words.empty())
    Member.fail("'compile' must not be empty");
  for (StringRef Word : Words) {
    checkPlaceholders(Member, Word);
    if (Member.key() == "variables" && !Word.contains('='))
      Member.fail("'" + Word + "' is not NAME=VALUE");
  }
  return Words;
}

static ToolchainRow readRow(const Node &Table) {
  std::vector<StringRef> Keys(std::begin(SelectorKeys), std::end(SelectorKeys));
  for (const auto &Key : WordKeys)
    Keys.push_back(Key.Name);
  for (const auto &Key : ListKeys)
    Keys.push_back(Key.Name);
  Keys.emplace_back("opt_level");
  Table.allowKeys(Keys);

  ToolchainRow Row;
  if (const Node *Member = Table.find("opt_level"))
    Row.OptLevel = Member->integer(0, 3);
  for (StringRef Key : SelectorKeys)
    if (const Node *Member = Table.find(Key))
      Row.Selectors[Key] = readPatterns(*Member);
  for (const auto &Key : WordKeys)
    if (const Node *Member = Table.find(Key.Name))
      Row.Settings[Key.Name] = {
          Key.Name == "loader"
              ? LoaderNames[Member->oneOf("loader", LoaderNames)].str()
              : Member->string()};
  for (const auto &Key : ListKeys)
    if (const Node *Member = Table.find(Key.Name))
      Row.Settings[Key.Name] = readList(*Member);
  return Row;
}

std::vector<ToolchainRow> readToolchainRows(ArrayRef<Node> Tables) {
  std::vector<ToolchainRow> Rows;
  for (const Node &Table : Tables)
    Rows.push_back(readRow(Table));
  return Rows;
}

static ArrayRef<ToolchainRow> builtInRows() {
  static constexpr StringRef File = "harness/execute/assets/toolchains.toml";
  static const auto Rows = cantFail(readNode<std::vector<ToolchainRow>>(
      parseToml(embeddedFile(File), File), [](const Node &Root) {
        return readToolchainRows(Root.list("toolchain"));
      }));
  return Rows;
}

Toolchain toolchainFor(const core::Target &T, ArrayRef<ToolchainRow> UserRows) {
  StringMap<std::string> Facts = factsOf(T);
  auto Holds = [&](const StringMapEntry<Arguments> &Selector) {
    return any_of(Selector.second, [&](StringRef Pattern) {
      return cantFail(GlobPattern::create(Pattern))
          .match(Facts[Selector.first()]);
    });
  };

  Toolchain Result;
  for (ArrayRef<ToolchainRow> Rows : {builtInRows(), UserRows})
    for (const ToolchainRow &Row : Rows) {
      if (!all_of(Row.Selectors, Holds))
        continue;
      Result.OptLevel = Row.OptLevel.value_or(Result.OptLevel);
      for (const auto &Key : WordKeys)
        if (Row.Settings.contains(Key.Name))
          Result.*Key.Value = Row.Settings.at(Key.Name).front();
      for (const auto &Key : ListKeys)
        if (Row.Settings.contains(Key.Name))
          Result.*Key.Value = Row.Settings.at(Key.Name);
    }
  return Result;
}

} // namespace irgate::execute
