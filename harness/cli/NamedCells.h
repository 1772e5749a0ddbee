// The cells that reduce and blame are pointed at.
#pragma once

#include "irgate/harness/run/Plan.h"

namespace irgate::cli {

bool isCaseFile(const Path &File);
bool isIRFile(const Path &File);

/// The cells that \p Asked selects and, unless it is empty, \p Name is the id
/// or the input file of. A case file that no suite has gets a suite of its own
/// in \p Project, without goldens. \p Passes, unless empty, replace each
/// suite's pipeline.
llvm::Expected<run::Plan> planNamedCells(suite::Config &Project,
                                         const run::Request &Asked,
                                         llvm::StringRef Name,
                                         llvm::StringRef Passes);

} // namespace irgate::cli
