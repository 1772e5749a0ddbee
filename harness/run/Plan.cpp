#include "irgate/harness/run/Plan.h"
#include "irgate/core/util/Message.h"

#include <llvm/Support/Path.h>

using namespace llvm;
using irgate::suite::selects;

namespace irgate::run {

std::string cellId(const suite::Cell &C) {
  suite::CellName N = C.name();
  return report::Cell{.Suite = N.Suite,
                      .Case = N.Case,
                      .Target = N.Target,
                      .Style = N.Style,
                      .Variant = N.Variant}
      .id();
}

Arguments Request::filters() const {
  Arguments Options;
  for (auto [Option, Patterns] : {std::pair("--suite", &Filter.Suites),
                                  std::pair("--case", &Filter.Cases),
                                  std::pair("--target", &Filter.Targets),
                                  std::pair("--style", &Filter.Styles),
                                  std::pair("--variant", &Filter.Variants)})
    for (const suite::Pattern &P : *Patterns)
      Options.insert(Options.end(), {Option, P.text()});
  if (Only)
    Options.emplace_back("--failed");
  return Options;
}

Arguments Request::options(const suite::Config &Project) const {
  for (const suite::Suite &S : Project.Suites)
    if (const suite::Generation &G = S.Generate; G.Count)
      return {"--generate",   utostr(G.Count), "--seed",
              utostr(G.Seed), "--size",        utostr(G.Size)};
  return Against.empty() ? Arguments() : Arguments{"--against", Against};
}

/// Whether \p Filter would select the cell that an entry was blessed for.
static bool selectsEntry(const suite::Selector &Filter, const golden::Key &Name,
                         const golden::Entry &E) {
  auto [Style, Variant] = Name.Form.split('+');
  if (!is_contained(core::StyleNames, Style))
    Variant = std::exchange(Style, "");
  bool OwnTriple =
      Name.Target == suite::DefaultTarget && !E.Head.Triple.empty();
  return selects(Filter.Styles, Style) && selects(Filter.Variants, Variant) &&
         (selects(Filter.Targets, Name.Target) ||
          (OwnTriple && selects(Filter.Targets, E.Head.Triple)));
}

/// \p P has all the cells of the suites whose goldens it has.
static void findUnused(Plan &P, const suite::Selector &Filter) {
  GoldenFinder Finder(&P.Goldens);
  DenseSet<const void *> Used(P.Matrix.Cells.size());
  for (const suite::Cell &C : P.Matrix.Cells)
    Used.insert(Finder.find(C).Entry);
  bool WholeCases = Filter.Targets.empty() && Filter.Styles.empty() &&
                    Filter.Variants.empty();
  for (const auto &[Name, Case] : P.Goldens.Cases) {
    Unused Found;
    StringSet<> Named;
    for (const auto &[Key, E] : Case.Entries) {
      Named.insert(E.File);
      if (!Used.contains(&E) && selectsEntry(Filter, Key, E))
        Found.Entries.push_back(Key);
    }
    for (const auto &[File, Contents] : Case.Files)
      if (WholeCases && !Named.contains(File))
        Found.Files.push_back(Contents.Shown);
    if (!Found.Entries.empty() || !Found.Files.empty())
      P.UnusedGoldens[Name] = std::move(Found);
  }
}

/// Blessing replaces the store, and pruning would take inputs for strays.
static Error checkStoreIsApart(const suite::Config &Project,
                               const suite::Matrix &M) {
  auto Real = [](const Path &Folder) {
    std::error_code Ignored;
    return (weakly_canonical(absolute(Folder / "."), Ignored) / "").native();
  };
  std::string Store = Real(Project.resolve(Project.Golden));
  auto Check = [&](const Path &File) -> Error {
    if (!Real(File.parent_path()).starts_with(Store))
      return Error::success();
    return makeError("{0} is inside the store; 'golden' in {1} must name a "
                     "folder for the goldens alone",
                     File.native(), Project.File.native());
  };
  StringSet<> Folders;
  StringRef Last;
  for (const suite::Cell &C : M.Cells)
    if (std::exchange(Last, C.Input).data() != C.Input.data() &&
        Folders.insert(sys::path::parent_path(C.Input)).second)
      if (Error Inside = Check(Project.resolve(C.Input.str())))
        return Inside;
  return Check(Project.File);
}

static Error loadGoldens(const suite::Config &Project,
                         const suite::Selector &Filter, Plan &P) {
  if (Error Bad = checkStoreIsApart(Project, P.Matrix))
    return Bad;
  if (Error Bad = golden::loadStore(Project.Dir, Project.Golden,
                                    [&](const golden::CaseName &Name) {
                                      return selects(Filter.Suites,
                                                     Name.first) &&
                                             selects(Filter.Cases, Name.second);
                                    })
                      .moveInto(P.Goldens))
    return Bad;
  findUnused(P, Filter);
  return golden::loadAcceptances(Project.resolve(Project.Golden))
      .moveInto(P.Accepted);
}

Expected<Plan> makePlan(const suite::Config &Project, const Request &Asked,
                        bool Pruning) {
  if (!Asked.OnlyWith.empty() && Asked.OnlyWith != Asked.options(Project))
    return makeError("--failed: those cells failed in 'irgate run {0}', and "
                     "prove nothing without these options",
                     quoteCommand(Asked.OnlyWith));
  Expected<suite::Matrix> All = expand(Project, Asked.Filter);
  if (!All)
    return All.takeError();
  Plan P{std::move(*All)};
  P.HasGoldens = Asked.Against.empty() &&
                 none_of(Project.Suites, [](const suite::Suite &S) {
                   return S.By == suite::Suite::Producer::Generator;
                 });
  if (P.HasGoldens)
    if (Error Bad = loadGoldens(Project, Asked.Filter, P))
      return Bad;
  if (!Pruning || P.UnusedGoldens.empty())
    if (Error Empty = checkSelects(Project, P.Matrix, Asked.Filter))
      return Empty;

  erase_if(P.Matrix.Cells, [&](const suite::Cell &C) {
    return !Asked.Filter.selects(C.name()) ||
           (Asked.Only && !Asked.Only->contains(cellId(C)));
  });
  if (Asked.Only && P.Matrix.Cells.empty())
    return makeError(
        "--failed: none of the last run's failures is among these cells");
  P.MatrixHash = hashCells(P.Matrix);
  // Before sharding, so that bad input stops every shard.
  if (Error Bad = loadCases(Project, P.Matrix))
    return Bad;
  if (Asked.Shards > 1)
    keepShard(P.Matrix, Asked.Shard, Asked.Shards);
  return P;
}

} // namespace irgate::run
