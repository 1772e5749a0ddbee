// The page's data, whose types reports/history/model.js spells out.
#include "irgate/harness/history/History.h"
#include "irgate/harness/history/Analysis.h"
#include "irgate/harness/report/writers/Page.h"
#include "irgate/harness/report/writers/TextLines.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using irgate::report::text::counted;
using irgate::report::text::safe;

namespace irgate::history {

/// The name by which people know each run: its commit or, where that does not
/// tell it from the others, its place in the folder too.
template <typename Run>
static std::vector<std::string> labelsOf(const std::vector<Run> &Runs) {
  auto Short = [](StringRef Commit) {
    return Commit.size() >= 40 ? Commit.take_front(10) : Commit;
  };
  StringMap<unsigned> Uses;
  for (const Origin &O : Runs)
    ++Uses[Short(O.From.Commit)];
  std::vector<std::string> Labels;
  for (const Origin &O : Runs) {
    StringRef Commit = Short(O.From.Commit), Place = O.File;
    if (!Place.consume_back("/bench.json"))
      Place.consume_back("/report.json");
    Labels.push_back(Commit.empty()      ? Place.str()
                     : Uses[Commit] == 1 ? Commit.str()
                                         : (Commit + " (" + Place + ")").str());
  }
  return Labels;
}

static void writeOrigin(json::OStream &Out, const Origin &O, StringRef Label) {
  Out.attribute("label", jsonText(Label));
  Out.attribute("commit", jsonText(O.From.Commit));
  Out.attribute("dirty", O.From.Dirty);
  Out.attribute(
      "time",
      jsonText(O.From.CommitTime.empty() ? O.From.Time : O.From.CommitTime));
  Out.attribute("file", jsonText(O.File));
}

static void writeSeries(json::OStream &Out, const Series &S) {
  Out.attribute("name", jsonText(S.Benchmark->Name));
  Out.attribute("stage", jsonText(S.Benchmark->Stage));
  Out.attribute("target", jsonText(S.Benchmark->Target));
  Out.attribute("metric", name(S.Measured));
  Out.attribute("setup", S.Setup);
  // Each as its distance from the one before, which is nearly always 1.
  Out.attributeArray("gaps", [&] {
    size_t Last = 0;
    for (size_t Run : S.Runs)
      Out.value(Run - std::exchange(Last, Run));
  });
  Out.attributeArray("values", [&] {
    for (double Value : S.Values)
      Out.value(Value);
  });
  Out.attribute("noise", S.Course.Noise);
  Out.attributeArray("steps", [&] {
    for (Trend::Step Step : S.Course.Steps)
      Out.value(json::Object{{"at", Step.First}, {"size", Step.Size}});
  });
  if (const std::optional<Trend::Drift> &SlowDrift = S.Course.SlowDrift)
    Out.attribute("drift", json::Object{{"from", SlowDrift->From},
                                        {"to", SlowDrift->To},
                                        {"size", SlowDrift->Size}});
}

static void writeEvent(json::OStream &Out, const Event &E, const Analysis &A) {
  Out.attribute("kind", E.IsDrift ? "drift" : "step");
  Out.attribute("from", E.From);
  Out.attribute("to", E.To);
  Out.attributeArray("moves", [&] {
    for (Event::Move M : E.Moves)
      Out.value(
          json::Object{{"series", M.Moved - A.All.data()}, {"size", M.Size}});
  });
}

static void writeGate(json::OStream &Out, const GateRun &Run) {
  Out.attribute("passed", Run.Passed);
  Out.attribute("partial", Run.Partial);
  Out.attributeObject("counts", [&] {
    for (auto [Name, Count] : zip(report::StatusNames, Run.Counts))
      Out.attribute(Name, Count);
  });
}

static void writeData(json::OStream &Out, const Folder &Read,
                      const Analysis &A) {
  auto WriteObjects = [&](StringRef Key, const auto &Items, auto Write) {
    Out.attributeArray(Key, [&] {
      for (size_t I = 0; I < Items.size(); ++I)
        Out.object([&] { Write(I); });
    });
  };
  std::vector<std::string> BenchLabels = labelsOf(Read.Benches),
                           GateLabels = labelsOf(Read.Gates);
  Out.object([&] {
    WriteObjects("runs", Read.Benches, [&](size_t I) {
      writeOrigin(Out, Read.Benches[I], BenchLabels[I]);
    });
    Out.attribute("setups", json::Array(map_range(A.Setups, jsonText)));
    WriteObjects("series", A.All,
                 [&](size_t I) { writeSeries(Out, A.All[I]); });
    WriteObjects("events", A.Events,
                 [&](size_t I) { writeEvent(Out, A.Events[I], A); });
    WriteObjects("gates", Read.Gates, [&](size_t I) {
      writeOrigin(Out, Read.Gates[I], GateLabels[I]);
      writeGate(Out, Read.Gates[I]);
    });
  });
}

static std::string eventLine(const Event &E, ArrayRef<std::string> Labels) {
  std::string When = E.IsDrift ? "drift from " + Labels[E.From] + " to "
                     : E.From + 1 == E.To
                         ? "step at "
                         : "step after " + Labels[E.From] + ", by ";
  const Event::Move &Largest = E.Moves[0];
  return formatv("{0}{1}: {2} {3} {4}{5}", When, Labels[E.To],
                 Largest.Moved->Benchmark->Name, name(Largest.Moved->Measured),
                 format("%+.1f%%", Largest.Size * 100),
                 E.Moves.size() == 1
                     ? ""
                     : formatv(", and {0} more", E.Moves.size() - 1).str());
}

static std::string summarise(const Folder &Read, const Analysis &A,
                             const Path &Page) {
  constexpr size_t MostEvents = 12;
  std::string Text =
      formatv("{0} and {1}\n", counted(Read.Benches.size(), "benchmark run"),
              counted(Read.Gates.size(), "gate run"));
  if (A.Setups.size() > 1)
    Text += formatv("{0} different machines, counters or LLVM versions; each "
                    "is compared only with itself\n",
                    A.Setups.size());
  std::vector<std::string> Labels = labelsOf(Read.Benches);
  for (const Event &E : ArrayRef(A.Events).take_front(MostEvents))
    Text += "  " + safe(eventLine(E, Labels), 300) + "\n";
  if (A.Events.size() > MostEvents)
    Text += formatv("  and {0} earlier\n", A.Events.size() - MostEvents);
  if (!Read.Skipped.empty())
    Text += formatv("skipped {0} that irgate did not write, such as {1}\n",
                    counted(Read.Skipped.size(), ".json file"),
                    safe(Read.Skipped[0]));
  return Text + "Page: " + Page.native() + "\n";
}

Expected<std::string> writeDashboard(const Path &Dir, const Path &Page) {
  Expected<Folder> Read = readFolder(Dir);
  if (!Read)
    return Read.takeError();
  Analysis A(*Read);
  report::Page Shell{"irgate history",
                     {"reports/history/history.css"},
                     {"chart.js", "reports/history/model.js",
                      "reports/history/charts.js", "reports/history/main.js"}};
  if (Error Failure = writeFile(Page, [&](raw_ostream &Out) {
        writePage(Out, Shell,
                  [&](json::OStream &Data) { writeData(Data, *Read, A); });
      }))
    return Failure;
  return summarise(*Read, A, Page);
}

} // namespace irgate::history
