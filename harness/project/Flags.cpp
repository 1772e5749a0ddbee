// Taking a build's command apart, so that another compiler can run it without
// touching the build's folder.
#include "irgate/harness/project/Database.h"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Regex.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::project {

/// The index of the compiler, which launchers and variables may come before.
static size_t findDriver(ArrayRef<std::string> Words) {
  static const Regex Usual(
      R"((^|[/-])(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|clang-cl|cl|nvcc))"
      R"((-[0-9.]+)?(-posix|-win32)?(\.exe)?$)"),
      Launcher("(^|/)(env|s?ccache|distcc|icecc|buildcache)$|^[A-Za-z_0-9]+=");
  size_t First = 0;
  while (First + 1 < Words.size() && Launcher.match(Words[First]))
    ++First;
  bool IsCMake = Path(Words[First]).filename() == "cmake";
  for (size_t I = First;
       I < Words.size() && (IsCMake || !Words[I].starts_with("-")); ++I)
    if (Usual.match(Words[I]) && !Launcher.match(Words[I]))
      return I;
  return First;
}

/// A response file that cannot be read stays, for the compiler to complain of.
static Arguments withResponseFiles(ArrayRef<std::string> Words,
                                   const Path &Folder, unsigned Depth = 0) {
  constexpr unsigned Deepest = 8;
  Arguments All;
  for (const std::string &Word : Words) {
    // CMake names the compiled C++ modules there, and writes it as it builds.
    if (Word.starts_with("@") && Word.ends_with(".modmap"))
      continue;
    std::optional<std::string> Text;
    if (Word.starts_with("@") && Depth < Deepest)
      Text = expectedToOptional(readFile(Folder / Word.substr(1)));
    if (Text)
      append_range(All, withResponseFiles(splitCommand(cleanText(*Text)),
                                          Folder, Depth + 1));
    else
      All.push_back(Word);
  }
  return All;
}

/// The options whose value is the next word. That word is not an option, nor
/// the input.
static bool takesValue(StringRef Option) {
  static const Regex Names(
      "^-(D|U|I|F|B|L|x|o|M[FTQJ]|X[a-z_0-9]+|i(nclude(-pch)?|macros|system|"
      "quote|dirafter|sysroot|framework|prefix|withprefix(before)?)|mllvm|arch|"
      "target|-param|-sysroot|-config|-?serialize-diagnostics|dump(dir|base(-"
      "ext)?)|aux-info|gen-cdb-fragment-path)$");
  return Names.match(Option);
}

/// The options that choose the output, write files beside it, or put its path
/// into the code.
static bool isAboutOutput(StringRef Option) {
  static const Regex Names(
      "^-(c|S|emit-llvm|pipe|v|M(M?D|[PGV]|[FTQJ].*)|Wp,-M.*|-?save-(temps|"
      "stats).*|-?serialize-diagnostics|dump(dir|base.*)|aux-info|gen-cdb.*|"
      "gsplit-dwarf.*|[fg]record-(gcc-switches|command-line)|f(time-(trace|"
      "report).*|stack-usage|callgraph-info.*|dump-.*|opt-info.*|proc-stat-"
      "report.*|save-optimization-record.*|optimization-record-.*|modules-ts|"
      "module-(mapper|output).*|deps-.*|modules-cache-path.*|crash-"
      "diagnostics.*|pch-.*|(no-)?color-diagnostics|diagnostics-color.*))$");
  return Names.match(Option);
}

/// With link-time optimisation a compiler stops half way, and coverage puts the
/// path of the output into the code.
static bool cannotBeKept(StringRef Option) {
  static const Regex Names(
      "^-(-?coverage|f(profile-arcs|test-coverage|lto.*|(no-)?fat-lto-objects|"
      "whole-program-vtables|virtual-function-elimination))$");
  return Names.match(Option);
}

