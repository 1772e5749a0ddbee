#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/AskCells.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/cli/NamedCells.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/Stored.h"
#include "irgate/harness/reduce/Cell.h"
#include "irgate/harness/reduce/Disagreement.h"
#include "irgate/harness/reduce/Failure.h"
#include "irgate/harness/reduce/FirstPass.h"
#include "irgate/harness/reduce/Pair.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/Text.h"
#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/run/MakeReport.h"

using namespace llvm;
using namespace irgate::reduce;
using irgate::report::Cause;
using irgate::report::Report;

namespace irgate::cli {
namespace {

class Reduce : public Command {
  GateOptions Gate;
  std::vector<std::string> Inputs;
  std::string Id, Passes, Against, Function, Output;
  double Seconds = 300, Timeout = Reproducer().TimeoutSeconds;
  bool TestOnly = false;

  suite::Config Project;
  run::Request Asked;
  Budget Time{0};

  void declare(CLI::App &App) override {
    addList(
        App, "INPUT", Inputs,
        "Two IR files that differ; or one that fails, a case file or the id "
        "of a cell. By default, the last run's failure");
    App.add_option("--cause", Id, "The cause to keep (default: the riskiest)")
        ->type_name("ID");
    App.add_option(
           "-o,--output", Output,
           "A folder or a name for the results (default: reports/out/reduced)")
        ->type_name("PATH");
    App.add_option("--passes", Passes, "Passes to run on the input")
        ->type_name("P,Q");
    App.add_option("--against", Against,
                   "Compare with this compiler, as run does")
        ->type_name("COMMAND");
    App.add_option("--function", Function,
                   "With --against: the function in which they must differ")
        ->type_name("NAME");
    App.add_option(
           "--time-limit", Seconds,
           "Stop with the smallest so far after this long (default: 300)")
        ->type_name("SECONDS");
    App.add_option("--timeout", Timeout,
                   "For an IR file: what counts as a hang (default: 60)")
        ->type_name("SECONDS");
    App.add_flag("--test", TestOnly,
                 "For llvm-reduce: succeed if it has the cause")
        ->group("");
    Gate.declare(App);
  }

  Expected<Exit> run() override {
    Id = StringRef(Id).lower();
    if (Inputs.size() > 2)
      return makeError("reduce takes one input, or two IR files");
    if (!(Seconds > 0 && Timeout > 0))
      return makeError("--time-limit and --timeout must be above 0");
    if (Error Bad = Gate.project(!Inputs.empty()).moveInto(Project))
      return Bad;
    if (Error Bad = Gate.request(Project).moveInto(Asked))
      return Bad;
    if (TestOnly && Inputs.size() == 1)
      return test();

    if (!Function.empty() &&
        (Inputs.size() == 2 || (Against.empty() && !Inputs.empty())))
      return makeError("--function needs --against, and at most one input");

    Time = Budget(Seconds);
    Expected<Reduction> Result =
        Inputs.size() == 2                                          ? ofPair()
        : !Inputs.empty() && isIRFile(Inputs[0]) && Against.empty() ? ofModule()
                                                                    : ofCell();
    if (!Result)
      return Result.takeError();
    if (Time.spent())
      Result->Notes.emplace_back("stopped at --time-limit");
    if (Error Failure = write(*Result))
      return Failure;
    return Exit::Ok;
  }

  const Cause *findCause(const Report &R) const {
    auto Found = find_if(R.Causes, [&](const Cause &C) {
      return Id.empty() ? C.Kind != report::StatusKind : C.Id == Id;
    });
    return Found == R.Causes.end() ? nullptr : &*Found;
  }

  Expected<const Cause &> chooseCause(const Report &R) {
    const Cause *C = findCause(R);
    if (!C && !Id.empty()) {
      SmallVector<StringRef> Ids;
      for (const Cause &Each : R.Causes)
        Ids.push_back(Each.Id);
      return makeError("there is no cause '{0}' here{1}", Id,
                       suggestion(Id, Ids));
    }
    if (!C || C->Kind == report::StatusKind)
      return makeError("there is nothing to reduce: {0}",
                       R.Causes.empty() ? "nothing differs or fails"
                                        : (C ? *C : R.Causes[0]).Summary);
    Id = C->Id;
    report::writeMessage(outs(), "keeping " + Id + ": " + C->Summary);
    outs().flush();
    return *C;
  }

