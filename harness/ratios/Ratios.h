// irgate's own speed targets. Each is a quotient of two things that are
// measured in one run, so that it means the same on any machine.
#pragma once

#include "irgate/harness/bench/Measure.h"

namespace irgate::bench {

std::vector<llvm::StringRef> ratioNames();

/// Those that the filters of \p Asked name, on the cells that it selects, by
/// default all of the suite "registry". The gate must pass on them. Each side
/// is the best of \p Repetitions, unless it takes long.
llvm::Expected<std::vector<Ratio>> measureRatios(const suite::Config &Project,
                                                 Selection Asked,
                                                 unsigned Repetitions,
                                                 Progress ShowProgress);

} // namespace irgate::bench
