// What may be kept from one module to the next without changing a byte.
// Internal to the back end.
//
// Setting up a target machine and its passes costs more than compiling a small
// module, but LLVM's own tools never reuse them, and some keep state.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

namespace irgate::core {

/// Whether a machine that has compiled \p M may outlive it.
bool canReuseMachine(const llvm::Module &M);

/// Whether passes that write objects at O0 can go on to \p M, and from it.
bool canReusePasses(const llvm::Module &M);

/// Has \p Machine forget the modules that it compiled.
void forgetModules(llvm::TargetMachine &Machine);

/// Two options of the whole process, which some back ends overwrite when they
/// are set up. Each machine must run with the values that it left.
struct JumpTableLimits {
  unsigned Least = 0, Most = 0;

  static JumpTableLimits initial();
  static JumpTableLimits current();
  void apply() const;
};

} // namespace irgate::core