  Expected<Reduction> ofPair() {
    if (!Passes.empty())
      return makeError("--passes is for one input; for two, see irgate blame");
    Reduction Result;
    reading::Origin From;
    if (Error Bad = reading::namedLlvms(Project.Llvms).moveInto(From.Named))
      return Bad;
    for (const std::string &File : Inputs) {
      auto Bytes = ir::read(File);
      Expected<reading::Reading> Read =
          Bytes ? reading::read((*Bytes)->getBuffer(), File, From)
                : Bytes.takeError();
      if (!Read)
        return Read.takeError();
      Result.Pair.push_back(reading::storedText(Read->Units));
      append_range(Result.Notes, Read->Notes);
    }
    Result.Notes.erase(unique(Result.Notes), Result.Notes.end());
    auto Whole =
        compareTexts(Result.Pair[0], Result.Pair[1], Project.Relax, From);
    if (!Whole)
      return Whole.takeError();
    if (Error None = chooseCause(reportOf(Whole->Changes)).takeError())
      return None;
    if (Error Failure = reducePair(Result.Pair, Id, Project.Relax, Time, From))
      return Failure;
    return Result;
  }

  Expected<Reproducer> readModule() const {
    if (!Passes.empty())
      if (Error Bad = core::checkPipeline(Passes))
        return inContext("--passes", std::move(Bad));
    Expected<Reproducer> S = reproducerOf(Inputs[0]);
    if (!S)
      return S;
    return Reproducer{S->Name, S->Text, Passes,
                      std::min(Asked.UpTo, Level::Object), Timeout};
  }

  Expected<Exit> test() const {
    Expected<Reproducer> S = readModule();
    Expected<Trial> Tried = S ? tryReproducer(*S) : S.takeError();
    if (!Tried)
      return Tried.takeError();
    return Tried->Failure == Id ? Exit::Ok : Exit::Failed;
  }

  Expected<Reduction> ofModule() {
    Expected<Reproducer> S = readModule();
    Expected<Trial> Whole = S ? tryReproducer(*S) : S.takeError();
    if (!Whole)
      return Whole.takeError();
    if (Whole->Failure.empty())
      return makeError("there is nothing to reduce: {0} does not fail; give a "
                       "second file, --passes or --level object",
                       S->Name);
    if (!Id.empty() && Id != Whole->Failure)
      return makeError("{0} fails with the cause '{1}', not '{2}'", S->Name,
                       Whole->Failure, Id);
    report::writeMessage(outs(),
                         "keeping " + Whole->Failure + "\n" + Whole->Message);
    outs().flush();
    if (Error Failure = reduceFailure(*S, Whole->Failure, Time))
      return Failure;
    return Reduction{.Failing = *S};
  }

  /// The name of the last run's example of the cause, if it has one. That
  /// run's level and other compiler then hold here too.
  std::string recallLastRun() {
    auto Last = expectedToOptional(report::loadReport(Gate.out(Project)));
    const Cause *C = Last ? findCause(*Last) : nullptr;
    if (!C)
      return "";
    const report::Cell &Example = Last->Cells[C->ExampleCell];
    const Arguments &Given = Last->Run.Options;
    Id = C->Id;
    Asked.UpTo = std::max(Asked.UpTo, Last->Run.Asked);
    if (Asked.Against.empty() && Given.size() > 1 && Given[0] == "--against")
      Asked.Against = Given[1];
    if (auto Target =
            expectedToOptional(suite::Pattern::create(Example.Target));
        Target && Target->isName())
      Asked.Filter[suite::Axis::Target] = {*Target};
    return is_contained(Given, "--generate") ? Example.Input.str()
                                             : Example.id();
  }

  /// The input on which two compilers disagree, for the first function that
  /// \p Q finds. \p Name is as for planNamedCells.
  Expected<Reduction> ofCompilers(StringRef Name, const blame::Question &Q) {
    std::optional<Expected<Disagreement>> Found;
    auto Shrink = [&](const suite::Cell &C, blame::Contest &Cell,
                      const blame::Reply &Reply) {
      if (Reply.Findings.empty())
        return false;
      const blame::Finding &F = Reply.Findings.front();
      report::writeMessage(outs(), run::cellId(C) + ": " + headlineOf(F));
      outs().flush();
      Found = F.Ran.Name.empty()
                  ? makeError("no pass is to blame, so no IR shows the two "
                              "compilers disagree")
                  : reduceDisagreement(Cell, F, Q.Cause, stem(), Time);
      return true;
    };
    if (Error Failure =
            askCells(Project, Asked, Name, Gate.out(Project), Q, Shrink))
      return Failure;
    if (!Found)
      return makeError("there is nothing to reduce: the compilers agree");
    if (!*Found)
      return Found->takeError();
    return Reduction{
        .Pair = (*Found)->Outputs,
        .Input = (*Found)->Input,
        .Commands = {(*Found)->Commands[0], (*Found)->Commands[1]}};
  }

