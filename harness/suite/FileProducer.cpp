// The cells of a suite whose IR is already on disk.
#include "irgate/core/util/Message.h"
#include "irgate/harness/reading/AsWritten.h"
#include "irgate/harness/reading/Containers.h"
#include "irgate/harness/suite/Producer.h"
#include "irgate/harness/support/Encoding.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace irgate::suite {

/// The triple serves only to name the cell. A worker parses the file later, and
/// reports any fault in it.
static std::string tripleOfFile(const Path &File) {
  PrettyStackTraceFormat Doing("reading %s", File.c_str());
  auto Bytes = MemoryBuffer::getFile(File.native());
  if (!Bytes)
    return "";
  StringRef Text = (*Bytes)->getBuffer();
  if (reading::isContainer(Text)) {
    auto Inside = expectedToOptional(reading::unpack(Text, File.native()));
    if (!Inside || Inside->Modules.empty())
      return "";
    return expectedToOptional(
               getBitcodeTargetTriple({Inside->Modules[0].Bitcode, ""}))
        .value_or("");
  }
  for (StringRef Line : split(withoutByteOrderMark(Text), '\n'))
    if (Line = Line.ltrim();
        Line.consume_front("target") && Line.ltrim().starts_with("triple"))
      return Line.split('"').second.split('"').first.str();
  return "";
}

namespace {
struct FileCell {
  std::string Case, Target, Variant, Input;

  auto operator<=>(const FileCell &) const = default;
};

/// A path such as "ir/{variant}/{case}.{target}.ll", or just a folder.
struct Layout {
  Path Folder;
  /// Regular expressions. Expression splits a path into Groups. A path that
  /// matches only the looser Outline is ambiguous.
  std::string Expression, Outline;
  SmallVector<std::string FileCell::*> Groups;
};
} // namespace

static Expected<Layout> parseLayout(StringRef Files) {
  size_t Open = Files.find('{');
  if (Open == StringRef::npos)
    return Layout{Files.str(), R"(^(.+)\.(ll|bc)$)", "^$", {&FileCell::Case}};
  size_t Folders = Files.take_front(Open).rfind('/') + 1;
  Layout L{Files.take_front(Folders).str(), "^", "^", {}};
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
    bool AfterDot = Literal == "." && !L.Groups.empty();
    bool BeforeDot = Rest.starts_with(".{");
    const char *Any = Name == "case" ? "(.+)" : "([^/]+)";
    L.Outline += Regex::escape(Literal) + Any;
    L.Expression +=
        Regex::escape(Literal) +
        (Name == "variant" && (AfterDot || BeforeDot)               ? "([^/.]+)"
         : Name == "case" && BeforeDot && Rest.contains("{target}") ? "([^.]+)"
                                                                    : Any);
    L.Groups.push_back(Name == "case"     ? &FileCell::Case
                       : Name == "target" ? &FileCell::Target
                                          : &FileCell::Variant);
  }
  if (!is_contained(L.Groups, &FileCell::Case))
    return makeError("a path with placeholders needs {{case}");
  L.Expression += Regex::escape(Rest) + "$";
  L.Outline += Regex::escape(Rest) + "$";
  return L;
}

/// A compiler may spell a triple in its own way, so a pattern that matches
/// nothing would leave files out unnoticed.
static Error keepTargets(std::vector<FileCell> &Cells,
                         ArrayRef<Pattern> Wanted) {
  SetVector<StringRef> Targets;
  for (const FileCell &Cell : Cells)
    Targets.insert(Cell.Target);
  for (const Pattern &P : Wanted)
    if (none_of(Targets, [&](StringRef Name) { return P.matches(Name); }))
      return makeError("no file has the target '{0}'; they have {1}{2}",
                       P.text(),
                       join(Targets.getArrayRef().take_front(20), ", "),
                       Targets.size() > 20 ? " and more" : "");
  erase_if(Cells,
           [&](const FileCell &Cell) { return !selects(Wanted, Cell.Target); });
  return Error::success();
}

