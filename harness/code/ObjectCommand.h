// From the command by which a compiler writes IR to the one by which it writes
// an object.
#pragma once

#include "irgate/harness/support/Process.h"

namespace irgate::code {

/// It knows the options of clang and of the drivers that take them, of rustc
/// and of LDC. Any other command comes back as it is.
Arguments objectCommand(const Arguments &ForIR);

} // namespace irgate::code
