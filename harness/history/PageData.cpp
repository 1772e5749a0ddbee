#include "irgate/harness/history/Dashboard.h"

using namespace llvm;

namespace irgate::history {

template <typename Range, typename Writer>
static void writeObjects(json::OStream &Out, StringRef Key, const Range &Items,
                         Writer Write) {
  Out.attributeArray(Key, [&] {
    for (const auto &Item : Items)
      Out.object([&] { Write(Item); });
  });
}

static json::Array phraseJson(const Timeline::Phrase &Words) {
  json::Array All;
  for (const auto &Word : Words)
    std::visit([&](const auto &Each) { All.push_back(Each); }, Word);
  return All;
}

static void writeShift(json::OStream &Out, const Shift &By, const Series &S) {
  Out.attribute("kind", Shift::KindNames[By.Is]);
  Out.attribute("first", By.Where.First);
  Out.attribute("last", By.Where.Last);
  Out.attribute("at", By.FirstValue);
  Out.attribute("text", By.text(S.Measured));
  Out.attribute("verdict", By.Judgement ? name(*By.Judgement) : "");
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
    for (size_t Point : S.Points)
      Out.value(Point - std::exchange(Last, Point));
  });
  Out.attribute("values", json::Array(S.Values));
  auto WriteSample = [&](Series::Sample Run) {
    Out.attribute("x", Run.Point);
    Out.attribute("y", Run.Value);
  };
  writeObjects(Out, "reruns", S.Reruns, WriteSample);
  writeObjects(Out, "dirty", S.Dirty, WriteSample);
  Out.attribute("noise", S.Noise);
  writeObjects(Out, "shifts", S.Shifts,
               [&](const Shift &By) { writeShift(Out, By, S); });
}

static void writeEvent(json::OStream &Out, const Event &E, const Dashboard &D) {
  Out.attribute("kind", Shift::KindNames[E.Is]);
  Out.attribute("when", phraseJson(E.when(D.Line)));
  Out.attribute("first", E.Where.First);
  Out.attribute("last", E.Where.Last);
  writeObjects(Out, "moves", E.Moves, [&](Event::Move M) {
    Out.attribute("series", M.Moved - D.Speed.All.data());
    Out.attribute("shift", M.By - M.Moved->Shifts.data());
  });
}

static void writeVerdict(json::OStream &Out, const CommitVerdict &V) {
  Out.attribute("point", V.Point);
  Out.attribute("verdict", CommitVerdict::KindNames[V.Is]);
  Out.attribute("runs", V.Runs.size());
  Out.attribute("passedRuns", count_if(V.Runs, std::mem_fn(&GateRun::Passed)));
  Out.attributeObject("counts", [&] {
    for (auto [Name, Count] : zip(report::StatusNames, V.Counts.ByStatus))
      Out.attribute(Name, Count);
    Out.attribute("unused golden", V.Counts.UnusedGoldens);
  });
}

/// The page beside the report \p File if there is one, and else the report, as
/// a path from \p Page.
static std::string linkTo(const Path &File, const Path &Page) {
  std::error_code Ignored;
  Path Html = Path(File).replace_extension(".html");
  return proximate(exists(Html, Ignored) ? Html : File,
                   absolute(Page).parent_path(), Ignored);
}

void writePageData(json::OStream &Out, const Dashboard &D, const Path &Dir,
                   const Path &Page) {
  auto WritePoint = [&](const Point &P) {
    Out.attribute("label", jsonText(P.Label));
    Out.attribute("commit", jsonText(P.Commit));
    Out.attribute("time", jsonText(P.Time));
    Out.attribute("compiler", jsonText(P.Compiler));
  };
  auto WriteOutage = [&](const Outage &O) {
    constexpr size_t MostReasons = 50;
    Out.attribute("story", phraseJson(O.story(D.Line)));
    Out.attribute("ended", O.Ended.has_value());
    Out.attribute("causes", O.Reasons.size());
    writeObjects(Out, "reasons", ArrayRef(O.Reasons).take_front(MostReasons),
                 [&](const Outage::Reason &R) {
                   Out.attribute("id", jsonText(R.Id));
                   Out.attribute("summary", jsonText(R.Summary));
                   Out.attribute("point", R.FirstIn->Point);
                   Out.attribute("report",
                                 jsonText(linkTo(Dir / R.FirstIn->File, Page)));
                 });
  };
  auto Texts = [&](StringRef Key, ArrayRef<std::string> All) {
    Out.attribute(Key, json::Array(map_range(All, jsonText)));
  };
  Out.object([&] {
    Out.attribute("benchRuns", D.Read.Benches.size());
    Out.attribute("compared", D.Speed.hasCompared());
    Texts("setups", D.Speed.Setups);
    Texts("notices", D.notices());
    Texts("damaged", D.Read.Damaged);
    writeObjects(Out, "points", D.Line.Points, WritePoint);
    writeObjects(Out, "series", D.Speed.All,
                 [&](const Series &S) { writeSeries(Out, S); });
    writeObjects(Out, "events", D.Speed.Events,
                 [&](const Event &E) { writeEvent(Out, E, D); });
    writeObjects(Out, "gates", D.Gate.Verdicts,
                 [&](const CommitVerdict &V) { writeVerdict(Out, V); });
    writeObjects(Out, "outages", D.Gate.Outages, WriteOutage);
  });
}

} // namespace irgate::history
