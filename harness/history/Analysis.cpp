#include "irgate/harness/history/Analysis.h"

#include <llvm/ADT/StringExtras.h>

#include <cmath>

using namespace llvm;
using irgate::bench::Metric;

namespace irgate::history {

static std::string setupName(const BenchRun &Run) {
  SmallVector<std::string> Parts{
      Run.From.Machine.CPU, Run.From.Machine.System,
      Run.From.LLVM.empty() ? "" : "LLVM " + Run.From.LLVM,
      Run.Counter.empty() ? "" : "counter: " + Run.Counter};
  erase(Parts, "");
  return Parts.empty() ? "unknown machine" : join(Parts, ", ");
}

static void gatherSeries(const Folder &Read, Analysis &A) {
  StringMap<size_t> SetupIndex;
  std::vector<StringMap<bench::PerMetric<std::optional<size_t>>>> SeriesIndex;
  for (auto [Number, Run] : enumerate(Read.Benches)) {
    auto [Known, IsNew] =
        SetupIndex.try_emplace(setupName(Run), A.Setups.size());
    if (IsNew) {
      A.Setups.push_back(Known->first().str());
      SeriesIndex.emplace_back();
    }
    size_t Setup = Known->second;
    for (const bench::Result &B : Run.Benchmarks) {
      auto &OfMetric = SeriesIndex[Setup][B.Name];
      for (Metric M : bench::Metrics) {
        if (!B.Values[M])
          continue;
        if (!OfMetric[M]) {
          OfMetric[M] = A.All.size();
          A.All.push_back({.Measured = M, .Setup = Setup});
        }
        Series &S = A.All[*OfMetric[M]];
        S.Benchmark = &B;
        S.Runs.push_back(Number);
        S.Values.push_back(*B.Values[M]);
      }
    }
  }
}

/// Whether two thirds of the runs that either covers are common to both.
static bool mostlyOverlap(const Event &E, size_t From, size_t To) {
  double Common = double(std::min(E.To, To)) - std::max(E.From, From);
  return 3 * Common >= 2.0 * (std::max(E.To, To) - std::min(E.From, From));
}

static std::vector<Event> gatherEvents(ArrayRef<Series> All) {
  std::map<std::pair<size_t, size_t>, Event> Steps;
  std::vector<Event> Events;
  for (const Series &S : All) {
    for (Trend::Step Step : S.Course.Steps) {
      size_t From = S.Runs[Step.First - 1], To = S.Runs[Step.First];
      Steps.try_emplace({From, To}, Event{false, From, To})
          .first->second.Moves.push_back({&S, Step.Size});
    }
    if (const std::optional<Trend::Drift> &SlowDrift = S.Course.SlowDrift) {
      size_t From = S.Runs[SlowDrift->From], To = S.Runs[SlowDrift->To];
      auto Alike = find_if(Events, [&](const Event &E) {
        return mostlyOverlap(E, From, To) &&
               (E.Moves[0].Size > 0) == (SlowDrift->Size > 0);
      });
      (Alike == Events.end() ? Events.emplace_back(Event{true, From, To})
                             : *Alike)
          .Moves.push_back({&S, SlowDrift->Size});
    }
  }
  append_range(Events, make_second_range(Steps));
  for (Event &E : Events)
    stable_sort(E.Moves, [](Event::Move A, Event::Move B) {
      return std::pair(A.Moved->Measured, -std::abs(A.Size)) <
             std::pair(B.Moved->Measured, -std::abs(B.Size));
    });
  stable_sort(Events,
              [](const Event &A, const Event &B) { return A.To > B.To; });
  return Events;
}

Analysis::Analysis(const Folder &Read) {
  gatherSeries(Read, *this);
  for (Series &S : All)
    S.Course =
        findTrend(S.Values, S.Measured == Metric::Time ? ForTimes : ForCounts);
  Events = gatherEvents(All);
}

} // namespace irgate::history
