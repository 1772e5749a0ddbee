// A rewrite as an optimiser's author would write it:
//
//   add (xor x, -1), 1  ->  sub 0, x
//
// Two rewrites with the same text are the same edit, and form one cause.
#pragma once

#include "irgate/harness/triage/rewrites/Rewrite.h"

namespace irgate::triage {

struct Notation {
  std::string Text;
  /// The same with every constant and type as it is here.
  std::string Literal;
  /// "add xor to sub"
  std::string Opcodes;
  /// Whether Text has only opcodes, callees and inputs.
  bool IsPlain = false;
  /// Whether Text leaves open what the new code does, as when it uses a value
  /// that the old code did not. Equal texts then prove nothing.
  bool IsAmbiguous = false;
  /// The instructions that stay and that an example needs.
  Both<std::vector<NodeId>> Context;
};

/// Nothing if \p R is too large to be read as an expression.
std::optional<Notation> notationOf(const BodyPair &Bodies, const Rewrite &R);

} // namespace irgate::triage
