// Reading a history: the bench.json and report.json files under one folder.
#pragma once

#include "irgate/harness/bench/Results.h"
#include "irgate/harness/report/Report.h"

namespace irgate::history {

struct Origin {
  std::string File; ///< From the history's folder.
  Provenance From;
};

/// One bench.json.
struct BenchRun : Origin {
  std::string Counter;
  std::vector<bench::Result> Benchmarks;
};

/// The summary of one report.json, or of the shards of one run together.
struct GateRun : Origin {
  std::array<uint64_t, std::size(report::StatusNames)> Counts{};
  bool Passed = true;
  /// A filter or a missing shard left cells out.
  bool Partial = false;
};

/// Each list is ordered by the commit's time, the run's, and the file's name.
struct Folder {
  std::vector<BenchRun> Benches;
  std::vector<GateRun> Gates;
  /// The .json files that are neither kind.
  std::vector<std::string> Skipped;
};

/// A file is known by its format, whatever its name, but one called bench.json
/// or report.json must be valid. An error if there is none of either kind.
llvm::Expected<Folder> readFolder(const Path &Dir);

} // namespace irgate::history
