#include "irgate/harness/reduce/Trial.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/run/Plan.h"
#include "irgate/harness/triage/Rule.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::reduce {

Expected<Trial> tryCell(const suite::Config &Project, const suite::Cell &C,
                        run::CheckOptions Options) {
  suite::Matrix One;
  One.Cells = {C};
  Options.KeepBodies = true;
  Expected<run::Results> Outcomes =
      run::Results::check(Project, One, Options, 1, nullptr);
  if (!Outcomes)
    return Outcomes.takeError();
  const run::Outcome &O = (*Outcomes)[0];
  Trial Result{.At = O.At, .Message = O.Message.str()};
  if (O.failed()) {
    Result.Failure = triage::patternOf({.Input = C.Input,
                                        .Target = C.Target->Name,
                                        .Result = O.Result,
                                        .Stage = run::StageNames[size_t(O.At)],
                                        .Message = O.Message})
                         ->id();
  } else if (!O.Difference.empty()) {
    Result.Changes = run::decodeDifference(O.Difference).Changes;
    Result.Produced = golden::joinIR(O.Text);
    auto [Entry, File] = run::GoldenFinder(Options.Goldens).find(C);
    Result.Baseline = File ? golden::joinIR({Entry->Head, File->Parts.Body})
                           : O.Baseline.str();
  }
  return Result;
}

Expected<Trial> trySubject(const Subject &S) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  std::string File = Scratch->path() / "input.ll";
  if (Error Failure = writeFile(File, S.Text))
    return Failure;
  suite::Suite Files{.By = suite::Suite::Producer::Files,
                     .Pipeline = S.Pipeline,
                     .TimeoutSeconds = S.TimeoutSeconds};
  suite::CaseInput Case{&Files};
  suite::NamedTarget Target{golden::splitIR(S.Text).Head.Triple.str()};
  return tryCell({}, {&Case, File, &Target}, {S.UpTo});
}

Expected<Subject> subjectOf(StringRef File) {
  Expected<ir::OwnedModule> Loaded = ir::load(File, /*Verify=*/false);
  if (!Loaded)
    return Loaded.takeError();
  return Subject{File.str(), run::printModule(*Loaded->Module)};
}

Expected<Subject> subjectOf(const suite::Config &Project,
                            const suite::Cell &C) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  const suite::Suite &S = C.suite();
  core::Backend Backend;
  auto Source = makeProducer(Project, S, Scratch->path() / "produce", Backend);

  SmallVector<StringRef> Pipelines = C.pipelines();
  suite::CaseInput Plain{&S, C.Case->Name};
  if (const cases::Case *Case = Source->describe(C)) {
    Plain.Loaded = std::make_unique<cases::Case>(*Case);
    Plain.Loaded->Facts = false;
    Plain.Loaded->Pipeline.clear();
    if (!Case->Pipeline.empty())
      Pipelines.insert(Pipelines.begin(), Case->Pipeline);
  }

  suite::Cell Unoptimised = C;
  Unoptimised.Case = &Plain;
  LLVMContext Context;
  auto M = Source->produce(Unoptimised, Context);
  if (!M)
    return M.takeError();
  return Subject{.Name = run::cellId(C),
                 .Text = run::printModule(**M),
                 .Pipeline = join(Pipelines, ","),
                 .TimeoutSeconds = S.TimeoutSeconds};
}

} // namespace irgate::reduce
