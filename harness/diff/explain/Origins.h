// Where a metadata node is used, and what for.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"

namespace irgate::diff {

class Origins {
public:
  explicit Origins(const Graph &G);

  /// The nearest symbol, flag or named metadata that leads to \p Metadata.
  NodeId userOf(NodeId Metadata) const { return G.whole(Of[Metadata].User); }
  /// As in Change::Role.
  std::string roleOf(NodeId Metadata) const;

private:
  /// The edge from outside metadata with which the way to a node begins.
  struct Origin {
    NodeId User = NoNode, Target = NoNode;
    bool IsDebug = false;
  };

  const Graph &G;
  std::vector<Origin> Of;
};

} // namespace irgate::diff
