// The speed gate: the verdict on two sets of results.
#pragma once

#include "irgate/harness/bench/Results.h"
#include "irgate/harness/bench/Settings.h"

namespace irgate::bench {

/// The verdict on several things is the first of these that any of them has.
enum class Verdict : uint8_t { Regressed, Inconclusive, Improved, Unchanged };
inline constexpr llvm::StringRef VerdictNames[] = {"regressed", "inconclusive",
                                                   "improved", "unchanged"};
inline llvm::StringRef name(Verdict V) { return VerdictNames[size_t(V)]; }

/// One metric that gates, of one benchmark.
struct Finding {
  Metric Of = Metric::Instructions;
  Verdict Is = Verdict::Inconclusive;
  std::optional<double> Base, Head;
  /// In percent. Missing unless both sides are there; infinite from zero.
  std::optional<double> Change;
  double Threshold = 0;
  std::string Reason; ///< Why it is inconclusive.
};

struct BenchmarkComparison {
  std::string Name;
  Verdict Is = Verdict::Unchanged;
  std::vector<Finding> Findings;
  std::string Reason; ///< Set instead of findings if only one side has it.
};

struct Comparison {
  Provenance From; ///< The head's.
  Verdict Is = Verdict::Unchanged;
  /// What the reader must know: how the two runs differ, and what was left out.
  std::vector<std::string> Notes;
  std::vector<BenchmarkComparison> Benchmarks;
};

/// Across machines, counters or versions of LLVM the verdict is inconclusive,
/// unless \p Force is set. An error if no benchmark is on both sides.
llvm::Expected<Comparison> compare(const Results &Base, const Results &Head,
                                   const Settings &Limits, bool Force = false);

/// The rounds that an interleaved job needs for any verdict on time.
constexpr unsigned FewestRounds = 8;

/// As reports/compare.schema.json describes it.
void writeComparison(llvm::raw_ostream &Out, const Comparison &C);

} // namespace irgate::bench
