#include "irgate/harness/run/Gate.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cases/CaseWriter.h"
#include "irgate/harness/run/MakeReport.h"
#include "irgate/harness/run/WorkerSide.h"

using namespace llvm;

namespace irgate::run {

static Expected<Plan> planWhileLocked(const suite::Config &Project,
                                      const Request &Asked) {
  golden::StoreLock Lock(Project.resolve(Project.Golden),
                         golden::StoreLock::Read);
  return makePlan(Project, Asked);
}

static Error addBaselines(const suite::Config &Project, const Request &Asked,
                          const Plan &P, CheckOptions &Options) {
  for (const suite::Cell &C : P.Matrix.Cells)
    if (!Asked.Against.empty() && !Options.Against.contains(&C.suite()))
      if (Error Bad = baselineCommand(Project, C.suite(), Asked.Against)
                          .moveInto(Options.Against[&C.suite()]))
        return inContext("--against", std::move(Bad));
  return Error::success();
}

/// A failing generated case becomes a file, and that file its cells' input.
static Error saveGeneratedFailures(const Plan &P, const Path &Folder,
                                   report::Report &R) {
  constexpr size_t MostSaved = 1000;
  DenseMap<const suite::CaseInput *, StringRef> Saved;
  for (auto [C, Cell] : zip(P.Matrix.Cells, R.Cells)) {
    if (C.suite().By != suite::Suite::Producer::Generator ||
        !failsGate(Cell.Result))
      continue;
    if (!Saved.contains(C.Case) && Saved.size() < MostSaved) {
      Path File = Folder / (C.Case->Name + ".json");
      if (Error Failure = writeFile(File, [&](raw_ostream &Out) {
            cases::writeCase(Out, generatedCase(*C.Case));
          }))
        return Failure;
      Saved[C.Case] = R.keep(absolute(File).lexically_normal().native());
    }
    Cell.Input = Saved.lookup(C.Case);
  }
  return Error::success();
}

Expected<GateResult> runGate(const suite::Config &Project, const Request &Asked,
                             const Path &Out) {
  double Start = monotonicSeconds();
  Expected<Plan> P = planWhileLocked(Project, Asked);
  if (!P)
    return P.takeError();
  CheckOptions Options{Asked.UpTo, P->HasGoldens ? &P->Goldens : nullptr};
  if (Error Bad = addBaselines(Project, Asked, *P, Options))
    return Bad;
  Provenance From = currentProvenance(Project.Dir);

  Expected<Results> Outcomes =
      Results::check(Project, P->Matrix, Options, Asked.Jobs, Asked.Tell);
  if (!Outcomes)
    return Outcomes.takeError();

  GateResult Result{makeReport(Project, Asked, *P, *Outcomes)};
  if (Error Failure =
          saveGeneratedFailures(*P, Out / "failures", Result.Report))
    return Failure;
  Result.MissingTools = Outcomes->missingTools();
  Result.Report.From = From;
  Result.Report.Run.Seconds = monotonicSeconds() - Start;
  return Result;
}

} // namespace irgate::run
