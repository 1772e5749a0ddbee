// Machine facts: what a back end recorded about exceptions, frames and stubs
// while it compiled a module. docs/backend.md lists them.
#pragma once

#include "irgate/core/backend/Backend.h"

#include <llvm/Support/JSON.h>

namespace irgate::core {

struct MachineFacts {
  llvm::json::Object Facts; ///< "module" and "functions".
  /// What Backend::compile gives: the object, or assembly for a target that has
  /// no objects.
  std::string Code;
};

/// Compiles \p M, which is good for nothing afterwards.
llvm::Expected<MachineFacts> machineFacts(llvm::Module &M,
                                          const CodeOptions &Options = {});

/// Adds the facts of a copy of the valid module \p M to \p M, as the named
/// metadata !irgate.facts, with one node of a path and a value for each fact.
llvm::Error attachMachineFacts(llvm::Module &M,
                               const CodeOptions &Options = {});

} // namespace irgate::core
