#include "irgate/harness/run/Bless.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/Update.h"
#include "irgate/harness/report/Functions.h"
#include "irgate/harness/run/MakeReport.h"

#include <set>

using namespace llvm;

namespace irgate::run {

using CaseUpdates = std::map<golden::CaseName, golden::CaseUpdate>;

static Error planUpdates(const CaseUpdates &Updates, golden::Store &Goldens,
                         golden::Edits &Into) {
  for (const auto &[Name, Update] : Updates)
    if (Error Unread = planUpdate(Name, Goldens[Name], Update, Into))
      return Unread;
  return Error::success();
}

namespace {
/// Decides what each checked cell gets, and commits the result.
class Blessing {
public:
  Blessing(const suite::Config &Project, const BlessOptions &Options, Plan &P,
           const Results &Outcomes)
      : Project(Project), Options(Options), P(P), Outcomes(Outcomes),
        Judged(judge(Project, P, Outcomes)),
        AcceptedBefore(golden::printAcceptances(P.Accepted)) {
    Result.Cells = Judged.Cells.size();
    Result.Notes = Outcomes.notes();
  }

  void acceptAll() {
    for (auto [I, J] : enumerate(Judged.Cells))
      if (!failsGate(J.Result) && J.Reached == J.Golden.Entry->Reached &&
          Outcomes[I].WhyRenew.empty() && Outcomes[I].Listing.empty())
        forgetPending(I);
      else if (!refuses(I))
        writeGolden(I, J.Reached);
  }

  void acceptCauses(const ChosenCauses &Chosen, const Request &Asked) {
    report::Report R = makeReport(Project, Asked, P, Outcomes, Judged);
    triageReport(R, Outcomes, Judged);
    Result.Failures = Chosen.Failures;
    Result.Causes.reserve(Chosen.Ids.size());
    for (const std::string &Id : Chosen.Ids) {
      Tallies[Id] = &Result.Causes.emplace_back(CauseResult{Id});
      Tallies[Id]->Settled = Result.Cells || wasAccepted(Id);
    }
    std::vector<const report::Cause *> CauseOfChange(R.Changes.size());
    for (const report::Cause &C : R.Causes) {
      for (uint32_t Change : C.Changes)
        CauseOfChange[Change] = &C;
      if (CauseResult *Tally = Tallies.lookup(C.Id))
        Tally->Summary = C.Summary;
    }
    for (auto [I, Cell] : enumerate(R.Cells))
      if (failsGate(Cell.Result))
        acceptShown(I, R, CauseOfChange, Chosen.Changes.at(Cell.id()));
      else
        forgetPending(I);
  }

