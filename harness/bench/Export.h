// bench.json in the formats that other dashboards read.
#pragma once

#include "irgate/harness/support/Files.h"

namespace irgate::bench {

inline constexpr llvm::StringRef ExportNames[] = {
    "google-benchmark", "github-action-benchmark", "bencher", "lnt"};

/// Converts \p Input, a bench.json or a folder that holds one, to \p Format,
/// which is one of ExportNames. \p Output may be "-".
llvm::Error exportResults(const Path &Input, llvm::StringRef Format,
                          const Path &Output);

} // namespace irgate::bench
