// A folder of bench.json and report.json files, drawn as one page.
#pragma once

#include "irgate/harness/support/Files.h"

#include <vector>

namespace irgate::history {

/// Writes the dashboard of every bench.json and report.json under \p Folder, at
/// any depth, to \p Page. Returns a few lines that say what it shows.
llvm::Expected<std::string> writeDashboard(const Path &Folder,
                                           const Path &Page);

} // namespace irgate::history
