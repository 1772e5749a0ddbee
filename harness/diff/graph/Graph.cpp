#include "irgate/harness/diff/graph/Graph.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace irgate::diff {

uint64_t hashText(StringRef Text) { return xxh3_64bits(Text); }

std::string hexDigits(uint64_t Hash) {
  return utohexstr(Hash, /*LowerCase=*/true, /*Width=*/16);
}

std::vector<NodeId> Graph::blocks(NodeId N) const {
  if (!Nodes[N].hasBody())
    return {};
  ArrayRef<NodeId> Body = edges(N).take_back(2);
  std::vector<NodeId> All{Body[0]};
  append_range(All, edges(Body[1]));
  return All;
}

NodeId Graph::whole(NodeId N) const {
  while (Nodes[N].Owner != NoNode)
    N = Nodes[N].Owner;
  return N;
}

uint64_t Graph::look(NodeId N) const {
  return Nodes[N].Key.empty() ? Shape[N] : hashText(Nodes[N].Key);
}

/// A shape sees a few references deep and no further. That ends cycles, and
/// keeps an edit from changing the shape of everything that leads to it.
void findShapes(Graph &G) {
  constexpr unsigned Depth = 3;
  size_t Count = G.Nodes.size();
  G.Shape.resize(Count);
  std::vector<uint64_t> Seen(Count);
  std::vector<Kind> Kinds(Count);
  std::vector<std::pair<NodeId, uint64_t>> Keys;
  for (NodeId N : G.ids()) {
    Kinds[N] = G[N].Is;
    G.Shape[N] = G[N].LabelHash;
    if (!G[N].Key.empty())
      Keys.emplace_back(N, hashText(G[N].Key));
  }

  for (unsigned Round = 0; Round < Depth; ++Round) {
    Seen.swap(G.Shape);
    for (auto [N, Hash] : Keys)
      Seen[N] = Hash;
    // Backwards, so that a node's parts are done before it, and cost no depth.
    for (NodeId N : reverse(G.ids())) {
      uint64_t Hash = G[N].LabelHash;
      for (NodeId To : G.edges(N)) {
        bool IsPart = Kinds[N] == Kind::Block || Kinds[To] == Kind::Set ||
                      (Kinds[N] == Kind::Function && G[To].Owner == N);
        Hash = Kinds[N] == Kind::Set
                   ? Hash + mix(0, G.Shape[To])
                   : mix(Hash, IsPart ? G.Shape[To] : Seen[To]);
      }
      G.Shape[N] = Hash;
    }
  }
}

} // namespace irgate::diff
