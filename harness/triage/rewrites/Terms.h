// A rewrite as two lists of expressions, whose leaves have names that do not
// depend on the function that it is in.
#pragma once

#include "irgate/harness/triage/rewrites/Rewrite.h"

namespace irgate::triage {

struct Term {
  enum Sort : uint8_t {
    Instruction,
    /// A value or a block from outside the rewrite, or a constant that the
    /// rewrite only passes on.
    Input,
    Constant
  } Is = Instruction;
  NodeId Node = NoNode;
  /// What it is to its user; null if it has none here.
  const Operand *Use = nullptr;
  const Operation *User = nullptr;
  /// Equal for the leaves of both sides that are the same value.
  uint64_t Identity = 0;
  std::vector<Term> Operands;
  /// For an instruction that stays, and is shown to explain the others.
  bool Stays = false;
  /// For a leaf: "x", "log2(C)". Empty for a constant that stays literal.
  std::string Name;
};

/// Each side has a term for each result of the rewrite, and for each
/// instruction that has no user.
using TermLists = Both<std::vector<Term>>;
using Leaves = Both<std::vector<Term *>>;

/// The terms of \p R, with their leaves still to be named. Nothing if \p R is
/// too large to be read as an expression, or is a cycle.
std::optional<TermLists> termsOf(const BodyPair &Bodies, const Rewrite &R);

Leaves leavesOf(TermLists &Terms);

/// Turns the constants that both sides have into inputs, and names those of the
/// new side that follow from one of the old by a known rule.
void generaliseConstants(const BodyPair &Bodies, const Leaves &All);

} // namespace irgate::triage
