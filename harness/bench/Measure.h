// Measuring benchmarks: every metric of each.
#pragma once

#include "irgate/harness/bench/Counters.h"
#include "irgate/harness/bench/Selection.h"
#include "irgate/harness/bench/Timing.h"

namespace irgate::bench {

/// Told what is being done, as each step begins.
using Progress = llvm::function_ref<void(const llvm::Twine &Doing)>;

struct MeasureOptions {
  Counter CountWith = Counter::None;
  TimingOptions Timing;
  /// For counting. Times are taken one benchmark at a time.
  unsigned Jobs = 1;
};

/// \p Benchmarks are those that \p Asked chooses. An error if any fails.
llvm::Expected<std::vector<Result>>
measure(llvm::ArrayRef<Benchmark> Benchmarks, const Selection &Asked,
        const MeasureOptions &Options, Progress Tell);

/// The option by which measure() tells the irgate that it starts under valgrind
/// where the counts go, and what that irgate then does and prints.
inline constexpr llvm::StringRef UnderValgrindOption = "--under-valgrind";
llvm::Error countUnderValgrind(llvm::ArrayRef<Benchmark> Benchmarks,
                               const Path &Counts, unsigned Jobs,
                               llvm::raw_ostream &Out);

} // namespace irgate::bench
