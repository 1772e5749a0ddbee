#include "irgate/harness/cli/GateOptions.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Settings.h"
#include "irgate/harness/execute/Toolchain.h"
#include "irgate/harness/report/ReportFile.h"

#include <llvm/Support/Process.h>
#include <llvm/Support/Threading.h>

#include <chrono>

using namespace llvm;
using irgate::suite::Axis;

namespace irgate::cli {

static constexpr const char *DefaultConfig = "irgate.toml";

Expected<suite::Config> loadProject(const Path &File) {
  Expected<suite::Config> Project = suite::loadConfig(File);
  if (!Project)
    return Project;
  return readNode<suite::Config>(Project->Root, [&](const Node &Root) {
    execute::readToolchainRows(Root.list("toolchain"));
    if (const Node *Bench = Root.find("bench"))
      bench::readSettings(*Bench);
    return std::move(*Project);
  });
}

Expected<Path> lastReportFile(const std::string &Config) {
  Expected<suite::Config> Project =
      Config.empty() ? GateOptions().project(/*Optional=*/true)
                     : loadProject(Config);
  if (!Project)
    return Project.takeError();
  return Project->resolve(Project->Out) / "report.json";
}

void ReportChoice::declare(CLI::App &App) {
  App.add_option("REPORT", File,
                 "A report, or its folder; by default the last run's");
  App.add_option("--config", Config,
                 "The configuration whose last run is the default report")
      ->type_name("FILE");
}

Expected<report::Report> ReportChoice::load() {
  if (File.empty())
    if (Error Bad = lastReportFile(Config).moveInto(File))
      return Bad;
  return report::loadReport(File);
}

void GateOptions::declareFilters(CLI::App &App) {
  App.add_option("--config", ConfigFile,
                 "The configuration (default: irgate.toml)")
      ->type_name("FILE");
  addList(App, "--suite", Filters[Axis::Suite],
          "Only this suite; each filter may be repeated")
      ->type_name("NAME");
  addList(App, "--case", Filters[Axis::Case], "Only these cases")
      ->type_name("GLOB");
  addList(App, "--target", Filters[Axis::Target], "Only these targets")
      ->type_name("GLOB");
  allowOnly(core::StyleNames, addList(App, "--style", Filters[Axis::Style],
                                      "Only this registry style"));
  addList(App, "--variant", Filters[Axis::Variant], "Only this variant")
      ->type_name("NAME");
}

void GateOptions::declare(CLI::App &App) {
  declareFilters(App);
  App.add_option("--out", Out,
                 "The folder of report.json (default: reports/out)")
      ->type_name("DIR");
  addLlvmOption(App, Llvms);
  App.add_flag("--failed", Failed,
               "Only the cells that failed in the last report, at its level");
  App.add_option("--shard", Shard, "Only the I-th of N even parts, from 1")
      ->type_name("I/N");
  allowOnly(ArrayRef(LevelNames).drop_front(),
            App.add_option("--level", UpTo,
                           "How far to take each cell (default: ir)"));
  addCount(App, "-j,--jobs", Jobs, "Workers (default: one for each core)");
}

Expected<suite::Config> GateOptions::project(bool Optional) const {
  std::error_code Ignored;
  Expected<suite::Config> Project =
      Optional && ConfigFile.empty() &&
              !std::filesystem::exists(DefaultConfig, Ignored)
          ? suite::parseConfig("", DefaultConfig)
          : loadProject(ConfigFile.empty() ? DefaultConfig : ConfigFile);
  if (Project)
    Project->Llvms = Llvms;
  if (Project && Caching)
    if (Error Bad = Caching->applyTo(*Project))
      return Bad;
  return Project;
}

Path GateOptions::out(const suite::Config &Project) const {
  return Out.empty() ? Project.resolve(Project.Out) : Path(Out);
}

Path GateOptions::outWithoutProject() const {
  return Out.empty() ? Path(ConfigFile).parent_path() / suite::Config().Out
                     : Path(Out);
}

Path lastFinishedReport(const Path &Out) {
  Path File = Out / "report.json", Stale = report::staleName(File);
  std::error_code Ignored;
  return !exists(File, Ignored) && exists(Stale, Ignored) ? Stale : File;
}

/// One line that rewrites itself on a terminal, and elsewhere a plain line
/// every few seconds.
run::Progress progressLine(StringRef Verb, StringRef Things) {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  bool Terminal = sys::Process::StandardErrIsDisplayed() &&
                  sys::Process::GetEnv("TERM") != "dumb";
  return [=, Shown = Clock::now()](size_t Done, size_t Cells) mutable {
    if (Done == Cells) {
      errs() << (Terminal ? "\r\033[K" : "");
      return;
    }
    if (Clock::now() - Shown < (Terminal ? 100ms : 5s))
      return;
    Shown = Clock::now();
    errs() << formatv("{0}{5} {1} of {2} {6} ({3}%){4}", Terminal ? "\r" : "",
                      Done, Cells, 100 * Done / Cells,
                      Terminal ? "\033[K" : "\n", Verb, Things)
                  .str();
  };
}

Error shareWork(run::Request &R, StringRef Shard, unsigned Jobs) {
  auto [Number, Count] = Shard.split('/');
  if (!Shard.empty() &&
      (!to_integer(Number, R.Shard, 10) || !to_integer(Count, R.Shards, 10) ||
       R.Shard < 1 || R.Shard > R.Shards))
    return makeError("--shard '{0}' must be I/N, with I from 1 to N", Shard);
  R.Jobs = Jobs ? Jobs : hardware_concurrency().compute_thread_count();
  R.ShowProgress = progressLine("checked", "cells");
  R.ShowOriginProgress = progressLine("traced", "cells");
  R.ShowProofProgress = progressLine("marked", "functions");
  return Error::success();
}

/// Asks for the failures of the last run, at its level.
static Error askForFailures(const Path &Out, run::Request &R) {
  Expected<report::Report> Last = report::loadReport(lastFinishedReport(Out));
  if (!Last)
    return inContext("--failed needs the last report", Last.takeError());
  R.Only.emplace();
  for (const report::Cell &C : Last->Cells)
    if (failsGate(C.Result))
      R.Only->insert(C.id());
  if (R.Only->empty())
    return makeError("--failed: no cell failed in the last run");
  R.OnlyWith = Last->Run.Options;
  R.UpTo = std::max(R.UpTo, Last->Run.Asked);
  return Error::success();
}

Expected<run::Request>
GateOptions::request(const suite::Config &Project) const {
  run::Request R;
  for (Axis A : suite::AllAxes)
    for (const std::string &Text : Filters[A]) {
      Expected<suite::Pattern> P = suite::Pattern::create(Text);
      if (!P)
        return P.takeError();
      R.Filter[A].push_back(std::move(*P));
    }
  if (Failed)
    if (Error Bad = askForFailures(out(Project), R))
      return Bad;
  if (Error Bad = shareWork(R, Shard, Jobs))
    return Bad;
  if (!UpTo.empty())
    R.UpTo = Level(find(LevelNames, UpTo) - LevelNames);
  return R;
}

} // namespace irgate::cli
