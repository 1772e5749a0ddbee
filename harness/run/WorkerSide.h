// The worker's half of the pool, and what the two halves share.
#pragma once

#include "irgate/harness/run/Workers.h"

#include <atomic>
#include <cstdint>

namespace irgate::run {

/// What one worker says of itself, in shared memory.
struct alignas(64) WorkerState {
  static constexpr size_t NoJob = SIZE_MAX;

  std::atomic<size_t> Begin, End; ///< The range that it claimed last.
  std::atomic<size_t> Job;
  std::atomic<unsigned> Stage;
  std::atomic<double> Deadline; ///< On the clock of monotonicSeconds.
  std::atomic<uint64_t> MostBytes;
};

/// A result travels as words: its size in bytes, the job, and for each string
/// its number among those that this worker has sent. The first time, the
/// string's size and bytes follow its number.
using Word = uint32_t;

double monotonicSeconds();

struct WorkerSetup {
  std::atomic<size_t> &NextJob;
  size_t Jobs;
  unsigned Workers;
  WorkerState &State;
  size_t Begin, End; ///< A range to do before claiming any.
  /// The jobs that had ended when this worker was forked.
  const std::vector<bool> &Ended;
  int Results, Messages; ///< A pipe, and the file for its standard error.
};

[[noreturn]] void
becomeWorker(const WorkerSetup &Setup,
             llvm::function_ref<void(size_t, JobContext &)> Work);

} // namespace irgate::run
