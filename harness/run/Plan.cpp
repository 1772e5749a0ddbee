#include "irgate/harness/run/Plan.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/run/TreeHash.h"
#include "irgate/harness/support/Warning.h"

#include <llvm/Support/Path.h>

using namespace llvm;
using irgate::suite::Axis;

namespace irgate::run {

std::string cellId(const suite::Cell &C) {
  auto Names = to_vector(C.name().Values);
  erase(Names, "");
  return join(Names, "/");
}

Arguments Request::filters() const {
  Arguments Options;
  for (Axis A : suite::AllAxes)
    for (const suite::Pattern &P : Filter[A])
      Options.insert(Options.end(), {"--" + axisName(A).str(), P.text()});
  if (Only)
    Options.emplace_back("--failed");
  return Options;
}

Arguments Request::options(const suite::Config &Project) const {
  if (!Command.empty())
    return Command;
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
  return Filter.selects(Axis::Style, Style) &&
         Filter.selects(Axis::Variant, Variant) &&
         (Filter.selects(Axis::Target, Name.Target) ||
          (OwnTriple && Filter.selects(Axis::Target, E.Head.Triple)));
}

/// Call this before the filter is applied to the cells of \p P.
static void findUnused(Plan &P, const suite::Selector &Filter) {
  GoldenFinder Finder(P.Goldens.get());
  DenseSet<const void *> Used(P.Matrix.Cells.size());
  for (const suite::Cell &C : P.Matrix.Cells)
    Used.insert_range(
        std::array{Finder.find(C).Entry, Finder.findCode(C).Entry});
  bool WholeCases = Filter[Axis::Target].empty() &&
                    Filter[Axis::Style].empty() &&
                    Filter[Axis::Variant].empty();
  for (const auto &[Name, Case] : *P.Goldens) {
    Unused Found;
    for (const auto &[Key, E] : Case.Entries)
      if (!Used.contains(&E) && selectsEntry(Filter, Key, E))
        Found.Entries.push_back(Key);
    for (const auto &[File, Contents] : Case.Files)
      if (WholeCases && Contents.UsedWith.empty())
        Found.Files.push_back(File);
    if (!Found.Entries.empty() || !Found.Files.empty())
      P.UnusedGoldens[Name] = std::move(Found);
  }
}

std::vector<std::string> listUnused(const suite::Config &Project,
                                    const Plan &P) {
  std::vector<std::string> Lines;
  for (const auto &[Name, Found] : P.UnusedGoldens) {
    Path Dir = (Project.Golden / Name.first / Name.second).lexically_normal();
    const golden::CaseGoldens &Case = P.Goldens->at(Name);
    if (!Found.Entries.empty() && Found.Entries.size() == Case.Entries.size())
      Lines.push_back(Dir);
    else
      for (const golden::Key &Key : Found.Entries)
        Lines.push_back(
            formatv("{0}: {1} {2}{3}", (Dir / golden::IndexName.str()).native(),
                    Key.Target, Key.Form,
                    Key.Kind == golden::IRKind
                        ? ""
                        : " (" + Key.Kind.drop_front().str() + ")"));
    for (const std::string &File : Found.Files)
      Lines.push_back(Case.Files.at(File).Shown);
  }
  return Lines;
}

/// On macOS and Windows, the folders of two such cases would be one, and git
/// could not check the store out. Cases that have goldens already keep them.
static Error checkLetterCase(const suite::Config &Project,
                             const suite::Matrix &M) {
  std::map<std::pair<const suite::Suite *, std::string>, StringRef> Names;
  for (const suite::CaseInput &Case : M.Cases) {
    auto [Other, IsNew] = Names.try_emplace(
        {Case.Owner, StringRef(Case.Name).lower()}, Case.Name);
    if (IsNew)
      continue;
    std::string Message = formatv(
        "the cases '{0}' and '{1}' of the suite '{2}' differ only in letter "
        "case, so on some systems their goldens would share a folder; rename "
        "one",
        Other->second, Case.Name, Case.Owner->Name);
    Path Folder = Project.resolve(Project.Golden) / Case.Owner->Name;
    if (std::error_code Ignored; !exists(Folder / Case.Name, Ignored) ||
                                 !exists(Folder / Other->second.str(), Ignored))
      return makeError("{0}", Message);
    warn(Message);
  }
  return Error::success();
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

static Error openGoldens(const suite::Config &Project,
                         const suite::Selector &Filter, Plan &P) {
  if (Error Bad = checkStoreIsApart(Project, P.Matrix))
    return Bad;
  if (Error Bad = checkLetterCase(Project, P.Matrix))
    return Bad;
  P.Goldens = std::make_unique<golden::Store>();
  P.Options.Goldens = P.Goldens.get();
  auto Wanted = [&](const golden::CaseName &Name) {
    return Filter.selects(Axis::Suite, Name.first) &&
           Filter.selects(Axis::Case, Name.second);
  };
  if (Error Bad = golden::openStore(Project.Dir, Project.Golden, Wanted)
                      .moveInto(*P.Goldens))
    return Bad;
  findUnused(P, Filter);
  return golden::loadAcceptances(Project.resolve(Project.Golden))
      .moveInto(P.Accepted);
}

static Error addBaselineCommands(const suite::Config &Project,
                                 StringRef Against, Plan &P) {
  for (const suite::Cell &C : P.Matrix.Cells) {
    const suite::Suite &S = C.suite();
    if (Against.empty() || P.Options.Against.contains(&S))
      continue;
    Arguments &Command = P.Options.Against[&S];
    if (Error Bad = baselineCommand(Project, S, Against).moveInto(Command))
      return inContext("--against", std::move(Bad));
    if (Error Failure = S.Source->prepare(Project, S, Command))
      return Failure;
  }
  return Error::success();
}

Expected<Plan> openPlan(const suite::Config &Project, const Request &Asked,
                        bool Pruning) {
  Expected<suite::Matrix> All = expand(Project, Asked.Filter);
  if (!All)
    return All.takeError();
  Plan P{std::move(*All)};
  P.Options.UpTo = Asked.UpTo;
  P.Options.Repeat = Asked.Repeat;
  P.Options.Times = !Asked.Command.empty();
  P.Options.RecallKey = Asked.RecallKey;
  if (Asked.Proves)
    P.Options.Wanted = Detail::ChangesAndFunctions;
  // Those options are --against and --generate, which need no goldens.
  if (Asked.options(Project).empty())
    if (Error Bad = openGoldens(Project, Asked.Filter, P))
      return Bad;
  if (!Pruning || P.UnusedGoldens.empty())
    if (Error Empty = checkSelects(Project, P.Matrix, Asked.Filter))
      return Empty;
  return P;
}

Expected<Plan> makePlan(const suite::Config &Project, const Request &Asked,
                        bool Pruning) {
  if (!Asked.OnlyWith.empty() && Asked.OnlyWith != Asked.options(Project))
    return makeError("--failed: those cells failed in 'irgate run {0}', and "
                     "prove nothing without these options",
                     quoteCommand(Asked.OnlyWith));
  Expected<Plan> Opened = openPlan(Project, Asked, Pruning);
  if (!Opened)
    return Opened;
  Plan &P = *Opened;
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
  for (const suite::Suite &S : Project.Suites)
    if (Asked.Filter.selects(suite::Axis::Suite, S.Name))
      if (Error Bad = llvmsOf(Project, S).takeError())
        return Bad;
  if (Error Bad = addBaselineCommands(Project, Asked.Against, P))
    return Bad;
  if (Asked.Shards > 1) {
    P.TreeHash = hashTree(Project, P);
    keepShard(P.Matrix, Asked.Shard, Asked.Shards);
  }
  if (Asked.Concerns)
    erase_if(P.Matrix.Cells,
             [&](const suite::Cell &C) { return !Asked.Concerns(cellId(C)); });
  GoldenFinder Finder(P.Goldens.get());
  for (const suite::Cell &C : P.Matrix.Cells)
    for (auto *File : {Finder.find(C).File, Finder.findCode(C).File})
      if (Error Unread = File ? File->load() : Error::success())
        return Unread;
  return Opened;
}

} // namespace irgate::run
