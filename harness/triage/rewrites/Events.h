// What an optimiser did to a function as a whole, recognised by its traces.
//
// An event only names a cause. It never decides that two changes are the same
// edit, so a wrong guess here hides nothing.
#pragma once

#include "irgate/harness/triage/rewrites/Rewrite.h"

namespace irgate::triage {

/// A call that one side has, in whose place the other has the callee's code.
struct InlinedCall {
  Side In;
  NodeId Call;
};

class InliningFinder {
public:
  std::vector<InlinedCall> find(const BodyPair &Bodies);

private:
  /// How many instructions of each kind a function has.
  using Census = llvm::DenseMap<uint64_t, int>;
  const Census &censusOf(const Graph &G, NodeId Function);

  llvm::DenseMap<std::pair<const Graph *, NodeId>, std::unique_ptr<Census>>
      Known;
};

struct Event {
  /// Of all such events: "loops lose vector code".
  llvm::StringRef Theme;
  /// Of this one, to follow the function's name: "loses vector code in a loop".
  llvm::StringRef Words;
  /// Where in each body it shows best, or NoNode.
  Both<NodeId> Witness{NoNode, NoNode};
  /// The instructions whose changes are part of it, however small those are.
  Both<std::vector<NodeId>> Nodes;
};

/// A loop that gains or loses vector code, or is unrolled differently.
std::optional<Event> findLoopEvent(const BodyPair &Bodies,
                                   bool HasLargeRewrite);

/// A value that one side computes where the other has a phi of earlier results.
std::optional<Event> findRedundancyEvent(const BodyPair &Bodies,
                                         const Rewrite &R);

/// "12->30 instructions, 1->4 blocks, ..."
std::string sizesOf(const BodyPair &Bodies);

} // namespace irgate::triage
