// Finding the first pass of a pipeline that does harm.
#pragma once

#include "irgate/harness/reduce/Trial.h"

namespace irgate::reduce {

struct Blame {
  bool Found = false;
  std::string Verdict; ///< A sentence; for a failure, with LLVM's message.
  std::vector<diff::Change> Changes; ///< Between the modules, after that pass.
};

/// The first pass after which the verifier rejects \p S, or in which LLVM dies.
llvm::Expected<Blame> findBreakingPass(const Reproducer &S);

/// The first pass after which \p A and \p B differ for a cause that they did
/// not have at the start, or for the cause \p Id if that is not empty. Their
/// triples and data layouts do not count.
llvm::Expected<Blame> findDivergingPass(const Reproducer &A,
                                        const Reproducer &B, llvm::StringRef Id,
                                        const diff::Relaxations &Rules);

} // namespace irgate::reduce
