// The hash that tells a change from every other. The other fields of a record
// cannot do that: they are cut short, and say "function added" of any body.
#pragma once

#include "irgate/harness/diff/explain/Explanation.h"

#include <llvm/ADT/DenseMap.h>

namespace irgate::diff {

class Fingerprinter {
public:
  explicit Fingerprinter(const Matching &M) : M(M) {}

  /// As in Change::Fingerprint.
  uint64_t of(const Finding &F);

private:
  uint64_t name(Side S, NodeId N) const;
  uint64_t identity(Side S, NodeId N);
  uint64_t hash(Side S, Span Piece);
  uint64_t content(NodeId N);
  uint64_t context(NodeId N);
  bool isUntold(NodeId N) const;
  void findClusters();
  void findContexts();

  const Matching &M;
  /// These are all for nodes of the new side.
  llvm::DenseMap<NodeId, uint64_t> Contents;
  std::vector<uint64_t> Clusters;
  /// For a symbol in a section, the one before it. For a metadata node that
  /// shares its partner, its users.
  std::optional<llvm::DenseMap<NodeId, uint64_t>> Contexts;
};

} // namespace irgate::diff
