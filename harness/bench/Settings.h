// The [bench] table of irgate.toml:
//
//   [bench.thresholds]              # growth in percent; false never gates
//   instructions = 0.5
//   [bench.thresholds."object/*"]   # for the benchmarks that match
//   instructions = 3
#pragma once

#include "irgate/harness/bench/Results.h"
#include "irgate/harness/support/Document.h"

#include <optional>

namespace irgate::bench {

struct Settings {
  struct Rule {
    std::string Benchmarks; ///< As for --filter.
    Metric Measured = Metric::Instructions;
    std::optional<double> Percent;

    bool covers(llvm::StringRef Benchmark) const;
  };
  /// The last that matches wins.
  std::vector<Rule> Thresholds;

  /// By how many percent a metric may move and be unchanged; nothing if it does
  /// not gate.
  std::optional<double> threshold(const Result &Benchmark, Metric M) const;
};

/// \p Table is the value of "bench". Complains through it.
Settings readSettings(const Node &Table);
/// Those of the whole configuration \p Root, which need not have the table.
llvm::Expected<Settings> settingsOf(const Node &Root);

} // namespace irgate::bench
