// Making a module tell the runtime what it does.
#pragma once

#include "irgate/harness/execute/Predict.h"
#include "irgate/harness/execute/Runtime.h"

namespace irgate::execute {

/// Adds to \p M what assets/runtime.c expects of a program, and what \p Plan
/// says that it prints. Defines the symbols that the case leaves to other
/// objects, unless they are among \p RuntimeSymbols. Registration is not
/// touched, and no probe refers to a record or a registry entry, so they keep
/// none of those from being stripped.
///
/// It is an error if \p M lacks something that \p P defines.
llvm::Error addProbes(llvm::Module &M, const core::Program &P,
                      const Prediction &Plan, const Symbols &RuntimeSymbols);

} // namespace irgate::execute
