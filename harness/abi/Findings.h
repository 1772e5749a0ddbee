// What the ABI check makes of two modules. docs/abi.md has the rules.
#pragma once

#include "irgate/harness/diff/Change.h"

#include <llvm/ADT/StringRef.h>

namespace irgate::abi {

/// A reason why an object of one side cannot be mixed with one of the other.
struct Break {
  enum Kind : uint8_t {
    // An argument or a result lies elsewhere, because of the function's
    // signature, because of its features, or because of the back end alone.
    Signature,
    Features,
    Lowering,
    Contract, ///< An attribute changes that caller and callee must agree on.
    Layout,   ///< What the symbol reaches is laid out differently.
    Variable  ///< The symbol has another size or alignment.
  };
  Kind What = Signature;
  /// As the new module names it, after the user's rewrites.
  std::string Symbol;
  bool IsFunction = true;
  /// Breaks with one name and key are one change of convention or of layout.
  std::string Name, Key;
  /// What all such breaks are, and what this one is.
  std::string Summary, Detail;
  /// The places or the layout on each side, in lines.
  std::array<std::vector<std::string>, 2> Sides;
};

struct Findings {
  std::vector<Break> Breaks;
  diff::AbiCoverage Coverage;
  /// Whether the same two modules could fare differently on another target.
  bool DependsOnTarget = false;
  /// Whether two code generators were compared, so that equal IR can break.
  bool BackEndsDiffer = false;
  /// As in the relaxations.
  bool KeepsRecords = false;
};

} // namespace irgate::abi
