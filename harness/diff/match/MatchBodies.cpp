// Most bodies are unchanged, or have one edit and the same outline, and are
// matched place by place. In the others, blocks whose content is unique are
// matched first, and the matching spreads from them along the control flow, to
// the most similar pair each time. Then instructions are lined up within
// blocks, and those that are left may have moved.
#include "irgate/harness/diff/match/Align.h"
#include "irgate/harness/diff/match/Body.h"
#include "irgate/harness/diff/match/Matching.h"

#include <llvm/ADT/DenseMap.h>

#include <queue>

using namespace llvm;

namespace irgate::diff {

using Pair = Both<NodeId>;
using Lists = Both<std::vector<NodeId>>;

/// A hash of where the edges of \p N lead, in the terms of the old side.
static uint64_t hashEdges(const Matching &M, Side S, NodeId N) {
  const Graph &G = M[S];
  uint64_t Hash = G[N].LabelHash;
  for (NodeId To : G.edges(N)) {
    uint64_t Target = G[To].Is >= Kind::Set ? hashEdges(M, S, To)
                      : !G[To].isPart()     ? G.look(To)
                      : S == Old            ? To
                                            : M.Partner[New][To];
    Hash = G[N].Is == Kind::Set ? Hash + Target : mix(Hash, Target);
  }
  return Hash;
}

/// Matches \p Blocks place by place if at most \p MostEdits instructions then
/// differ.
static bool matchInOrder(Matching &M, const Lists &Blocks, unsigned MostEdits) {
  auto Parts = [&](auto Visit) {
    return all_of(zip_equal(Blocks[Old], Blocks[New]), [&](auto Two) {
      auto [A, B] = Two;
      return M[Old][A].EdgeCount == M[New][B].EdgeCount &&
             all_of(seq(M[Old][A].EdgeCount + 1), [&, A = A, B = B](NodeId At) {
               return Visit(A + At, B + At);
             });
    });
  };
  if (Blocks[Old].size() != Blocks[New].size() ||
      !Parts([&](NodeId A, NodeId B) { return M[Old][A].Is == M[New][B].Is; }))
    return false;
  Parts([&](NodeId A, NodeId B) { return M.link({A, B}), true; });
  unsigned Edits = 0;
  if (Parts([&](NodeId A, NodeId B) {
        Edits += M[Old][A].Is != Kind::Block &&
                 hashEdges(M, Old, A) != hashEdges(M, New, B);
        return Edits <= MostEdits;
      }))
    return true;
  Parts([&](NodeId A, NodeId B) {
    M.Partner[Old][A] = M.Partner[New][B] = NoNode;
    return true;
  });
  return false;
}

/// A key that no other node of either side has.
static uint64_t ownKey(Side S, NodeId N) { return mix(mix(0, S), N); }

/// Hashes take an argument by its position and a symbol by its name. That fails
/// where a parameter is inserted, and where a rule gives several symbols one
/// name. Such nodes then get a key that each shares only with its partner.
static Both<Body> bodiesOf(const Matching &M, Pair Functions) {
  Both<Body::NodeKeys> Keys;
  bool NeedsKeys = false;
  for (Side S : Sides) {
    const Graph &G = M[S];
    DenseMap<StringRef, NodeId> ByName;
    auto Add = [&](NodeId N) {
      NodeId There = M.Partner[S][N];
      if (G[N].Is == Kind::Argument)
        NeedsKeys |= There != NoNode && G[N].Label != M[other(S)][There].Label;
      else if (G[N].isSymbol() && !G[N].Key.empty())
        NeedsKeys |= ByName.try_emplace(G[N].Key, N).first->second != N;
      else
        return;
      // A symbol may yet find its partner by this body.
      if (There != NoNode || !G[N].isSymbol())
        Keys[S][N] =
            There == NoNode ? ownKey(S, N) : ownKey(Old, S == Old ? N : There);
    };
    for (NodeId Block : G.blocks(Functions[S]))
      for (NodeId User : G.edges(Block))
        for_each(G.edges(User), Add);
  }
  auto Of = [&](Side S) {
    return Body(M[S], Functions[S], NeedsKeys ? Keys[S] : Body::NodeKeys());
  };
  return {Of(Old), Of(New)};
}

namespace {

class BodyMatcher {
public:
  BodyMatcher(Matching &M, Pair Functions)
      : M(M), Bodies(bodiesOf(M, Functions)) {}
  void matchBlocks();
  void matchInstructions();
  void matchRecords();

private:
  std::vector<Pair> pairFree(const Lists &Among, Detail Level, bool OnlyUnique);
  double likeness(Pair Blocks);
  void propose(Pair Blocks, double Bonus, double Least = 0);
  void proposeAmong(ArrayRef<NodeId> A, ArrayRef<NodeId> B, bool InOrder);
  void spreadFrom(ArrayRef<Pair> Blocks);
  void matchMoved(bool OnlyRecords);

