#include "irgate/harness/history/History.h"
#include "irgate/harness/history/Dashboard.h"
#include "irgate/harness/report/writers/Page.h"

using namespace llvm;

namespace irgate::history {

static Expected<bench::Settings> loadThresholds(const Path &Config) {
  if (Config.empty())
    return bench::Settings();
  Expected<std::string> Text = readFile(Config);
  if (!Text)
    return Text.takeError();
  Expected<Node> Root = parseToml(*Text, Config.native());
  if (!Root)
    return Root.takeError();
  return bench::settingsOf(*Root);
}

Expected<std::string> writeDashboard(const Path &Dir, const Path &Page,
                                     const Path &Config) {
  Expected<bench::Settings> Limits = loadThresholds(Config);
  if (!Limits)
    return Limits.takeError();
  Expected<Folder> Read = readFolder(Dir);
  if (!Read)
    return Read.takeError();
  Timeline Line(*Read, {Config.parent_path(), Dir});
  Analysis Speed(*Read, Line, *Limits);
  Conformance Gate(*Read, Line);
  Dashboard D{*Read, Line, Speed, Gate};

  report::Page Shell{"irgate history",
                     {"reports/history/history.css"},
                     {"chart.js", "reports/history/model.js",
                      "reports/history/charts.js", "reports/history/view.js",
                      "reports/history/speed.js", "reports/history/gate.js",
                      "reports/history/main.js"}};
  if (Error Failure = writeFile(Page, [&](raw_ostream &Out) {
        writePage(Out, Shell, [&](json::OStream &Data) {
          writePageData(Data, D, Dir, Page);
        });
      }))
    return Failure;
  return summarise(D) + "Page: " + Page.native() + "\n";
}

} // namespace irgate::history
