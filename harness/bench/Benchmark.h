// A piece of work that can be timed and counted.
#pragma once

#include "irgate/harness/support/Process.h"

#include <llvm/ADT/FunctionExtras.h>

#include <functional>

namespace irgate::bench {

/// What an iteration knows about itself.
struct Made {
  std::optional<uint64_t> OutputBytes;
  /// Of the command that it ran, if any.
  uint64_t CommandPeakBytes = 0;
  double CommandCpuSeconds = 0;
};

/// One iteration, called once. Only this call is measured.
using Iteration = llvm::unique_function<llvm::Expected<Made>()>;
/// Makes an iteration, with any input that the iteration uses up.
using Workload = llvm::unique_function<llvm::Expected<Iteration>()>;

struct Benchmark {
  enum Kind : uint8_t {
    Short, ///< In this process, and short enough for a warm-up to matter.
    Long,
    Command
  };

  std::string Name, Stage, Target;
  Kind Is = Short;
  /// May crash, so it belongs in a worker. A command is to be run with
  /// \p Launcher before it.
  std::function<llvm::Expected<Workload>(const Arguments &Launcher)> SetUp;
};

/// For iterations that use nothing up: each is a call of \p Work.
template <typename Function> Workload repeating(Function Work) {
  return [Shared = std::make_shared<Function>(std::move(Work))] {
    return Iteration([Shared] { return (*Shared)(); });
  };
}

/// Makes one iteration and runs it.
inline llvm::Expected<Made> runOnce(Workload &Work) {
  llvm::Expected<Iteration> Next = Work();
  if (!Next)
    return Next.takeError();
  return (*Next)();
}

} // namespace irgate::bench
