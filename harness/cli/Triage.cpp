#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/TextProofs.h"
#include "irgate/harness/report/writers/Wording.h"

using namespace llvm;
using namespace irgate::report;

namespace irgate::cli {
namespace {

class Triage : public Command {
  ReportChoice Input;
  std::string Id;
  bool Json = false, Ids = false, All = false;

  void declare(CLI::App &App) override {
    Input.declare(App);
    App.add_option(
           "--cause", Id,
           "Show this cause in detail; exit with 1 only if the report has it")
        ->type_name("ID");
    App.add_flag("--all", All,
                 "Print every cause with its example, however many there are");
    App.add_flag("--json", Json, "Print the causes and their examples as JSON");
    App.add_flag("--ids", Ids, "Print only the causes' ids, one a line");
  }

  Expected<Exit> run() override {
    Arguments Again{"irgate", "triage"};
    if (!Input.File.empty())
      Again.push_back(Input.File);
    else if (!Input.Config.empty())
      append_range(Again, Arguments{"--config", Input.Config});
    Expected<Report> R = Input.load();
    if (!R)
      return R.takeError();
    std::vector<uint32_t> Chosen;
    for (auto [Index, C] : enumerate(R->Causes))
      if (Id.empty() || StringRef(Id).equals_insensitive(C.Id))
        Chosen.push_back(Index);
    // A mistyped id would make every commit of a bisection look good.
    if (!Id.empty() && !isCauseId(StringRef(Id).lower()))
      return makeError("'{0}' is not the id of a cause, which is a name, a "
                       "hyphen and 8 hexadecimal digits{1}",
                       Id, nearest(*R));

    TextOptions Style{wantsColour()};
    // The summary opens with the answers by itself, as it counts its lines.
    if (!Json && !Ids && Id.empty() && (All || Chosen.empty()))
      text::print(outs(), text::answerLines(*R, Style));
    if (Json)
      printJson(*R, Chosen);
    else if (Ids)
      for (uint32_t Index : Chosen)
        outs() << R->Causes[Index].Id << "\n";
    else if (Chosen.empty())
      outs() << (Id.empty() ? "no causes" : "no cause " + Id + nearest(*R))
             << "\n";
    else if (Id.empty() && All)
      writeCauses(outs(), *R, Style, /*Examples=*/true);
    else if (Id.empty())
      writeCauseSummary(outs(), *R, quoteCommand(Again), Style);
    else
      writeCauseText(outs(), *R, Chosen.front(), Style);
    if (!Json && !Ids && Id.empty() && !R->UnusedGoldens.empty())
      outs() << "unused goldens fail the gate; to remove them: "
             << escapeControls(wording::pruneCommand(*R)) << "\n";
    return (Id.empty() ? R->passes() : Chosen.empty()) ? Exit::Ok
                                                       : Exit::Failed;
  }

  std::string nearest(const Report &R) const {
    for (const Cause &C : R.Causes)
      if (StringRef Known = C.Id;
          isCauseId(Known) &&
          (Known.starts_with_insensitive(Id) || Known.edit_distance(Id) <= 2))
        return "; did you mean '" + C.Id + "'?";
    return "";
  }

  /// The causes as the report has them. They refer to its lists by index, so
  /// each one's example is spelled out beside them.
  static void printJson(const Report &R, ArrayRef<uint32_t> Chosen) {
    json::OStream Out(outs(), 2);
    Out.object([&] {
      writeHeader(Out, "irgate-triage", 1, R.From);
      Out.attributeArray("causes", [&] {
        for (uint32_t Index : Chosen)
          writeCause(Out, R.Causes[Index]);
      });
      Out.attributeArray("examples", [&] {
        for (uint32_t Index : Chosen)
          Out.object([&] { writeExample(Out, R, R.Causes[Index]); });
      });
    });
    outs() << "\n";
  }

  static void writeExample(json::OStream &Out, const Report &R,
                           const Cause &C) {
    const Cell &Example = R.Cells[C.ExampleCell];
    Out.attribute("cause", jsonText(C.Id));
    Out.attribute("cell", jsonText(Example.id()));
    Out.attribute("command", jsonText(quoteCommand(R.reproduce(Example))));
    Out.attribute("message", jsonText(Example.Message));
    if (!C.ExampleChange)
      return;
    Out.attributeBegin("change");
    writeChange(Out, R.Changes[*C.ExampleChange]);
    Out.attributeEnd();
  }
};

RegisterCommand<Triage>
    TriageEntry("triage", "List the causes of the last run",
                "irgate triage\n"
                "irgate triage --cause nuw-gained-0123abcd\n"
                "irgate triage ci/report.json --json");

} // namespace
} // namespace irgate::cli
