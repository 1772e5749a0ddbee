// Reading a history: the bench.json and report.json files under one folder.
#pragma once

#include "irgate/harness/bench/Results.h"
#include "irgate/harness/report/Report.h"

namespace irgate::history {

struct Origin {
  std::string File; ///< From the history's folder.
  Provenance From;
  /// Its place on the Timeline, which sets this.
  size_t Point = 0;
};

/// One bench.json, or the sizes of the code in one report.json.
struct BenchRun : Origin {
  std::string Counter;
  std::vector<bench::Result> Benchmarks;

  /// Names the machine and the counter, and irgate's LLVM if \p B ran on it.
  /// Values are compared only within one setup, so a mixed fleet shows no steps
  /// where it changes over.
  std::string setupOf(const bench::Result &B) const;
};

struct CellCounts {
  std::array<uint64_t, std::size(report::StatusNames)> ByStatus{};
  uint64_t UnusedGoldens = 0;

  uint64_t all() const;
  uint64_t failing() const;
};

/// The summary of one report.json.
struct GateRun : Origin {
  struct Cause {
    std::string Id, Summary;
  };
  CellCounts Counts;
  bool Passed = true;
  std::vector<Cause> Causes; ///< Only if it failed.
  /// The same in all the shards of one run, and in their retries.
  std::string Matrix;
  Arguments Filters;
  unsigned Shard = 1, Shards = 1;
};

/// Each list is ordered by the run's time, and then by the file's name.
struct Folder {
  std::vector<BenchRun> Benches;
  std::vector<GateRun> Gates;
  /// The sound .json files that are neither kind.
  std::vector<std::string> Skipped;
  /// What is wrong with each file that could not be read, and where.
  std::vector<std::string> Damaged;
};

/// A file is known by its format, or by being called bench.json or report.json.
/// An error if none of either kind can be read.
llvm::Expected<Folder> readFolder(const Path &Dir);

} // namespace irgate::history
