#include "irgate/harness/suite/Matrix.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/suite/Producer.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace irgate::suite {

CellName Cell::name() const {
  return {
      {suite().Name, Case->Name, Target->Name, Form->Style, Form->Varied.Name}};
}

SmallVector<StringRef, 2> Cell::pipelines() const {
  SmallVector<StringRef, 2> All{suite().Pipeline, Form->Varied.Pipeline};
  erase(All, "");
  return All;
}

/// A case's name is the path of its goldens' folder, and a part of its cells'
/// ids in text formats.
static Error checkCaseName(StringRef Name, StringRef Input) {
  bool Leaves = any_of(split(Name, '/'), [](StringRef Part) {
    return Part.empty() || Part == "." || Part == ".." || Part == ".git";
  });
  if (Leaves || !json::isUTF8(Name) ||
      any_of(Name, [](unsigned char C) { return C < ' ' || C == 127; }))
    return makeError("{0}: this file's name cannot be a case's; rename it",
                     Input);
  return Error::success();
}

/// Each case's file by the case's name: its path under its glob's folder,
/// without the extension unless that is all that tells it from another.
static Expected<std::map<std::string, std::string>>
findCases(const Config &C, const Suite &S, StringRef Extension) {
  std::map<std::string, std::map<std::string, std::string>> NamesOfStem;
  for (const std::string &Glob : S.Cases) {
    Expected<FoundFiles> Found = findFiles(C.Dir, Glob);
    if (!Found)
      return Found.takeError();
    if (std::error_code Ignored; is_directory(C.resolve(Glob), Ignored))
      erase_if(Found->Names, [&](StringRef Name) {
        return !Name.ends_with_insensitive(Extension);
      });
    if (Found->Names.empty())
      return makeError("'{0}' matches no file", Glob);
    for (const std::string &Name : Found->Names)
      NamesOfStem[Path(Name).replace_extension()].emplace(Found->Folder / Name,
                                                          Name);
  }
  std::map<std::string, std::string> Inputs;
  for (const auto &[Stem, Files] : NamesOfStem)
    for (const auto &[Input, Name] : Files)
      if (auto [Other, IsNew] =
              Inputs.emplace(Files.size() == 1 ? Stem : Name, Input);
          !IsNew)
        return makeError(
            "{0} and {1} would both be the case '{2}'; rename one, "
            "or name their common folder with **",
            Other->second, Input, Other->first);
  return Inputs;
}

const Form *Matrix::addForm(StringRef Style, const Variant &Varied) {
  bool Both = !Style.empty() && !Varied.Name.empty();
  std::string Name = (Style + (Both ? "+" : "") + Varied.Name).str();
  Forms.push_back({Style, Varied, Name.empty() ? "default" : Name});
  return &Forms.back();
}

void Matrix::addBlanks(std::vector<Cell> &Blanks, const Suite &S,
                       const NamedTarget &Target, StringRef Style) {
  if (S.Variants.empty())
    Blanks.push_back({nullptr, "", &Target, addForm(Style, {})});
  for (const Variant &V : S.Variants)
    Blanks.push_back({nullptr, "", &Target, addForm(Style, V)});
}

Error Matrix::addCase(CaseInput Case, StringRef Input, ArrayRef<Cell> Blanks) {
  if (Error Bad = checkCaseName(Case.Name, Input))
    return Bad;
  if (Cases.empty() || Cases.back().Owner != Case.Owner ||
      Cases.back().Name != Case.Name)
    Cases.push_back(std::move(Case));
  Input = Paths.emplace_back(Input);
  for (const Cell &Blank : Blanks) {
    Cell C{&Cases.back(), Input, Blank.Target, Blank.Form};
    if (none_of(C.suite().Exclusions,
                [&](const Selector &S) { return S.selects(C.name()); }))
      Cells.push_back(C);
  }
  return Error::success();
}

