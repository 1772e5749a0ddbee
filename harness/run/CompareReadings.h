// Comparing the IR of a compiler as it wrote it. Comparer.h is for IR that our
// own LLVM printed.
#pragma once

#include "irgate/harness/reading/Read.h"
#include "irgate/harness/run/Comparer.h"

namespace irgate::run {

/// Compares each module of \p Before with its partner in \p After, and upgrades
/// the older where their LLVMs differ, which adds to \p Notes. \p WroteBefore
/// are the LLVMs that the command of \p Before loaded, if it had one.
llvm::Expected<diff::Comparison>
compareReadings(reading::Reading Before, reading::Reading After,
                const diff::Relaxations &Rules, const reading::Origin &From,
                reading::Notes &Notes, Detail Wanted = Detail::Changes,
                const reading::Llvms &WroteBefore = {});

} // namespace irgate::run
