// The IR after each pass of a pipeline.
#pragma once

#include "irgate/harness/reduce/Trial.h"

#include <set>

namespace irgate::reduce {

struct Step {
  std::string Pass;
  std::string Function; ///< Empty if it ran on the whole module.
  unsigned Nth;         ///< Of this pass's runs on this function, from 1.
  bool Changed;
  /// A module with no header that has this function alone, or else everything.
  const std::string *Text;

  auto key() const { return std::tie(Pass, Function, Nth); }
};

/// Keeps each text once, so that equal texts have equal addresses.
using TextPool = std::set<std::string>;

/// The first step is the input and the last the output; neither has a pass.
/// An error says which pass broke the module. LLVM may crash.
llvm::Expected<std::vector<Step>> trace(const Reproducer &S, TextPool &Texts);

/// Runs the pipeline of \p S, verifying after each pass, and keeps nothing.
llvm::Error runVerifying(const Reproducer &S);

} // namespace irgate::reduce
