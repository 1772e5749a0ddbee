// Making up valid cases.
#pragma once

#include "irgate/harness/cases/Case.h"

namespace irgate::cases {

/// A case of 1 to \p Size modules, the same for the same arguments on every
/// machine. Its bodies end, and do nothing undefined on any target.
Case generateCase(uint64_t Seed, unsigned Size);

} // namespace irgate::cases
