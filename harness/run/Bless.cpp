#include "irgate/harness/run/Bless.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/Update.h"
#include "irgate/harness/run/MakeReport.h"

#include <set>

using namespace llvm;

namespace irgate::run {

namespace {
class Blessing {
public:
  Blessing(const suite::Config &Project, const Request &Asked,
           const BlessOptions &Options, Plan &P)
      : Project(Project), Asked(Asked), Options(Options), P(P),
        AcceptedBefore(golden::printAcceptances(P.Accepted)) {
    if (Options.Seen)
      for (const report::Cell &Cell : Options.Seen->Cells)
        SeenCells[Cell.id()] = &Cell;
  }

  Expected<BlessResult> run() {
    P.Options.KeepBodies = true;
    Expected<Results> Outcomes = Results::check(
        Project, P.Matrix.Cells, P.Options, Asked.Jobs, Asked.ShowProgress);
    if (!Outcomes)
      return Outcomes.takeError();
    Judged = judge(Project, P, *Outcomes);
    R = makeReport(Project, Asked, P, *Outcomes, Judged);
    triageReport(R, *Outcomes, Judged);
    if (Error Unknown = chooseCauses())
      return Unknown;
    if (Error Missing = warnOfMissingTools(Outcomes->missingTools()))
      return Missing;
    for (size_t I = 0; I < R.Cells.size(); ++I)
      consider(I, (*Outcomes)[I]);
    prune();
    if (Error Failure = commit())
      return Failure;
    Result.Cells = R.Cells.size();
    return Result;
  }

private:
  Error chooseCauses() {
    SmallVector<StringRef> Ids;
    for (const report::Cause &C : R.Causes)
      Ids.push_back(C.Id);
    for (const std::string &Id : Options.Causes) {
      size_t Number = find(Ids, StringRef(Id).lower()) - Ids.begin();
      if (Number == Ids.size())
        return makeError("these cells have no cause '{0}'{1}", Id,
                         suggestion(Id, Ids));
      const report::Cause &C = R.Causes[Number];
      if (C.Kind == "failure")
        return makeError(
            "the cause '{0}' is a failure, which has no IR to accept; fix it, "
            "or list it as an [[expected_failure]]",
            Id);
      if (!Chosen.insert(Number).second)
        continue;
      Result.Causes.push_back(C);
      auto Record = find_if(P.Accepted, [&](const golden::Acceptance &A) {
        return A.Cause == C.Id &&
               (Options.Reason.empty() || A.Reason == Options.Reason);
      });
      if (Record == P.Accepted.end())
        Record =
            P.Accepted.insert(Record, {C.Id, C.Summary, Options.Reason, {}});
      for (uint32_t Change : C.Changes)
        RecordOfChange[Change] = Record - P.Accepted.begin();
      if (Options.Seen)
        for (auto [Before, Old] : enumerate(Options.Seen->Causes))
          if (Old.Id == C.Id) {
            SeenCauses[Number] = Before;
            OfSeenCauses.insert_range(C.Changes);
          }
    }
    return Error::success();
  }

  void consider(size_t I, const Outcome &O) {
    const report::Cell &Cell = R.Cells[I];
    auto IsChosen = [&](uint32_t Cause) { return Chosen.contains(Cause); };
    const Judgement &J = Judged.Cells[I];
    if (!failsGate(Cell.Result) && J.Reached == J.Golden.Entry->Reached)
      return forgetPending(Cell);
    if (!Chosen.empty() && none_of(Cell.Causes, IsChosen))
      return;
    if (!J.Record) {
      Result.Refused.emplace_back(Cell.id(),
                                  formatv("{0} in {1}: {2}", name(Cell.Result),
                                          Cell.Stage, Cell.Message));
      return;
    }
    if (Cell.Changes.empty() && hasUnseenCause(Cell)) {
      ++Result.Unseen;
      return;
    }
    if (!Chosen.empty() && O.Difference && !J.allAccepted()) {
      std::vector<uint32_t> Seen = lessUnseen(Cell);
      Result.Unseen += Cell.Changes.size() - Seen.size();
      if (Seen != Cell.Changes || !all_of(Cell.Causes, IsChosen))
        return acceptSomeChanges(Cell, Seen, J.Golden.File->hash());
    }
    ++Result.Blessed;
    forgetPending(Cell);
    golden::IRText Text = O.Text;
    if (J.Golden.File && !O.differingStage())
      Text.Body = J.Golden.File->Parts.Body;
    Updates[{Cell.Suite.str(), Cell.Case.str()}]
        .Set[goldenKey(P.Matrix.Cells[I])] = {*J.Record, Text, J.Reached};
  }