/// Sorted. Unless the suite's path has {target}, a file's triple is its target.
static Expected<std::vector<FileCell>> findFileCells(const Config &C,
                                                     const Suite &S) {
  Expected<Layout> L = parseLayout(S.Files);
  if (!L)
    return L.takeError();
  auto Names = filesUnder(C.resolve(L->Folder));
  if (!Names)
    return Names.takeError();
  // Objects beside IR files are mostly what was compiled from those.
  if (!StringRef(S.Files).contains('{') &&
      none_of(*Names, reading::isNamedLikeIR)) {
    erase_if(*Names, [&](const std::string &Name) {
      return !reading::holdsIR(C.resolve(L->Folder / Name).native());
    });
    L->Expression = R"(^(.+)\.[^.]+$)";
  }
  Regex Shape(L->Expression, Regex::IgnoreCase),
      Outline(L->Outline, Regex::IgnoreCase);
  std::vector<FileCell> Cells;
  for (const std::string &Name : *Names) {
    SmallVector<StringRef> Parts;
    if (!Shape.match(Name, &Parts)) {
      if (!Outline.match(Name))
        continue;
      return makeError("{0}: a dot in this path could end either of two names "
                       "in '{1}'; rename it, or part the names with '/'",
                       (L->Folder / Name).native(), S.Files);
    }
    FileCell &Cell = Cells.emplace_back();
    for (auto [Field, Part] : zip(L->Groups, drop_begin(Parts)))
      Cell.*Field = Part;
    Cell.Input = (L->Folder / Name).lexically_normal();
    if (S.targetsAreInFiles())
      Cell.Target = tripleOfFile(C.resolve(Cell.Input));
    if (Cell.Target.empty() || !all_of(Cell.Target, isPrint))
      Cell.Target = DefaultTarget;
    if (!Cell.Variant.empty() && !isPlainName(Cell.Variant))
      return makeError("{0}: '{1}' cannot be a variant's name", Cell.Input,
                       Cell.Variant);
  }
  if (Cells.empty())
    return makeError(
        "'{0}' has no .ll or .bc file, and no object or archive with bitcode",
        S.Files);
  if (Error Unmatched = keepTargets(Cells, S.FileTargets))
    return Unmatched;
  sort(Cells);
  StringMap<StringRef> FileOfCell;
  for (const FileCell &Cell : Cells) {
    std::string Key = formatv("{0}\n{1}\n{2}", Cell.Case, Cell.Variant,
                              S.targetsAreInFiles() ? "" : Cell.Target);
    if (auto [Other, IsNew] = FileOfCell.try_emplace(Key, Cell.Input); !IsNew)
      return makeError("{0} and {1} would be the same cell; rename one",
                       Other->second, Cell.Input);
  }
  return Cells;
}

namespace {
class FileProducer final : public Producer {
  std::string describe(const Suite &) const override { return "files"; }

  Error addCells(const Config &Project, const Suite &S, const Selector &,
                 Matrix &Into) const override {
    auto Found = findFileCells(Project, S);
    if (!Found)
      return Found.takeError();
    for (const FileCell &F : *Found) {
      auto [Target, IsNew] = Into.OtherTargets.try_emplace(F.Target);
      if (IsNew)
        Target->second = {F.Target,
                          expectedToOptional(core::findTarget(F.Target))};
      Cell Blank{nullptr, "", &Target->second, Into.addForm("", {F.Variant})};
      if (Error Bad = Into.addCase({&S, F.Case}, F.Input, Blank))
        return Bad;
    }
    return Error::success();
  }

  Expected<Artefact> produce(const Cell &C, Workspace &Work,
                             LLVMContext &) const override {
    Expected<std::string> Bytes = readFile(Work.Project.resolve(C.Input.str()));
    if (!Bytes)
      return Bytes.takeError();
    if (Bytes->empty())
      return makeError("{0}: the file is empty", C.Input);
    if (!reading::hasCode(*Bytes))
      return makeError("{0}: the file has no IR, only comments or blank lines",
                       C.Input);
    Expected<reading::Llvms> Named = llvmsOf(Work.Project, C.suite());
    if (!Named)
      return Named.takeError();
    // A thin archive finds its members from its own path.
    return Artefact{StringRef(*Bytes).starts_with("!<thin>")
                        ? Work.Project.resolve(C.Input.str()).native()
                        : C.Input.str(),
                    std::move(*Bytes),
                    {std::move(*Named)}};
  }
};
} // namespace

const Producer &fileProducer() {
  static const FileProducer Only;
  return Only;
}

} // namespace irgate::suite
