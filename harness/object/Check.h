// The object level: whether what a module defines really is in its object.
#pragma once

#include "irgate/core/backend/Backend.h"

#include <llvm/IR/Module.h>

#include <string>
#include <vector>

namespace irgate::object {

/// What a module should leave in its object. Names are spelled as in the object
/// file.
struct Contents {
  /// An address in a variable's initialiser.
  struct Pointer {
    uint64_t Offset = 0;
    std::string To; ///< The symbol, if the address is exactly that of one.
  };
  struct Symbol {
    std::string Name;
    std::string Section; ///< The explicit one, if any.
    uint64_t Size = 0;   ///< Of a variable.
    bool External = false, ThreadLocal = false;
    bool Optional = false; ///< A back end has the right to remove it.
    std::vector<Pointer> Pointers;
  };
  llvm::Triple Triple;
  unsigned PointerBytes = 0;
  std::vector<Symbol> Symbols;
  /// The functions of llvm.global_ctors and llvm.global_dtors, named
  /// like Pointer::To.
  std::vector<std::string> Constructors, Destructors;
};

/// Call this before compiling, which rewrites the module.
Contents contentsOf(const llvm::Module &M, const llvm::TargetMachine &Machine);

/// Whether \p Bytes are an object of the target's format, architecture and byte
/// order that has all of \p Wanted. The error lists what is missing.
llvm::Error check(llvm::StringRef Bytes, const Contents &Wanted);

/// The whole level for one cell: the object of \p M, checked. Compiling
/// rewrites \p M, so do not use it afterwards. Ask core::capabilityOf first
/// whether there can be one.
llvm::Expected<std::string>
compileAndCheck(llvm::Module &M, core::Backend &B,
                const core::CodeOptions &Options = {});

} // namespace irgate::object
