#include "irgate/harness/history/Timeline.h"
#include "irgate/harness/history/Ancestry.h"

#include <llvm/Support/FormatVariadic.h>

#include <cmath>
#include <numeric>

using namespace llvm;

namespace irgate::history {
namespace {

/// Gives each run its point. The points are in the order of their first runs.
class PointFinder {
public:
  std::vector<Point> Points;
  /// The commits whose own time is known, and not only that of a run.
  std::set<std::string> Dated;

  void add(BenchRun &Run) {
    // The same commit with another compiler is no rerun.
    size_t Nth = 0;
    for (const bench::Result &B : Run.Benchmarks)
      if (!B.Compiler.empty()) {
        Arguments &Seen = Compilers[{placeOf(Run), Run.setupOf(B), B.Name}];
        if (!is_contained(Seen, B.Compiler))
          Seen.push_back(B.Compiler);
        Nth = std::max<size_t>(Nth, find(Seen, B.Compiler) - Seen.begin());
      }
    Point &Here = place(Run, placeOf(Run), Nth);
    if (!Here.Compiler.empty())
      return;
    Here.Compiler = bench::compilersOf(Run.Benchmarks);
    if (Nth > 0)
      Here.Label += " with " + Here.Compiler;
  }

  void add(GateRun &Run) {
    std::string Place = placeOf(Run);
    // Without a commit, a shard joins the last run that lacks it.
    if (Run.From.Commit.empty() && Run.Shards > 1) {
      auto &[Joined, Shards] = Gathering[{Run.Matrix, Run.Shards}];
      if (Shards.empty() || !Shards.insert(Run.Shard).second)
        std::tie(Joined, Shards) = std::pair(Place, std::set{Run.Shard});
      Place = Joined;
    }
    place(Run, Place, 0);
  }

private:
  static std::string placeOf(const Origin &Run) {
    StringRef Place = Run.File;
    if (!Place.consume_back("/bench.json"))
      Place.consume_back("/report.json");
    return Run.From.Commit.empty() ? Place.str() : Run.From.Commit;
  }

  Point &place(Origin &Run, const std::string &Place, size_t Nth) {
    const Provenance &From = Run.From;
    auto [Known, IsNew] = Index.try_emplace({Place, Nth}, Points.size());
    if (IsNew)
      Points.push_back({From.Commit.size() >= 40 ? Place.substr(0, 10) : Place,
                        From.Commit, From.Time});
    Run.Point = Known->second;
    if (!From.CommitTime.empty()) {
      Points[Run.Point].Time = From.CommitTime;
      Dated.insert(From.Commit);
    }
    return Points[Run.Point];
  }

