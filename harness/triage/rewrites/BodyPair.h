// Which instruction of an old body computes what which one of the new body
// does.
//
// The differ pairs instructions that look alike, to keep its list of changes
// short. A rewrite has to pair those that serve the same users:
//
//   %t = xor i32 %x, -1
//   %u = add i32 %t, 1       %u = sub i32 0, %x
//   ret i32 %u               ret i32 %u
//
// The two ret instructions are the same, so the add and the sub are each
// other's counterpart, whatever the differ paired them with.
#pragma once

#include "irgate/harness/triage/rewrites/Code.h"

namespace irgate::triage {

/// A user that stays, and takes another value in place of one that went.
struct Replacement {
  Both<NodeId> Users;
  Both<const Operand *> Values;
};

class BodyPair {
public:
  BodyPair(const diff::Matching &M, Both<NodeId> Functions);

  const diff::Matching &M;
  const Code &operator[](Side S) const { return Codes[S]; }

  /// Of any node; NoNode if it has none.
  NodeId counterpart(Side S, NodeId N) const;
  Both<NodeId> withCounterpart(Side S, NodeId N) const;
  /// Whether \p N is an instruction or a block that went or came.
  bool isAlone(Side S, NodeId N) const {
    return Codes[S].indexOf(N) < Codes[S].size() && counterpart(S, N) == NoNode;
  }
  /// Whether the differ, too, pairs \p N with its counterpart, which has the
  /// same opcode and callee. It then reports their flags and attributes one by
  /// one.
  bool keepsTrimmings(Side S, NodeId N) const;
  bool agree(const Operand &A, const Operand &B) const;
  /// A number that is the same for a node and its counterpart, and for no
  /// other.
  uint64_t identity(Side S, NodeId N) const;

  /// Whether the instruction \p N of the old side and its counterpart do the
  /// same. If so, adds to \p Replaced the operands in which they differ.
  bool stays(NodeId N, std::vector<Replacement> &Replaced) const;

  /// Whether the two instructions have the same form and the same operands.
  bool areSame(Both<NodeId> Pair) const;
  /// Makes the two instructions each other's counterpart for good.
  void settle(Both<NodeId> Pair);
  /// Corrects the pairs that are not settled by what their users say.
  void pairByUsers();

private:
  struct Difference {
    /// Whether the two differ at most in which instructions they use.
    bool SameForm = true;
    llvm::SmallVector<Both<const Operand *>, 2> Operands;
  };
  Difference compare(Both<NodeId> Pair) const;
  bool isSettled(Side S, NodeId N) const;
  bool sharesInput(NodeId OldInstruction, bool Settles);
  bool wraps(NodeId NewInstruction, const Operand &Value, unsigned Depth) const;
  void pairByUser(NodeId OldInstruction);
  void separate(Side S, NodeId N);

  Both<Code> Codes;
  /// These go by Code::indexOf. Settled marks the old instructions whose
  /// counterpart is beyond doubt.
  Both<std::vector<NodeId>> Counterparts;
  std::vector<bool> Settled;
};

} // namespace irgate::triage
