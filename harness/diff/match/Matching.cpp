#include "irgate/harness/diff/match/Matching.h"

using namespace llvm;

namespace irgate::diff {

Matching::Matching(Both<const Graph *> Graphs) : Graphs(Graphs) {
  for (Side S : Sides)
    Partner[S].assign(Graphs[S]->Nodes.size(), NoNode);
}

void Matching::link(Both<NodeId> Pair) {
  for (Side S : Sides)
    if (!isMatched(S, Pair[S]))
      Partner[S][Pair[S]] = Pair[other(S)];
}

void Matching::mirror() {
  std::swap(Graphs[Old], Graphs[New]);
  std::swap(Partner[Old], Partner[New]);
}

bool matchesBackwards(const Graph &A, const Graph &B) {
  auto Fingerprint = [](const Graph &G) {
    uint64_t Sum = 0;
    for (NodeId N : G.ids())
      Sum += G.Shape[N];
    return std::pair(Sum, StringRef(G.Printed));
  };
  return Fingerprint(B) < Fingerprint(A);
}

bool Matching::sameTarget(NodeId A, NodeId B) const {
  if (Partner[Old][A] == B || Partner[New][B] == A)
    return true;
  // These are never matched: they are part of what refers to them.
  Kind Is = (*Graphs[Old])[A].Is;
  return (Is == Kind::Attributes || Is == Kind::Set || Is == Kind::Entry) &&
         Is == (*Graphs[New])[B].Is &&
         same(Graphs[Old]->span(A), Graphs[New]->span(B));
}

bool Matching::same(Span A, Span B) const {
  return A.Text == B.Text &&
         std::equal(A.Refs.begin(), A.Refs.end(), B.Refs.begin(), B.Refs.end(),
                    [&](NodeId X, NodeId Y) { return sameTarget(X, Y); });
}

uint64_t Matching::key(Side S, Span Piece) const {
  uint64_t Hash = hashText(Piece.Text);
  for (NodeId N : Piece.Refs) {
    if (!isMatched(S, N)) {
      Hash = mix(Hash, Graphs[S]->look(N));
      continue;
    }
    // Through the partner's partner, on which nodes that became one agree.
    NodeId There = Partner[S][N];
    Hash = mix(Hash, S == Old ? Partner[New][There] : There);
  }
  return Hash;
}

} // namespace irgate::diff
