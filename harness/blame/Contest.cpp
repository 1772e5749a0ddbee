#include "irgate/harness/blame/Contest.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/code/Compare.h"
#include "irgate/harness/code/ObjectCommand.h"
#include "irgate/harness/run/CompareReadings.h"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace irgate::blame {

bool Round::hasCause(StringRef Id) const {
  return any_of(Found.Changes,
                [&](const diff::Change &C) { return C.Cause.Id == Id; });
}

bool Round::changes(StringRef Symbol) const {
  return any_of(Found.Changes,
                [&](const diff::Change &C) { return C.Symbol == Symbol; });
}

std::string
Round::hunks(function_ref<bool(const diff::Change &)> Wanted) const {
  SetVector<uint32_t> Shown;
  for (auto [C, Hunk] : zip(Found.Changes, Found.HunkOfChange))
    if (Wanted(C))
      Shown.insert(Hunk);
  std::string Text;
  for (uint32_t Hunk : Shown)
    Text += Found.Hunks[Hunk].Text;
  return Text;
}

Path Contest::file(StringRef Name) const {
  return absolute(Scratch.path()) / Name.str();
}

Expected<Contest> Contest::create(const suite::Config &Project,
                                  const suite::Cell &C,
                                  const Arguments &Against) {
  const suite::Suite &S = C.suite();
  if (S.Command.empty())
    return makeError("the suite '{0}' has no command, so there are no two "
                     "compilers to follow",
                     S.Name);
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();
  Contest Made(Project, S, std::move(*Scratch));
  for (diff::Side Side : diff::Sides) {
    Expected<suite::Invocation> Call =
        S.Source->invocationOf(Project, Side == diff::Old ? Against : S.Command,
                               C, Made.file("produce/output.ll"));
    if (!Call)
      return Call.takeError();
    if (Error Unknown = Driver::recognise(*Call, Project.resolve(C.Input.str()))
                            .moveInto(Made.Drivers[Side]))
      return Unknown;
  }
  return Made;
}

Expected<suite::Artefact> Contest::produce(const Driver &D) {
  return runInvocation(*Project, *Suite, D.call(), file("produce"));
}

/// As runInvocation, but what counts is standard error. Printing after each
/// pass takes several times as long as compiling.
static Expected<ProcessResult> runListing(const suite::Invocation &Call,
                                          const suite::Suite &S) {
  if (!Call.Output.empty())
    create_directories(Call.Output.parent_path());
  Expected<ProcessResult> Run =
      runProcess(Call.Command, {.Directory = Call.Folder,
                                .Environment = Call.Environment,
                                .TimeoutSeconds = 10 * S.TimeoutSeconds,
                                .MemoryBytes = S.MemoryBytes});
  if (Run && !Run->ok())
    return makeError("{0} {1} when it was asked to list its passes\n{2}",
                     Call.Command[0], Run->ending(),
                     StringRef(Run->Err).rtrim().take_back(500));
  return Run;
}

Expected<Both<Listing>> Contest::list(const Both<Driver> &Runs) {
  Both<Listing> Listings;
  for (diff::Side S : diff::Sides) {
    Expected<ProcessResult> Run = runListing(Runs[S].call(), *Suite);
    if (!Run)
      return Run.takeError();
    Listings[S] = readListing(std::move(Run->Err));
  }
  return Listings;
}

Expected<Round> Contest::run(Both<Driver> Runs) {
  Round R{std::move(Runs)};
  Both<reading::Reading> Read;
  for (diff::Side S : diff::Sides) {
    Expected<suite::Artefact> Made = produce(R.Drivers[S]);
    if (!Made)
      return Made.takeError();
    if (Error Bad = reading::read(Made->Bytes, Made->Name, Made->From)
                        .moveInto(Read[S]))
      return Bad;
    if (Read[S].Units.size() != 1)
      return makeError("{0} wrote {1} modules, and passes are followed in one",
                       R.Drivers[S].call().Command[0], Read[S].Units.size());
    From.Named = Made->From.Named;
    for (const reading::Llvm &Loaded : Made->From.Loaded)
      if (!is_contained(From.Loaded, Loaded))
        From.Loaded.push_back(Loaded);
    R.IR[S] = Read[S].Units[0];
    R.Bytes[S] = std::move(Made->Bytes);
  }
  if (reading::Notes Unsaid; R.IR[0].Text != R.IR[1].Text)
    if (Error Failure =
            run::compareReadings(std::move(Read[0]), std::move(Read[1]),
                                 Suite->Relax, From, Unsaid)
                .moveInto(R.Found))
      return Failure;
  return R;
}

Expected<const Round &> Contest::runOnce(std::optional<Round> &Into,
                                         const Both<Driver> &Runs) {
  if (!Into)
    if (Error Failure = run(Runs).moveInto(Into))
      return Failure;
  return *Into;
}

Expected<const Round &> Contest::whole() { return runOnce(Whole, Drivers); }

Expected<const Round &> Contest::frontEnds() {
  return runOnce(FrontEnds,
                 {Drivers[0].unoptimised(), Drivers[1].unoptimised()});
}

Expected<std::vector<diff::Change>> Contest::changesOfCode() {
  Both<code::Listing> Listings;
  for (diff::Side S : diff::Sides) {
    suite::Invocation Call = Drivers[S].call();
    if (!Drivers[S].hasBackEnd())
      return makeError("{0} has no back end", Call.Command[0]);
    Call.Command = code::objectCommand(Call.Command);
    Expected<suite::Artefact> Made =
        runInvocation(*Project, *Suite, Call, file("produce"));
    Expected<std::string> Text =
        Made ? code::list({{Made->Bytes, "the object"}}) : Made.takeError();
    if (!Text)
      return Text.takeError();
    if (Error Bad = code::parseListing(*Text, "the object", Suite->Relax)
                        .moveInto(Listings[S]))
      return Bad;
  }
  code::CompareOptions Options;
  if (Whole)
    Options.InIR = Whole->Found.Changes;
  return code::compare(Listings[0], Listings[1], Options).Difference.Changes;
}

std::vector<diff::Side> Contest::crossings() const {
  if (FrontEnds->Found.Equal || !all_of(Drivers, std::mem_fn(&Driver::takesIR)))
    return {};
  if (dialect(diff::Old) == dialect(diff::New))
    return {diff::Old, diff::New};
  return {dialect(diff::Old) < dialect(diff::New) ? diff::Old : diff::New};
}

Expected<const Round &> Contest::crossed(diff::Side Side) {
  if (Crossed[Side])
    return *Crossed[Side];
  Path Input = file(Side == diff::Old ? "old.ll" : "new.ll");
  if (Error Failure = writeFile(Input, FrontEnds->Bytes[Side]))
    return Failure;
  // LLVM promises to read old bitcode, and not old text.
  if (dialect(diff::Old) != dialect(diff::New)) {
    Expected<suite::Artefact> Bitcode =
        produce(Drivers[Side].reading(Input).unoptimised().writingBitcode());
    if (!Bitcode)
      return Bitcode.takeError();
    if (Error Failure =
            writeFile(Input.replace_extension(".bc"), Bitcode->Bytes))
      return Failure;
  }
  return runOnce(Crossed[Side],
                 {Drivers[0].reading(Input), Drivers[1].reading(Input)});
}

} // namespace irgate::blame
