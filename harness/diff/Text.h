// Comparing IR that is already printed, by whichever LLVM.
#pragma once

#include "irgate/harness/diff/Diff.h"

namespace irgate::diff {

/// \p Printed must have the lines and indentation that LLVM's printer gives it.
/// Errors begin with \p Name.
llvm::Expected<Snapshot> snapshotOfText(std::string Printed,
                                        llvm::StringRef Name,
                                        const Relaxations &Rules = {});

} // namespace irgate::diff
