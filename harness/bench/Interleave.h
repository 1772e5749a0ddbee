// Measuring two builds in one job, taking turns, so that time can gate.
#pragma once

#include "irgate/harness/bench/Measure.h"

namespace irgate::bench {

struct InterleaveOptions {
  /// Two builds of irgate or, if only command suites are measured, two
  /// compilers to run in place of the suites' own.
  std::string Base, Head;
  unsigned Rounds = 24;
  Counter CountWith = Counter::None;
};

/// The results of the base, with its control, and of the head.
llvm::Expected<std::pair<Results, Results>>
measureInterleaved(const suite::Config &Project, const Selection &Asked,
                   const InterleaveOptions &Options, Progress ShowProgress);

} // namespace irgate::bench
