// Comparing two modules, and giving each change its cause.
#pragma once

#include "irgate/harness/diff/Diff.h"

namespace irgate::triage {

/// As diff::compare, but the changes are ready for findCauses.
diff::Comparison compareAndTriage(const diff::Snapshot &Before,
                                  const diff::Snapshot &After,
                                  const diff::Focus &On = {});

/// The same for two modules, which it may rewrite.
llvm::Expected<diff::Comparison>
compareAndTriage(llvm::Module &Before, llvm::Module &After,
                 const diff::Relaxations &Rules);

/// The difference that the file \p Path makes when only one folder has it.
diff::Comparison oneSidedFile(const std::string &Path, bool IsNew);

} // namespace irgate::triage
