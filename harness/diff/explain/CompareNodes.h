// What differs between two nodes that are each other's partner.
#pragma once

#include "irgate/harness/diff/explain/Finding.h"

namespace irgate::diff {

/// Adds the findings at two matched nodes, or at a module's own node and
/// NoNode. Where a difference is only that a node uses a block or an
/// instruction which has no partner, calls \p Follows with that one and adds no
/// finding.
void compareNodes(const Matching &M, Both<NodeId> Nodes,
                  std::vector<Finding> &Into,
                  llvm::function_ref<void(Side, NodeId)> Follows);

} // namespace irgate::diff
