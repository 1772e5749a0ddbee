// Where targets differ for the emitter.
#pragma once

#include "irgate/core/model/Program.h"

#include <llvm/IR/CallingConv.h>
#include <llvm/TargetParser/Triple.h>

namespace irgate::core {

struct Abi {
  llvm::CallingConv::ID DConvention = llvm::CallingConv::C;
  /// Goes before a D function's name, to keep LLVM from decorating it.
  llvm::StringRef FunctionPrefix;
  /// The personality function for try statements; empty if nothing unwinds.
  llvm::StringRef Personality;
  /// The one for structured exceptions, which only targets with funclets have.
  llvm::StringRef SehPersonality;

  bool hasFunclets() const { return !SehPersonality.empty(); }
};

Abi abiOf(const llvm::Triple &T);

llvm::CallingConv::ID conventionOn(const llvm::Triple &T, const Abi &A,
                                   Convention C);

/// LLVM's name on \p T for the register of a global register variable, or the
/// empty string. "sp" is the stack pointer on every target that can name it.
llvm::StringRef registerOn(const llvm::Triple &T, llvm::StringRef Name);
/// The names that some target accepts.
std::vector<llvm::StringRef> allRegisters();

} // namespace irgate::core
