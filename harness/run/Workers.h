// A pool of long-lived forked workers, in which a crash or a hang costs one
// job.
//
// A fork for each job would cost several times the job itself, and recovering
// inside one process leaks and does not survive a stack overflow. So workers
// claim ranges of jobs from a counter in shared memory, and say there which job
// and stage they are in. When one dies or overruns, the pool blames that job
// and starts another worker, which first does the rest of the range.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <string>

namespace irgate::run {

/// The pool, as a job sees it inside a worker.
class JobContext {
public:
  /// Begins a stage, which may take this long and this much memory (0: any).
  virtual void enter(unsigned Stage, double Seconds, uint64_t Bytes) = 0;
  /// Gives the job's result; once for each job. A string that this worker has
  /// sent before costs only its hash.
  virtual void send(llvm::ArrayRef<llvm::StringRef> Result) = 0;
  /// Ends the worker after this job, which may have left LLVM in a bad state.
  virtual void retire() = 0;

protected:
  ~JobContext() = default;
};

struct Death {
  unsigned Stage = 0;
  bool TimedOut = false;
  std::string Message; ///< What the worker said, without heap addresses.
};

struct PoolCallbacks {
  /// In a worker. State that it builds up lasts as long as that worker.
  llvm::function_ref<void(size_t Job, JobContext &)> Work;
  /// In the calling process. Returns a lasting copy of one string of a result.
  llvm::function_ref<llvm::StringRef(llvm::StringRef)> Keep;
  /// In the calling process. One of these two is called for each job, in no
  /// particular order.
  llvm::function_ref<void(size_t Job, llvm::ArrayRef<llvm::StringRef>)> Done;
  llvm::function_ref<void(size_t Job, const Death &)> Died;
};

/// Does jobs 0 to \p Jobs - 1. No worker outlives the call or this process.
llvm::Error runInWorkers(size_t Jobs, unsigned Workers,
                         const PoolCallbacks &Callbacks);

} // namespace irgate::run
