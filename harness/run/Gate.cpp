#include "irgate/harness/run/Gate.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cases/CaseWriter.h"
#include "irgate/harness/run/MakeReport.h"
#include "irgate/harness/run/Origins.h"
#include "irgate/harness/run/WorkerSide.h"

using namespace llvm;

namespace irgate::run {

/// A run with --against or --generate has no use for the store.
static Expected<Plan> planWhileLocked(const suite::Config &Project,
                                      const Request &Asked) {
  if (!Asked.options(Project).empty())
    return makePlan(Project, Asked);
  auto Lock = golden::lockStore(Project.resolve(Project.Golden),
                                golden::FolderLock::Read);
  if (!Lock)
    return Lock.takeError();
  return makePlan(Project, Asked);
}

/// Writes each generated case that fails into \p Folder, and names that file as
/// the input of its cells.
static Error saveGeneratedFailures(const Plan &P, const Path &Folder,
                                   report::Report &R) {
  constexpr size_t MostSaved = 1000;
  DenseMap<const suite::CaseInput *, StringRef> Saved;
  for (auto [C, Cell] : zip(P.Matrix.Cells, R.Cells)) {
    if (!C.suite().Generate.Count || !failsGate(Cell.Result))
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
  Provenance From = currentProvenance(Project.Dir);

  Expected<Results> Outcomes = Results::check(
      Project, P->Matrix.Cells, P->Options, Asked.Jobs, Asked.ShowProgress);
  if (!Outcomes)
    return Outcomes.takeError();
  if (Asked.Proves)
    if (Error Failure = Outcomes->prove(
            {Asked.Jobs, Asked.ShowProofProgress, Out / "refutations"}))
      return Failure;
  Judgements Judged = judge(Project, *P, *Outcomes);
  GateResult Result{makeReport(Project, Asked, *P, *Outcomes, Judged)};
  triageReport(Result.Report, *Outcomes, Judged);
  if (Asked.Blames)
    if (Error Failure = findOrigins(Project, Asked, *P, Result.Report))
      return Failure;

  if (Error Failure =
          saveGeneratedFailures(*P, Out / "failures", Result.Report))
    return Failure;
  Result.MissingTools = Outcomes->missingTools();
  Result.Report.From = From;
  Result.Report.Run.Seconds = monotonicSeconds() - Start;
  return Result;
}

} // namespace irgate::run
