#include "irgate/harness/project/Database.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/MapVector.h>

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::project {

static bool hasEnding(const Path &File, StringRef Endings) {
  return is_contained(split(Endings, ' '), File.extension().native());
}

/// The language in which the build's own compiler reads the file. It is empty
/// where any compiler would tell it from the file's name.
static std::string languageOf(const Compilation &C, StringRef Given) {
  if (!Given.empty() || C.File.extension() != ".c")
    return Given.str();
  return StringRef(Path(C.Driver).filename().native()).contains("++") ? "c++"
                                                                      : "c";
}

/// The kind of an entry that gives no IR, in the singular and the plural.
static std::pair<StringRef, StringRef> whySkipped(const Compilation &C,
                                                  const CommandTraits &Traits) {
  StringRef Language = Traits.Language;
  if (Language.empty() ? hasEnding(C.File, ".s .S .sx .asm .nasm")
                       : Language.starts_with("assembler"))
    return {"assembly file", "assembly files"};
  if (Traits.MakesHeader)
    return {"precompiled header", "precompiled headers"};
  if (!Traits.Compiles)
    return {"command that compiles nothing", "commands that compile nothing"};
  if (is_contained({"cl", "clang-cl", "nvcc"}, Path(C.Driver).stem()))
    return {"command of cl or nvcc", "commands of cl or nvcc"};
  if (Language.empty() &&
      !hasEnding(C.File, ".c .i .cc .cp .cpp .cxx .c++ .C .CC .CPP .ii .cppm "
                         ".m .mm .M .cu .hip .cl"))
    return {"file in another language", "files in other languages"};
  return {};
}

static Arguments wordsOf(const Node &Entry) {
  const Node *Listed = Entry.find("arguments"), *Line = Entry.find("command");
  if (!Listed && !Line)
    Entry.fail("this entry needs 'arguments' or 'command'");
  std::optional<Arguments> Words =
      Listed && Listed->isArray()
          ? Listed->strings()
          : splitLikeShell((Line ? Line : Listed)->string());
  if (!Words || Words->empty())
    (Listed ? Listed : Line)
        ->fail(Words ? "the command is empty" : "a quote is not closed");
  return *Words;
}

static Path commonFolder(const Path &A, const Path &B) {
  Path Common;
  for (auto [Ours, Theirs] : zip(A, B)) {
    if (Ours != Theirs)
      break;
    Common /= Ours;
  }
  return Common;
}

/// Names the compilations of one file after the first part of their outputs'
/// paths that differs, which for CMake and Meson is the name of a target.
static void addEntries(Database &Into, std::vector<Compilation> Alike) {
  std::string Name = Alike[0].File.lexically_relative(Into.Root);
  Path Shared = Alike[0].Output.parent_path();
  for (const Compilation &C : Alike)
    Shared = commonFolder(Shared, C.Output.parent_path());
  for (Compilation &C : Alike) {
    Path Own = C.Output.lexically_relative(Shared);
    Path Tag = Own.empty() ? "" : *Own.begin();
    if (hasEnding(Tag, ".dir .p .o .obj"))
      Tag.replace_extension();
    std::string Wanted =
        Alike.size() == 1 || Tag.empty() ? Name : Name + "@" + Tag.native();
    std::string Unique = Wanted;
    for (unsigned N = 2; Into.Entries.contains(Unique); ++N)
      Unique = Wanted + "@" + utostr(N);
    Into.Entries.emplace(Unique, std::move(C));
  }
}

static Database readDatabase(const Node &Root, const Path &Folder,
                             const Path &Within) {
  Database D{.Root = Within};
  std::map<Path, std::vector<Compilation>> ByFile;
  std::map<Path, Path> HeaderSources;
  std::map<std::pair<StringRef, StringRef>, size_t> Skipped;
  std::set<std::string> LeftOut;
  for (const Node &Entry : Root.array()) {
    Compilation C;
    C.Folder = fs::weakly_canonical(Folder / Entry["directory"].string());
    C.File = C.Folder / Entry["file"].string();
    C.File = fs::weakly_canonical(C.File.parent_path()) / C.File.filename();
    CommandTraits Traits = takeApart(wordsOf(Entry), C);
    Traits.MakesHeader |=
        Traits.Language.empty() && hasEnding(C.File, ".h .hh .hpp .hxx .H");
    if (Traits.MakesHeader)
      HeaderSources[C.Output] = C.File;
    if (auto Why = whySkipped(C, Traits); !Why.first.empty()) {
      ++Skipped[Why];
      continue;
    }
    if (std::string Language = languageOf(C, Traits.Language);
        !Language.empty())
      C.Flags.insert(C.Flags.end(), {"-x", Language});
    LeftOut.insert(Traits.LeftOut.begin(), Traits.LeftOut.end());
    D.Root = D.Root.empty() ? C.File.parent_path()
                            : commonFolder(D.Root, C.File.parent_path());
    // Bear appends an entry again when a file is built again.
    std::vector<Compilation> &Alike = ByFile[C.File];
    if (none_of(Alike, [&](const Compilation &Other) {
          return std::tie(Other.Folder, Other.Output, Other.Flags) ==
                 std::tie(C.Folder, C.Output, C.Flags);
        }))
      Alike.push_back(std::move(C));
  }
  Arguments Counts;
  for (auto [Kind, Count] : Skipped)
    Counts.push_back(
        formatv("{0} {1}", Count, Count == 1 ? Kind.first : Kind.second));
  if (ByFile.empty())
    Root.fail("no entry compiles a file that gives IR" +
              (Counts.empty() ? "" : "; there are only " + join(Counts, ", ")));
  if (!Counts.empty())
    D.Notes.insert("skipped: " + join(Counts, ", "));
  if (!LeftOut.empty())
    D.Notes.insert("compiled without these options of the build: " +
                   join(LeftOut, " "));
  for (std::vector<Compilation> &Alike : make_second_range(ByFile)) {
    for (Compilation &C : Alike)
      includeHeaderSources(C, HeaderSources);
    addEntries(D, std::move(Alike));
  }
  return D;
}

Expected<Database> loadDatabase(Path Where, const Path &Within) {
  std::error_code Ignored;
  if (fs::is_directory(Where, Ignored))
    Where /= "compile_commands.json";
  if (!fs::exists(Where, Ignored))
    return makeError("{0}: there is no such file; CMake writes it with "
                     "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON, Meson always, and "
                     "'bear -- make' for other builds",
                     Where.native());
  return readJsonFile<Database>(
      Where,
      [&](const Node &Root) {
        return readDatabase(Root, fs::absolute(Where).parent_path(), Within);
      },
      /*MostBytes=*/1 << 30);
}

} // namespace irgate::project
