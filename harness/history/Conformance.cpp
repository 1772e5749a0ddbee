#include "irgate/harness/history/Conformance.h"

#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::history {

static auto badness(const CellCounts &Counts) {
  return std::tuple(Counts.failing(), Counts.UnusedGoldens, Counts.all());
}

static void judgeCommit(CommitVerdict &V) {
  // The shards of each matrix. One that was retried counts at its worst.
  std::map<std::tuple<std::string, Arguments, unsigned>,
           std::map<unsigned, CellCounts>>
      Matrices;
  for (const GateRun *Run : V.Runs) {
    CellCounts &Worst =
        Matrices[{Run->Matrix, Run->Filters, Run->Shards}][Run->Shard];
    if (badness(Run->Counts) > badness(Worst))
      Worst = Run->Counts;
  }
  V.Is = CommitVerdict::Partial;
  for (const auto &[Key, Shards] : Matrices) {
    if (std::get<Arguments>(Key).empty() &&
        Shards.size() == std::get<unsigned>(Key))
      V.Is = CommitVerdict::Passed;
    CellCounts Sum;
    for (const CellCounts &Shard : make_second_range(Shards)) {
      for (auto [Total, Count] : zip_equal(Sum.ByStatus, Shard.ByStatus))
        Total += Count;
      Sum.UnusedGoldens = std::max(Sum.UnusedGoldens, Shard.UnusedGoldens);
    }
    if (badness(Sum) > badness(V.Counts))
      V.Counts = Sum;
  }
  if (!all_of(V.Runs, std::mem_fn(&GateRun::Passed)))
    V.Is = CommitVerdict::Failed;
}

static std::vector<CommitVerdict> judgeCommits(const Folder &Read,
                                               const Timeline &Line) {
  // A run with local changes says nothing of its commit, unless the build
  // always makes some.
  bool AllAreDirty =
      all_of(Read.Gates, [](const GateRun &Run) { return Run.From.Dirty; });
  std::vector<CommitVerdict> All, Ordered;
  for (const GateRun &Run : Read.Gates) {
    if (Run.From.Dirty && !AllAreDirty)
      continue;
    if (All.empty() || All.back().Point != Run.Point)
      All.push_back({Run.Point});
    All.back().Runs.push_back(&Run);
  }
  std::vector<size_t> Points;
  std::vector<double> States;
  for (CommitVerdict &V : All) {
    judgeCommit(V);
    Points.push_back(V.Point);
    States.push_back(V.Is);
  }
  for (size_t Index : Line.likelyOrder(Points, States))
    Ordered.push_back(std::move(All[Index]));
  return Ordered;
}

static void addReasons(const CommitVerdict &V, StringSet<> &Seen,
                       Outage &Into) {
  for (const GateRun *Run : V.Runs) {
    for (const GateRun::Cause &C : Run->Causes)
      if (Seen.insert(C.Id).second)
        Into.Reasons.push_back({C.Id, C.Summary, Run});
    if (Run->Counts.UnusedGoldens && Seen.insert("").second)
      Into.Reasons.push_back({"", "goldens that no cell uses", Run});
  }
}

Conformance::Conformance(const Folder &Read, const Timeline &Line)
    : Verdicts(judgeCommits(Read, Line)) {
  // The points since the gate last turned. A partial pass shows no turn.
  std::vector<size_t> Since;
  bool Fails = false;
  StringSet<> Seen;
  for (const CommitVerdict &V : Verdicts) {
    if (V.Is == CommitVerdict::Partial)
      continue;
    if (Fails != (V.Is == CommitVerdict::Failed)) {
      std::optional<Suspects> Who;
      if (!Since.empty())
        Who = Line.suspects(Since, V.Point);
      Fails = !Fails;
      if (Fails)
        Outages.push_back({Who, V.Point});
      else
        Outages.back().Ended = Who;
      Since.clear();
      Seen.clear();
    }
    Since.push_back(V.Point);
    if (Fails)
      addReasons(V, Seen, Outages.back());
  }
  std::reverse(Outages.begin(), Outages.end());
}

Timeline::Phrase Outage::story(const Timeline &Line) const {
  Timeline::Phrase Words{"failed "};
  append_range(Words, Began ? Line.when(*Began)
                            : Timeline::Phrase{"by ", FirstFailure});
  Words.emplace_back(Ended ? " and recovered " : " and has not recovered");
  if (Ended)
    append_range(Words, Line.when(*Ended));
  return Words;
}

} // namespace irgate::history
