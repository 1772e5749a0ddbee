// Following one function through the pipelines of two compilers, side by side.
#pragma once

#include "irgate/harness/blame/States.h"

namespace irgate::blame {

/// Where the two versions of a function part for good.
struct Parting {
  enum Kind : uint8_t {
    Never,     ///< They are equal after the last pass.
    FromStart, ///< They are equal at no point.
    AtPass
  };
  Kind When = Never;
  Pass Ran;
  /// The only compiler that runs the pass there, if one does not.
  std::optional<diff::Side> OnlyOn;
  /// Loop passes just before it, of which one may be the cause in its place.
  Arguments Rivals;
  /// The function before and after the pass, and the pass's place in a listing.
  Both<llvm::StringRef> Before, After;
  Both<size_t> Order{};
  bool InLoop = false; ///< Whether After is only a loop.
};

/// Finds the pass after which a function differs, or has the cause \p Id if
/// that is not empty, and goes on doing so up to its last step. \p Start is the
/// function before its first step.
llvm::Expected<Parting> follow(Both<llvm::StringRef> Start,
                               Both<llvm::ArrayRef<Step>> Steps,
                               const StateComparer &Compare,
                               llvm::StringRef Id = "");

} // namespace irgate::blame
