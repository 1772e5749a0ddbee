// LLVM-VERSION: what the SPIR-V back end keeps for the whole process. Internal
// to the back end.
#pragma once

#include <llvm/Pass.h>
#include <llvm/TargetParser/Triple.h>

#include <mutex>

namespace irgate::core {

/// To hold while a machine for \p T is made or runs. Empty for other back ends.
std::unique_lock<std::mutex> lockSpirvBackEnd(const llvm::Triple &T);

/// Making a machine for AMD's flavour turns on every extension, for all later
/// machines too. This undoes that; call it under the lock.
void forgetSpirvExtensions(const llvm::Triple &T);

/// The table that gives blocks their ids is never cleared, and is keyed by the
/// address of the machine function. A function that is allocated where an
/// earlier module's was gets stale ids, and the binary is invalid.
///
/// This pass makes each machine function at an address that none has had. It
/// must run before any machine pass, and under the lock.
llvm::Pass *createFreshAddressPass();

} // namespace irgate::core
