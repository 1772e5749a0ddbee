// Finding a fold again where it meets other edits.
//
// Where one fold feeds another, no instruction between them stays, and nothing
// shows where the first ends. But a module that has a fold in such a place
// mostly has it by itself somewhere too. So the folds that stand alone are
// collected first, and then looked for among the instructions that went and
// came.
#pragma once

#include "irgate/harness/triage/rewrites/Rewrite.h"

namespace irgate::triage {

class KnownFolds {
public:
  /// Notes \p R if it computes one value in another way.
  void learn(const BodyPair &Bodies, const Rewrite &R);
  /// Pairs the results of the known folds in \p Bodies. Returns whether that
  /// has changed any pair.
  bool recognise(BodyPair &Bodies) const;

private:
  Both<NodeId> findEditBefore(const BodyPair &Bodies,
                              Both<NodeId> Results) const;

  /// By the outlines of the old expression and the new.
  std::map<Both<uint64_t>, size_t> Counts;
};

} // namespace irgate::triage
