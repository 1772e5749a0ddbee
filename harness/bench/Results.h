// The results of irgate bench, as bench.json stores them;
// reports/bench.schema.json describes the file.
#pragma once

#include "irgate/harness/bench/Metric.h"
#include "irgate/harness/support/Provenance.h"

#include <map>
#include <optional>

namespace irgate::bench {

inline constexpr llvm::StringRef ResultsFormat = "irgate-bench";

/// Nanoseconds of CPU time, by the name of the pass.
using PassTimes = std::map<std::string, double>;
/// Stands among the passes for the rest of a compiler, such as its front end.
inline constexpr llvm::StringRef OutsidePasses = "(outside the passes)";

struct Result {
  std::string Name;
  /// The stage and the target that it measures. Either may be empty.
  std::string Stage, Target;
  /// Missing where it was not measured. The time is the median of Times.
  PerMetric<std::optional<double>> Values;
  std::optional<double> CpuTime;
  /// The time of each repetition or, in an interleaved job, of each round.
  std::vector<double> Times;
  /// An interleaved job runs the base twice in each round. These are the times
  /// of the second run.
  std::vector<double> ControlTimes;
  uint64_t Iterations = 1;

  /// The CPU time of each of Times; empty if only their median is known.
  std::vector<double> CpuTimes;
  /// For a command: its compiler and that compiler's version, and where one run
  /// with LLVM's timers spent its time. Either may be empty.
  std::string Compiler;
  PassTimes Passes;

  void setTimes(std::vector<double> Samples);
  void setCpuTimes(std::vector<double> Samples);
  /// Whether a history made it from the sizes in a report.
  bool isCodeSize() const { return Name.starts_with("code/"); }
  /// Whether it measures another compiler. A cell of the core has allocations.
  bool isOfCommand() const {
    return Name.starts_with("produce/") && !Values[Metric::Allocations];
  }
};

/// Two sides, measured in one run, and the target for their quotient.
struct Ratio {
  struct Side {
    std::string What;
    double Value = 0;
  };
  std::string Name;
  std::string Unit; ///< Of both sides: "ns" or "bytes".
  Side Over, Under;
  double Target = 0;
  bool AtLeast = false; ///< Otherwise the target is an upper bound.

  double value() const { return Over.Value / Under.Value; }
  bool met() const { return AtLeast ? value() >= Target : value() <= Target; }
};

struct Results {
  Provenance From;
  /// What counted instructions: "hardware", "valgrind" or "none".
  std::string Counter;
  /// An id that the two files of one interleaved job share. Otherwise empty.
  std::string Job;
  /// The options that left some benchmarks out.
  std::vector<std::string> Filters;
  std::vector<Result> Benchmarks;
  std::vector<Ratio> Ratios;
};

/// The compilers that \p Benchmarks measured, with commas; empty if they do not
/// say.
std::string compilersOf(llvm::ArrayRef<Result> Benchmarks);

void writeResults(llvm::raw_ostream &Out, const Results &R);

/// A benchmark needs only its name, so that a script can easily write the file.
/// Ratios are not read. Faults are reported with Node::fail.
Results readResults(const Node &Root);
/// \p File is a bench.json, or a folder that holds one.
llvm::Expected<Results> loadResults(const Path &File);

/// Zero for no values.
double median(std::vector<double> Values);

/// For people: "1.25 M", "48.0 KiB", "73.4 us".
std::string formatValue(Metric M, double Value);

} // namespace irgate::bench
