#include "irgate/harness/run/Judge.h"

#include <llvm/Support/FormatVariadic.h>

#include <set>

using namespace llvm;
using irgate::golden::Record;
using irgate::report::Status;

namespace irgate::run {

Status statusOfFailure(StageResult Failure) {
  return Failure == StageResult::Invalid   ? Status::Invalid
         : Failure == StageResult::Crashed ? Status::Crash
                                           : Status::Timeout;
}

namespace {
class Judge {
public:
  Judge(const suite::Config &Project, const Plan &P, StringSet<> &Messages)
      : Project(Project), Options(P.Options), Goldens(Options.Goldens),
        Messages(Messages) {
    for (const golden::Acceptance &A : P.Accepted)
      for (const auto &[Cell, Changes] : A.Pending) {
        AcceptedIn[Cell].insert(Changes.begin(), Changes.end());
        FormerEditsIn[Cell].insert(A.formerEdit());
      }
  }

  Judgement operator()(const suite::Cell &C, const Outcome &O) {
    Judgement J{.Golden = Goldens.find(C)};
    weighStages(O, J);
    weighExpectedFailures(C, O, J);
    if (J.Record == Record::File) {
      weighLevel(O, J);
      weighDifference(O, J);
    } else if (J.Record) {
      weighMissingIR(J);
    }
    if (O.Difference)
      weighAcceptances(C, *O.Difference, J);
    return J;
  }

private:
  StringRef keep(const std::string &Message) {
    return Messages.insert(Message).first->getKey();
  }

  /// How far the cell got, leaving aside any difference.
  static void weighStages(const Outcome &O, Judgement &J) {
    if (std::optional<Stage> Failed = O.failedStage()) {
      J.Result = statusOfFailure(O.result(*Failed));
      J.DecidedIn = *Failed;
      J.Passed = Level(int(levelOf(*Failed)) - 1);
      J.Message = O.reason(*Failed);
    } else if (std::optional<Stage> Refused =
                   O.find(StageResult::Unsupported, StageResult::Unsupported);
               Refused && !O.differingStage()) {
      J.Result = Status::Unsupported;
      J.DecidedIn = *Refused;
      J.Message = O.reason(*Refused);
      J.Record = Record::Unsupported;
    } else {
      J.DecidedIn = *O.find(StageResult::Passed, StageResult::NoBaseline);
      J.Passed = levelOf(J.DecidedIn);
      for (StringRef WhyNoFurther :
           drop_begin(O.Reasons, size_t(Stage::Object)))
        if (!WhyNoFurther.empty())
          J.Message = WhyNoFurther;
      J.Record = Record::File;
    }
    if (J.Passed == Level::IR && O.differingStage())
      J.Passed = Level::None;
  }

  void weighExpectedFailures(const suite::Cell &C, const Outcome &O,
                             Judgement &J) {
    Level Tried = levelOf(J.DecidedIn);
    for (const suite::ExpectedFailure &Fault : Project.ExpectedFailures) {
      if (Fault.FailsAt > Tried || !Fault.covers(C.name()))
        continue;
      if (!J.Record && Fault.FailsAt == Tried &&
          J.Message.contains(Fault.Message)) {
        J.Result = Status::ExpectedFailure;
        J.Message = Fault.Reason;
        J.Record = Tried == Level::IR ? Record::ExpectedFailure : Record::File;
        return;
      }
      if (J.Result == Status::Pass &&
          (Fault.FailsAt > Level::IR || !O.differingStage())) {
        J.Result = Status::Changed;
        J.Message = keep(formatv("{0} expects it to fail at the level {1}, but "
                                 "it passes; remove or narrow that entry",
                                 Fault.Position, name(Fault.FailsAt)));
        J.Record.reset();
        return;
      }
    }
  }

  /// A cell must reach the level at which it was blessed, if this run asks for
  /// that level and has the tools for it.
  void weighLevel(const Outcome &O, Judgement &J) {
    Level Blessed = J.Golden.Entry ? J.Golden.Entry->Reached : Level::IR;
    J.Reached = std::max(J.Passed, Level::IR);
    if (J.Reached == Options.UpTo ||
        is_contained(O.Results, StageResult::ToolMissing))
      J.Reached = std::max(J.Reached, Blessed);
    if (J.Reached >= Blessed)
      return;
    J.Result = Status::Changed;
    J.Message = keep(
        formatv("it was blessed at the level {0}, and now stops at {1}: {2}",
                name(Blessed), name(J.Reached), J.Message));
  }

  /// Neither a later stage that passes nor an expected failure hides a
  /// difference.
  static void weighDifference(const Outcome &O, Judgement &J) {
    std::optional<Stage> Differing = O.differingStage();
    if (!Differing)
      return;
    if (!failsGate(J.Result) || !O.reason(*Differing).empty())
      J.Message = O.reason(*Differing);
    J.Result = O.result(*Differing) == StageResult::Differs ? Status::Changed
                                                            : Status::New;
    J.DecidedIn = *Differing;
  }

  /// A cell that has no IR passes only if the index gives the same reason.
  void weighMissingIR(Judgement &J) {
    const golden::Entry *Entry = J.Golden.Entry;
    if (!Options.Goldens || (Entry && Entry->Recorded == J.Record))
      return;
    J.Result = Entry ? Status::Changed : Status::New;
    J.Message = keep(formatv(
        "{0} {1}: {2}", Entry ? "it is now" : "it is",
        J.Record == Record::Unsupported ? "unsupported" : "an expected failure",
        J.Message));
  }

  void weighAcceptances(const suite::Cell &C, const diff::Comparison &Found,
                        Judgement &J) {
    J.Accepted.resize(Found.Changes.size());
    auto Listed =
        AcceptedIn.empty() ? AcceptedIn.end() : AcceptedIn.find(cellId(C));
    if (Listed == AcceptedIn.end() || !J.Golden.File)
      return;
    uint64_t GoldenHash = J.Golden.File->hash();
    for (auto [I, Change] : enumerate(Found.Changes))
      for (StringRef Edit : FormerEditsIn[Listed->first()])
        if (!J.Accepted[I] && Listed->second.extract(golden::fingerprint(
                                  Change, GoldenHash, Edit)))
          J.Accepted.set(I);
    if (J.allAccepted() && J.Message.empty())
      J.Message =
          "all these changes are accepted; accepting one of their causes again "
          "writes the golden";
  }

  const suite::Config &Project;
  const CheckOptions &Options;
  GoldenFinder Goldens;
  StringSet<> &Messages;
  StringMap<std::multiset<std::string>> AcceptedIn;
  StringMap<std::set<StringRef>> FormerEditsIn;
};
} // namespace

Judgements judge(const suite::Config &Project, const Plan &P,
                 const Results &Outcomes) {
  Judgements All;
  All.Cells.reserve(P.Matrix.Cells.size());
  Judge JudgeCell(Project, P, All.Messages);
  for (auto [I, C] : enumerate(P.Matrix.Cells))
    All.Cells.push_back(JudgeCell(C, Outcomes[I]));
  return All;
}

} // namespace irgate::run
