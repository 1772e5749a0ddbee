// The explanation: from a matching to findings, and from those to the changes
// and hunks of a Comparison.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/diff/match/Matching.h"

namespace irgate::diff {

/// A change that still knows its nodes, and favours neither side.
struct Finding {
  Both<NodeId> At;
  llvm::StringRef Property, Item;
  /// Nothing for a side that lacks the property.
  Both<std::optional<std::string>> Value;
  Both<std::string> Index;
  /// The symbol that an entry of llvm.used names.
  Both<NodeId> Subject{NoNode, NoNode};
  /// Whether the property stands in the attribute groups of the nodes.
  bool InGroup = false;
  /// Nodes that differ only in using or echoing what changed here.
  std::vector<Both<NodeId>> Followers;
  /// What the values stand for: all of the node, or else these pieces.
  bool IsWhole = false;
  Both<std::array<Span, 3>> Pieces;

  /// Sets Pieces to those of \p Facets.
  void standFor(const FacetPair &Facets);

  /// The side that names the place: the new one, if the node is there.
  Side side() const { return At[New] != NoNode ? New : Old; }
  void mirror();
};

/// Everything in which the matched graphs differ. There is nothing only if the
/// matching shows them to be the same.
std::vector<Finding> findDifferences(const Matching &M);

/// The findings at two matched nodes, or at a module's own node and NoNode.
/// Calls \p Follows, in place of a finding, with each block or instruction that
/// has no partner and explains a difference.
void compareNodes(const Matching &M, Both<NodeId> Nodes,
                  std::vector<Finding> &Into,
                  llvm::function_ref<void(Side, NodeId)> Follows);

/// The instructions of two matched blocks, in order. One that has moved or has
/// no partner stands beside NoNode.
std::vector<Both<NodeId>> lineUp(const Matching &M, Both<NodeId> Blocks);

/// \p Piece with the user's names. Metadata is spelled by its content.
/// \p Qualify adds what each name stands for, where the sides use one name for
/// different things.
std::string spell(const Graph &G, Span Piece, bool Qualify = false);

/// The attribute group of \p N, or NoNode.
NodeId groupOf(const Graph &G, NodeId N);

/// Drops the findings outside the symbols that \p Selects accepts.
void keepSelected(const Matching &M, std::vector<Finding> &Findings,
                  llvm::function_ref<bool(llvm::StringRef)> Selects);

std::vector<Change> makeChanges(const Matching &M,
                                llvm::ArrayRef<Finding> Findings);

/// Fills in the hunks of \p Result, which has the changes of \p Findings.
void makeHunks(const Matching &M, llvm::ArrayRef<Finding> Findings,
               unsigned Context, Comparison &Result);

} // namespace irgate::diff
