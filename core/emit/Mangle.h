// The names of D symbols, before any prefix of the target's.
#pragma once

#include "irgate/core/model/Program.h"

namespace irgate::core {

/// "_D", the dotted \p Name, and \p Suffix as it is. A component that is
/// repeated becomes a reference back to the first: a.b.a gives _D1a1bQe.
std::string mangleSymbol(llvm::StringRef Name, llvm::StringRef Suffix = "");

// These two give the member's Symbol if it has one.
std::string mangleFunction(llvm::StringRef Module, const FunctionDecl &F,
                           unsigned WordBits);
std::string mangleVariable(llvm::StringRef Module, const VariableDecl &V,
                           unsigned WordBits);

/// The counter that guards the destructor \p F of a template instance.
std::string mangleGate(llvm::StringRef Module, const FunctionDecl &F);
std::string mangleClass(llvm::StringRef Module, const ClassDecl &C);

} // namespace irgate::core
