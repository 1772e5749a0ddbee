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

  void declare(CLI::App &App) override {
    Gate.declare(App);
    addList(App, "--cause", How.Causes,
            "Accept only this cause; may be repeated")
        ->type_name("ID")
        ->delimiter(',');
    App.add_option("--reason", How.Reason,
                   "Why the cause is accepted, for the record");
    App.add_flag("--prune", How.Prune,
                 "Also remove the goldens that no cell uses");
  }

  Expected<Exit> run() override {
    if (How.Causes.empty() && !How.Reason.empty())
      return makeError(
          "--reason is recorded with a cause, so it needs --cause");
    Expected<suite::Config> Project = Gate.project();
    if (!Project)
      return Project.takeError();
    Expected<run::Request> Asked = Gate.request(*Project);
    if (!Asked)
      return Asked.takeError();
    if (Path Last = Gate.out(*Project) / "report.json";
        !How.Causes.empty() && exists(Last))
      if (Error Bad = report::loadReport(Last).moveInto(How.Seen))
        return Bad;
    Expected<run::BlessResult> Result = bless(*Project, *Asked, How);
    if (!Result)
      return Result.takeError();
    print(*Result);
    return Result->Refused.empty() && !Result->Unseen ? Exit::Ok : Exit::Failed;
  }

  static void print(const run::BlessResult &R) {
    for (const report::Cause &C : R.Causes)
      outs() << formatv("Accepted {0}, {1}: {2}\n", C.Id,
                        counted(C.Count, "change"), safe(C.Summary));
    outs() << formatv("Blessed {0} of {1}: {2} written, {3} removed.\n",
                      R.Blessed, counted(R.Cells, "cell"),
                      counted(R.FilesWritten, "file"), R.FilesRemoved);
    if (R.Waiting)
      outs() << "Still failing for other changes: "
             << counted(R.Waiting, "cell") << ".\n";
    if (R.Unseen)
      outs() << "Not accepted: " << counted(R.Unseen, "change")
             << " that the last run did not have. 'irgate run' shows what is "
                "left.\n";
    if (R.Pruned)
      outs() << "Pruned " << counted(R.Pruned, "unused golden") << ".\n";
    if (R.Unused)
      outs() << "Left " << counted(R.Unused, "unused golden")
             << ", which --prune removes.\n";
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
    BlessEntry("bless", "Accept current output as golden",
               "irgate bless\n"
               "irgate bless --case imports --prune\n"
               "irgate bless --cause ID --reason 'LLVM 22 adds nuw'");

} // namespace
} // namespace irgate::cli
