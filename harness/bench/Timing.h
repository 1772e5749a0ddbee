// Time, memory and output size, with Google Benchmark.
#pragma once

#include "irgate/harness/bench/Benchmark.h"
#include "irgate/harness/bench/Results.h"

namespace irgate::bench {

struct TimingOptions {
  unsigned Repetitions = 3;
  double MinSeconds = 0.03; ///< Of each repetition.
  /// Whether to find a command's compiler, and the time of its passes.
  bool Examines = true;
};

/// Measures every metric of \p B but its instructions. A process can call this
/// only once, so give each call a worker of its own.
llvm::Expected<Result> timeBenchmark(const Benchmark &B,
                                     const TimingOptions &Options);

} // namespace irgate::bench
