// irgate::diff: whether two modules are equal, and what differs if they are
// not. docs/changes.md says what counts as a change.
#pragma once

#include "irgate/harness/diff/Change.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

#include <vector>

namespace irgate::diff {

/// Differences that the user has chosen not to count.
struct Relaxations {
  /// Replaces each match of a POSIX extended regular expression.
  struct Rewrite {
    std::string Pattern, Replacement;
  };

  bool IgnoreDebugInfo = false;
  std::vector<std::string> IgnoredAttributes;
  std::vector<Rewrite> SymbolRewrites, PathRewrites;
  /// Ready rules, by name: "rustc-hashes", "build-paths".
  std::vector<std::string> Presets;
};

/// A line for each rule in force, as reports list them. An error for an unknown
/// preset or a bad pattern.
llvm::Expected<std::vector<std::string>> describe(const Relaxations &Rules);

struct Comparison {
  bool Equal = true;
  /// Empty exactly if Equal.
  std::vector<Change> Changes;
  std::vector<Hunk> Hunks;
};

/// Compares two valid modules, which it may rewrite, from different contexts.
llvm::Expected<Comparison> compareInPlace(llvm::Module &Before,
                                          llvm::Module &After,
                                          const Relaxations &Rules = {});

} // namespace irgate::diff
