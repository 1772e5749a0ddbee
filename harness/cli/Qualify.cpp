// irgate qualify: a gate with one suite, which the command line describes, and
// with the old compiler in place of goldens.
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/CacheOptions.h"
#include "irgate/harness/cli/FailOn.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/cli/RelaxOptions.h"
#include "irgate/harness/project/Build.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/Text.h"
#include "irgate/harness/report/writers/Writers.h"
#include "irgate/harness/run/Gate.h"
#include "irgate/harness/run/Recall.h"

using namespace llvm;

namespace irgate::cli {
namespace {

class Qualify : public Command {
  std::string Old, New, Database, Workspace, Profile, Shard;
  std::string Out = "irgate-out";
  Arguments Targets, Cases, Llvms;
  unsigned Jobs = 0, Timeout = suite::ProjectTimeoutSeconds;
  bool SkipsProofs = false, SkipsOrigins = false;
  CacheOptions Caching;
  RelaxOptions Relaxing;
  FailOn Threshold;

  void declare(CLI::App &App) override {
    App.add_option("OLD", Old, "The compiler in use, with any flags to add")
        ->required();
    App.add_option("NEW", New, "The compiler to qualify, likewise")->required();
    CLI::Option *Built =
        App.add_option("-p,--build", Database,
                       "compile_commands.json, or the folder that has it")
            ->type_name("BUILD");
    CLI::Option *Cargo =
        App.add_option("--cargo", Workspace, "A cargo workspace")
            ->type_name("DIR")
            ->excludes(Built);
    App.add_option("--profile", Profile, "For cargo (default: release)")
        ->type_name("NAME")
        ->needs(Cargo);
    addList(App, "--target", Targets,
            "Compile for this target, not the build's own; may be repeated")
        ->type_name("TRIPLE");
    addList(App, "--case", Cases, "Only these files or crates")
        ->type_name("GLOB");
    App.add_flag("--no-prove", SkipsProofs, "Leave out the proofs");
    App.add_flag("--no-trace", SkipsOrigins,
                 "Leave out the answer on the origin of the changes");
    Threshold.declare(App);
    App.add_option("--out", Out,
                   "The folder of report.json and report.html (default: "
                   "irgate-out)")
        ->type_name("DIR");
    App.add_option("--shard", Shard, "Only the I-th of N even parts, from 1")
        ->type_name("I/N");
    addCount(App, "-j,--jobs", Jobs, "Workers (default: one for each core)");
    addCount(App, "--timeout", Timeout,
             "Seconds for each compilation (default: 600)");
    addLlvmOption(App, Llvms);
    Caching.declare(App);
    Relaxing.declare(App);
  }

  /// What names this comparison. The shards of one run have it in common.
  Arguments ownOptions() const {
    Arguments Words{"qualify", Old, New, Workspace.empty() ? "-p" : "--cargo",
                    Database + Workspace};
    if (!Profile.empty())
      Words.insert(Words.end(), {"--profile", Profile});
    if (SkipsProofs)
      Words.emplace_back("--no-prove");
    if (SkipsOrigins)
      Words.emplace_back("--no-trace");
    append_range(Words, Relaxing.options());
    return Words;
  }

  Expected<suite::Suite> describeSuite(const suite::Config &Project) const {
    suite::Suite S{.Name = "project", .Source = &project::projectProducer()};
    project::BuildSettings Settings{.Description = Database + Workspace,
                                    .AddsDebugInfo = true};
    if (!Profile.empty())
      Settings.Profile = Profile;
    S.Build = Workspace.empty() ? compileCommandsBuild(Settings)
                                : cargoBuild(Settings);
    S.TimeoutSeconds = Timeout;
    S.Code.ComparesCode = true;
    std::set<std::string> Named(Targets.begin(), Targets.end());
    if (Named.empty())
      Named.emplace(suite::DefaultTarget);
    for (const std::string &Name : Named)
      S.Targets.push_back({Name, expectedToOptional(core::findTarget(Name))});
    if (Error Bad = Relaxing.rules().moveInto(S.Relax))
      return Bad;
    S.Relax.KeepsRecords = true;
    if (!Workspace.empty() && !is_contained(S.Relax.Presets, "rustc-hashes"))
      S.Relax.Presets.emplace_back("rustc-hashes");
    if (Error Bad = baselineCommand(Project, S, Old).takeError())
      return inContext("OLD", std::move(Bad));
    if (Error Bad = baselineCommand(Project, S, New).moveInto(S.Command))
      return inContext("NEW", std::move(Bad));
    return S;
  }

