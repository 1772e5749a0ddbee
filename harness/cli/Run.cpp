#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/FailOn.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/Text.h"
#include "irgate/harness/run/Gate.h"
#include "irgate/harness/run/Shown.h"

using namespace llvm;

namespace irgate::cli {
namespace {

class Run : public Command {
  GateOptions Gate;
  FailOn Threshold;
  std::string Against;
  bool CheckUnused = false, Proves = false;
  unsigned Repeat = 1;
  suite::Generation Generate;

  void declare(CLI::App &App) override {
    Gate.declare(App);
    Gate.declareCache(App);
    App.add_flag(
        "--prove", Proves,
        "Mark each changed function as proved, refuted, suspect or unknown");
    Threshold.declare(App);
    App.add_flag(
        "--check-unused", CheckUnused,
        "In spite of filters, fail on the goldens within them that no cell "
        "uses");
    App.add_option(
           "--against", Against,
           "Compare with this compiler, not with goldens: a program to use in "
           "place of the suite's, or a whole command with placeholders")
        ->type_name("COMMAND");
    addCount(App, "--repeat", Repeat,
             "Produce each cell this often, and fail it on any difference, in "
             "order or names too");
    addCount(App, "--generate", Generate.Count,
             "Check this many generated cases in place of the suites");
    addCount(App, "--seed", Generate.Seed,
             "Of the generated cases (default: 1)");
    addCount(App, "--size", Generate.Size,
             "The most modules in one, up to 1000 (default: 5)");
  }

  Error useGeneratedCases(suite::Config &Project,
                          const run::Request &Asked) const {
    if (!Against.empty())
      return makeError("--against needs the cases of a suite, not --generate");
    if (Generate.Size < 1 || Generate.Size > 1000)
      return makeError("--size must be from 1 to 1000");
    Project.Suites.resize(1);
    return generatedSuite(Generate, Asked.Filter).moveInto(Project.Suites[0]);
  }

  static void setAside(const Path &File, const Path &Stale) {
    if (std::error_code Ignored; is_regular_file(File, Ignored))
      rename(File, Stale, Ignored);
  }

  Expected<Exit> run() override {
    Expected<suite::Config> Project = Gate.project(/*Optional=*/Generate.Count);
    Path Out = Project ? Gate.out(*Project) : Gate.outWithoutProject();
    Path File = Out / "report.json", Stale = report::staleName(File);
    setAside(File, Stale);
    if (!Project)
      return Project.takeError();
    Expected<run::Request> Asked = Gate.request(*Project);
    if (!Asked)
      return Asked.takeError();
    Asked->Against = Against;
    Asked->Proves = Proves;
    if (Repeat < 1)
      return makeError("--repeat must be at least 1");
    Asked->Repeat = Repeat;
    if (Repeat > 1)
      Project->Cache = nullptr;
    Asked->CheckUnused = CheckUnused;
    if (Generate.Count)
      if (Error Bad = useGeneratedCases(*Project, *Asked))
        return Bad;

    Expected<run::GateResult> Result = runGate(*Project, *Asked, Out);
    if (!Result)
      return Result.takeError();
    const report::Report &R = Result->Report;
    // No report may say that a run passed which could not do its job.
    if (R.passes())
      if (Error Missing = run::warnOfMissingTools(Result->MissingTools))
        return Missing;
    bool Elsewhere = Out != Project->resolve(Project->Out);
    writeText(outs(), R, {wantsColour(), Elsewhere ? Out.native() : ""});
    run::rememberShown(*Project, R);
    // A link goes back first, so that the report is written through it.
    std::error_code Ignored;
    if (is_symlink(Stale, Ignored)) {
      resize_file(Stale, 0, Ignored);
      rename(Stale, File, Ignored);
    }
    if (Error Failure =
            writeFile(File, [&](raw_ostream &To) { writeReport(To, R); }))
      return Failure;
    remove(Stale, Ignored);
    outs() << "Report: " << File.native() << "\n";
    if (R.passes())
      return Exit::Ok;
    if (Error Missing = run::warnOfMissingTools(Result->MissingTools))
      return Missing;
    return Threshold.excuses(R, outs()) ? Exit::Ok : Exit::Failed;
  }
};

RegisterCommand<Run> RunEntry(
    "run", "The gate: produce, verify and compare every cell",
    "irgate run\n"
    "irgate run --suite registry --target '*-linux-*' --level execute\n"
    "irgate run --against clang-19\n"
    "irgate run --generate 1000 --seed 7");

} // namespace
} // namespace irgate::cli