  Expected<BlessResult> commit() {
    for (const auto &[Name, Found] : P.UnusedGoldens) {
      (Options.Prune ? Result.Pruned : Result.Unused) +=
          Found.Entries.size() + Found.Files.size();
      if (Options.Prune) {
        append_range(Updates[Name].Remove, Found.Entries);
        Updates[Name].RemoveFiles = Found.Files;
      }
    }
    golden::Edits Edits;
    if (Error Unread = planUpdates(Updates, *P.Goldens, Edits))
      return Unread;
    if (std::string Text = golden::printAcceptances(P.Accepted);
        Text != AcceptedBefore)
      Edits[golden::AcceptancesName.str()] = std::move(Text);
    for (const auto &[File, Text] : Edits)
      ++(Text ? Result.FilesWritten : Result.FilesRemoved);
    if (Error Failure = golden::commit(Project.resolve(Project.Golden), Edits))
      return Failure;
    return Result;
  }

private:
  /// Accepts the changes of the failing cell \p I that are among \p Wanted.
  void acceptShown(size_t I, const report::Report &R,
                   ArrayRef<const report::Cause *> CauseOfChange,
                   ArrayRef<ShownChange> Wanted) {
    const report::Cell &Cell = R.Cells[I];
    const Judgement &J = Judged.Cells[I];
    std::multiset<std::pair<StringRef, StringRef>> Unmatched;
    for (const ShownChange &C : Wanted) {
      Unmatched.emplace(C.Cause, C.Hash);
      Tallies[C.Cause]->Settled &= wasAccepted(C.Cause);
    }
    if (refuses(I))
      return;
    auto Accepts = [&](const report::Cause &C, StringRef Hash) {
      bool WasShown = !Unmatched.extract({C.Id, Hash}).empty();
      if (CauseResult *Tally = Tallies.lookup(C.Id))
        ++(WasShown ? Tally->Accepted : Tally->Unseen);
      if (WasShown)
        acceptanceOf(C);
      return WasShown;
    };
    // The run that showed a difference did not show that a level was lost.
    Level Reached = J.Reached;
    if (Outcomes[I].differingStage() && J.Golden.Entry)
      Reached = std::max(Reached, J.Golden.Entry->Reached);

    if (Cell.Changes.empty()) {
      if (Accepts(R.Causes[Cell.Causes.front()], Cell.Digest))
        writeGolden(I, Reached);
      return;
    }
    std::vector<uint32_t> Accepted;
    for (uint32_t Change : Cell.Changes)
      if (Accepts(*CauseOfChange[Change], shownHash(R.Changes[Change])))
        Accepted.push_back(Change);
    if (Accepted == Cell.Changes || J.allAccepted())
      return writeGolden(I, Reached);
    Result.Waiting += !Accepted.empty();
    uint64_t GoldenHash = J.Golden.File->hash();
    for (uint32_t Change : Accepted)
      acceptanceOf(*CauseOfChange[Change])
          .Pending[Cell.id()]
          .push_back(golden::fingerprint(R.Changes[Change], GoldenHash));
  }

  bool wasAccepted(StringRef Id) const {
    return any_of(P.Accepted,
                  [&](const golden::Acceptance &A) { return A.Cause == Id; });
  }

  /// The entry of \p C in accepted.json, which is added if need be.
  golden::Acceptance &acceptanceOf(const report::Cause &C) {
    auto [Place, IsNew] = PlaceOfCause.try_emplace(&C);
    if (IsNew) {
      auto Found = find_if(P.Accepted, [&](const golden::Acceptance &A) {
        return A.Cause == C.Id &&
               (Options.Reason.empty() || A.Reason == Options.Reason);
      });
      Place->second = Found - P.Accepted.begin();
      if (Found == P.Accepted.end())
        P.Accepted.push_back({C.Id, C.Summary, Options.Reason, {}});
    }
    return P.Accepted[Place->second];
  }

  bool refuses(size_t I) {
    const Judgement &J = Judged.Cells[I];
    if (!J.Record)
      Result.Refused.emplace_back(cellId(P.Matrix.Cells[I]),
                                  formatv("{0} in {1}: {2}", name(J.Result),
                                          stageName(J.DecidedIn), J.Message));
    return !J.Record;
  }

  void writeGolden(size_t I, Level Reached) {
    const suite::Cell &C = P.Matrix.Cells[I];
    const Judgement &J = Judged.Cells[I];
    ++Result.Blessed;
    forgetPending(I);
    const Outcome &O = Outcomes[I];
    golden::CaseUpdate &Update = Updates[{C.suite().Name, C.Case->Name}];
    bool HasFiles = J.Record == golden::Record::File;
    if (C.suite().Code.ComparesIR || !HasFiles) {
      golden::IRText Text = O.Text;
      if (J.Golden.File && O.result(Stage::Compare) == StageResult::Passed &&
          O.WhyRenew.empty())
        Text.Body = J.Golden.File->Parts.Body;
      Update.Set[goldenKey(C)] = {*J.Record, Text, Reached};
    } else if (J.Golden.Entry && !J.Golden.File) {
      Update.Remove.push_back(goldenKey(C));
    }

    const golden::GoldenFile *Code = CodeGoldens.findCode(C).File;
    if (HasFiles && !O.Cost.empty())
      Update.Set[codeKey(C)] = {
          golden::Record::File,
          {O.Text.Head, O.Listing.empty() ? Code->Parts.Body : O.Listing},
          C.suite().Code.ComparesIR ? Level::IR : Reached};
    else if (Code)
      Update.Remove.push_back(codeKey(C));
  }

