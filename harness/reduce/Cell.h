// From a failing cell to the smallest inputs that show its cause.
#pragma once

#include "irgate/harness/reduce/ShrinkModules.h"
#include "irgate/harness/reduce/Trial.h"

namespace irgate::reduce {

/// What there is of these; at least one.
struct Reduction {
  std::string Case;               ///< For the core.
  Texts Pair;                     ///< For a cell that changed.
  std::optional<Subject> Failing; ///< For IR that LLVM rejects or dies on.
  std::vector<std::string> Notes;
};

/// \p Options are those under which \p C showed the cause \p Id.
llvm::Expected<Reduction> reduceCell(const suite::Config &Project,
                                     const suite::Cell &C,
                                     const run::CheckOptions &Options,
                                     llvm::StringRef Id, const Budget &Time);

} // namespace irgate::reduce
