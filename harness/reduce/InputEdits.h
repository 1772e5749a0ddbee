// Ways to shrink the input of an optimiser. Putting a constant in the place of
// a value lets the optimiser fold away what was to be kept, so these edits put
// an argument or an operand there.
#pragma once

#include "irgate/harness/reduce/Edits.h"

namespace irgate::reduce {

/// These and allEdits(), the coarsest first. They are for one module.
llvm::ArrayRef<Edit> inputEdits();

/// Makes \p Kept visible from outside, so that no optimiser drops it, and takes
/// out debug info and all that it does not use. Without \p Callees, other
/// functions lose their bodies.
void isolate(llvm::Function &Kept, bool Callees);

/// \p Printed, by our own LLVM, as far as possible in a form that LLVM \p Major
/// reads too. \p Layout is the data layout of that LLVM.
std::string respell(llvm::StringRef Printed, unsigned Major,
                    llvm::StringRef Layout);

} // namespace irgate::reduce
