// Measuring benchmarks: every metric of each.
#pragma once

#include "irgate/harness/bench/Counters.h"
#include "irgate/harness/bench/Selection.h"
#include "irgate/harness/bench/Timing.h"

namespace irgate::bench {

/// Called with a description of each step as it begins.
using Progress = llvm::function_ref<void(const llvm::Twine &Doing)>;

struct MeasureOptions {
  Counter CountWith = Counter::None;
  TimingOptions Timing;
  /// How many benchmarks are counted at once. They are timed one by one.
  unsigned Jobs = 1;
};

/// \p Benchmarks are those that \p Asked chooses. An error if any fails.
llvm::Expected<std::vector<Result>>
measure(llvm::ArrayRef<Benchmark> Benchmarks, const Selection &Asked,
        const MeasureOptions &Options, Progress ShowProgress);

/// Turns TimingOptions::Examines off, for the rounds of an interleaved job.
inline constexpr llvm::StringRef TimeOnlyOption = "--time-only";

/// To count with valgrind, measure() starts a second irgate under it. This
/// option names the folder for the counts, and makes that irgate call
/// countUnderValgrind.
inline constexpr llvm::StringRef UnderValgrindOption = "--under-valgrind";
llvm::Error countUnderValgrind(llvm::ArrayRef<Benchmark> Benchmarks,
                               const Path &Counts, unsigned Jobs,
                               llvm::raw_ostream &Out);

} // namespace irgate::bench
