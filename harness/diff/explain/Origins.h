// Where a metadata node is used, and what for.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"

namespace irgate::diff {

/// Whether \p N is a metadata node of a class of debug info.
bool isDebugNode(const Node &N);

class Origins {
public:
  explicit Origins(const Graph &G);

  /// The nearest symbol, flag or named metadata that leads to \p Metadata.
  NodeId userOf(NodeId Metadata) const { return G.whole(Of[Metadata].User); }
  /// As in Change::Role.
  std::string roleOf(NodeId Metadata) const;

private:
  /// The first edge on the way to a node: from User, which is not metadata, to
  /// Target, which is.
  struct Origin {
    NodeId User = NoNode, Target = NoNode;
    bool IsDebug = false;
  };

  const Graph &G;
  std::vector<Origin> Of;
};

} // namespace irgate::diff
