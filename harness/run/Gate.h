// The gate: from a configuration to a report.
#pragma once

#include "irgate/harness/run/Plan.h"

namespace irgate::run {

struct GateResult {
  report::Report Report;
  /// Why cells went no further for want of a linker or a runner.
  std::vector<std::string> MissingTools;
};

/// Generated cases that fail are written into the folder failures/ under
/// \p Out.
llvm::Expected<GateResult> runGate(const suite::Config &Project,
                                   const Request &Asked, const Path &Out);

} // namespace irgate::run
