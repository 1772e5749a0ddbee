// Nodes with the same name are matched first, then those whose shape is unique
// on both sides. Every matched pair votes for the pairs that its edges lead to,
// and the likeliest candidate is taken each time, so an edited node is matched
// by those that refer to it. Symbols that are left over may have been renamed.
#include "irgate/harness/diff/match/Align.h"
#include "irgate/harness/diff/match/WithoutDebugInfo.h"

#include <llvm/ADT/DenseMap.h>

#include <queue>

using namespace llvm;

namespace irgate::diff {
namespace {

using Pair = Both<NodeId>;

class ModuleMatcher {
public:
  explicit ModuleMatcher(Both<const Graph *> Graphs) : M(Graphs) {}
  Matching run() &&;

private:
  /// Matches the free nodes among \p Among for which \p Key is the same.
  void matchBy(const Both<std::vector<NodeId>> &Among, bool OnlyUnique,
               function_ref<uint64_t(Side, NodeId)> Key);
  void matchRenamed(Both<std::vector<NodeId>> Symbols);
  void accept(Pair P);
  void follow(Pair P);
  bool looksAlike(Span A, Span B) const;
  void vote(ArrayRef<NodeId> A, ArrayRef<NodeId> B);
  void vote(Pair P);
  bool isAcceptable(Pair P, unsigned Count);
  void settle();
  uint64_t bodyHash(Side S, NodeId N);

