#include "irgate/harness/suite/Matrix.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/suite/FileCells.h"
#include "irgate/harness/suite/Producer.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace irgate::suite {

using By = Suite::Producer;

CellName Cell::name() const {
  return {suite().Name, Case->Name, Target->Name,
          Style ? core::styleName(*Style) : "",
          Varied ? StringRef(Varied->Name) : ""};
}

SmallVector<StringRef, 2> Cell::pipelines() const {
  SmallVector<StringRef, 2> All{suite().Pipeline};
  if (Varied && suite().By == By::Core)
    All.push_back(Varied->Flags[0]);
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
static Expected<std::map<std::string, std::string>> findCases(const Config &C,
                                                              const Suite &S) {
  std::map<std::string, std::map<std::string, std::string>> NamesOfStem;
  for (const std::string &Glob : S.Cases) {
    Expected<FoundFiles> Found = findFiles(C.Dir, Glob);
    if (!Found)
      return Found.takeError();
    if (std::error_code Ignored;
        S.By == By::Core && is_directory(C.resolve(Glob), Ignored))
      erase_if(Found->Names, [](StringRef Name) {
        return !Name.ends_with_insensitive(".json");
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

static void addUnlessExcluded(Matrix &M, const Cell &C) {
  if (none_of(C.suite().Exclusions,
              [&](const Selector &S) { return S.selects(C.name()); }))
    M.Cells.push_back(C);
}

/// The cells that each case of \p S has, with no case in them yet.
static std::vector<Cell> cellsOfEachCase(Matrix &M, const Suite &S,
                                         const Selector &Wanted) {
  std::map<StringRef, const NamedTarget *> Targets;
  for (const NamedTarget &T : S.Targets)
    Targets[T.Name] = &T;
  for (const Pattern &P : Wanted.Targets)
    if (S.WholeCatalog && !Targets.contains(P.text()))
      if (auto Named = expectedToOptional(core::findTarget(P.text())))
        Targets[P.text()] = &(M.OtherTargets[P.text()] = {P.text(), Named});

  std::vector<Cell> Cells;
  for (const NamedTarget *T : make_second_range(Targets)) {
    std::map<StringRef, std::optional<core::Style>> Styles;
    for (core::Style Style : S.Styles)
      Styles[styleName(Style)] = Style;
    for (core::Policy Policy : S.Policies) {
      core::Style Style = core::chooseStyle(*T->Known, Policy);
      Styles[styleName(Style)] = Style;
    }
    if (Styles.empty())
      Styles[""];
    for (std::optional<core::Style> Style : make_second_range(Styles)) {
      if (S.Variants.empty())
        Cells.push_back({nullptr, "", T, nullptr, Style});
      for (const Variant &V : S.Variants)
        Cells.push_back({nullptr, "", T, &V, Style});
    }
  }
  return Cells;
}

static Error addFileCells(Matrix &M, const Config &C, const Suite &S) {
  auto Found = findFileCells(C, S);
  if (!Found)
    return Found.takeError();
  for (const FileCell &F : *Found) {
    if (Error Bad = checkCaseName(F.Case, F.Input))
      return Bad;
    if (M.Cases.empty() || M.Cases.back().Of != &S ||
        M.Cases.back().Name != F.Case)
      M.Cases.push_back({&S, F.Case});
    auto [Target, IsNew] = M.OtherTargets.try_emplace(F.Target);
    if (IsNew)
      Target->second = {F.Target,
                        expectedToOptional(core::findTarget(F.Target))};
    const Variant *V = F.Variant.empty()
                           ? nullptr
                           : &(M.OtherVariants[F.Variant] = {F.Variant, {}});
    addUnlessExcluded(M, {&M.Cases.back(), M.Paths.emplace_back(F.Input),
                          &Target->second, V, std::nullopt});
  }
  return Error::success();
}

static Error addSuite(Matrix &M, const Config &C, const Suite &S,
                      const Selector &Wanted) {
  if (S.By == By::Files)
    return addFileCells(M, C, S);
  std::vector<Cell> Each = cellsOfEachCase(M, S, Wanted);
  auto AddCase = [&](CaseInput Case, StringRef Input) {
    M.Cases.push_back(std::move(Case));
    for (const Cell &Form : Each)
      addUnlessExcluded(
          M, {&M.Cases.back(), Input, Form.Target, Form.Varied, Form.Style});
  };
  if (S.By == By::Generator) {
    constexpr size_t MostCells = 20'000'000;
    if (size_t Cells = S.Generate.Count * Each.size(); Cells > MostCells)
      return makeError("that is {0} cells; a run has at most {1}", Cells,
                       MostCells);
    M.Cells.reserve(S.Generate.Count * Each.size());
    for (unsigned I = 0; I < S.Generate.Count; ++I) {
      std::string Name = formatv("seed{0}-{1,0+8}", S.Generate.Seed, I);
      AddCase({&S, Name, nullptr, xxh3_64bits(Name)}, "");
    }
    return Error::success();
  }
  auto Inputs = findCases(C, S);
  if (!Inputs)
    return Inputs.takeError();
  for (const auto &[Name, Input] : *Inputs) {
    if (Error Bad = checkCaseName(Name, Input))
      return Bad;
    AddCase({&S, Name}, M.Paths.emplace_back(Input));
  }
  return Error::success();
}

static std::string describe(const Suite &S) {
  return formatv("{0}{1}suite '{2}'", S.Position,
                 S.Position.empty() ? "" : ": ", S.Name);
}

Expected<Matrix> expand(const Config &C, const Selector &Wanted) {
  Matrix M;
  for (const Suite &S : C.Suites)
    if (selects(Wanted.Suites, S.Name))
      if (Error Bad = addSuite(M, C, S, Wanted))
        return inContext(describe(S), std::move(Bad));
  return M;
}

Error checkSelects(const Config &C, const Matrix &M, const Selector &Wanted) {
  struct Filter {
    StringRef Noun;
    ArrayRef<Pattern> Patterns;
    StringRef CellName::*Part;
  };
  for (const Filter &F :
       {Filter{"suite", Wanted.Suites, &CellName::Suite},
        Filter{"case", Wanted.Cases, &CellName::Case},
        Filter{"target", Wanted.Targets, &CellName::Target},
        Filter{"style", Wanted.Styles, &CellName::Style},
        Filter{"variant", Wanted.Variants, &CellName::Variant}})
    for (const Pattern &P : F.Patterns) {
      if (any_of(M.Cells, [&](const Cell &Each) {
            return P.matches(Each.name().*F.Part);
          }))
        continue;
      SetVector<StringRef> Names;
      for (const Cell &Each : M.Cells)
        Names.insert(Each.name().*F.Part);
      for (const Suite &S : C.Suites)
        if (F.Noun == "suite")
          Names.insert(S.Name);
      Names.remove("");
      return makeError("--{0} '{1}' matches no {0}{2}", F.Noun, P.text(),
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
    CellName N = C.name();
    Line.assign({StringRef(reinterpret_cast<char *>(&Hash), sizeof Hash),
                 N.Suite, "\n", N.Case, "\n", N.Target, "\n", N.Style, "\n",
                 N.Variant});
    Hash = xxh3_64bits(Line.str());
  }
  return utohexstr(Hash, /*LowerCase=*/true, /*Width=*/16);
}

static Error checkSuite(const Config &C, const Suite &S) {
  if (!S.Pipeline.empty())
    if (Error Bad = core::checkPipeline(S.Pipeline))
      return Bad;
  if (S.By == By::Command)
    return checkProgram(C, S.Command);
  for (const Variant &V : S.Variants)
    if (!V.Flags[0].empty())
      if (Error Bad = core::checkPipeline(V.Flags[0]))
        return inContext("variant '" + V.Name + "'", std::move(Bad));
  return Error::success();
}

Error loadCases(const Config &C, Matrix &M) {
  const CaseInput *Last = nullptr;
  for (const Cell &Each : M.Cells) {
    const CaseInput *Before = std::exchange(Last, Each.Case);
    if (!Before || Before->Of != Last->Of)
      if (Error Bad = checkSuite(C, Each.suite()))
        return inContext(describe(Each.suite()), std::move(Bad));
    if (Before == Last || Each.suite().By != By::Core)
      continue;
    Expected<cases::Case> Case = cases::loadCase(C.resolve(Each.Input.str()));
    if (!Case)
      return Case.takeError();
    Each.Case->Loaded = std::make_unique<cases::Case>(std::move(*Case));
  }
  return Error::success();
}

Expected<Suite> generatedSuite(const Generation &G, const Selector &Wanted) {
  // Every object format that runs, 32 and 64 bits, both byte orders, each
  // convention, and emulated TLS.
  static constexpr StringRef Varied[] = {
      "arm64-apple-macosx",      "armv7-unknown-linux-gnueabihf",
      "i686-pc-windows-gnu",     "mips-unknown-linux-gnu",
      "aarch64-linux-android",   "riscv64-unknown-linux-gnu",
      "s390x-unknown-linux-gnu", "wasm32-unknown-unknown",
      "x86_64-pc-windows-msvc",  "x86_64-unknown-linux-gnu"};
  Suite S;
  S.Name = "generated";
  S.By = By::Generator;
  S.Generate = G;
  S.WholeCatalog = !Wanted.Targets.empty();
  append_range(S.Styles, core::AllStyles);
  for (const core::Target &T : core::catalog())
    if (S.WholeCatalog ? selects(Wanted.Targets, T.Name)
                       : is_contained(Varied, T.Name))
      S.Targets.push_back({T.Name, T});
  for (const Pattern &P : Wanted.Targets)
    if (P.isName())
      if (Error Unknown = core::findTarget(P.text()).takeError())
        return Unknown;
  return S;
}

} // namespace irgate::suite
