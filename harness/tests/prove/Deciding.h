// What the prover's tests share.
#pragma once

#include "irgate/harness/prove/Proof.h"
#include "irgate/testing/Testing.h"

namespace irgate::test {

/// The verdict on @f of two modules, or nothing if it has not changed.
std::optional<prove::Verdict> decideOn(llvm::StringRef Before,
                                       llvm::StringRef After);

/// Whether LLVM's own JIT sees the two programs of \p Refuted do different
/// things.
bool programsDiffer(const prove::Verdict &Refuted);

} // namespace irgate::test
