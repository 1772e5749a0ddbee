// The options that choose cells, which several commands share.
#pragma once

#include "irgate/harness/cli/CacheOptions.h"
#include "irgate/harness/report/Report.h"
#include "irgate/harness/run/Plan.h"

namespace irgate::cli {

/// Reads and checks all of a configuration, the tables of other parts too.
llvm::Expected<suite::Config> loadProject(const Path &File);

/// Says on standard error, now and then, how many \p Things are done.
run::Progress progressLine(llvm::StringRef Verb, llvm::StringRef Things);

/// Gives \p Asked what --shard and -j say, and has it show progress on standard
/// error.
llvm::Error shareWork(run::Request &Asked, llvm::StringRef Shard,
                      unsigned Jobs);

class GateOptions {
public:
  void declare(CLI::App &App);
  /// For the commands that may take a compilation from the cache.
  void declareCache(CLI::App &App) { Caching.emplace().declare(App); }
  /// Declares only the configuration and the filters.
  void declareFilters(CLI::App &App);

  /// With \p Optional, a missing irgate.toml is an empty one.
  llvm::Expected<suite::Config> project(bool Optional = false) const;
  /// It shows progress on standard error.
  llvm::Expected<run::Request> request(const suite::Config &Project) const;
  /// The folder of the report.
  Path out(const suite::Config &Project) const;
  /// The best guess at that folder if the configuration cannot be read.
  Path outWithoutProject() const;

private:
  std::string ConfigFile, Out, UpTo, Shard;
  suite::ByAxis<std::vector<std::string>> Filters;
  Arguments Llvms;
  std::optional<CacheOptions> Caching;
  unsigned Jobs = 0;
  bool Failed = false;
};

/// The report of the last run in the folder \p Out that finished, even if a
/// later one did not. It may not exist.
Path lastFinishedReport(const Path &Out);

/// Where a run with the configuration \p Config, or if that is empty with the
/// default one, leaves its report.
llvm::Expected<Path> lastReportFile(const std::string &Config);

/// The report that a command reads: the one that is named, or the last run's.
struct ReportChoice {
  std::string File, Config;

  void declare(CLI::App &App);
  /// Afterwards File names what was read.
  llvm::Expected<report::Report> load();
};

} // namespace irgate::cli
