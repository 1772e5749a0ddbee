// LLVM-VERSION: the SPIR-V back end keeps its tables in a static variable, and
// never clears the one that gives blocks their ids. That table is keyed by the
// address of the machine function, so a function that is allocated where an
// earlier module's was gets stale ids, and the binary is invalid. Internal to
// the back end.
#pragma once

#include <llvm/Pass.h>

#include <mutex>

namespace irgate::core {

/// To hold while that back end runs.
std::unique_lock<std::mutex> lockSpirvBackEnd();

/// A pass that makes each machine function at an address that none has had. It
/// must run before any machine pass, and under the lock.
llvm::Pass *createFreshAddressPass();

} // namespace irgate::core
