#include "irgate/harness/diff/graph/Rewriter.h"
#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace irgate::diff {

static Expected<Regex> compile(const Relaxations::Rewrite &Rule) {
  Regex Pattern(Rule.Pattern);
  std::string Why;
  if (!Pattern.isValid(Why))
    return createStringError("bad pattern '" + Rule.Pattern + "': " + Why);
  for (StringRef Rest = Rule.Replacement; Rest.contains('\\');
       Rest = Rest.substr(1)) {
    Rest = Rest.split('\\').second;
    if (!Rest.empty() && isDigit(Rest[0]) &&
        unsigned(Rest[0] - '0') > Pattern.getNumMatches())
      return createStringError("the replacement '" + Rule.Replacement +
                               "' names a group that '" + Rule.Pattern +
                               "' does not have");
  }
  return Pattern;
}

/// What ThinLTO, -funique-internal-linkage-names, HIP, CUDA and OpenMP put in
/// names to tell one unit's from another's. Strings repeat some of these names.
static const std::vector<Relaxations::Rewrite> UnitSuffixes = {
    {R"((\.llvm|\.__uniq)\.[0-9]+)", R"(\1)"},
    {R"(^anon\.[0-9a-f]{32}\.)", "anon."},
    {R"((__hip_cuid_|__hip_fatbin_|__hip_gpubin_handle_|\.static\.|\.intern\.|__static__|__intern__)[0-9a-f]{8,})",
     R"(\1)"},
    {"__omp_offloading_[0-9a-f]+_[0-9a-f]+_", "__omp_offloading_"}};

Expected<Rewriter> Rewriter::create(const Relaxations &Rules) {
  for (const std::string &Name : Rules.Presets)
    if (!is_contained(PresetNames, Name))
      return createStringError("unknown preset '" + Name +
                               "'; the presets are " +
                               join(ArrayRef(PresetNames), ", "));
  for (const std::string &Name : Rules.IgnoredFlags)
    if (!is_contained(IgnorableFlags, Name))
      return createStringError("unknown flag '" + Name + "'; the flags are " +
                               join(ArrayRef(IgnorableFlags), ", "));
  auto Has = [&](Preset P) { return is_contained(Rules.Presets, name(P)); };
  Rewriter R;
  R.RustHashes = Has(Preset::RustcHashes);
  R.RustLocations = Has(Preset::RustLocations);
  R.BuildPaths = Has(Preset::BuildPaths);
  R.UniqueSuffixes = Has(Preset::UniqueSuffixes);
  R.Addresses = Rules.IgnoreAddresses;
  const std::vector<Relaxations::Rewrite> None,
      *Suffixes = R.UniqueSuffixes ? &UnitSuffixes : &None;
  for (auto [From, Into] :
       {std::pair(&Rules.SymbolRewrites, &R.Symbols),
        std::pair(&Rules.PathRewrites, &R.Paths),
        std::pair(&Rules.StringRewrites, &R.Strings),
        std::pair(Suffixes, &R.Symbols), std::pair(Suffixes, &R.Strings)})
    for (const Relaxations::Rewrite &Rule : *From) {
      Expected<Regex> Pattern = compile(Rule);
      if (!Pattern)
        return Pattern.takeError();
      Into->emplace_back(std::move(*Pattern), Rule.Replacement);
    }
  return R;
}

Expected<std::vector<std::string>> describe(const Relaxations &Rules) {
  if (Error E = Rewriter::create(Rules).takeError())
    return E;
  std::vector<std::string> Lines;
  if (Rules.IgnoreDebugInfo)
    Lines.emplace_back("ignore debug info");
  for (const std::string &Name : Rules.IgnoredAttributes)
    Lines.push_back("ignore attribute " + Name);
  for (const auto &[Pattern, Replacement] : Rules.SymbolRewrites)
    Lines.push_back("rewrite symbols '" + Pattern + "' to '" + Replacement +
                    "'");
  for (const auto &[Pattern, Replacement] : Rules.PathRewrites)
    Lines.push_back("rewrite paths '" + Pattern + "' to '" + Replacement + "'");
  for (const auto &[Pattern, Replacement] : Rules.StringRewrites)
    Lines.push_back("rewrite strings '" + Pattern + "' to '" + Replacement +
                    "'");
  if (Rules.IgnoreAddresses)
    Lines.emplace_back("ignore addresses");
  for (const std::string &Name : Rules.IgnoredFlags)
    Lines.push_back("ignore flag " + Name);
  for (const std::string &Name : Rules.IgnoredMetadata)
    Lines.push_back("ignore metadata " + Name);
  for (const std::string &Name : Rules.Presets)
    Lines.push_back("preset " + Name);
  return Lines;
}

/// A pattern that begins with '^' matches once at most.
static std::string replaceAll(StringRef Text, const Regex &Pattern,
                              StringRef Replacement) {
  std::string Result;
  SmallVector<StringRef, 4> Groups;
  for (bool First = true; Pattern.match(Text, &Groups); First = false) {
    size_t Begin = Groups[0].begin() - Text.begin();
    size_t End = Begin + Groups[0].size();
    // Regex has no way to say that Text is the rest of a longer string.
    SmallVector<StringRef, 4> Shifted;
    if (std::string Longer = "\1" + Text.str();
        !First && Begin == 0 &&
        (!Pattern.match(Longer, &Shifted) ||
         Shifted[0].begin() > Longer.data() + 1))
      break;
    Result += Text.take_front(Begin);
    for (size_t At = 0; At < Replacement.size(); ++At) {
      bool Escape = Replacement[At] == '\\' && At + 1 < Replacement.size();
      At += Escape;
      Result += Escape && isDigit(Replacement[At])
                    ? Groups[Replacement[At] - '0']
                    : Replacement.substr(At, 1);
    }
    if (Groups[0].empty())
      Result += Text.substr(End++, 1);
    Text = Text.substr(End);
    if (Text.empty())
      break;
  }
  return Result + Text.str();
}

