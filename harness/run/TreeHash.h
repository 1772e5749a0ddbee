// Telling whether two shards were run on the same files.
#pragma once

#include "irgate/harness/run/Plan.h"

namespace irgate::run {

/// A hash of the configuration, the inputs of the cells of \p P, the scripts
/// that their commands name, the store, and the uncommitted changes that git
/// knows of. It leaves out what may differ between the machines of one run:
/// where files are, and programs that each machine has built for itself.
std::string hashTree(const suite::Config &Project, const Plan &P);

} // namespace irgate::run