  Matching M;
  WithoutDebugInfo Plain;
  std::vector<Pair> Unfollowed;
  DenseMap<std::pair<NodeId, NodeId>, unsigned> Votes;
  /// The most alike pair is on top; of those, the one with the most votes, and
  /// then the earliest.
  std::priority_queue<std::tuple<unsigned, unsigned, NodeId, NodeId>>
      Candidates;
  Both<DenseMap<NodeId, uint64_t>> BodyHashes;
};

} // namespace

static bool isUniqued(const Node &N) {
  return N.Is == Kind::Metadata && !N.Label.starts_with("distinct ");
}

static bool isDeclaration(const Node &N) {
  return N.Label.starts_with("declare") || N.Label.starts_with("extern");
}

/// A hash of all the labels of a symbol and its body, whatever they refer to.
uint64_t ModuleMatcher::bodyHash(Side S, NodeId N) {
  auto [Entry, IsNew] = BodyHashes[S].try_emplace(N, M[S][N].LabelHash);
  if (IsNew)
    for (NodeId Block : M[S].blocks(N)) {
      uint64_t Hash = 0;
      for (NodeId Each : M[S].edges(Block))
        Hash = mix(Hash, M[S][Each].LabelHash);
      Entry->second += Hash;
    }
  return Entry->second;
}

void ModuleMatcher::accept(Pair P) {
  M.link(P);
  Unfollowed.push_back(P);
}

void ModuleMatcher::matchBy(const Both<std::vector<NodeId>> &Among,
                            bool OnlyUnique,
                            function_ref<uint64_t(Side, NodeId)> Key) {
  Both<std::vector<NodeId>> Free;
  Both<std::vector<uint64_t>> Keys;
  for (Side S : Sides)
    copy_if(Among[S], std::back_inserter(Free[S]),
            [&](NodeId N) { return !M.isMatched(S, N); });
  if (Free[Old].empty() || Free[New].empty())
    return;
  for (Side S : Sides)
    for (NodeId N : Free[S])
      Keys[S].push_back(Key(S, N));
  for (auto [A, B] : pairEqual(Keys[Old], Keys[New], OnlyUnique))
    accept({Free[Old][A], Free[New][B]});
}

void ModuleMatcher::vote(Pair P) {
  if (M.isMatched(Old, P[Old]) && M.isMatched(New, P[New]))
    return;
  const Node &A = M[Old][P[Old]], &B = M[New][P[New]];
  if (A.Is != B.Is)
    return;
  if (A.Is == Kind::Attributes || A.Is == Kind::Set || A.Is == Kind::Entry)
    return vote(M[Old].edges(P[Old]), M[New].edges(P[New]));
  if (A.isPart())
    return;
  bool SameShape = M[Old].Shape[P[Old]] == M[New].Shape[P[New]];
  if (SameShape && isUniqued(A) && M.isFree(P))
    return accept(P);
  unsigned Likeness = SameShape + (A.LabelHash == B.LabelHash);
  Candidates.emplace(M.isFree(P) ? 1 + Likeness : 0, ++Votes[{P[Old], P[New]}],
                     ~P[Old], ~P[New]);
}

void ModuleMatcher::vote(ArrayRef<NodeId> A, ArrayRef<NodeId> B) {
  if (A.size() == B.size()) {
    for (auto [X, Y] : zip_equal(A, B))
      vote({X, Y});
    return;
  }
  Alignment Refs(A.size(), B.size());
  Refs.pairBy([&](Side S, uint32_t At) {
    return M.key(S, {"", (S == Old ? A : B)[At]});
  });
  Refs.pairRest();
  for (auto [X, Y] : Refs.pairs())
    vote({A[X], B[Y]});
}

/// Whether edges can be taken place by place, without a look at the facets.
bool ModuleMatcher::looksAlike(Span A, Span B) const {
  auto Alike = [&](NodeId X, NodeId Y) {
    if (M.Partner[Old][X] == Y)
      return true;
    if (Kind Is = M[Old][X].Is; Is == Kind::Set || Is == Kind::Entry)
      return looksAlike(M[Old].span(X), M[New].span(Y));
    return M.isFree({X, Y}) && M[Old].look(X) == M[New].look(Y);
  };
  return A.Text == B.Text && std::equal(A.Refs.begin(), A.Refs.end(),
                                        B.Refs.begin(), B.Refs.end(), Alike);
}

void ModuleMatcher::follow(Pair P) {
  Span A = M[Old].span(P[Old]), B = M[New].span(P[New]);
  bool HaveBodies = M[Old][P[Old]].hasBody() && M[New][P[New]].hasBody();
  if (HaveBodies && A.Text == B.Text)
    for (auto [X, Y] : zip_equal(A.Refs, B.Refs))
      if (M[Old][X].Is == Kind::Argument && M[New][Y].Is == Kind::Argument)
        M.link({X, Y});

  if (looksAlike(A, B))
    vote(A.Refs, B.Refs);
  else
    for (const auto &[Of, Index] : pairFacets(M, P)) {
      if (!Of[Old] || !Of[New])
        continue;
      vote(Of[Old]->Type.Refs, Of[New]->Type.Refs);
      vote(Of[Old]->Value.Refs, Of[New]->Value.Refs);
      if (Pair Arguments{Of[Old]->Defines, Of[New]->Defines};
          !is_contained(Arguments, NoNode) && M.isFree(Arguments))
        M.link(Arguments);
    }

  if (!HaveBodies)
    return;
  matchBodies(M, P, [&] { return Plain.matchCode(M, P); });
  for (NodeId Block : M[Old].blocks(P[Old]))
    for (NodeId Each : M[Old].edges(Block))
      if (M.isMatched(Old, Each))
        follow({Each, M.Partner[Old][Each]});
}

bool ModuleMatcher::isAcceptable(Pair P, unsigned Count) {
  const Node &A = M[Old][P[Old]], &B = M[New][P[New]];
  if (A.Is == Kind::Metadata && opcodeOf(A) != opcodeOf(B))
    return false;
  // A node may share a partner where an edit has made two nodes equal, or split
  // one. That pays only if several edges lead there: one edge is one change.
  if (!M.isFree(P))
    return isUniqued(A) && isUniqued(B) &&
           !(M.isMatched(Old, P[Old]) && M.isMatched(New, P[New])) &&
           M[Old].Shape[P[Old]] != M[New].Shape[P[New]] &&
           (Count > 1 || opcodeOf(A) == "DILocation");
  if (!A.isSymbol() || A.Key == B.Key || A.Name == B.Name)
    return true;
  return !A.Key.starts_with("@llvm.") && !B.Key.starts_with("@llvm.") &&
         bodyHash(Old, P[Old]) == bodyHash(New, P[New]);
}

void ModuleMatcher::settle() {
  for (size_t Next = 0; Next < Unfollowed.size() || !Candidates.empty();) {
    if (Next < Unfollowed.size()) {
      follow(Unfollowed[Next++]);
      continue;
    }
    auto [Likeness, Count, NotOld, NotNew] = Candidates.top();
    Candidates.pop();
    Pair P{~NotOld, ~NotNew};
    if (Likeness > 0 && !M.isFree(P))
      Candidates.emplace(0, Count, NotOld, NotNew);
    else if (isAcceptable(P, Count))
      accept(P);
  }
  Unfollowed.clear();
}

void ModuleMatcher::matchRenamed(Both<std::vector<NodeId>> Symbols) {
  for (Side S : Sides)
    erase_if(Symbols[S], [&](NodeId N) {
      return M.isMatched(S, N) || !M[S][N].isSymbol() ||
             M[S][N].Key.starts_with("@llvm.");
    });
  if (Symbols[Old].empty() || Symbols[New].empty())
    return;
  // Declarations have too little to be known by, so their users decide.
  for (Side S : Sides) {
    std::vector<bool> Used(M[S].Nodes.size());
    for (NodeId To : M[S].Edges)
      Used[To] = true;
    erase_if(Symbols[S],
             [&](NodeId N) { return Used[N] && isDeclaration(M[S][N]); });
  }
  matchBy(Symbols, true, [&](Side S, NodeId N) { return M[S].Shape[N]; });
  matchBy(Symbols, true, [&](Side S, NodeId N) { return bodyHash(S, N); });
  settle();
  matchBy(Symbols, false, [&](Side S, NodeId N) { return M[S].Shape[N]; });
  settle();
}

Matching ModuleMatcher::run() && {
  Both<std::vector<NodeId>> Named, Nameless, TopLevel;
  for (Side S : Sides) {
    for (NodeId N : M[S].ids()) {
      const Node &Each = M[S][N];
      if (!Each.Key.empty())
        Named[S].push_back(N);
      else if (Each.isSymbol() || Each.Is == Kind::Metadata)
        Nameless[S].push_back(N);
      if (Each.isTopLevel())
        TopLevel[S].push_back(N);
    }
    sort(TopLevel[S],
         [&](NodeId A, NodeId B) { return M[S].Rank[A] < M[S].Rank[B]; });
  }
  auto Name = [&](Side S, NodeId N) {
    const Node &Each = M[S][N];
    return mix(hashText(Each.Key.empty() ? Each.Name : Each.Key),
               uint64_t(Each.isSymbol() ? Kind::Variable : Each.Is));
  };
  auto Shape = [&](Side S, NodeId N) {
    return mix(M[S].Shape[N], M[S].look(N)) + M[S].Shape[N];
  };

  matchBy(Named, true, Name);
  matchBy(Named, true, Shape);
  matchBy(Nameless, true, Shape);
  settle();
  // Among symbols that look alike, even a name that is noise is a hint.
  matchBy(TopLevel, false,
          [&](Side S, NodeId N) { return mix(Shape(S, N), Name(S, N)); });
  matchBy(TopLevel, false, Shape);
  settle();
  matchBy(TopLevel, false, Name);
  settle();
  matchRenamed(std::move(TopLevel));
  return std::move(M);
}

Matching match(Both<const Graph *> Graphs) {
  return ModuleMatcher(Graphs).run();
}

} // namespace irgate::diff
