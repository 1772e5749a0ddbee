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
  /// The personality function for try statements; empty if the core emits no
  /// exceptions for the target.
  llvm::StringRef Personality;
  /// The one for structured exceptions, which only Windows has.
  llvm::StringRef SehPersonality;

  /// Whether try statements are funclets too, as structured ones always are.
  bool hasFunclets() const { return Personality == "__CxxFrameHandler3"; }
};

Abi abiOf(const llvm::Triple &T);

llvm::CallingConv::ID conventionOn(const llvm::Triple &T, const Abi &A,
                                   Convention C);

/// LLVM's name on \p T for the register of a global register variable, or the
/// empty string. "sp" is the stack pointer on every target that can name it.
llvm::StringRef registerOn(const llvm::Triple &T, llvm::StringRef Name);
/// The width of those registers, which in an ILP32 ABI is more than a word.
unsigned registerBits(const llvm::Triple &T, unsigned WordBits);
/// The names that some target accepts.
std::vector<llvm::StringRef> allRegisters();

bool hasThreadLocalStorage(const llvm::Triple &T);

} // namespace irgate::core
