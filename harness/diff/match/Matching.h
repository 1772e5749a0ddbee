// Which node of one graph is which of the other. Any matching gives a complete
// explanation; a good one gives a short one.
#pragma once

#include "irgate/harness/diff/facets/Facet.h"

#include <optional>

namespace irgate::diff {

struct Matching {
  explicit Matching(Both<const Graph *> Graphs);

  Both<const Graph *> Graphs;
  /// One to one, but for metadata that is not distinct: an edit can make such a
  /// node equal to another, and then the two have one partner.
  Both<std::vector<NodeId>> Partner;

  const Graph &operator[](Side S) const { return *Graphs[S]; }
  bool isMatched(Side S, NodeId N) const { return Partner[S][N] != NoNode; }
  bool isFree(Both<NodeId> Pair) const {
    return !isMatched(Old, Pair[Old]) && !isMatched(New, Pair[New]);
  }
  void link(Both<NodeId> Pair);

  /// Whether an edge to \p A says the same as an edge to \p B.
  bool sameTarget(NodeId A, NodeId B) const;
  bool same(Span A, Span B) const;
  /// A hash that is equal for two sides' spans that are the same, and likely to
  /// be for those that will turn out to be.
  uint64_t key(Side S, Span Piece) const;
};

/// Matches two graphs. MatchModules.cpp has the method.
Matching match(Both<const Graph *> Graphs);

/// Matches the blocks and instructions of two functions with bodies.
void matchBodies(Matching &M, Both<NodeId> Functions);

/// A facet of each side, or of one.
struct FacetPair {
  Both<std::optional<Facet>> Of;
  /// Its place in a list, on each side: "2", "1.0.3".
  Both<std::string> Index;

  const Facet &either() const { return Of[New] ? *Of[New] : *Of[Old]; }
};

/// Lines up the facets of two nodes, either of which may be NoNode, down to the
/// attributes of parameters and the elements of initializers. Pairs with equal
/// text and no edges are left out.
std::vector<FacetPair> pairFacets(const Matching &M, Both<NodeId> Nodes);

} // namespace irgate::diff
