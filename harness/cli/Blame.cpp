#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/AskCells.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/cli/NamedCells.h"
#include "irgate/harness/reduce/FirstPass.h"
#include "irgate/harness/reduce/Pair.h"
#include "irgate/harness/report/writers/Text.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/MapVector.h>

using namespace llvm;
using namespace irgate::reduce;

namespace irgate::cli {
namespace {

class Blame : public Command {
  GateOptions Gate;
  std::vector<std::string> Inputs;
  std::string Passes, Id, Against, Function;
  std::vector<Reproducer> Reproducers;

  void declare(CLI::App &App) override {
    addList(App, "INPUT", Inputs,
            "One or two IR files, case files or ids of cells");
    App.add_option("--passes", Passes, "The pipeline (default: the cell's own)")
        ->type_name("P,Q");
    App.add_option("--cause", Id,
                   "Of two inputs or compilers: look for this difference alone")
        ->type_name("ID");
    App.add_option("--against", Against,
                   "Follow this compiler and the suite's own, as run takes it")
        ->type_name("COMMAND");
    App.add_option("--function", Function,
                   "With --against: follow this function alone")
        ->type_name("NAME");
    Gate.declare(App);
  }

  /// Adds the file as it is or, with --target, a copy of it for each target.
  Error addFile(StringRef File, const run::Request &Asked) {
    Expected<Reproducer> S = reproducerOf(File);
    if (!S)
      return S.takeError();
    if (Asked.Filter[suite::Axis::Target].empty())
      Reproducers.push_back(*S);
    for (const suite::Pattern &Name : Asked.Filter[suite::Axis::Target]) {
      Expected<core::Target> T = core::findTarget(Name.text());
      if (!T)
        return T.takeError();
      Reproducers.push_back(
          {S->Name + " for " + T->Name,
           golden::joinIR(
               {{T->Triple.str(), T->Layout.getStringRepresentation()},
                golden::splitIR(S->Text).Body})});
    }
    return Error::success();
  }

  Error addCells(StringRef Name, const run::Request &Asked) {
    Expected<suite::Config> Project = Gate.project(/*Optional=*/!Name.empty());
    if (!Project)
      return Project.takeError();
    Expected<run::Plan> P = planNamedCells(*Project, Asked, Name, "");
    if (!P)
      return P.takeError();
    // Without --style, each target takes its default style.
    std::vector<suite::Cell> &Cells = P->Matrix.Cells;
    if (Asked.Filter[suite::Axis::Style].empty() && Cells.size() > 1)
      for (suite::Cell &C : Cells)
        C.Form = P->Matrix.addForm("", C.Form->Varied);
    MapVector<StringRef, const suite::Cell *> Distinct;
    for (const suite::Cell &C : Cells)
      Distinct.insert({P->Matrix.Paths.emplace_back(run::cellId(C)), &C});
    if (Distinct.size() > 2)
      return makeError("that is {0} cells, such as {1}; choose one or two with "
                       "--case, --target and --variant",
                       Distinct.size(), Distinct.front().first);
    for (auto [CellId, C] : Distinct)
      if (Error Bad =
              reproducerOf(*Project, *C).moveInto(Reproducers.emplace_back()))
        return inContext(CellId, std::move(Bad));
    return Error::success();
  }

  Expected<Exit> ofCompilers(suite::Config &Project, run::Request &Asked) {
    if (Inputs.size() > 1 || !Passes.empty())
      return makeError("--against follows the compilers' own passes, and takes "
                       "one cell or its input, or filters");
    Asked.Against = Against;
    bool Differs = false;
    size_t Equal = 0;
    auto Write = [&](const suite::Cell &C, blame::Contest &,
                     const blame::Reply &Found) {
      Differs |= !Found.Findings.empty();
      if (Found.Findings.empty() && Found.CodeUnknown.empty())
        ++Equal;
      else
        writeReply(outs(), C, Found);
      return !Id.empty();
    };
    if (Error Failure = askCells(Project, Asked, Inputs[0], Gate.out(Project),
                                 {Id, Function}, Write))
      return Failure;
    if (Equal)
      outs() << (Function.empty() ? "the" : "that function's")
             << " IR and machine code are the same in "
             << report::wording::quantity(Equal, "cell") << "\n";
    return Differs ? Exit::Failed : Exit::Ok;
  }

  Expected<Exit> run() override {
    Id = StringRef(Id).lower();
    if (!Id.empty() && !report::isCauseId(Id))
      return makeError("'{0}' is not the id of a cause", Id);
    Expected<suite::Config> Project =
        Gate.project(/*Optional=*/Against.empty());
    if (!Project)
      return Project.takeError();
    Expected<run::Request> Asked = Gate.request(*Project);
    if (!Asked)
      return Asked.takeError();
    if (Inputs.empty())
      Inputs.emplace_back();
    if (!Against.empty())
      return ofCompilers(*Project, *Asked);
    if (!Function.empty())
      return makeError("--function needs --against");
    for (const std::string &Input : Inputs)
      if (Error Bad = isIRFile(Input) ? addFile(Input, *Asked)
                                      : addCells(Input, *Asked))
        return Bad;
    if (Reproducers.empty() || Reproducers.size() > 2)
      return makeError("that is {0} modules, and blame takes one or two",
                       Reproducers.size());
    if (!Passes.empty())
      for (Reproducer &S : Reproducers)
        S.Pipeline = Passes;

    Expected<reduce::Blame> Result =
        Reproducers.size() == 1
            ? findBreakingPass(Reproducers[0])
            : findDivergingPass(Reproducers[0], Reproducers[1], Id,
                                Project->Relax);
    if (!Result)
      return Result.takeError();
    report::writeMessage(outs(), Result->Verdict);
    report::writeDifference(outs(), reportOf(Result->Changes), {wantsColour()});
    return Result->Found ? Exit::Failed : Exit::Ok;
  }
};

RegisterCommand<Blame> BlameEntry(
    "blame", "Name the pass that sets two compilers apart, or breaks a module",
    "irgate blame --against clang-19 --function parse\n"
    "irgate blame input.ll --passes O2\n"
    "irgate blame a.ll b.ll --passes O2\n"
    "irgate blame --case loops --target i686-pc-windows-gnu --target "
    "mips-unknown-linux-gnu");

} // namespace
} // namespace irgate::cli
