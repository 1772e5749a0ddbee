#include "irgate/harness/history/Dashboard.h"
#include "irgate/harness/report/writers/TextLines.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using irgate::report::text::counted;
using irgate::report::text::safe;

namespace irgate::history {

template <typename Run>
static void noticeDirty(const std::vector<Run> &Runs, StringRef Noun,
                        std::vector<std::string> &Into) {
  size_t Dirty = count_if(Runs, [](const Origin &O) { return O.From.Dirty; });
  if (Dirty > 0)
    Into.push_back(counted(Dirty, Noun) + " had local changes; " +
                   (Dirty == Runs.size()
                        ? "there is no other, so the changes are ignored"
                        : "such a run says nothing about its commit"));
}

std::vector<std::string> Dashboard::notices() const {
  std::vector<std::string> All;
  std::map<StringRef, std::set<size_t>> SetupsOf;
  size_t Setups = 0;
  for (const Series &S : Speed.All) {
    std::set<size_t> &Own = SetupsOf[S.Benchmark->Name];
    Own.insert(S.Setup);
    Setups = std::max(Setups, Own.size());
  }
  if (Setups > 1)
    All.push_back(formatv("{0} different machines, counters or LLVM versions; "
                          "each is compared only with itself",
                          Setups));
  noticeDirty(Read.Benches, "benchmark run", All);
  noticeDirty(Read.Gates, "gate run", All);
  if (size_t Tied = count_if(
          Line.Points, [](const Point &P) { return P.Tie.First < P.Tie.Last; }))
    All.push_back(formatv("{0} commits share their time with another, and git "
                          "cannot order them here; draw the history in a clone "
                          "that has them",
                          Tied));
  return All;
}

static std::string eventLine(const Event &E, const Timeline &Line) {
  auto [Moved, By] = E.Moves[0];
  return formatv("{0} {1}: {2} {3} {4}{5}{6}", Shift::KindNames[E.Is],
                 Line.text(E.when(Line)), Moved->Benchmark->Name,
                 name(Moved->Measured), By->text(Moved->Measured),
                 E.Is != Shift::Step ? ""
                 : !By->Judgement    ? " (does not gate)"
                 : By->Judgement == bench::Verdict::Unchanged
                     ? " (within its threshold)"
                     : "",
                 E.Moves.size() == 1
                     ? ""
                     : formatv(", and {0} more", E.Moves.size() - 1).str());
}

static std::string outageLine(const Outage &O, const Timeline &Line) {
  std::string Text = "the gate " + Line.text(O.story(Line));
  if (!O.Reasons.empty())
    Text += ": " + O.Reasons[0].Summary;
  if (O.Reasons.size() > 1)
    Text += formatv(", and {0} more", O.Reasons.size() - 1);
  return Text;
}

std::string summarise(const Dashboard &D) {
  std::string Text =
      formatv("{0} and {1}\n", counted(D.Read.Benches.size(), "benchmark run"),
              counted(D.Read.Gates.size(), "gate run"));
  auto List = [&](const auto &Items, size_t Most, StringRef Rest, auto Say) {
    for (const auto &Item : ArrayRef(Items).take_front(Most))
      Text += "  " + safe(Say(Item), 400) + "\n";
    if (Items.size() > Most)
      Text += formatv("  and {0} {1}\n", Items.size() - Most, Rest);
  };
  for (const std::string &Notice : D.notices())
    Text += Notice + "\n";
  if (!D.Read.Benches.empty() && !D.Speed.hasCompared())
    Text += "nothing to compare yet: no benchmark was measured at two commits "
            "on one machine\n";
  List(D.Gate.Outages, 4, "earlier failures",
       [&](const Outage &O) { return outageLine(O, D.Line); });
  List(D.Speed.Events, 12, "earlier",
       [&](const Event &E) { return eventLine(E, D.Line); });
  if (!D.Read.Damaged.empty())
    Text +=
        "left out " + counted(D.Read.Damaged.size(), "damaged file") + ":\n";
  List(D.Read.Damaged, 12, "more", [](StringRef Why) { return Why; });
  if (!D.Read.Skipped.empty())
    Text += formatv("skipped {0} that irgate did not write, such as {1}\n",
                    counted(D.Read.Skipped.size(), ".json file"),
                    safe(D.Read.Skipped[0]));
  return Text;
}

} // namespace irgate::history
