// A piece of work that can be timed and counted.
#pragma once

#include "irgate/harness/bench/Results.h"
#include "irgate/harness/support/Process.h"

#include <llvm/ADT/FunctionExtras.h>

#include <functional>

namespace irgate::bench {

/// What an iteration reports when it ends.
struct IterationResult {
  std::optional<uint64_t> OutputBytes;
  /// Set only by an iteration that ran a command.
  double CommandCpuSeconds = 0;
};

/// One iteration, called once. Only this call is measured.
using Iteration = llvm::unique_function<llvm::Expected<IterationResult>()>;
/// Makes an iteration, with any input that the iteration uses up.
using Workload = llvm::unique_function<llvm::Expected<Iteration>()>;

/// What goes in front of each command that a benchmark runs.
struct Launcher {
  Arguments Words;
  /// Whether the command then needs far more time and memory, as in valgrind.
  bool Emulates = false;
};

struct Benchmark {
  enum Kind : uint8_t {
    Short, ///< In this process, and short enough for a warm-up to matter.
    Long,
    Command
  };

  std::string Name, Stage, Target;
  Kind Runs = Short;
  /// This may crash, so call it in a worker.
  std::function<llvm::Expected<Workload>(const Launcher &)> SetUp;
  /// Only for a command: fills in the compiler and the passes of a result.
  std::function<llvm::Error(Result &)> Examine;
};

/// A workload whose iterations need no fresh input. Each one calls \p Work.
template <typename Function> Workload repeating(Function Work) {
  return [Shared = std::make_shared<Function>(std::move(Work))] {
    return Iteration([Shared] { return (*Shared)(); });
  };
}

/// Makes one iteration and runs it.
inline llvm::Expected<IterationResult> runOnce(Workload &Work) {
  llvm::Expected<Iteration> Next = Work();
  if (!Next)
    return Next.takeError();
  return (*Next)();
}

} // namespace irgate::bench