  void forgetPending(size_t I) {
    if (P.Accepted.empty())
      return;
    std::string Id = cellId(P.Matrix.Cells[I]);
    for (golden::Acceptance &A : P.Accepted)
      A.Pending.erase(Id);
  }

  const suite::Config &Project;
  const BlessOptions &Options;
  Plan &P;
  const Results &Outcomes;
  Judgements Judged;
  GoldenFinder CodeGoldens{P.Goldens.get()};
  std::string AcceptedBefore;
  StringMap<CauseResult *> Tallies; ///< By the id of each chosen cause.
  DenseMap<const report::Cause *, size_t> PlaceOfCause; ///< In P.Accepted.
  CaseUpdates Updates;
  BlessResult Result;
};
} // namespace

Expected<BlessResult> bless(const suite::Config &Project, Request Asked,
                            const BlessOptions &Options) {
  auto Lock = golden::lockStore(Project.resolve(Project.Golden),
                                golden::FolderLock::Write);
  if (!Lock)
    return Lock.takeError();
  std::optional<ChosenCauses> Chosen;
  if (!Options.Causes.empty()) {
    if (Error Bad = chooseCauses(Project, Options.Causes,
                                 Options.LastRun ? &*Options.LastRun : nullptr)
                        .moveInto(Chosen))
      return Bad;
    if (Chosen->Ids.empty() && !Chosen->Failures.empty())
      return makeError("{0}: {1}", Chosen->Failures[0], FailureHasNoIR);
    // Marks split causes, so these must be marked as the run's were.
    Asked.Proves = (Options.LastRun && hasProofs(*Options.LastRun)) ||
                   any_of(Chosen->Ids, report::isIdWithMark);
    Asked.Concerns = [&](const std::string &Id) {
      return Chosen->Changes.contains(Id);
    };
  }
  Expected<Plan> P = makePlan(Project, Asked, Options.Prune);
  if (!P)
    return P.takeError();
  P->Options.KeepBodies = true;
  if (!Chosen)
    P->Options.Wanted = Detail::VerdictOnly;
  Expected<Results> Outcomes = Results::check(
      Project, P->Matrix.Cells, P->Options, Asked.Jobs, Asked.ShowProgress);
  if (!Outcomes)
    return Outcomes.takeError();
  if (Error Missing = warnOfMissingTools(Outcomes->missingTools()))
    return Missing;

  if (Asked.Proves)
    if (Error Failure = Outcomes->prove({Asked.Jobs, Asked.ShowProofProgress}))
      return Failure;

  Blessing Decisions(Project, Options, *P, *Outcomes);
  if (Chosen)
    Decisions.acceptCauses(*Chosen, Asked);
  else
    Decisions.acceptAll();
  return Decisions.commit();
}

Expected<PruneResult> prune(const suite::Config &Project,
                            const suite::Selector &Filter) {
  Path Root = Project.resolve(Project.Golden);
  auto Lock = golden::lockStore(Root, golden::FolderLock::Write);
  if (!Lock)
    return Lock.takeError();
  Expected<Plan> P = openPlan(Project, {Filter}, /*Pruning=*/true);
  if (!P)
    return P.takeError();
  PruneResult Result;
  CaseUpdates Updates;
  for (auto &[Name, Found] : P->UnusedGoldens) {
    const golden::CaseGoldens &Case = P->Goldens->at(Name);
    erase_if(Found.Files, [&](const std::string &File) {
      bool Foreign = !golden::isNamedAfterACell(File, Case.Entries);
      if (Foreign)
        Result.Foreign.push_back(Case.Files.at(File).Shown);
      return Foreign;
    });
    if (!Found.Entries.empty() || !Found.Files.empty())
      Updates[Name] = {.Remove = Found.Entries, .RemoveFiles = Found.Files};
  }
  Result.Removed = listUnused(Project, *P);
  golden::Edits Edits;
  if (Error Unread = planUpdates(Updates, *P->Goldens, Edits))
    return Unread;
  if (Error Failure = golden::commit(Root, Edits))
    return Failure;
  return Result;
}

} // namespace irgate::run