  Matching &M;
  Both<Body> Bodies;
  DenseMap<std::pair<NodeId, NodeId>, double> Likenesses;
  std::priority_queue<std::tuple<double, NodeId, NodeId>> Candidates;
};

} // namespace

/// Pairs the free blocks, or instructions, that have the same hash.
std::vector<Pair> BodyMatcher::pairFree(const Lists &Among, Detail Level,
                                        bool OnlyUnique) {
  Lists Free;
  Both<std::vector<uint64_t>> Keys;
  for (Side S : Sides)
    copy_if(Among[S], std::back_inserter(Free[S]),
            [&](NodeId N) { return !M.isMatched(S, N); });
  if (Free[Old].empty() || Free[New].empty())
    return {};
  for (Side S : Sides)
    for (NodeId N : Free[S])
      Keys[S].push_back(M[S][N].Is == Kind::Block
                            ? Bodies[S].hashBlock(N, Level)
                            : Bodies[S].hashInstruction(N, Level));
  std::vector<Pair> Pairs = pairEqual(Keys[Old], Keys[New], OnlyUnique);
  for (Pair &P : Pairs)
    P = {Free[Old][P[Old]], Free[New][P[New]]};
  return Pairs;
}

/// From 0 to 1.
double BodyMatcher::likeness(Pair Blocks) {
  ArrayRef<uint64_t> A = Bodies[Old].contents(Blocks[Old]),
                     B = Bodies[New].contents(Blocks[New]);
  size_t Total = A.size() + B.size(), Shared = 0;
  if (A.size() > B.size())
    std::swap(A, B);
  for (uint64_t Hash : A) {
    B = {lower_bound(B, Hash), B.end()};
    if (!B.empty() && B.front() == Hash) {
      ++Shared;
      B = B.drop_front();
    }
  }
  return 2.0 * Shared / Total;
}

void BodyMatcher::propose(Pair Blocks, double Bonus, double Least) {
  if (!M.isFree(Blocks))
    return;
  auto [Known, IsNew] = Likenesses.try_emplace({Blocks[Old], Blocks[New]});
  if (IsNew)
    Known->second = likeness(Blocks);
  if (Known->second >= Least)
    Candidates.emplace(Known->second + Bonus, ~Blocks[Old], ~Blocks[New]);
}

void BodyMatcher::proposeAmong(ArrayRef<NodeId> A, ArrayRef<NodeId> B,
                               bool InOrder) {
  constexpr double InPlace = 0.01, Similar = 0.5;
  constexpr size_t Few = 3;
  Lists Free{A.vec(), B.vec()};
  for (Side S : Sides)
    erase_if(Free[S], [&](NodeId N) { return M.isMatched(S, N); });
  if (InOrder && A.size() == B.size())
    for (auto [X, Y] : zip_equal(A, B))
      propose({X, Y}, InPlace);
  if (InOrder || Free[Old].size() == Free[New].size())
    for (auto [X, Y] : zip(Free[Old], Free[New]))
      propose({X, Y}, 0, InOrder || Free[Old].size() == 1 ? 0 : Similar);

  if (Free[Old].size() > Few || Free[New].size() > Few) {
    for (Detail Level : {Detail::Shape, Detail::Core})
      for (Pair P : pairFree(Free, Level, false))
        propose(P, InPlace / 2, Similar);
    return;
  }
  // The edges may have changed places, or a block may have come between.
  auto Beyond = [&](Side S, NodeId Block) {
    return InOrder ? Bodies[S].successors(Block).take_front(Few)
                   : ArrayRef<NodeId>();
  };
  for (NodeId X : Free[Old])
    for (NodeId Y : Free[New]) {
      propose({X, Y}, 0, Similar);
      for (NodeId Next : Beyond(Old, X))
        propose({Next, Y}, -InPlace, Similar);
      for (NodeId Next : Beyond(New, Y))
        propose({X, Next}, -InPlace, Similar);
    }
}

void BodyMatcher::spreadFrom(ArrayRef<Pair> Blocks) {
  auto Around = [&](Pair P) {
    proposeAmong(Bodies[Old].successors(P[Old]), Bodies[New].successors(P[New]),
                 true);
    proposeAmong(Bodies[Old].predecessors(P[Old]),
                 Bodies[New].predecessors(P[New]), false);
  };
  for (Pair P : Blocks)
    M.link(P);
  for_each(Blocks, Around);
  while (!Candidates.empty()) {
    auto [Likeness, NotOld, NotNew] = Candidates.top();
    Candidates.pop();
    if (Pair P{~NotOld, ~NotNew}; M.isFree(P)) {
      M.link(P);
      Around(P);
    }
  }
}

void BodyMatcher::matchBlocks() {
  Lists All{Bodies[Old].Blocks, Bodies[New].Blocks};
  if (All[Old].size() == 1 && All[New].size() == 1)
    return M.link({All[Old][0], All[New][0]});
  std::vector<Pair> Anchors;
  for (Detail Level : {Detail::Shape, Detail::Label, Detail::Core})
    for (Pair P : pairFree(All, Level, true))
      // Any two blocks that only jump have the same labels.
      if (Level == Detail::Shape || M[Old][P[Old]].EdgeCount > 2) {
        M.link(P);
        Anchors.push_back(P);
      }
  proposeAmong(All[Old].front(), All[New].front(), true);
  spreadFrom(Anchors);
  // Blocks that no path reaches: first those at which dead code begins.
  Lists Dead{Bodies[Old].deadBlocks(), Bodies[New].deadBlocks()};
  for (Side S : Sides)
    erase_if(All[S],
             [&](NodeId N) { return !Bodies[S].predecessors(N).empty(); });
  for (const Lists *Among : {&All, &Dead})
    for (Detail Level : {Detail::Shape, Detail::Label, Detail::Opcode})
      spreadFrom(pairFree(*Among, Level, false));
}

void BodyMatcher::matchMoved(bool OnlyRecords) {
  Lists All;
  for (Side S : Sides)
    for (NodeId Block : Bodies[S].Blocks)
      copy_if(M[S].edges(Block), std::back_inserter(All[S]),
              [&](NodeId N) { return !OnlyRecords || isDebugRecord(M[S], N); });
  for (Detail Level : {Detail::Context, Detail::Shape, Detail::Label})
    for (Pair P : pairFree(All, Level, Level == Detail::Label)) {
      Pair Blocks{M[Old][P[Old]].Owner, M[New][P[New]].Owner};
      // A terminator moves only when its block is split, or joined to another.
      bool Ends = M[Old].edges(Blocks[Old]).back() == P[Old];
      unsigned Staying =
          M.isMatched(Old, Blocks[Old]) + M.isMatched(New, Blocks[New]);
      if (Staying == 1 || (Staying == 2 && !Ends))
        M.link(P);
    }
}

void BodyMatcher::matchInstructions() {
  std::vector<std::pair<Pair, Alignment>> Lined;
  for (NodeId Block : Bodies[Old].Blocks)
    if (NodeId There = M.Partner[Old][Block]; There != NoNode)
      Lined.push_back(
          {{Block, There}, {M[Old][Block].EdgeCount, M[New][There].EdgeCount}});
  auto LineUp = [&](std::initializer_list<Detail> Levels) {
    for (auto &Each : Lined) {
      auto &[Blocks, Rows] = Each;
      for (Detail Level : Levels)
        Rows.pairBy([&](Side S, uint32_t At) {
          NodeId N = Each.first[S] + 1 + At;
          return M.isMatched(S, N) ? mix(1, S)
                                   : Bodies[S].hashInstruction(N, Level);
        });
      for (auto [A, B] : Rows.pairs())
        M.link({Blocks[Old] + 1 + A, Blocks[New] + 1 + B});
    }
  };
  LineUp({Detail::Context, Detail::Shape, Detail::Label});
  matchMoved(/*OnlyRecords=*/false);
  LineUp({Detail::Core, Detail::Callee, Detail::Opcode});

  // What stands alone in the place of another has changed its opcode.
  for (auto &[Blocks, Rows] : Lined) {
    Pair Last{M[Old].edges(Blocks[Old]).back(),
              M[New].edges(Blocks[New]).back()};
    if (M.isFree(Last))
      M.link(Last);
    for (Alignment::Gap G : Rows.gaps()) {
      Pair P{Blocks[Old] + 1 + G.Begin[Old], Blocks[New] + 1 + G.Begin[New]};
      const Node &A = M[Old][P[Old]], &B = M[New][P[New]];
      if (G.size(Old) == 1 && G.size(New) == 1 && M.isFree(P) && A.Is == B.Is &&
          A.Name.empty() == B.Name.empty())
        M.link(P);
    }
  }
}

/// Lines up the debug records between instructions that are already matched.
void BodyMatcher::matchRecords() {
  for (NodeId Block : Bodies[Old].Blocks) {
    Pair Blocks{Block, M.Partner[Old][Block]};
    if (Blocks[New] == NoNode)
      continue;
    Alignment Rows(M[Old][Block].EdgeCount, M[New][Blocks[New]].EdgeCount);
    Rows.pairBy([&](Side S, uint32_t At) {
      NodeId N = Blocks[S] + 1 + At;
      return M.isMatched(S, N) ? ownKey(Old, S == Old ? N : M.Partner[New][N])
                               : ownKey(S, N);
    });
    for (Detail Level : {Detail::Shape, Detail::Label, Detail::Callee})
      Rows.pairBy([&](Side S, uint32_t At) {
        NodeId N = Blocks[S] + 1 + At;
        return isDebugRecord(M[S], N) ? Bodies[S].hashInstruction(N, Level)
                                      : ownKey(S, N);
      });
    for (auto [A, B] : Rows.pairs())
      M.link({Blocks[Old] + 1 + A, Blocks[New] + 1 + B});
  }
  matchMoved(/*OnlyRecords=*/true);
}

void matchBodies(Matching &M, Pair Functions, function_ref<bool()> MatchCode) {
  Lists AsWritten{M[Old].blocks(Functions[Old]), M[New].blocks(Functions[New])};
  if (matchInOrder(M, AsWritten, 0))
    return;
  Lists Canonical = AsWritten;
  for (Side S : Sides)
    sort(drop_begin(Canonical[S]),
         [&](NodeId A, NodeId B) { return M[S].Rank[A] < M[S].Rank[B]; });
  if (matchInOrder(M, Canonical, 0) || matchInOrder(M, AsWritten, 1) ||
      matchInOrder(M, Canonical, 1))
    return;
  BodyMatcher Matcher(M, Functions);
  if (MatchCode && MatchCode())
    return Matcher.matchRecords();
  Matcher.matchBlocks();
  Matcher.matchInstructions();
}

} // namespace irgate::diff
