#include "irgate/harness/history/Analysis.h"

#include <llvm/Support/FormatVariadic.h>

#include <cmath>

using namespace llvm;
using irgate::bench::Metric;

namespace irgate::history {

double Shift::size() const { return Before == After ? 0 : After / Before - 1; }

std::string Shift::text(Metric Measured) const {
  if (Before == 0 || Is == Rerun)
    return bench::formatValue(Measured, Before) + " to " +
           bench::formatValue(Measured, After);
  return formatv("{0}", format("%+.1f%%", 100 * size()));
}

/// Puts every clean run into Reruns, and the others into Dirty.
static void gatherSeries(const Folder &Read, Analysis &A) {
  StringMap<size_t> SetupIndex;
  std::vector<StringMap<bench::PerMetric<std::optional<size_t>>>> SeriesIndex;
  for (const BenchRun &Run : Read.Benches) {
    // A run has one setup for its commands, and one for the rest.
    std::array<std::optional<size_t>, 2> OfKind;
    for (const bench::Result &B : Run.Benchmarks) {
      std::optional<size_t> &Setup = OfKind[B.isOfCommand()];
      if (!Setup) {
        auto [Known, IsNew] =
            SetupIndex.try_emplace(Run.setupOf(B), A.Setups.size());
        if (IsNew) {
          A.Setups.push_back(Known->first().str());
          SeriesIndex.emplace_back();
        }
        Setup = Known->second;
      }
      auto &OfMetric = SeriesIndex[*Setup][B.Name];
      for (Metric M : bench::Metrics) {
        if (!B.Values[M])
          continue;
        if (!OfMetric[M]) {
          OfMetric[M] = A.All.size();
          A.All.push_back({.Measured = M, .Setup = *Setup});
        }
        Series &S = A.All[*OfMetric[M]];
        S.Benchmark = &B;
        (Run.From.Dirty ? S.Dirty : S.Reruns)
            .push_back({Run.Point, *B.Values[M]});
      }
    }
  }
}

namespace {

class SeriesAnalyser {
public:
  SeriesAnalyser(Series &S, const Timeline &Line, const bench::Settings &Limits)
      : S(S), Line(Line), Limits(Limits) {}

  /// Gives each point the median of its runs. Of two middle values it takes the
  /// one nearer to the point before: their mean is a level that never was.
  void settleReruns() {
    std::vector<Series::Sample> Runs = std::exchange(S.Reruns, {});
    for (ArrayRef<Series::Sample> Rest = Runs; !Rest.empty();) {
      size_t Point = Rest[0].Point;
      auto Here = Rest.take_while([&](auto Run) { return Run.Point == Point; });
      Rest = Rest.drop_front(Here.size());
      SmallVector<double> Sorted;
      for (Series::Sample Run : Here)
        Sorted.push_back(Run.Value);
      sort(Sorted);
      double Low = Sorted[(Sorted.size() - 1) / 2],
             High = Sorted[Sorted.size() / 2];
      double Near = !S.Values.empty() ? S.Values.back()
                    : !Rest.empty()   ? Rest[0].Value
                                      : Low;
      S.Points.push_back(Point);
      S.Values.push_back(Near - Low <= High - Near ? Low : High);
      if (Here.size() > 1)
        append_range(S.Reruns, Here);
      if (Here.size() > 1 &&
          judge(Sorted.front(), Sorted.back()) == bench::Verdict::Regressed)
        S.Shifts.push_back(
            {Shift::Rerun, {Point, Point}, 0, Sorted.front(), Sorted.back()});
    }
  }

  void findShifts() {
    for (size_t Index : Line.likelyOrder(S.Points, S.Values)) {
      Points.push_back(S.Points[Index]);
      Values.push_back(S.Values[Index]);
    }
    Trend Found = findTrend(Values, sensitivity());
    S.Noise = Found.Noise;
    for (auto [First, Size] : Found.Steps)
      add(Shift::Step,
          Line.suspects(ArrayRef(Points).take_front(First), Points[First]),
          First - 1, First, Size);
    for (auto [At, Size] : Found.Spikes)
      add(Shift::Spike, {Points[At], Points[At]}, At - 1, At, Size);
    for (auto [From, To, Size] : Found.Drifts)
      add(Shift::Drift, {S.Points[From], S.Points[To]}, From, To, Size);
  }

private:
  std::optional<bench::Verdict> judge(double Before, double After) const {
    return judgeCount(*S.Benchmark, S.Measured, Before, After, Limits);
  }

  /// No step that the gate would fail is too small to be shown.
  Sensitivity sensitivity() const {
    if (S.Measured == Metric::Time)
      return ForTimes;
    constexpr double Finest = 1e-6;
    Sensitivity Own = ForCounts;
    if (auto Percent = Limits.threshold(*S.Benchmark, S.Measured))
      Own.LeastStep = std::clamp(*Percent / 100, Finest, Own.LeastStep);
    return Own;
  }

  void add(Shift::Kind Is, Suspects Where, size_t From, size_t To,
           double Size) {
    // A logarithm has no zero, so a size says nothing about one.
    double Before = Values[From],
           After = Before == 0 || Values[To] == 0
                       ? Values[To]
                       : std::round(Before * (1 + Size) * 1e3) / 1e3;
    if (std::abs(After - Before) > resolution(*S.Benchmark, S.Measured))
      S.Shifts.push_back({Is, Where, To, Before, After, judge(Before, After)});
  }

  Series &S;
  const Timeline &Line;
  const bench::Settings &Limits;
  /// Those of S, in their likeliest order.
  std::vector<size_t> Points;
  std::vector<double> Values;
};

} // namespace

Analysis::Analysis(const Folder &Read, const Timeline &Line,
                   const bench::Settings &Limits) {
  gatherSeries(Read, *this);
  // Some builds always change a tracked file. Their runs are all there is.
  bool AllAreDirty =
      all_of(Read.Benches, [](const BenchRun &Run) { return Run.From.Dirty; });
  for (Series &S : All) {
    if (AllAreDirty)
      S.Reruns.swap(S.Dirty);
    SeriesAnalyser Analyser(S, Line, Limits);
    Analyser.settleReruns();
    Analyser.findShifts();
  }
  Events = gatherEvents(All);
}

bool Analysis::hasCompared() const {
  return any_of(All, [](const Series &S) { return S.Values.size() > 1; });
}

} // namespace irgate::history
