#include "irgate/harness/execute/Toolchain.h"
#include "irgate/harness/support/Document.h"
#include "irgate/harness/support/Embedded.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/GlobPattern.h>
#include <llvm/TargetParser/Host.h>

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

static Arguments readPatterns(const Node &Member) {
  Arguments Patterns = Member.strings();
  for (const std::string &Pattern : Patterns)
    Member.take(GlobPattern::create(Pattern));
  return Patterns;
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
  for (StringRef Word : Words)
    if (Member.key() == "variables" && !Word.contains('='))
      Member.fail("'" + Word + "' is not NAME=VALUE");
  return Words;
}

static ToolchainRow readRow(const Node &Table) {
  std::vector<StringRef> Keys(std::begin(SelectorKeys), std::end(SelectorKeys));
  for (const auto &Key : WordKeys)
    Keys.push_back(Key.Name);
  for (const auto &Key : ListKeys)
    Keys.push_back(Key.Name);
  Table.allowKeys(Keys);

  ToolchainRow Row;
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
  core::Traits Traits = core::traitsOf(T);
  StringMap<std::string> Facts = {
      {"targets", T.Name},
      {"architecture", Traits.Architecture},
      {"os", Traits.OS},
      {"environment", Traits.Environment},
      {"object_format", Traits.ObjectFormat},
      {"host",
       Triple::getArchTypeName(Triple(sys::getProcessTriple()).getArch())
           .str()}};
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
