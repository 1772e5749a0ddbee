// Where the functions of a module are in its source.
#pragma once

#include "irgate/harness/report/Cost.h"

namespace irgate::code {

/// Gives each of \p Functions that the text \p IR defines with debug info its
/// FunctionCost::Source.
void addSourceLines(llvm::StringRef IR,
                    llvm::MutableArrayRef<report::FunctionCost> Functions);

} // namespace irgate::code
