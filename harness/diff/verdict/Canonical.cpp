// Nodes whose names count come first, sorted. The rest are numbered as edges
// lead to them, which settles nearly all. What is left is used by nothing, or
// only through a Set: dead blocks, unused private symbols, a phi's pairs. Those
// are told apart by their content and by how they are connected.
#include "irgate/harness/diff/verdict/Canonical.h"
#include "irgate/harness/diff/verdict/Refine.h"

using namespace llvm;

namespace irgate::diff {

static constexpr uint32_t Unranked = ~uint32_t(0);

static void append(Graph &G, NodeId N) {
  G.Rank[N] = G.Order.size();
  G.Order.push_back(N);
}

static void rankNamed(Graph &G) {
  std::vector<NodeId> Named;
  for (NodeId N : G.ids())
    if (!G[N].Key.empty())
      Named.push_back(N);
  auto Name = [&](NodeId N) { return std::pair(G[N].Is, G[N].Key); };
  sort(Named, [&](NodeId A, NodeId B) { return Name(A) < Name(B); });
  // Rewriting can give several symbols one name, which then orders nothing.
  for (auto [At, N] : enumerate(Named))
    if ((At == 0 || Name(Named[At - 1]) != Name(N)) &&
        (At + 1 == Named.size() || Name(Named[At + 1]) != Name(N)))
      append(G, N);
}

static void rankReachable(Graph &G) {
  for (size_t Next = 0; Next < G.Order.size(); ++Next)
    if (NodeId N = G.Order[Next]; G[N].Is != Kind::Set)
      for (NodeId To : G.edges(N))
        if (G.Rank[To] == Unranked)
          append(G, To);
}

static void rankRest(Graph &G) {
  std::vector<NodeId> Rest;
  std::vector<uint32_t> Index(G.Nodes.size());
  std::vector<uint64_t> Colours;
  for (NodeId N : G.ids())
    if (G.Rank[N] == Unranked) {
      Index[N] = Rest.size();
      Rest.push_back(N);
      Colours.push_back(mix(G[N].LabelHash, hashText(G[N].Key)));
    }
  if (Rest.empty())
    return;

  std::vector<Link> Links;
  for (NodeId N : G.ids()) {
    bool IsSet = G[N].Is == Kind::Set, IsRanked = G.Rank[N] != Unranked;
    if (IsRanked && !IsSet)
      continue;
    for (auto [At, To] : enumerate(G.edges(N))) {
      uint32_t Place = IsSet ? 0 : At + 1;
      if (IsRanked && G.Rank[To] == Unranked)
        Colours[Index[To]] += mix(~uint64_t(0), G.Rank[N]);
      else if (!IsRanked && G.Rank[To] != Unranked)
        Colours[Index[N]] += mix(mix(0, Place), G.Rank[To]);
      else if (!IsRanked)
        Links.push_back({Index[N], Index[To], Place});
    }
  }
  for (uint32_t Each : orderByRefinement(std::move(Colours), Links))
    append(G, Rest[Each]);
}

void canonicalize(Graph &G) {
  G.Rank.assign(G.Nodes.size(), Unranked);
  G.Order.reserve(G.Nodes.size());
  rankNamed(G);
  rankReachable(G);
  rankRest(G);
}

static SmallVector<uint32_t, 16> rankedEdges(const Graph &G, NodeId N) {
  SmallVector<uint32_t, 16> Ranks;
  for (NodeId To : G.edges(N))
    Ranks.push_back(G.Rank[To]);
  if (G[N].Is == Kind::Set)
    sort(Ranks);
  return Ranks;
}

bool sameGraph(const Graph &A, const Graph &B) {
  if (A.Nodes.size() != B.Nodes.size() || A.Edges.size() != B.Edges.size())
    return false;
  return all_of(A.ids(), [&](NodeId X) {
    NodeId Y = B.Order[A.Rank[X]];
    return A[X].Is == B[Y].Is && A[X].Key == B[Y].Key &&
           A[X].Label == B[Y].Label && rankedEdges(A, X) == rankedEdges(B, Y);
  });
}

std::vector<std::string> canonicalText(const Graph &G) {
  std::vector<std::string> Lines;
  auto Name = [](uint32_t Rank) { return "^" + std::to_string(Rank); };
  for (NodeId N : G.Order) {
    std::string &Line = Lines.emplace_back(Name(G.Rank[N]) + " = ");
    if (!G[N].Key.empty())
      Line += G[N].Key.str() + " ";
    SmallVector<uint32_t, 16> Ranks = rankedEdges(G, N);
    size_t Next = 0;
    for (char C : G[N].Label)
      Line += isMark(C) ? Name(Ranks[Next++]) : std::string(1, C);
    for (uint32_t Rank : drop_begin(Ranks, Next))
      Line += " " + Name(Rank);
  }
  return Lines;
}

} // namespace irgate::diff
