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
  /// Whether the graphs would be matched backwards, were it not for debug info.
  bool PrefersMirror = false;

  const Graph &operator[](Side S) const { return *Graphs[S]; }
  bool isMatched(Side S, NodeId N) const { return Partner[S][N] != NoNode; }
  bool isFree(Both<NodeId> Pair) const {
    return !isMatched(Old, Pair[Old]) && !isMatched(New, Pair[New]);
  }
  void link(Both<NodeId> Pair);
  /// Swaps the old side with the new.
  void mirror();

  /// Whether an edge to \p A says the same as an edge to \p B.
  bool sameTarget(NodeId A, NodeId B) const;
  bool same(Span A, Span B) const;
  /// A hash of \p Piece that can be compared across the sides. It takes a node
  /// that has no partner yet by its name or its shape.
  uint64_t key(Side S, Span Piece) const;
};

/// Matching breaks ties in favour of one side. Each pair of modules is matched
/// the same way round, so that swapping them mirrors the changes.
bool matchesBackwards(const Graph &A, const Graph &B);

/// Matches two graphs. MatchModules.cpp has the method.
Matching match(Both<const Graph *> Graphs);

/// Matches the blocks and instructions of two functions with bodies.
/// If they are not nearly the same, \p MatchCode may match all but their debug
/// records, and returns whether it has.
void matchBodies(Matching &M, Both<NodeId> Functions,
                 llvm::function_ref<bool()> MatchCode = {});

/// An initializer with more changed elements than this is one change, and so
/// are more changes of one kind to the debug info of a module.
constexpr size_t MostItemised = 100;
/// The Item of an initializer that differs in more elements than that.
constexpr llvm::StringRef ManyElements = "table";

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