  /// Whether \p Cell has a chosen cause that the last run had only elsewhere.
  bool hasUnseenCause(const report::Cell &Cell) const {
    const report::Cell *Old = SeenCells.lookup(Cell.id());
    return any_of(Cell.Causes, [&](uint32_t Cause) {
      auto Before = SeenCauses.find(Cause);
      return Before != SeenCauses.end() &&
             !(Old && is_contained(Old->Causes, Before->second));
    });
  }

  /// The changes of \p Cell, without those that BlessOptions::Seen rules out.
  std::vector<uint32_t> lessUnseen(const report::Cell &Cell) const {
    std::vector<uint32_t> Changes = Cell.Changes;
    std::multiset<std::string> Shown;
    if (const report::Cell *Old = SeenCells.lookup(Cell.id()))
      for (uint32_t Change : Old->Changes)
        Shown.insert(golden::fingerprint(Options.Seen->Changes[Change], 0));
    erase_if(Changes, [&](uint32_t Change) {
      return OfSeenCauses.contains(Change) &&
             !Shown.extract(golden::fingerprint(R.Changes[Change], 0));
    });
    return Changes;
  }

  void acceptSomeChanges(const report::Cell &Cell, ArrayRef<uint32_t> Changes,
                         uint64_t GoldenHash) {
    ++Result.Waiting;
    for (uint32_t Change : Changes)
      if (auto Record = RecordOfChange.find(Change);
          Record != RecordOfChange.end())
        P.Accepted[Record->second].Pending[Cell.id()].push_back(
            golden::fingerprint(R.Changes[Change], GoldenHash));
  }

  void forgetPending(const report::Cell &Cell) {
    for (golden::Acceptance &A : P.Accepted)
      if (!A.Pending.empty())
        A.Pending.erase(Cell.id());
  }

  void prune() {
    for (const auto &[Name, Found] : P.UnusedGoldens) {
      (Options.Prune ? Result.Pruned : Result.Unused) +=
          Found.Entries.size() + Found.Files.size();
      if (!Options.Prune)
        continue;
      Updates[Name].Remove = Found.Entries;
      Updates[Name].RemoveStrayFiles = !Found.Files.empty();
    }
  }

  Error commit() {
    golden::Edits Edits;
    for (const auto &[Name, Update] : Updates)
      if (Error Unread = planUpdate(Name, (*P.Goldens)[Name], Update, Edits))
        return Unread;
    if (std::string Text = golden::printAcceptances(P.Accepted);
        Text != AcceptedBefore)
      Edits[golden::AcceptancesName.str()] = std::move(Text);
    for (const auto &[File, Text] : Edits)
      ++(Text ? Result.FilesWritten : Result.FilesRemoved);
    return golden::commit(Project.resolve(Project.Golden), Edits);
  }

  const suite::Config &Project;
  const Request &Asked;
  const BlessOptions &Options;
  Plan &P;
  std::string AcceptedBefore;
  report::Report R;
  Judgements Judged;
  DenseSet<uint32_t> Chosen;
  /// Where in P.Accepted each change of a chosen cause is recorded.
  DenseMap<uint32_t, size_t> RecordOfChange;
  StringMap<const report::Cell *> SeenCells;
  /// The chosen causes that the last run had: their numbers there, and their
  /// changes.
  DenseMap<uint32_t, uint32_t> SeenCauses;
  DenseSet<uint32_t> OfSeenCauses;
  std::map<golden::CaseName, golden::CaseUpdate> Updates;
  BlessResult Result;
};
} // namespace

Expected<BlessResult> bless(const suite::Config &Project, const Request &Asked,
                            const BlessOptions &Options) {
  golden::StoreLock Lock(Project.resolve(Project.Golden),
                         golden::StoreLock::Write);
  Expected<Plan> P = makePlan(Project, Asked, Options.Prune);
  if (!P)
    return P.takeError();
  return Blessing(Project, Asked, Options, *P).run();
}

} // namespace irgate::run
