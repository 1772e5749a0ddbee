// Counts repeat, so a count is judged by its threshold alone.
//
// Times do not: on a shared machine one binary is twice as slow in one minute
// as in the next, and a test on two samples taken apart calls that a change. So
// time gates only in an interleaved job, where each round runs the base, the
// head and, as a control, the base again. The load cancels in a round's
// quotient, and the median quotient gets a confidence interval from its order
// statistics, which assumes nothing about the shape of the noise. A verdict
// needs the whole interval on one side of the threshold, and a control that
// stayed where it was.
#include "irgate/harness/bench/Comparison.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringMap.h>

#include <cmath>

using namespace llvm;

namespace irgate::bench {

static double percentChange(double Base, double Head) {
  return Base == Head ? 0 : (Head - Base) / Base * 100;
}

namespace {
struct Interval {
  double Low, Middle, High;
};
} // namespace

/// The median change over the rounds, which lies outside the interval on a
/// given side with a probability under 0.4%.
static Interval medianChange(ArrayRef<double> Base, ArrayRef<double> Head) {
  std::vector<double> Changes;
  for (auto [Before, After] : zip(Base, Head))
    Changes.push_back(percentChange(Before, After));
  sort(Changes);
  auto Exactly = [N = double(Changes.size())](double K) {
    return std::exp(std::lgamma(N + 1) - std::lgamma(K + 1) -
                    std::lgamma(N - K + 1) - N * std::log(2));
  };
  size_t Cut = 0;
  for (double Tail = Exactly(0); (Tail += Exactly(Cut + 1)) < 0.004;)
    ++Cut;
  return {Changes[Cut], median(Changes), Changes[Changes.size() - 1 - Cut]};
}

static void judgeTime(const Result &Base, const Result &Head,
                      MetricComparison &F) {
  size_t Rounds = Base.Times.size();
  if (Rounds < FewestRounds || Head.Times.size() != Rounds ||
      Base.ControlTimes.size() != Rounds) {
    F.Reason = formatv("needs {0} rounds, each with a control", FewestRounds);
    return;
  }
  Interval Change = medianChange(Base.Times, Head.Times);
  double Control = medianChange(Base.Times, Base.ControlTimes).Middle;
  F.Change = Change.Middle;
  // The control's own movement is the bias of the job; the change must clear
  // it.
  double Limit = F.Threshold + std::abs(Control);
  if (Change.Low > Limit)
    F.Judgement = Verdict::Regressed;
  else if (Change.High < -Limit)
    F.Judgement = Verdict::Improved;
  else if (std::abs(Control) > F.Threshold)
    F.Reason = formatv("the control moved by {0}", format("%+.1f%%", Control));
  else if (Change.Low < -F.Threshold || Change.High > F.Threshold)
    F.Reason = formatv("too noisy: between {0}",
                       format("%+.1f%% and %+.1f%%", Change.Low, Change.High));
  else
    F.Judgement = Verdict::Unchanged;
}

namespace {
/// What holds for all the benchmarks of a comparison.
struct Terms {
  const Settings &Limits;
  bool Interleaved;
  /// Why a metric cannot be compared; empty if it can.
  PerMetric<std::string> Obstacles;
};
} // namespace

/// A result with a peak but no allocations is of a command, and the peak is a
/// resident set. The kernel adds those up in batches, and is off by this much.
double resolution(const Result &R, Metric M) {
  return M == Metric::PeakBytes && !R.Values[Metric::Allocations] ? 2 << 20 : 0;
}

std::optional<Verdict> judgeCount(const Result &Benchmark, Metric M,
                                  double Base, double Head,
                                  const Settings &Limits) {
  std::optional<double> Threshold = Limits.threshold(Benchmark, M);
  if (!Threshold || M == Metric::Time || Benchmark.isCodeSize())
    return std::nullopt;
  if (std::abs(percentChange(Base, Head)) <= *Threshold ||
      std::abs(Head - Base) <= resolution(Benchmark, M))
    return Verdict::Unchanged;
  return Head > Base ? Verdict::Regressed : Verdict::Improved;
}

static std::optional<MetricComparison>
judge(const Result &Base, const Result &Head, Metric M, const Terms &Under) {
  std::optional<double> Threshold = Under.Limits.threshold(Head, M);
  MetricComparison F{
      .Measured = M, .Base = Base.Values[M], .Head = Head.Values[M]};
  // Not every benchmark has an output or allocations that we can count, but
  // without instructions the gate would be blind.
  if (!Threshold || (M == Metric::Time && !Under.Interleaved) ||
      (!F.Base && !F.Head && M != Metric::Instructions))
    return std::nullopt;
  F.Threshold = *Threshold;
  if (!F.Base || !F.Head) {
    F.Reason = F.Base   ? "not measured in the head"
               : F.Head ? "not measured in the base"
                        : "not measured on either side";
    return F;
  }
  F.Change = percentChange(*F.Base, *F.Head);
  if (!Under.Obstacles[M].empty())
    F.Reason = Under.Obstacles[M];
  else if (M == Metric::Time)
    judgeTime(Base, Head, F);
  else
    F.Judgement = *judgeCount(Head, M, *F.Base, *F.Head, Under.Limits);
  return F;
}

/// The passes to which a growth of \p Percent went. Each side's timers ran
/// under a load of their own, so only their shares are believed, and the growth
/// of the whole comes from the metric that regressed.
static std::vector<SlowerPass>
slowerPasses(const Result &Base, const Result &Head, double Percent) {
  constexpr size_t MostPasses = 5;
  constexpr double LeastPart = 0.1, LeastPercent = 0.5;
  auto Shares = [](PassTimes Times) {
    double Sum = 0;
    for (double Time : make_second_range(Times))
      Sum += Time;
    for (double &Time : make_second_range(Times))
      Time = Sum > 0 ? 100 * Time / Sum : 0;
    return Times;
  };
  std::vector<SlowerPass> Found;
  if (Base.Passes.empty())
    return Found;
  PassTimes Before = Shares(Base.Passes);
  for (const auto &[Name, Share] : Shares(Head.Passes))
    if (double Added = Share * (1 + Percent / 100) - Before[Name];
        Added >= std::max(LeastPart * Percent, LeastPercent))
      Found.push_back({Name, Before[Name], Share, Added});
  stable_sort(Found, [](auto &A, auto &B) { return A.Added > B.Added; });
  Found.resize(std::min(Found.size(), MostPasses));
  return Found;
}

static BenchmarkComparison judgeAll(const Result &Base, const Result &Head,
                                    const Terms &Under) {
  BenchmarkComparison B{Head.Name};
  for (Metric M : Metrics)
    if (std::optional<MetricComparison> F = judge(Base, Head, M, Under)) {
      B.Judgement = std::min(B.Judgement, F->Judgement);
      if (F->Judgement == Verdict::Regressed && B.Passes.empty() &&
          (M == Metric::Instructions || M == Metric::Time) &&
          std::isfinite(*F->Change))
        B.Passes = slowerPasses(Base, Head, *F->Change);
      B.ByMetric.push_back(std::move(*F));
    }
  return B;
}

using ResultPair = std::pair<const Result *, const Result *>;

static std::vector<MeanChange> meanChanges(ArrayRef<ResultPair> Shared,
                                           const Terms &Under) {
  std::vector<MeanChange> Means;
  for (Metric M : Metrics) {
    if (!Under.Obstacles[M].empty() ||
        (M == Metric::Time && !Under.Interleaved))
      continue;
    MeanChange Mean{M};
    double Logarithms = 0;
    for (auto [Base, Head] : Shared)
      if (Base->Values[M] > 0 && Head->Values[M] > 0) {
        Logarithms += std::log(*Head->Values[M] / *Base->Values[M]);
        ++Mean.Benchmarks;
        Mean.Gates |= Under.Limits.threshold(*Head, M).has_value();
      }
    if (Mean.Benchmarks == 0)
      continue;
    Mean.Change = 100 * std::expm1(Logarithms / Mean.Benchmarks);
    Means.push_back(Mean);
  }
  return Means;
}

static void findObstacles(const Results &Base, const Results &Head, bool Force,
                          Terms &Under, std::vector<std::string> &Notes) {
  auto Check = [&](StringRef What, StringRef Before, StringRef After,
                   ArrayRef<Metric> Affected) {
    if (Before == After)
      return;
    Notes.push_back(
        formatv("different {0}: '{1}' in the base, '{2}' in the head; {3}",
                What, Before, After,
                Force ? "compared all the same"
                      : "measure both again in one job, or pass --force"));
    for (Metric M : Force ? ArrayRef<Metric>() : Affected)
      Under.Obstacles[M] = formatv("different {0}", What);
  };
  auto Machine = [](const Results &R) {
    return R.From.Machine.CPU + ", " + R.From.Machine.System;
  };
  if (Base.Counter == "none" || Head.Counter == "none")
    Notes.push_back("a run had no instruction counter; install valgrind and "
                    "measure again");
  else
    Check("counters", Base.Counter, Head.Counter, Metric::Instructions);
  Check("machines", Machine(Base), Machine(Head), Metrics);
  // irgate's own LLVM has no part in the speed of another compiler.
  if (!all_of(Head.Benchmarks, std::mem_fn(&Result::isOfCommand)))
    Check("LLVM versions", Base.From.LLVM, Head.From.LLVM, Metrics);
  if (Base.From.Machine.Cores != Head.From.Machine.Cores)
    Notes.push_back(formatv("the base's machine had {0} cores and the head's "
                            "{1}, which does not move a count",
                            Base.From.Machine.Cores, Head.From.Machine.Cores));
}

Expected<Comparison> compare(const Results &Base, const Results &Head,
                             const Settings &Limits, bool Force) {
  Comparison C{.From = Head.From,
               .BaseCompiler = compilersOf(Base.Benchmarks),
               .HeadCompiler = compilersOf(Head.Benchmarks)};
  Terms Under{Limits, !Base.Job.empty() && Base.Job == Head.Job};
  findObstacles(Base, Head, Force, Under, C.Notes);

  std::vector<ResultPair> Shared;
  size_t FilteredOut = 0;
  auto AddLone = [&](const Result &B, const Results &Other, StringRef Side) {
    if (!Other.Filters.empty() && Base.Filters != Head.Filters)
      ++FilteredOut;
    else
      C.Benchmarks.push_back(
          {B.Name, Verdict::Inconclusive, {}, "only in the " + Side.str()});
  };
  StringMap<const Result *> Unmatched;
  for (const Result &B : Base.Benchmarks)
    Unmatched[B.Name] = &B;
  for (const Result &After : Head.Benchmarks) {
    const Result *Before = Unmatched.lookup(After.Name);
    if (!Before) {
      AddLone(After, Base, "head");
      continue;
    }
    Shared.emplace_back(Before, &After);
    Unmatched.erase(After.Name);
    C.Benchmarks.push_back(judgeAll(*Before, After, Under));
  }
  for (const Result &B : Base.Benchmarks)
    if (Unmatched.contains(B.Name))
      AddLone(B, Head, "base");

  if (Shared.empty())
    return makeError("no benchmark is in both files, so nothing was compared");
  if (FilteredOut)
    C.Notes.push_back(formatv("not compared, because a filter left them out of "
                              "one run: {0} of the benchmarks",
                              FilteredOut));
  for (const Settings::Rule &Each : Limits.Thresholds)
    if (none_of(Head.Benchmarks,
                [&](const Result &B) { return Each.covers(B.Name); }))
      C.Notes.push_back(formatv(
          "the threshold for {0} of '{1}' matches no benchmark of these runs",
          name(Each.Measured), Each.Benchmarks));
  for (const BenchmarkComparison &B : C.Benchmarks)
    C.Judgement = std::min(C.Judgement, B.Judgement);
  C.Means = meanChanges(Shared, Under);
  return C;
}

static void writeFinding(json::OStream &Out, const MetricComparison &F) {
  Out.attribute("metric", name(F.Measured));
  Out.attribute("verdict", name(F.Judgement));
  Out.attribute("base", F.Base);
  Out.attribute("head", F.Head);
  Out.attribute("percent",
                F.Change && std::isfinite(*F.Change) ? F.Change : std::nullopt);
  Out.attribute("threshold", F.Threshold);
  if (!F.Reason.empty())
    Out.attribute("reason", F.Reason);
}

static json::Value passJson(const SlowerPass &P) {
  return json::Object{{"name", jsonText(P.Name)},
                      {"base_share", P.Base},
                      {"head_share", P.Head},
                      {"percent", P.Added}};
}

void writeComparison(raw_ostream &Stream, const Comparison &C) {
  json::OStream Out(Stream, 1);
  Out.object([&] {
    writeHeader(Out, "irgate-compare", 1, C.From);
    Out.attribute("verdict", name(C.Judgement));
    Out.attribute("notes", json::Array(C.Notes));
    Out.attribute("base_compiler", jsonText(C.BaseCompiler));
    Out.attribute("head_compiler", jsonText(C.HeadCompiler));
    Out.attributeArray("geometric_means", [&] {
      for (const MeanChange &Mean : C.Means)
        Out.value(json::Object{{"metric", name(Mean.Measured)},
                               {"percent", Mean.Change},
                               {"benchmarks", Mean.Benchmarks},
                               {"gates", Mean.Gates}});
    });
    Out.attributeArray("benchmarks", [&] {
      for (const BenchmarkComparison &B : C.Benchmarks)
        Out.object([&] {
          Out.attribute("name", B.Name);
          Out.attribute("verdict", name(B.Judgement));
          if (!B.Reason.empty())
            Out.attribute("reason", B.Reason);
          Out.attributeArray("metrics", [&] {
            for (const MetricComparison &F : B.ByMetric)
              Out.object([&] { writeFinding(Out, F); });
          });
          if (!B.Passes.empty())
            Out.attribute("passes", json::Array(map_range(B.Passes, passJson)));
        });
    });
  });
  Stream << '\n';
}

} // namespace irgate::bench