  Expected<Reduction> ofFunction() {
    auto Last = expectedToOptional(report::loadReport(Gate.out(Project)));
    if (Last && Against.empty() && Last->Run.Options.size() > 1 &&
        Last->Run.Options[0] == "--against")
      Asked.Against = Last->Run.Options[1];
    if (Asked.Against.empty())
      return makeError("--function needs --against");
    return ofCompilers(Inputs.empty() ? "" : Inputs[0], {Id, Function, 1});
  }

  Expected<Reduction> ofCell() {
    Asked.Against = Against;
    if (!Function.empty())
      return ofFunction();
    std::string Name = !Inputs.empty()           ? Inputs[0]
                       : Asked.filters().empty() ? recallLastRun()
                                                 : "";
    Expected<run::Plan> P = planNamedCells(Project, Asked, Name, Passes);
    if (!P)
      return P.takeError();
    // Users reduce an expected failure in order to report it, so it must fail
    // here.
    if (!Inputs.empty() || P->Matrix.Cells.size() == 1)
      Project.ExpectedFailures.clear();
    auto Outcomes = run::Results::check(Project, P->Matrix.Cells, P->Options,
                                        Asked.Jobs, Asked.ShowProgress);
    if (!Outcomes)
      return Outcomes.takeError();
    run::Judgements Judged = judge(Project, *P, *Outcomes);
    Report R = makeReport(Project, Asked, *P, *Outcomes, Judged);
    triageReport(R, *Outcomes, Judged);
    Expected<const Cause &> Why = chooseCause(R);
    if (!Why)
      return Why.takeError();
    report::writeMessage(outs(), "in " + R.Cells[Why->ExampleCell].id());
    const suite::Cell &Example = P->Matrix.Cells[Why->ExampleCell];
    std::string WhyNoInput;
    if (!Asked.Against.empty() && Why->Kind != report::FailureKind &&
        !Example.suite().Command.empty() && Example.pipelines().empty()) {
      Expected<Reduction> Shared =
          ofCompilers(run::cellId(Example), {Id, "", 1});
      if (Shared)
        return Shared;
      WhyNoInput = toString(Shared.takeError());
    }
    Expected<Reduction> Result =
        reduceCell(Project, Example, P->Options, Id, Time);
    if (Result && !WhyNoInput.empty())
      Result->Notes.push_back("only the outputs were reduced: " + WhyNoInput);
    return Result;
  }

  /// The path of the results, without an extension.
  std::string stem() const {
    Path Given = Output.empty() ? Gate.out(Project) / "" : Path(Output);
    if (isCaseFile(Given) || isIRFile(Given))
      return Given.replace_extension();
    return Given / "reduced";
  }

  Error write(const Reduction &Result) const {
    std::vector<std::pair<std::string, StringRef>> Files;
    if (!Result.Case.empty())
      Files.emplace_back(stem() + ".json", Result.Case);
    if (Result.Failing)
      Files.emplace_back(stem() + ".ll", Result.Failing->Text);
    if (!Result.Input.empty())
      Files.emplace_back(stem() + ".ll", Result.Input);
    std::string Script;
    for (const Arguments &Words : Result.Commands)
      Script += quoteCommand(Words) + "\n";
    if (!Script.empty())
      Files.emplace_back(stem() + ".sh", Script);
    for (auto [Text, Side] : zip(Result.Pair, std::array{"before", "after"}))
      Files.emplace_back(stem() + "." + Side + ".ll", Text);
    for (const std::string &File : make_first_range(Files))
      for (const std::string &Input : Inputs)
        if (std::error_code Ignored;
            !Output.empty() && File != Output &&
            std::filesystem::equivalent(File, Input, Ignored))
          return makeError("-o would overwrite the input {0}", Input);
    for (const auto &[File, Text] : Files) {
      if (Error Failure = writeFile(File, Text))
        return Failure;
      report::writeMessage(
          outs(), formatv("wrote {0} ({1})", File,
                          report::wording::quantity(Text.count('\n'), "line"))
                      .str());
    }
    if (!Script.empty())
      outs() << "these two commands disagree on it:\n" << Script;
    if (Result.Failing && !Result.Failing->Pipeline.empty())
      if (auto Pass = expectedToOptional(findBreakingPass(*Result.Failing));
          Pass && Pass->Found)
        report::writeMessage(outs(), Pass->Verdict);
    for (const std::string &Note : Result.Notes)
      outs() << "note: " << Note << "\n";
    return Error::success();
  }
};

RegisterCommand<Reduce>
    ReduceEntry("reduce", "Shrink a failing cell, or a pair that differs",
                "irgate reduce\n"
                "irgate reduce --cause nuw-gained-0123abcd\n"
                "irgate reduce --against clang-19 --function parse\n"
                "irgate reduce before.ll after.ll -o small\n"
                "irgate reduce case.json --target bpfel --level object\n"
                "irgate reduce input.ll --passes O2");

} // namespace
} // namespace irgate::cli
