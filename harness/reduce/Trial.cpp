#include "irgate/harness/reduce/Trial.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/run/Judge.h"
#include "irgate/harness/triage/Rule.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::reduce {

Expected<Trial> tryCell(const suite::Config &Project, const suite::Cell &C,
                        run::CheckOptions Options) {
  Options.KeepBodies = true;
  Expected<run::Results> Outcomes =
      run::Results::check(Project, C, Options, 1, nullptr);
  if (!Outcomes)
    return Outcomes.takeError();
  const run::Outcome &O = (*Outcomes)[0];
  Trial Result;
  if (std::optional<run::Stage> Failed = O.failedStage()) {
    Result.FailedIn = *Failed;
    Result.Message = O.reason(*Failed);
    Result.Failure =
        triage::patternOf({.Input = C.Input,
                           .Target = C.Target->Name,
                           .Result = statusOfFailure(O.result(*Failed)),
                           .Stage = stageName(*Failed),
                           .Message = Result.Message})
            ->id();
  }
  if (O.Difference && O.differingStage()) {
    Result.Changes = O.Difference->Changes;
    Result.Produced = golden::joinIR(O.Text);
    auto [Entry, File] = run::GoldenFinder(Options.Goldens).find(C);
    Result.Baseline = File ? golden::joinIR({Entry->Head, File->Parts.Body})
                           : O.Baseline.str();
  }
  return Result;
}

Expected<Trial> tryReproducer(const Reproducer &S) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  std::string File = Scratch->path() / "input.ll";
  if (Error Failure = writeFile(File, S.Text))
    return Failure;
  suite::Suite Files{.Source = &suite::fileProducer(),
                     .Pipeline = S.Pipeline,
                     .TimeoutSeconds = S.TimeoutSeconds};
  suite::CaseInput Case{&Files};
  suite::NamedTarget Target{golden::splitIR(S.Text).Head.Triple.str()};
  suite::Form Plain;
  return tryCell({}, {&Case, File, &Target, &Plain}, {S.UpTo});
}

Expected<Reproducer> reproducerOf(StringRef File) {
  auto Bytes = ir::read(File);
  if (!Bytes)
    return Bytes.takeError();
  LLVMContext Context;
  auto M = reading::readAsModule((*Bytes)->getBuffer(), File, {},
                                 "this command", Context);
  if (!M)
    return M.takeError();
  return Reproducer{File.str(), run::printModule(**M)};
}

Expected<reading::Origin> originOf(const suite::Config &Project,
                                   const suite::Cell &C) {
  if (C.suite().usesCore())
    return reading::Origin();
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  suite::Workspace Work{Project, Scratch->path()};
  LLVMContext Context;
  Expected<suite::Artefact> Made = C.suite().Source->produce(C, Work, Context);
  if (!Made)
    return Made.takeError();
  return Made->From;
}

Expected<Reproducer> reproducerOf(const suite::Config &Project,
                                  const suite::Cell &C) {
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  const suite::Suite &S = C.suite();
  suite::Workspace Work{Project, Scratch->path()};

  SmallVector<StringRef> Pipelines = C.pipelines();
  suite::CaseInput Plain{&S, C.Case->Name};
  if (const cases::Case *Case = S.Source->caseOf(C, Work)) {
    Plain.Loaded = std::make_unique<cases::Case>(*Case);
    Plain.Loaded->Facts = false;
    Plain.Loaded->Pipeline.clear();
    if (!Case->Pipeline.empty())
      Pipelines.insert(Pipelines.begin(), Case->Pipeline);
  }

  suite::Cell Unoptimised = C;
  Unoptimised.Case = &Plain;
  LLVMContext Context;
  auto M = readModule(S.Source->produce(Unoptimised, Work, Context),
                      "this command", Context);
  if (!M)
    return M.takeError();
  return Reproducer{.Name = run::cellId(C),
                    .Text = run::printModule(**M),
                    .Pipeline = join(Pipelines, ","),
                    .TimeoutSeconds = S.TimeoutSeconds};
}

} // namespace irgate::reduce
