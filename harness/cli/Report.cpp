#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Export.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/history/History.h"
#include "irgate/harness/report/Merge.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/TextProofs.h"
#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/report/writers/Writers.h"
#include "irgate/harness/triage/Triage.h"

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::cli {
namespace {

struct Format {
  const char *Option, *Help;
  const char *FileName; ///< Its name under --out, if it is written there.
  void (*Write)(raw_ostream &, const report::Report &);
};

enum { Json, Html };
const Format Formats[] = {
    {"--json", "Write the merged report, or the export", "report.json",
     report::writeReport},
    {"--html", "Write the page", "report.html", report::writeHtml},
    {"--junit", "Write JUnit XML", "junit.xml", report::writeJUnit},
    {"--markdown", "Write a summary for a pull request", "summary.md",
     report::writeMarkdown},
    {"--annotations", "Write GitHub annotations", nullptr,
     report::writeAnnotations}};

/// \p Input itself; or if it is a folder its report.json, or each one below it,
/// as CI systems unpack the shards' artifacts. What an earlier merge left in a
/// folder \p Out below it is no input.
Expected<std::vector<Path>> reportsAt(const Path &Input, const Path &Out) {
  std::error_code EC;
  if (Error Stale = report::checkNotStale(Input))
    return Stale;
  if (!fs::exists(Input, EC))
    return makeError(
        "{0}: there is no such report or folder; 'irgate run' writes one",
        Input.native());
  if (!fs::is_directory(Input, EC))
    return std::vector{Input};
  Expected<std::vector<std::string>> Names = listFiles(Input);
  if (!Names)
    return Names.takeError();
  for (Path Name : *Names)
    if (Name.filename() == report::staleName("report.json"))
      if (Error Stale = report::checkNotStale(Input / Name.replace_extension()))
        return Stale;
  std::vector<Path> Found;
  for (Path Name : *Names)
    if (Name.filename() == "report.json" &&
        !(Name.has_parent_path() &&
          fs::equivalent(Input / Name.parent_path(), Out, EC)))
      Found.push_back(Input / Name);
  if (Path Own = Input / "report.json";
      Found.size() > 1 && is_contained(Found, Own))
    return makeError(
        "{0} and {1} may be of different runs; name one report, or "
        "the folder of each shard",
        Own.native(), Found[Found[0] == Own].native());
  if (Found.empty())
    return makeError("{0}: no report.json in this folder or below it; 'irgate "
                     "run' writes one",
                     Input.native());
  return Found;
}

class ReportCommand : public Command {
  std::vector<std::string> Inputs;
  std::array<std::string, std::size(Formats)> Outputs;
  std::string Folder, Config, History, Export;

  void declare(CLI::App &App) override {
    addList(App, "INPUT", Inputs,
            "A report or all the shards of one, as files or folders (default: "
            "the last run's)");
    App.add_option("--config", Config,
                   "The configuration whose last run is the default input, and "
                   "whose thresholds --history uses")
        ->type_name("FILE");
    App.add_option(
           "--out", Folder,
           "Write report.json, report.html, junit.xml and summary.md here")
        ->type_name("DIR");
    for (auto [Each, File] : zip(Formats, Outputs))
      App.add_option(Each.Option, File, Each.Help)->type_name("FILE|-");
    App.add_option(
           "--history", History,
           "Instead, draw the bench.json and report.json files under DIR as "
           "DIR/history.html or --html")
        ->type_name("DIR");
    allowOnly(
        bench::ExportNames,
        App.add_option("--export", Export,
                       "Instead, convert the bench.json that INPUT names"));
  }

  Expected<Exit> run() override {
    if (count(Outputs, "-") > 1)
      return makeError("only one output can go to standard output");
    if (!History.empty())
      return drawHistory();
    if (Inputs.empty()) {
      Expected<Path> Last = lastReportFile(Config);
      if (!Last)
        return Last.takeError();
      Inputs = {Export.empty() ? *Last : Last->parent_path()};
    }
    return Export.empty() ? convert() : exportResults();
  }

  bool writesOnly(size_t Allowed) const {
    return Folder.empty() && all_of(enumerate(Outputs), [&](const auto &Each) {
             return Each.index() == Allowed || Each.value().empty();
           });
  }

  /// Standard output, unless an output goes there.
  raw_ostream &log() const {
    return is_contained(Outputs, "-") ? nulls() : outs();
  }

  Expected<Exit> drawHistory() {
    if (!Inputs.empty() || !Export.empty() || !writesOnly(Html))
      return makeError("--history goes with --html and nothing else");
    if (Outputs[Html].empty())
      Outputs[Html] = Path(History) / "history.html";
    if (std::error_code Ignored;
        Config.empty() && fs::exists("irgate.toml", Ignored))
      Config = "irgate.toml";
    Expected<std::string> Said =
        history::writeDashboard(History, Outputs[Html], Config);
    if (!Said)
      return Said.takeError();
    log() << *Said;
    return Exit::Ok;
  }

  Expected<Exit> exportResults() {
    if (Inputs.size() > 1 || !writesOnly(Json))
      return makeError("--export goes with one input, --json and nothing else");
    if (Error E = bench::exportResults(
            Inputs[0], Export, Outputs[Json].empty() ? "-" : Outputs[Json]))
      return E;
    return Exit::Ok;
  }

  Expected<report::Report> load() const {
    std::vector<report::Shard> Shards;
    for (const std::string &Input : Inputs) {
      Expected<std::vector<Path>> Files = reportsAt(Input, Folder);
      if (!Files)
        return Files.takeError();
      for (const Path &File : *Files) {
        Expected<report::Report> Part = report::loadReport(File);
        if (!Part)
          return Part.takeError();
        triage::adoptStoredCauses(*Part);
        Shards.push_back({File, std::move(*Part)});
      }
    }
    if (Shards.size() == 1 && Shards[0].Part.Run.Shards == 1)
      return std::move(Shards[0].Part);
    Expected<report::Report> Whole = report::mergeShards(std::move(Shards));
    if (!Whole)
      return Whole;
    triage::findCauses(*Whole, [](const report::Cell &) { return ""; });
    Whole->Constructs.clear();
    return Whole;
  }

  void chooseOutputs() {
    for (auto [Each, File] : zip(Formats, Outputs))
      if (!Folder.empty() && Each.FileName && File.empty())
        File = Path(Folder) / Each.FileName;
    if (count(Outputs, "") == std::ssize(Outputs)) {
      Path First = Inputs[0];
      Outputs[Html] = fs::is_directory(First)
                          ? First / Formats[Html].FileName
                          : First.replace_extension(".html");
    }
  }

  Expected<Exit> convert() {
    Expected<report::Report> Whole = load();
    if (!Whole)
      return Whole.takeError();
    chooseOutputs();
    log() << report::wording::verdict(*Whole) << ". "
          << report::wording::tally(*Whole) << ".\n";
    report::text::print(log(),
                        report::text::answerLines(*Whole, {wantsColour()}));
    for (size_t I = 0; I < Outputs.size(); ++I) {
      if (Outputs[I].empty())
        continue;
      if (Error E = writeFile(Outputs[I], [&](raw_ostream &Out) {
            Formats[I].Write(Out, *Whole);
          }))
        return E;
      log() << "Wrote " << Outputs[I] << "\n";
    }
    return Whole->passes() ? Exit::Ok : Exit::Failed;
  }
};

RegisterCommand<ReportCommand>
    ReportEntry("report",
                "Write a report's page, merge shards, convert results",
                "irgate report\n"
                "irgate report shards/ --out merged\n"
                "irgate report --junit junit.xml --annotations -\n"
                "irgate report --history results/\n"
                "irgate report --export bencher reports/out/bench.json");

} // namespace
} // namespace irgate::cli