static bool isHash(StringRef Text, size_t Least) {
  return Text.size() >= Least && all_of(Text, isHexDigit);
}

static std::string withoutRustHash(StringRef Name) {
  if (auto [Stem, Serial] = Name.rsplit(".llvm."); isHash(Serial, 1))
    Name = Stem;
  // MSVC's stub for an import is the name behind "__imp_".
  StringRef Mangled = Name;
  Mangled.consume_front("\1");
  Mangled.consume_front("__imp_");
  if (Mangled.starts_with("__"))
    Mangled = Mangled.drop_front();
  std::string Prefix = Name.drop_back(Mangled.size()).str();
  // The v0 mangling has hashes of several lengths, and offsets that follow
  // them. Its demangled form has neither.
  if (Mangled.starts_with("_R"))
    return Prefix + demangle(Mangled);
  // An optimiser that splits a variable calls the parts NAME.0 and NAME.1.
  constexpr size_t Digits = 16;
  auto [Path, Tail] = Mangled.rsplit("17h");
  StringRef Suffix = Tail.substr(Digits);
  if (Mangled.starts_with("_ZN") && isHash(Tail.take_front(Digits), Digits) &&
      (Suffix == "E" || Suffix.starts_with("E.")))
    return Prefix + (Path + "17h" + Suffix).str();
  return Name.str();
}

std::string Rewriter::string(std::string Text) const {
  for (const auto &[Pattern, Replacement] : Strings)
    Text = replaceAll(Text, Pattern, Replacement);
  return Text;
}

std::string Rewriter::symbol(std::string Name) const {
  for (const auto &[Pattern, Replacement] : Symbols)
    Name = replaceAll(Name, Pattern, Replacement);
  return RustHashes ? withoutRustHash(Name) : Name;
}

std::string Rewriter::path(std::string Name, StringRef Directory) const {
  using sys::path::Style;
  if (StringRef Rest = Name; BuildPaths) {
    if (!Directory.empty() && Rest.consume_front(Directory) &&
        (Rest.consume_front("/") || Rest.consume_front("\\")))
      Name = Rest.str();
    else if (sys::path::is_absolute_gnu(Name, Style::windows))
      Name = sys::path::filename(Name, Style::windows).str();
  }
  for (const auto &[Pattern, Replacement] : Paths)
    Name = replaceAll(Name, Pattern, Replacement);
  // rustc names a compile unit "lib.rs/@/crate.HASH-cgu.0".
  return RustHashes ? Name.substr(0, Name.find("/@/")) : Name;
}

std::string Rewriter::field(StringRef Name, std::string Value,
                            StringRef Directory) const {
  if (Name == "linkageName")
    return symbol(std::move(Value));
  if (Name == "identifier")
    return RustHashes && isHash(Value, 24) ? "" : symbol(std::move(Value));
  if (Name == "directory" && BuildPaths)
    return "";
  if (is_contained<StringRef>({"filename", "directory", "splitDebugFilename",
                               "sysroot", "includePath"},
                              Name))
    return path(std::move(Value), Directory);
  if (Name != "name")
    return Value;
  // clang's "(lambda at PATH:3:9)" and "(unnamed struct at PATH:3:9)".
  std::string Result;
  StringRef Rest = Value;
  for (size_t At = 0; (At = Rest.find(" at ")) != StringRef::npos;) {
    Result += Rest.take_front(At + 4);
    Rest = Rest.drop_front(At + 4);
    StringRef File = Rest.take_front(Rest.find(':', 2));
    Result += path(File.str(), "");
    Rest = Rest.drop_front(File.size());
  }
  return Result + Rest.str();
}

std::string Rewriter::metadata(StringRef Text) const {
  constexpr StringRef Before = "directory: ";
  std::string Directory, Result;
  if (size_t At = findOutsideStrings(Text, Before); At != StringRef::npos) {
    StringRef Rest = Text.substr(At + Before.size());
    Directory = unquoted(Rest.take_front(stringLength(Rest)));
  }
  // The inliner names an alias scope "SYMBOL: %argument".
  auto Operands = Text.split(" = distinct !{");
  bool IsScope = Operands.second.starts_with(Operands.first.str() + ",");

  for (size_t At = 0; (At = Text.find('"')) != StringRef::npos;) {
    StringRef Lead = Text.take_front(At);
    StringRef String = Text.substr(At, stringLength(Text.substr(At)));
    Text = Text.drop_front(At + String.size());
    Result += Lead;
    std::string Value = unquoted(String);
    if (Lead.consume_back(": ")) {
      Value = field(Lead.substr(Lead.find_last_of("( ") + 1), std::move(Value),
                    Directory);
    } else if (IsScope) {
      size_t End = std::min(Value.find(": "), Value.size());
      Value = symbol(Value.substr(0, End)) + Value.substr(End);
    }
    Result += '"' + escaped(Value) + '"';
  }
  return Result + Text.str();
}

} // namespace irgate::diff
