#include "irgate/harness/suite/FileCells.h"
#include "irgate/core/util/Message.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace irgate::suite {

bool targetsAreInFiles(const Suite &S) {
  return S.By == Suite::Producer::Files &&
         !StringRef(S.Files).contains("{target}");
}

/// Only a label: the file is parsed, and its faults are found, in a worker.
static std::string tripleOfFile(const Path &File) {
  PrettyStackTraceFormat Doing("reading %s", File.c_str());
  auto Bytes = MemoryBuffer::getFile(File.native());
  if (!Bytes)
    return "";
  StringRef Text = (*Bytes)->getBuffer();
  if (isBitcode(Text.bytes_begin(), Text.bytes_end()))
    return expectedToOptional(getBitcodeTargetTriple(**Bytes)).value_or("");
  Text.consume_front("\xEF\xBB\xBF");
  for (StringRef Line : split(Text, '\n'))
    if (Line = Line.ltrim();
        Line.consume_front("target") && Line.ltrim().starts_with("triple"))
      return Line.split('"').second.split('"').first.str();
  return "";
}

namespace {
/// A path such as "ir/{variant}/{case}.{target}.ll", or just a folder.
struct Layout {
  Path Folder;
  std::string Expression;
  SmallVector<std::string FileCell::*> Groups;
};
} // namespace

static Expected<Layout> parseLayout(StringRef Files) {
  size_t Open = Files.find('{');
  if (Open == StringRef::npos)
    return Layout{Files.str(), R"(^(.+)\.(ll|bc|LL|BC)$)", {&FileCell::Case}};
  size_t Folders = Files.take_front(Open).rfind('/') + 1;
  Layout L{Files.take_front(Folders).str(), "^", {}};
  static constexpr StringRef Names[] = {"case", "target", "variant"};
  StringRef Rest = Files.drop_front(Folders);
  while (Rest.contains('{')) {
    auto [Literal, After] = Rest.split('{');
    StringRef Name;
    std::tie(Name, Rest) = After.split('}');
    if (!is_contained(Names, Name))
      return makeError("unknown placeholder '{0}'{1}", Name,
                       suggestion(Name, Names));
    // Triples have dots, so a dot beside one ends the other name.
    L.Expression +=
        Regex::escape(Literal) + (Name == "target"         ? "([^/]+)"
                                  : Name == "variant"      ? "([^/.]+)"
                                  : Rest.starts_with(".{") ? "([^.]+)"
                                                           : "(.+)");
    L.Groups.push_back(Name == "case"     ? &FileCell::Case
                       : Name == "target" ? &FileCell::Target
                                          : &FileCell::Variant);
  }
  if (!is_contained(L.Groups, &FileCell::Case))
    return makeError("a path with placeholders needs {{case}");
  L.Expression += Regex::escape(Rest) + "$";
  return L;
}

Expected<std::vector<FileCell>> findFileCells(const Config &C, const Suite &S) {
  Expected<Layout> L = parseLayout(S.Files);
  if (!L)
    return L.takeError();
  auto Names = filesUnder(C.resolve(L->Folder));
  if (!Names)
    return Names.takeError();
  Regex Shape(L->Expression);
  std::vector<FileCell> Cells;
  for (const std::string &Name : *Names) {
    SmallVector<StringRef> Parts;
    if (!Shape.match(Name, &Parts))
      continue;
    FileCell &Cell = Cells.emplace_back();
    for (auto [Field, Part] : zip(L->Groups, drop_begin(Parts)))
      Cell.*Field = Part;
    Cell.Input = (L->Folder / Name).lexically_normal();
    if (targetsAreInFiles(S))
      Cell.Target = tripleOfFile(C.resolve(Cell.Input));
    if (Cell.Target.empty() || !all_of(Cell.Target, isPrint))
      Cell.Target = DefaultTarget;
    if (!Cell.Variant.empty() && !isPlainName(Cell.Variant))
      return makeError("{0}: '{1}' cannot be a variant's name", Cell.Input,
                       Cell.Variant);
  }
  if (Cells.empty())
    return makeError("'{0}' has no .ll or .bc file", S.Files);
  sort(Cells);
  StringMap<StringRef> FileOfCell;
  for (const FileCell &Cell : Cells) {
    std::string Key = formatv("{0}\n{1}\n{2}", Cell.Case, Cell.Variant,
                              targetsAreInFiles(S) ? "" : Cell.Target);
    if (auto [Other, IsNew] = FileOfCell.try_emplace(Key, Cell.Input); !IsNew)
      return makeError("{0} and {1} would be the same cell; rename one",
                       Other->second, Cell.Input);
  }
  return Cells;
}

} // namespace irgate::suite
