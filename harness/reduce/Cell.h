// From a failing cell to the smallest inputs that show its cause.
#pragma once

#include "irgate/harness/reduce/ShrinkModules.h"
#include "irgate/harness/reduce/Trial.h"

namespace irgate::reduce {

/// At least one of Case, Pair, Failing and Input is filled in.
struct Reduction {
  std::string Case;                  ///< For the core.
  Texts Pair;                        ///< For a cell that changed.
  std::optional<Reproducer> Failing; ///< For IR that LLVM rejects or dies on.
  std::vector<std::string> Notes;
  /// For two compilers: the IR that they disagree on, and how to run them.
  std::string Input;
  std::vector<Arguments> Commands;
};

/// \p Options are those under which \p C showed the cause \p Id.
llvm::Expected<Reduction> reduceCell(const suite::Config &Project,
                                     const suite::Cell &C,
                                     const run::CheckOptions &Options,
                                     llvm::StringRef Id, const Budget &Time);

} // namespace irgate::reduce