  std::map<std::pair<std::string, size_t>, size_t> Index;
  std::map<std::array<std::string, 3>, Arguments> Compilers;
  std::map<std::pair<std::string, unsigned>,
           std::pair<std::string, std::set<unsigned>>>
      Gathering;
};

} // namespace

static Ancestry bestAncestry(ArrayRef<Point> Points,
                             ArrayRef<Path> Repositories) {
  Arguments Commits;
  StringRef Oldest = Points[0].Time;
  for (const Point &P : Points) {
    Commits.push_back(P.Commit);
    Oldest = std::min<StringRef>(Oldest, P.Time);
  }
  std::vector<Ancestry> All;
  for (const Path &Dir : Repositories)
    All.emplace_back(Dir, Commits, Oldest);
  return *max_element(All,
                      [](auto &A, auto &B) { return A.size() < B.size(); });
}

/// By time, and then the commits that git knows are put in its order among
/// themselves.
static std::vector<size_t> orderOf(ArrayRef<Point> Points,
                                   const Ancestry &Git) {
  StringMap<size_t> FirstSeen;
  for (auto [Index, P] : enumerate(Points))
    FirstSeen.try_emplace(P.Commit, Index);
  std::vector<size_t> Order(Points.size()), Known;
  std::iota(Order.begin(), Order.end(), 0);
  auto Key = [&](size_t I) {
    const Point &P = Points[I];
    return std::pair(StringRef(P.Time),
                     P.Commit.empty() ? I : FirstSeen[P.Commit]);
  };
  stable_sort(Order, [&](size_t A, size_t B) { return Key(A) < Key(B); });
  auto Rank = [&](size_t I) { return Git.rankOf(Points[I].Commit); };
  copy_if(Order, std::back_inserter(Known), Rank);
  stable_sort(Known, [&](size_t A, size_t B) { return Rank(A) < Rank(B); });
  auto Next = Known.begin();
  for (size_t &Slot : Order)
    if (Rank(Slot))
      Slot = *Next++;
  return Order;
}

static void findTies(MutableArrayRef<Point> Points, const Ancestry &Git,
                     const std::set<std::string> &Dated) {
  for (size_t First = 0, End = 0; First < Points.size(); First = End) {
    bool IsOrdered = true;
    for (End = First + 1;
         End < Points.size() && Points[End].Time == Points[First].Time; ++End) {
      const std::string &Later = Points[End].Commit,
                        &Earlier = Points[End - 1].Commit;
      IsOrdered &= Later == Earlier || !Dated.contains(Later) ||
                   Git.descends(Later, Earlier);
    }
    for (size_t I = First; I < End; ++I)
      Points[I].Tie = IsOrdered ? Suspects{I, I} : Suspects{First, End - 1};
  }
  for (auto [Earlier, Later] : zip(Points, drop_begin(Points)))
    Later.FollowsUnmeasured = Later.Commit != Earlier.Commit &&
                              Git.skipsCommits(Later.Commit, Earlier.Commit);
}

Timeline::Timeline(Folder &Read, ArrayRef<Path> Repositories) {
  PointFinder Found;
  for (BenchRun &Run : Read.Benches)
    Found.add(Run);
  for (GateRun &Run : Read.Gates)
    Found.add(Run);
  Ancestry Git = bestAncestry(Found.Points, Repositories);

  std::vector<size_t> Moved(Found.Points.size());
  for (size_t Index : orderOf(Found.Points, Git)) {
    Moved[Index] = Points.size();
    Points.push_back(Found.Points[Index]);
  }
  findTies(Points, Git, Found.Dated);
  auto Renumber = [&](auto &Runs) {
    for (Origin &Run : Runs)
      Run.Point = Moved[Run.Point];
    stable_sort(Runs, [](auto &A, auto &B) { return A.Point < B.Point; });
  };
  Renumber(Read.Benches);
  Renumber(Read.Gates);
}

Suspects Timeline::suspects(ArrayRef<size_t> Before, size_t After) const {
  Suspects Tie = Points[Before.back()].Tie;
  size_t Size = Tie.Last - Tie.First + 1;
  bool IsCleared =
      Before.size() >= Size && Before[Before.size() - Size] >= Tie.First;
  return {IsCleared ? Tie.Last + 1 : Tie.First, Points[After].Tie.Last};
}

std::vector<size_t> Timeline::likelyOrder(ArrayRef<size_t> At,
                                          ArrayRef<double> Values) const {
  std::vector<size_t> Order(At.size());
  std::iota(Order.begin(), Order.end(), 0);
  for (size_t First = 0, End = 0; First < At.size(); First = End) {
    while (End < At.size() && At[End] <= Points[At[First]].Tie.Last)
      ++End;
    // A tie that begins the history moves towards the value after it instead.
    bool IsTowards = First == 0 && End < At.size();
    double Anchor = Values[First > 0 ? Order[First - 1] : IsTowards ? End : 0];
    auto Distance = [&](size_t I) {
      return std::abs(Values[I] - Anchor) * (IsTowards ? -1 : 1);
    };
    if (End - First > 1)
      std::stable_sort(
          Order.begin() + First, Order.begin() + End,
          [&](size_t A, size_t B) { return Distance(A) < Distance(B); });
  }
  return Order;
}

Timeline::Phrase Timeline::when(Suspects Who) const {
  constexpr size_t MostNamed = 6;
  auto IsTied = [&](size_t I) {
    return Points[I].Tie.First < Points[I].Tie.Last;
  };
  if (!IsTied(Who.First) && !IsTied(Who.Last)) {
    if (Who.First == 0 ||
        (Who.First == Who.Last && !Points[Who.First].FollowsUnmeasured))
      return {"at ", Who.Last};
    return {"after ", Who.First - 1, ", by ", Who.Last};
  }
  Phrase Words;
  size_t Count = Who.Last - Who.First + 1;
  for (size_t I : seq(std::min(Count, MostNamed)))
    Words.insert(Words.end(), {I ? ", " : "at one of ", Who.First + I});
  if (Count > MostNamed)
    Words.emplace_back(formatv(" and {0} more", Count - MostNamed).str());
  Words.emplace_back(", whose order is unknown");
  return Words;
}

std::string Timeline::text(const Phrase &Words) const {
  std::string Text;
  for (const auto &Word : Words)
    Text += Word.index() ? Points[std::get<1>(Word)].Label : std::get<0>(Word);
  return Text;
}

} // namespace irgate::history
