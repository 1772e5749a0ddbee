// A folder of bench.json and report.json files, drawn as one page.
#pragma once

#include "irgate/harness/support/Files.h"

namespace irgate::history {

/// Writes the dashboard of every bench.json and report.json under \p Dir, at
/// any depth, to \p Page. Returns a few lines that say what it shows.
/// \p Config, unless it is empty, is the irgate.toml that has the thresholds of
/// the speed gate. Git is asked for the order of the commits there or here.
llvm::Expected<std::string> writeDashboard(const Path &Dir, const Path &Page,
                                           const Path &Config = {});

} // namespace irgate::history
