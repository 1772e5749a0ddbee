// The object level: whether what a module defines really is in its object.
#pragma once

#include "irgate/core/backend/Backend.h"

#include <llvm/IR/Module.h>

#include <string>
#include <vector>

namespace irgate::object {

/// What a module should leave in its object. Names are the object's.
struct Contents {
  struct Symbol {
    std::string Name;
    std::string Section; ///< The explicit one, if any.
    uint64_t Size = 0;   ///< Of a variable.
    bool External = false, ThreadLocal = false;
    /// The symbols whose addresses a variable's initialiser holds.
    std::vector<std::string> Refers;
  };
  llvm::Triple Triple;
  std::vector<Symbol> Symbols;
  /// The functions of llvm.global_ctors and llvm.global_dtors.
  std::vector<std::string> Constructors, Destructors;
};

/// Call this before compiling, which rewrites the module.
Contents contentsOf(const llvm::Module &M);

/// Whether \p Bytes are an object of the target's format, architecture and byte
/// order that has all of \p Wanted. The error lists what is missing.
llvm::Error check(llvm::StringRef Bytes, const Contents &Wanted);

/// The whole level for one cell: the object of \p M, checked. \p M is good for
/// nothing afterwards. Ask core::capabilityOf first whether there can be one.
llvm::Expected<std::string>
compileAndCheck(llvm::Module &M, core::Backend &B,
                const core::CodeOptions &Options = {});

} // namespace irgate::object