Error Matrix::addCaseFiles(const Config &C, const Suite &S,
                           ArrayRef<Cell> Blanks, StringRef Extension) {
  auto Inputs = findCases(C, S, Extension);
  if (!Inputs)
    return Inputs.takeError();
  for (const auto &[Name, Input] : *Inputs)
    if (Error Bad = addCase({&S, Name}, Input, Blanks))
      return Bad;
  return Error::success();
}

static std::string describe(const Suite &S) {
  return formatv("{0}{1}suite '{2}'", S.Position,
                 S.Position.empty() ? "" : ": ", S.Name);
}

Expected<Matrix> expand(const Config &C, const Selector &Wanted) {
  Matrix M;
  for (const Suite &S : C.Suites)
    if (Wanted.selects(Axis::Suite, S.Name))
      if (Error Bad = S.Source->addCells(C, S, Wanted, M))
        return inContext(describe(S), std::move(Bad));
  return M;
}

Error checkSelects(const Config &C, const Matrix &M, const Selector &Wanted) {
  for (Axis A : AllAxes)
    for (const Pattern &P : Wanted[A]) {
      if (any_of(M.Cells,
                 [&](const Cell &Each) { return P.matches(Each.name()[A]); }))
        continue;
      SetVector<StringRef> Names;
      for (const Cell &Each : M.Cells)
        Names.insert(Each.name()[A]);
      if (A == Axis::Suite)
        for (const Suite &S : C.Suites)
          Names.insert(S.Name);
      Names.remove("");
      return makeError("--{0} '{1}' matches no {0}{2}", axisName(A), P.text(),
                       suggestion(P.text(), Names.getArrayRef()));
    }
  if (C.Suites.empty())
    return makeError("{0}: there is no [[suite]]", C.File.native());
  if (none_of(M.Cells,
              [&](const Cell &Each) { return Wanted.selects(Each.name()); }))
    return makeError("the filters and exclusions together leave no cell");
  return Error::success();
}

void keepShard(Matrix &M, unsigned Number, unsigned Count) {
  std::vector<Cell> Kept;
  const CaseInput *Case = nullptr;
  uint64_t Turn = 0;
  for (const Cell &C : M.Cells) {
    if (std::exchange(Case, C.Case) != C.Case)
      Turn = xxh3_64bits(C.suite().Name + "/" + Case->Name) % Count;
    if (Turn++ % Count == Number - 1)
      Kept.push_back(C);
  }
  M.Cells = std::move(Kept);
}

std::string hashCells(const Matrix &M) {
  uint64_t Hash = 0;
  SmallString<256> Line;
  for (const Cell &C : M.Cells) {
    Line = StringRef(reinterpret_cast<char *>(&Hash), sizeof Hash);
    for (StringRef Name : C.name().Values)
      Line.append({Name, "\n"});
    Line.pop_back();
    Hash = xxh3_64bits(Line.str());
  }
  return utohexstr(Hash, /*LowerCase=*/true, /*Width=*/16);
}

static Error checkSuite(const Config &C, const Suite &S) {
  if (!S.Pipeline.empty())
    if (Error Bad = core::checkPipeline(S.Pipeline))
      return Bad;
  if (!S.Command.empty()) {
    if (Error Missing = checkProgram(C, S.Command))
      return Missing;
    return S.Source->prepare(C, S, S.Command);
  }
  for (const Variant &V : S.Variants)
    if (!V.Pipeline.empty())
      if (Error Bad = core::checkPipeline(V.Pipeline))
        return inContext("variant '" + V.Name + "'", std::move(Bad));
  return Error::success();
}

Error loadCases(const Config &C, Matrix &M) {
  const CaseInput *Last = nullptr;
  for (const Cell &Each : M.Cells) {
    const CaseInput *Before = std::exchange(Last, Each.Case);
    if (!Before || Before->Owner != Last->Owner)
      if (Error Bad = checkSuite(C, Each.suite()))
        return inContext(describe(Each.suite()), std::move(Bad));
    if (Before != Last)
      if (Error Bad = Each.suite().Source->loadCase(C, Each))
        return Bad;
  }
  return Error::success();
}

} // namespace irgate::suite
