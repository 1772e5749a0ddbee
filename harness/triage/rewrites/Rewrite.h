// Cutting a changed function into its separate rewrites.
//
// A rewrite is the connected instructions that went, and those that came in
// their place. An instruction that has a counterpart is a place to cut: its
// users see the same value as before, however that is now computed.
#pragma once

#include "irgate/harness/triage/rewrites/BodyPair.h"

namespace irgate::triage {

struct Rewrite {
  /// The instructions and blocks that went and came, in the order of the file.
  Both<std::vector<NodeId>> Nodes;
  std::vector<Replacement> Replaced;
  /// The changes that are accepted with it. There is at least one.
  std::vector<const TypedChange *> Changes;
  /// Whether one of its instructions is the same, and only stands elsewhere.
  bool Moves = false;

  bool has(Side S, NodeId N) const { return llvm::binary_search(Nodes[S], N); }
  void absorb(const Rewrite &Other);
};

/// The smallest rewrites of \p Bodies. Each of \p Changes that is to what the
/// body does is in one of them.
std::vector<Rewrite> cutRewrites(const BodyPair &Bodies,
                                 llvm::ArrayRef<const TypedChange *> Changes);

/// Whether \p C can be part of a rewrite, whatever else changes in its
/// function.
bool changesBody(const TypedChange &C);

/// Pairs of indexes into \p All: a rewrite, and another that uses its result
/// where no instruction that stays does. The two may well be one edit.
std::vector<Both<size_t>> findChains(const BodyPair &Bodies,
                                     llvm::ArrayRef<Rewrite> All);

} // namespace irgate::triage
