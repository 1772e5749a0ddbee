// How two sequences of instructions differ.
#pragma once

#include "irgate/harness/code/Machine.h"

#include <vector>

namespace irgate::code {

/// A few instructions that give way to a few others. Either side may be empty.
struct Edit {
  std::array<std::vector<llvm::StringRef>, 2> Lines;
  /// Each side without its registers and numbers. Like edits have equal shapes.
  std::array<std::string, 2> Shapes;
};

struct Difference {
  enum Kind : uint8_t {
    None,
    Registers,
    Order,
    RegistersAndOrder,
    Targets, ///< The instructions lead to other labels.
    Edited,
    Rewritten ///< Too much differs to be told as edits.
  };
  Kind What = None;
  std::vector<Edit> Edits; ///< Only if it was edited.
};

/// \p Sides are the labels and instructions of a function.
Difference
compareInstructions(const std::array<std::vector<llvm::StringRef>, 2> &Sides,
                    const Machine &Traits);

/// \p Line without the numbers of its labels, which shift when one is added.
std::string withoutLabelNumbers(llvm::StringRef Line);

} // namespace irgate::code
