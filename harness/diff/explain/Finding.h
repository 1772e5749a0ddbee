// One difference between two matched graphs.
#pragma once

#include "irgate/harness/diff/match/Matching.h"

namespace irgate::diff {

/// The Item of a list that has the same members in another order.
constexpr llvm::StringRef OtherSpelling = "spelling";
/// The Item of a debug record that has moved.
constexpr llvm::StringRef RecordPosition = "position";

/// A finding refers to the nodes of both graphs, so whoever reads it can look
/// at everything around it. It says the same when its sides are swapped.
struct Finding {
  Both<NodeId> At;
  PropertyName Property;
  llvm::StringRef Item;
  /// Nothing for a side that lacks the property.
  Both<std::optional<std::string>> Value;
  Both<std::string> Index;
  /// The symbol that an entry of llvm.used names.
  Both<NodeId> Subject{NoNode, NoNode};
  /// Whether the property stands in the attribute groups of the nodes.
  bool InGroup = false;
  /// Nodes that differ only because they use or repeat what changed here.
  std::vector<Both<NodeId>> Followers;
  /// Whether the whole node differs. If not, Pieces has what does.
  bool IsWhole = false;
  /// The type, the attributes and the value of the facet that differs.
  Both<std::array<Span, 3>> Pieces;
  /// Further findings of the same kind, for which this one stands as well.
  std::vector<Finding> Merged;

  /// Sets Pieces to those of \p Facets.
  void standFor(const FacetPair &Facets);
  Span type(Side S) const { return Pieces[S][0]; }
  Span attributes(Side S) const { return Pieces[S][1]; }
  Span value(Side S) const { return Pieces[S][2]; }

  /// The side that names the place: the new one, if the node is there.
  Side side() const { return At[New] != NoNode ? New : Old; }
  /// Swaps the old side with the new.
  void mirror();
};

} // namespace irgate::diff
