// Comparing two modules, and giving each change its cause.
#pragma once

#include "irgate/harness/abi/Findings.h"
#include "irgate/harness/diff/Diff.h"

namespace irgate::triage {

/// As diff::compare, but the changes are ready for findCauses, and the breaks
/// of \p Abi are among them. Without it, our own LLVM checks the two snapshots.
diff::Comparison compareAndTriage(const diff::Snapshot &Before,
                                  const diff::Snapshot &After,
                                  const diff::Focus &On = {},
                                  const abi::Findings *Abi = nullptr);

/// Whether the breaks of \p Abi make two modules differ that are otherwise
/// equal.
bool breaksEqualModules(const abi::Findings &Abi);

/// The same for two modules, which it may rewrite.
llvm::Expected<diff::Comparison>
compareAndTriage(llvm::Module &Before, llvm::Module &After,
                 const diff::Relaxations &Rules);

/// The difference that the file \p Path makes when only one folder has it. What
/// an old file exported is not looked for in the others.
diff::Comparison oneSidedFile(const std::string &Path, bool IsNew);

} // namespace irgate::triage
