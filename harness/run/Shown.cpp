#include "irgate/harness/run/Shown.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/Acceptances.h"
#include "irgate/harness/golden/Transaction.h"
#include "irgate/harness/report/Functions.h"

#include <llvm/ADT/SetVector.h>

#include <set>

using namespace llvm;

namespace irgate::run {

/// After this line the list has a line for each cell: its id, and then a tab
/// and "CAUSE RISK HASH" for each change.
static constexpr StringRef ShownMagic = "irgate-shown 1\n";

static Path shownFile(const suite::Config &Project) {
  return Project.resolve(Project.Out) / ".shown" /
         (Project.File.filename() += ".txt");
}

std::string shownHash(const diff::Change &C) {
  return golden::fingerprint(C, /*GoldenHash=*/0);
}

/// A list that cannot be read is empty, and so lets nothing be accepted.
static Shown readShown(const Path &File) {
  std::string Text = expectedToOptional(readFile(File)).value_or("");
  StringRef Lines = Text;
  Shown All;
  if (!Lines.consume_front(ShownMagic))
    return All;
  for (StringRef Line : split(Lines, '\n')) {
    auto [Cell, Changes] = Line.split('\t');
    for (StringRef Change : split(Changes, '\t')) {
      auto [Cause, Rest] = Change.split(' ');
      auto [Risk, Hash] = Rest.split(' ');
      if (is_contained(report::RiskNames, Risk))
        All[Cell.str()].push_back(
            {Cause.str(),
             report::Risk(find(report::RiskNames, Risk) - report::RiskNames),
             Hash.str()});
    }
  }
  return All;
}

/// A run with --against or --generate shows nothing about the goldens.
static bool usesGoldens(const report::Report &R) {
  return R.Run.Options.empty();
}

static void addShown(const report::Report &R, Shown &Into) {
  std::vector<ShownChange> ByNumber(R.Changes.size());
  for (const report::Cause &C : R.Causes)
    for (uint32_t Change : C.Changes)
      ByNumber[Change] = {C.Id, C.Danger, shownHash(R.Changes[Change])};
  for (const report::Cell &Cell : R.Cells) {
    if (Cell.Causes.empty())
      continue;
    std::vector<ShownChange> New, &Known = Into[Cell.id()];
    for (uint32_t Change : Cell.Changes)
      New.push_back(ByNumber[Change]);
    for (uint32_t Number : Cell.Causes)
      if (const report::Cause &C = R.Causes[Number]; C.Kind == "failure")
        New.push_back({C.Id, C.Danger, ""});
      else if (C.Changes.empty() && !Cell.Digest.empty())
        New.push_back({C.Id, C.Danger, Cell.Digest.str()});
    sort(New);
    std::vector<ShownChange> Old = std::exchange(Known, {});
    std::set_union(Old.begin(), Old.end(), New.begin(), New.end(),
                   std::back_inserter(Known));
  }
}

void rememberShown(const suite::Config &Project, const report::Report &R) {
  if (!usesGoldens(R))
    return;
  Path File = shownFile(Project);
  if (std::error_code Ignored; R.Run.Filters.empty() && R.Run.Shards == 1)
    std::filesystem::remove(File, Ignored);
  if (R.Causes.empty())
    return;
  golden::FolderLock Lock(File.parent_path(), golden::FolderLock::Write);
  Shown All = readShown(File);
  addShown(R, All);
  consumeError(writeFile(File.parent_path() / ".gitignore", "*\n"));
  consumeError(writeFile(File, [&](raw_ostream &Out) {
    Out << ShownMagic;
    for (const auto &[Cell, Changes] : All) {
      Out << Cell;
      for (const ShownChange &C : Changes)
        Out << '\t' << C.Cause << ' ' << name(C.Risk) << ' ' << C.Hash;
      Out << '\n';
    }
  }));
}

static Error checkWasAccepted(const suite::Config &Project, StringRef Id,
                              ArrayRef<StringRef> ShownIds) {
  auto Accepted = golden::loadAcceptances(Project.resolve(Project.Golden));
  if (!Accepted)
    return Accepted.takeError();
  if (any_of(*Accepted, [&](const auto &A) { return A.Cause == Id; }))
    return Error::success();
  return makeError("no run has shown the cause '{0}'{1}\nSee its changes with "
                   "'irgate run' first. If a report from elsewhere has them, "
                   "name its folder with --out.",
                   Id, suggestion(Id, ShownIds));
}

Expected<ChosenCauses> chooseCauses(const suite::Config &Project,
                                    const CauseChoice &Choice,
                                    const report::Report *Last) {
  ChosenCauses Chosen{.Changes = readShown(shownFile(Project))};
  if (Last && usesGoldens(*Last))
    addShown(*Last, Chosen.Changes);
  SetVector<StringRef> ShownIds, FailureIds;
  for (const auto &Changes : make_second_range(Chosen.Changes))
    for (const ShownChange &C : Changes) {
      ShownIds.insert(C.Cause);
      if (C.Hash.empty())
        FailureIds.insert(C.Cause);
    }

  std::set<std::string> Named, OfRisk;
  for (StringRef Given : Choice.Ids) {
    std::string Id = Given.lower();
    if (!ShownIds.contains(Id))
      if (Error Unknown = checkWasAccepted(Project, Id, ShownIds.getArrayRef()))
        return Unknown;
    if (Named.insert(Id).second)
      (FailureIds.contains(Id) ? Chosen.Failures : Chosen.Ids).push_back(Id);
  }
  if (Choice.Proved) {
    if (!Last || !usesGoldens(*Last) || (!Last->passes() && !hasProofs(*Last)))
      return makeError(
          "--proved chooses among the causes of the last run with "
          "goldens, and that run proved nothing; 'irgate run --prove' does");
    for (const report::Cause &C : Last->Causes)
      if (isProved(C.Proof) && Named.insert(C.Id).second)
        Chosen.Ids.push_back(C.Id);
  }
  if (Choice.Risk) {
    if (!Last || !usesGoldens(*Last))
      return makeError("--risk chooses among the causes of the last run with "
                       "goldens; 'irgate run' finds them");
    for (const report::Cause &C : Last->Causes)
      if (C.Danger == Choice.Risk && C.Kind != "failure" &&
          OfRisk.insert(C.Id).second && !Named.contains(C.Id))
        Chosen.Ids.push_back(C.Id);
  }

  for (auto &Changes : make_second_range(Chosen.Changes))
    erase_if(Changes, [&](const ShownChange &C) {
      return C.Hash.empty() ||
             !(Named.contains(C.Cause) ||
               (OfRisk.contains(C.Cause) && C.Risk == Choice.Risk));
    });
  std::erase_if(Chosen.Changes,
                [](const auto &Cell) { return Cell.second.empty(); });
  return Chosen;
}

} // namespace irgate::run