  /// Debug info that only irgate asked for is not compared. A relaxation holds
  /// for a whole suite, so a build that has it in some files becomes two.
  Error separateByDebugInfo(suite::Config &Project) const {
    suite::Suite S = Project.Suites[0];
    Expected<std::vector<project::Unit>> Units = S.Build->units(Project, S);
    if (!Units)
      return Units.takeError();
    if (Error Failure = S.Source->prepare(Project, S, S.Command))
      return Failure;
    bool IsAsked = project::asksForDebugInfo(splitCommand(Old)) ||
                   project::asksForDebugInfo(S.Command);
    Arguments Without;
    for (const project::Unit &U : *Units)
      (IsAsked || S.Build->hasDebugInfo(U) ? S.Cases : Without)
          .push_back(U.Name);
    Project.Suites[0].Relax.IgnoreDebugInfo |= !Without.empty();
    if (!Without.empty() && !S.Cases.empty()) {
      Project.Suites[0].Cases = Without;
      S.Name += "-debug";
      Project.Suites.push_back(std::move(S));
    }
    return Error::success();
  }

  Expected<run::Request> request(const suite::Config &Project) const {
    run::Request Asked;
    for (const std::string &Glob : Cases) {
      Expected<suite::Pattern> P = suite::Pattern::create(Glob);
      if (!P)
        return P.takeError();
      Asked.Filter[suite::Axis::Case].push_back(std::move(*P));
    }
    if (Error Bad = shareWork(Asked, Shard, Jobs))
      return Bad;
    Asked.Against = Old;
    Asked.Proves = !SkipsProofs;
    Asked.Blames = !SkipsOrigins;
    Asked.Command = ownOptions();
    // A file's comparison is the same whether or not it is traced afterwards.
    Arguments Deciding = Asked.Command;
    erase(Deciding, "--no-trace");
    if (Project.Cache)
      Asked.RecallKey = run::recallKey(Project, Deciding);
    return Asked;
  }

  Error save(const report::Report &R) const {
    if (Error Failure = writeFile(Path(Out) / "report.json",
                                  [&](raw_ostream &To) { writeReport(To, R); }))
      return Failure;
    return writeFile(Path(Out) / "report.html",
                     [&](raw_ostream &To) { writeHtml(To, R); });
  }

  Expected<Exit> run() override {
    if (Database.empty() == Workspace.empty())
      return makeError("name the project: -p for a folder with "
                       "compile_commands.json, or --cargo for a workspace");
    if (Timeout < 1 || Timeout > 86400)
      return makeError("--timeout is in seconds, from 1 to 86400");
    // If this run does not finish, no earlier report may pass for its own.
    std::error_code Ignored;
    for (const char *Name : {"report.json", "report.html"})
      remove(Path(Out) / Name, Ignored);
    for (std::string *Given : {&Old, &New})
      if (!Workspace.empty() && Given->starts_with("+"))
        Given->insert(0, "rustc ");

    suite::Config Project{.Dir = ".", .Llvms = Llvms};
    Expected<suite::Suite> S = describeSuite(Project);
    if (!S)
      return S.takeError();
    Project.Suites.push_back(std::move(*S));
    if (Error Bad = Caching.applyTo(Project))
      return Bad;
    Expected<run::Request> Asked = request(Project);
    if (!Asked)
      return Asked.takeError();
    if (Error Bad = separateByDebugInfo(Project))
      return Bad;
    Expected<run::GateResult> Result = runGate(Project, *Asked, Out);
    if (!Result)
      return Result.takeError();
    const report::Report &R = Result->Report;
    if (Error Failure = save(R))
      return Failure;
    writeQualification(outs(), R, {wantsColour(), Out});
    return R.passes() || Threshold.excuses(R, outs()) ? Exit::Ok : Exit::Failed;
  }
};

RegisterCommand<Qualify>
    QualifyEntry("qualify", "Compare two compilers on a whole project",
                 "irgate qualify clang-19 clang-22 -p build\n"
                 "irgate qualify clang 'clang -mllvm -enable-misched=0' -p "
                 "build --no-prove\n"
                 "irgate qualify rustc 'rustc +nightly' --cargo .");

} // namespace
} // namespace irgate::cli
