#include "irgate/harness/run/Bless.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/TextLines.h"

using namespace llvm;
using irgate::report::text::counted;
using irgate::report::text::safe;

namespace irgate::cli {
namespace {

class Bless : public Command {
  GateOptions Gate;
  run::BlessOptions How;
  std::string Risk;

  void declare(CLI::App &App) override {
    Gate.declare(App);
    Gate.declareCache(App);
    addList(App, "--cause", How.Causes.Ids,
            "Accept only what runs have shown of these causes; may be repeated")
        ->type_name("ID")
        ->delimiter(',');
    allowOnly(report::RiskNames,
              App.add_option(
                  "--risk", Risk,
                  "Accept the last run's causes that have just this risk"));
    App.add_flag(
        "--proved", How.Causes.Proved,
        "Accept the last run's causes that --prove has proved in every place");
    App.add_option("--reason", How.Reason,
                   "Why the cause is accepted, for the record");
    App.add_flag("--prune", How.Prune,
                 "Also remove the goldens that no cell uses");
  }

  Expected<Exit> run() override {
    if (!Risk.empty())
      How.Causes.Risk =
          report::Risk(find(report::RiskNames, Risk) - report::RiskNames);
    if (How.Causes.empty() && !How.Reason.empty())
      return makeError("--reason is recorded with a cause, so it needs "
                       "--cause, --risk or --proved");
    Expected<suite::Config> Project = Gate.project();
    if (!Project)
      return Project.takeError();
    Expected<run::Request> Asked = Gate.request(*Project);
    if (!Asked)
      return Asked.takeError();
    Path Last = lastFinishedReport(Gate.out(*Project));
    if (!How.Causes.empty() && exists(Last))
      if (Error Bad = report::loadReport(Last).moveInto(How.LastRun))
        return Bad;
    Expected<run::BlessResult> Result = bless(*Project, *Asked, How);
    if (!Result)
      return Result.takeError();
    if (!Risk.empty() && Result->Causes.empty())
      outs() << Last.native() << " has no cause of the risk " << Risk << ".\n";
    else if (How.Causes.Proved && Result->Causes.empty())
      outs() << Last.native() << " has no proved cause.\n";
    for (const std::string &Id : Result->Failures)
      outs() << "Not accepted: " << Id << ": " << run::FailureHasNoIR << ".\n";
    bool Complete = Result->Refused.empty() && Result->Failures.empty();
    for (const run::CauseResult &C : Result->Causes)
      Complete &= printCause(C);
    print(*Result);
    return Complete ? Exit::Ok : Exit::Failed;
  }

  /// Returns whether all went as the user expected.
  static bool printCause(const run::CauseResult &C) {
    if (C.Accepted)
      outs() << formatv("Accepted {0}, {1}: {2}\n", C.Id,
                        counted(C.Accepted, "change"), safe(C.Summary));
    if (C.Unseen)
      outs() << formatv("Not accepted: {0} of {1} that no run has shown. "
                        "'irgate run' shows what is left.\n",
                        counted(C.Unseen, "change"), C.Id);
    if (!C.Accepted && !C.Unseen)
      outs() << formatv(
          C.Settled ? "Nothing of {0} is left to accept.\n"
                    : "Not accepted: {0}, which the selected cells do not "
                      "have now. 'irgate run' shows what they have.\n",
          C.Id);
    return !C.Unseen && (C.Accepted || C.Settled);
  }

  static void print(const run::BlessResult &R) {
    outs() << formatv("Blessed {0} of {1}: {2} written, {3} removed.\n",
                      R.Blessed, counted(R.Cells, "cell"),
                      counted(R.FilesWritten, "file"), R.FilesRemoved);
    for (const std::string &Note : R.Notes)
      outs() << Note << "\n";
    if (R.Waiting)
      outs() << "Still failing for other changes: "
             << counted(R.Waiting, "cell") << ".\n";
    if (R.Pruned)
      outs() << "Pruned " << counted(R.Pruned, "unused golden") << ".\n";
    if (R.Unused)
      outs() << "Left " << counted(R.Unused, "unused golden")
             << ", which 'irgate prune' removes.\n";
    if (R.Refused.empty())
      return;
    constexpr size_t MostShown = 5, MostLines = 3;
    outs() << "Refused " << counted(R.Refused.size(), "cell") << ":\n";
    for (const auto &[Id, Why] : ArrayRef(R.Refused).take_front(MostShown)) {
      outs() << "  " << safe(Id) << "\n";
      SmallVector<StringRef> Lines;
      SplitString(Why, Lines, "\n");
      for (StringRef Line : ArrayRef(Lines).take_front(MostLines))
        outs() << "    " << safe(Line) << "\n";
    }
    if (R.Refused.size() > MostShown)
      outs() << "  ... and more; 'irgate run' groups them by cause\n";
  }
};

RegisterCommand<Bless>
    BlessEntry("bless",
               "Accept current output as golden: all of it, or by cause",
               "irgate bless\n"
               "irgate bless --case imports\n"
               "irgate bless --risk debug\n"
               "irgate bless --proved\n"
               "irgate bless --cause ID --reason 'LLVM 22 adds nuw'");

} // namespace
} // namespace irgate::cli
