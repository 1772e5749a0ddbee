// The options that choose and count benchmarks, which bench and compare share.
#pragma once

#include "irgate/harness/bench/Measure.h"
#include "irgate/harness/cli/Command.h"

namespace irgate::cli {

struct BenchOptions {
  bench::Selection Asked;
  std::string CounterName;

  void declare(CLI::App &App);
  /// Unless one was named, a missing irgate.toml is an empty one.
  llvm::Expected<suite::Config> project() const;
  /// The one that was named, or else the best.
  llvm::Expected<bench::Counter> counter() const;
};

/// A bench::Progress that writes to standard error.
void tellProgress(const llvm::Twine &Doing);

} // namespace irgate::cli
