#include "irgate/harness/run/Origins.h"
#include "irgate/harness/blame/Trace.h"
#include "irgate/harness/report/Cost.h"
#include "irgate/harness/run/Recall.h"

#include <unistd.h>

using namespace llvm;
using irgate::report::Origin;
using irgate::report::Part;

namespace irgate::run {
namespace {

/// A question that only running the compilers answers.
struct Inquiry {
  Origin *Into;
  /// The id that the cause has before any proof, and a symbol that has it.
  /// Without an id, the symbol is followed through the passes.
  std::string Id, Symbol;
  bool InCode = false;
};

} // namespace

/// A function's code holds the types and the constants that its IR only names.
static bool mayFollowFromIR(const report::Report &R, const report::Cell &C,
                            const diff::Change &InCode) {
  return changesIROf(R, C, InCode.Symbol) ||
         any_of(C.Changes, [&](uint32_t Index) {
           const diff::Change &InIR = R.Changes[Index];
           return (InIR.Entity == "type" && InIR.Kind == "changed") ||
                  (InIR.Entity == "variable" && InCode.Property == "data");
         });
}

/// The inquiries about each cell, by its place in \p R. Causes in machine code
/// need none, and are answered here.
static std::map<size_t, std::vector<Inquiry>> inquiriesOf(report::Report &R) {
  StringMap<size_t> CellOf;
  for (auto [Place, C] : enumerate(R.Cells))
    CellOf[C.id()] = Place;
  StringMap<const diff::Change *> ExampleOf;
  for (const report::Cause &C : R.Causes)
    if (C.ExampleChange)
      ExampleOf[C.Id] = &R.Changes[*C.ExampleChange];

  std::map<size_t, std::vector<Inquiry>> All;
  for (Origin &O : R.Origins) {
    const report::Cell &C = R.Cells[CellOf[O.Cell]];
    const diff::Change *Example = ExampleOf.lookup(O.Cause);
    if (!Example)
      All[CellOf[O.Cell]].push_back(
          {&O, "", O.Function, !changesIROf(R, C, O.Function)});
    else if (Example->Entity != report::CodeEntity)
      All[CellOf[O.Cell]].push_back({&O, Example->Cause.Id, Example->Symbol});
    else if (mayFollowFromIR(R, C, *Example))
      O.Reason = "the IR that this code may come from differs too";
    else
      O.From = Part::BackEnd;
  }
  return All;
}

static Expected<blame::Finding> pursue(blame::Contest &Cell, const Inquiry &Q) {
  if (!Q.Id.empty())
    return locate(Cell, Q.Id, Q.Symbol);
  auto Found = Q.InCode ? traceCode(Cell, Q.Symbol) : traceIR(Cell, Q.Symbol);
  if (!Found)
    return Found.takeError();
  return Found->front();
}

/// The first string of a job's result. It is followed by four for each inquiry.
static constexpr StringRef AllWentWell = "ok";

static Arguments pursueAll(const suite::Config &Project, const suite::Cell &C,
                           const Arguments &Against, ArrayRef<Inquiry> All) {
  constexpr size_t MostOfDiff = 4000;
  // Its compilations read scratch files, which no later run has.
  suite::Config Uncached = Project;
  Uncached.Cache = nullptr;
  Expected<blame::Contest> Cell = blame::Contest::create(Uncached, C, Against);
  std::string Problem = Cell ? "" : toString(Cell.takeError());
  Arguments Result{AllWentWell.str()};
  for (const Inquiry &Q : All) {
    blame::Finding F{.Reason = Problem};
    // A compiler that failed once would fail for each further inquiry.
    if (Problem.empty())
      if (Error Failure = pursue(*Cell, Q).moveInto(F))
        F.Reason = Problem = toString(std::move(Failure));
    StringRef Diff = Q.Id.empty() ? StringRef(F.Diff) : "";
    if (Diff.size() > MostOfDiff)
      Diff = Diff.take_front(Diff.rfind('\n', MostOfDiff) + 1);
    Result.insert(Result.end(),
                  {name(F.From).str(), F.Ran.Name, F.Reason, Diff.str()});
  }
  if (!Problem.empty())
    Result[0].clear();
  return Result;
}

static void sendOrigins(const suite::Cell &C, const CheckOptions &Options,
                        const suite::Workspace &Work, ArrayRef<Inquiry> All,
                        JobContext &Pool) {
  const suite::Suite &S = C.suite();
  const Arguments &Against = Options.Against.at(&S);
  Arguments Question{"origins"};
  for (const Inquiry &Q : All)
    Question.insert(Question.end(), {Q.Id, Q.Symbol, utostr(Q.InCode)});
  auto Answer = [&](JobContext &Job) {
    Job.enter(0, 30 * S.TimeoutSeconds, S.MemoryBytes);
    // The cache learns from these two which files the answer depends on.
    if (Work.Project.Cache)
      for (const Arguments *Command : {&S.Command, &Against})
        consumeError(produceByCommand(Work.Project, *Command, C,
                                      Work.Scratch / "produce")
                         .takeError());
    Job.send(to_vector_of<StringRef>(pursueAll(Work.Project, C, Against, All)));
  };
  doOrRecall(C, Options, Work, Pool,
             {Question, Answer,
              [](ArrayRef<StringRef> Sent) { return Sent[0] == AllWentWell; }});
}

Error findOrigins(const suite::Config &Project, const Request &Asked,
                  const Plan &P, report::Report &R) {
  R.Origins = openQuestions(R);
  auto Jobs = to_vector(inquiriesOf(R));
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();

  size_t Ended = 0;
  auto Count = [&] {
    if (Asked.ShowOriginProgress)
      Asked.ShowOriginProgress(++Ended, Jobs.size());
  };
  auto Work = [&](size_t Job, JobContext &Pool) {
    sendOrigins(P.Matrix.Cells[Jobs[Job].first], P.Options,
                {Project, Scratch->path() / std::to_string(getpid())},
                Jobs[Job].second, Pool);
  };
  auto Keep = [&](StringRef Text) { return R.keep(Text); };
  auto Done = [&](size_t Job, ArrayRef<StringRef> Sent) {
    Sent = Sent.drop_front();
    for (const Inquiry &Q : Jobs[Job].second) {
      Origin &O = *Q.Into;
      O.From = Part(find(report::PartNames, Sent.consume_front()) -
                    report::PartNames);
      for (std::string *Text : {&O.Pass, &O.Reason, &O.Diff})
        *Text = Sent.consume_front();
    }
    Count();
  };
  auto Died = [&](size_t Job, const Death &How) {
    for (const Inquiry &Q : Jobs[Job].second)
      Q.Into->Reason = How.Message;
    Count();
  };
  return runInWorkers(Jobs.size(), Asked.Jobs, {Work, Keep, Done, Died});
}

} // namespace irgate::run
