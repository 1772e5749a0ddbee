// Writing a case as the JSON that loadCase reads.
#pragma once

#include "irgate/harness/cases/Case.h"

namespace irgate::cases {

/// Leaves out what has its default. A case file cannot hold a callback, and it
/// holds only the name of a profile, so \p C must have neither.
void writeCase(llvm::raw_ostream &Out, const Case &C);

} // namespace irgate::cases
