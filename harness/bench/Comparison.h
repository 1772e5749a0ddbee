// The speed gate: the verdict on two sets of results.
#pragma once

#include "irgate/harness/bench/Results.h"
#include "irgate/harness/bench/Settings.h"

namespace irgate::bench {

/// Listed from worst to best. A group gets the worst verdict of its members.
enum class Verdict : uint8_t { Regressed, Inconclusive, Improved, Unchanged };
inline constexpr llvm::StringRef VerdictNames[] = {"regressed", "inconclusive",
                                                   "improved", "unchanged"};
inline llvm::StringRef name(Verdict V) { return VerdictNames[size_t(V)]; }

/// The verdict on one metric of one benchmark.
struct MetricComparison {
  Metric Measured = Metric::Instructions;
  Verdict Judgement = Verdict::Inconclusive;
  std::optional<double> Base, Head;
  /// In percent. Missing unless both sides are there; infinite from zero.
  std::optional<double> Change;
  double Threshold = 0;
  std::string Reason; ///< Why it is inconclusive.
};

/// A pass that took a part of a regression.
struct SlowerPass {
  std::string Name;
  /// Its share of each side's time, and what it added to the base's whole. All
  /// are in percent.
  double Base = 0, Head = 0, Added = 0;
};

struct BenchmarkComparison {
  std::string Name;
  Verdict Judgement = Verdict::Unchanged;
  std::vector<MetricComparison> ByMetric;
  std::string Reason;             ///< Set if only one side has the benchmark.
  std::vector<SlowerPass> Passes; ///< The one that added most is first.
};

/// The geometric mean of one metric's changes. It has no say in the verdict.
struct MeanChange {
  Metric Measured = Metric::Instructions;
  double Change = 0; ///< In percent.
  size_t Benchmarks = 0;
  bool Gates = false; ///< Whether the metric does, for any of the benchmarks.
};

struct Comparison {
  Provenance From; ///< Copied from the head.
  Verdict Judgement = Verdict::Unchanged;
  /// What the reader must know: how the two runs differ, and what was left out.
  std::vector<std::string> Notes;
  std::vector<BenchmarkComparison> Benchmarks;
  std::vector<MeanChange> Means;
  /// What was measured; empty unless the sides say.
  std::string BaseCompiler, HeadCompiler;
};

/// The gate's verdict on a count of \p Benchmark that went from \p Base to
/// \p Head; nothing if that metric does not gate. The dashboard asks this too.
std::optional<Verdict> judgeCount(const Result &Benchmark, Metric M,
                                  double Base, double Head,
                                  const Settings &Limits);

/// A smaller difference in this metric of \p Benchmark means nothing.
double resolution(const Result &Benchmark, Metric M);

/// Across machines or counters, and for the core across versions of LLVM, the
/// verdict is inconclusive, unless \p Force is set. An error if no benchmark is
/// on both sides.
llvm::Expected<Comparison> compare(const Results &Base, const Results &Head,
                                   const Settings &Limits, bool Force = false);

/// The rounds that an interleaved job needs for any verdict on time.
constexpr unsigned FewestRounds = 8;

/// Writes the JSON that reports/compare.schema.json describes.
void writeComparison(llvm::raw_ostream &Out, const Comparison &C);

} // namespace irgate::bench