CommandTraits takeApart(const Arguments &Command, Compilation &Into) {
  CommandTraits Traits;
  size_t Driver = findDriver(Command);
  Into.Driver = Command[Driver];
  for (const std::string &Word : ArrayRef(Command).take_front(Driver))
    if (StringRef(Word).contains('=') && isAlpha(Word[0]))
      Into.Environment.push_back(Word);
  Arguments Words =
      withResponseFiles(ArrayRef(Command).drop_front(Driver + 1), Into.Folder);
  bool NeedsLto = any_of(Words, [](StringRef Word) {
    return Word.starts_with("-fsanitize=") &&
           (Word.contains("=cfi") || Word.contains(",cfi"));
  });
  Into.Spelling = Into.File;
  for (ArrayRef<std::string> Rest = Words; !Rest.empty();) {
    StringRef Option = Rest[0];
    // CMake hides the options of precompiled headers from clang's driver.
    bool IsHidden = Option == "-Xclang" && Rest.size() > 3 &&
                    is_contained({"-include", "-include-pch"}, Rest[1]);
    ArrayRef<std::string> Group =
        Rest.take_front(IsHidden ? 4 : 1 + takesValue(Option));
    Rest = Rest.drop_front(Group.size());
    StringRef Value = Group.size() > 1 ? Group.back() : Option.substr(2);
    std::error_code Ignored;
    if (IsHidden) {
      Into.Flags.insert(Into.Flags.end(), {Group[1], Group[3]});
    } else if (!Option.starts_with("-") &&
               ((Into.Folder / Group[0]).lexically_normal() == Into.File ||
                fs::equivalent(Into.Folder / Group[0], Into.File, Ignored))) {
      Into.Spelling = Option;
    } else if (Option.starts_with("-o") && !Option.starts_with("-obj")) {
      Into.Output = (Into.Folder / Value.str()).lexically_normal();
    } else if (Option.starts_with("-x")) {
      if (Into.Spelling == Into.File || Traits.Language.empty())
        Traits.Language = Value == "none" ? "" : Value;
    } else if (is_contained({"-E", "-M", "-MM", "-cc1", "-cc1as", "-###"},
                            Option)) {
      Traits.Compiles = false;
    } else if (cannotBeKept(Option) && !NeedsLto) {
      Traits.LeftOut.push_back(Option.str());
    } else if (Option != "--" && !isAboutOutput(Option)) {
      Traits.MakesHeader |= Value == "-emit-pch";
      append_range(Into.Flags, Group);
    }
  }
  Traits.MakesHeader |= Traits.Language.ends_with("-header");
  return Traits;
}

/// gcc takes FILE.gch for FILE, which then need not be on the path at all.
static Path sourceOfInclude(const Compilation &C, const std::string &Name,
                            const std::map<Path, Path> &Sources) {
  std::vector<Path> Folders{C.Folder};
  for (auto [I, Flag] : enumerate(C.Flags))
    if (Flag.starts_with("-I") && I + (Flag == "-I") < C.Flags.size())
      Folders.push_back(C.Folder /
                        (Flag == "-I" ? C.Flags[I + 1] : Flag.substr(2)));
  for (const Path &Folder : Folders) {
    if (std::error_code Ignored; fs::exists(Folder / Name, Ignored))
      break;
    for (const char *Ending : {".gch", ".pch"})
      if (auto Made =
              Sources.find((Folder / (Name + Ending)).lexically_normal());
          Made != Sources.end())
        return Made->second;
  }
  return Name;
}

void includeHeaderSources(Compilation &C, const std::map<Path, Path> &Sources) {
  Arguments Flags;
  // Given a plain -include, clang's driver would look for the compiled header.
  auto Include = [&](const Path &Header) {
    Flags.insert(Flags.end(), {"-Xclang", "-include", "-Xclang", Header});
  };
  for (size_t I = 0; I < C.Flags.size(); ++I) {
    const std::string &Flag = C.Flags[I];
    bool HasValue = takesValue(Flag) && I + 1 < C.Flags.size();
    const std::string &Value = C.Flags[I += HasValue];
    if (HasValue && Flag == "-include") {
      Include(sourceOfInclude(C, Value, Sources));
    } else if (HasValue && Flag == "-include-pch") {
      Path Header = Path(Value).replace_extension();
      auto Made = Sources.find((C.Folder / Value).lexically_normal());
      if (!is_contained(C.Flags, Header.native()))
        Include(Made == Sources.end() ? Header : Made->second);
    } else {
      Flags.push_back(Flag);
      if (HasValue)
        Flags.push_back(Value);
    }
  }
  C.Flags = std::move(Flags);
}

} // namespace irgate::project
