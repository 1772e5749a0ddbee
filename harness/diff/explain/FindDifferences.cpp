// What comes, goes, moves or is renamed. CompareNodes.cpp has what changes.
//
// Types, comdats, metadata and attribute groups without a partner are not
// reported: whatever refers to them is.
#include "irgate/harness/diff/explain/CompareNodes.h"
#include "irgate/harness/diff/explain/Explanation.h"
#include "irgate/harness/diff/explain/Spell.h"
#include "irgate/harness/diff/match/Align.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringMap.h>

using namespace llvm;

namespace irgate::diff {

using Pair = Both<NodeId>;

static Pair alone(Side S, NodeId N) {
  return S == Old ? Pair{N, NoNode} : Pair{NoNode, N};
}

static Pair withPartner(const Matching &M, Side S, NodeId N) {
  Pair P = alone(S, N);
  P[other(S)] = M.Partner[S][N];
  return P;
}

/// The partners of the most nodes of the old block that keep their order. The
/// instructions are chosen first, so that debug records have no say in them.
static std::vector<NodeId> keepingOrder(const Matching &M, Pair Blocks) {
  auto Longest = [&](function_ref<bool(NodeId)> MayStay) {
    std::vector<NodeId> All, Rising;
    for (NodeId N : M[Old].edges(Blocks[Old]))
      if (NodeId There = M.Partner[Old][N];
          There != NoNode && M[New][There].Owner == Blocks[New] &&
          MayStay(There))
        All.push_back(There);
    for (uint32_t Index : longestRising(All))
      Rising.push_back(All[Index]);
    return Rising;
  };
  std::vector<NodeId> Code =
      Longest([&](NodeId N) { return !isDebugRecord(M[New], N); });
  size_t Next = 0;
  return Longest([&](NodeId N) {
    if (Next < Code.size() && Code[Next] == N)
      return ++Next, true;
    return isDebugRecord(M[New], N) && (Next == 0 || Code[Next - 1] < N) &&
           (Next == Code.size() || N < Code[Next]);
  });
}

std::vector<Pair> lineUp(const Matching &M, Pair Blocks) {
  ArrayRef<NodeId> A = M[Old].edges(Blocks[Old]), B = M[New].edges(Blocks[New]);
  std::vector<Pair> Rows;
  Pair Next{A.front(), B.front()};
  auto Reach = [&](Pair To) {
    for (Side S : Sides)
      while (Next[S] < To[S])
        Rows.push_back(alone(S, Next[S]++));
  };
  for (NodeId N : keepingOrder(M, Blocks)) {
    Reach(withPartner(M, New, N));
    Rows.push_back({Next[Old]++, Next[New]++});
  }
  Reach({A.back() + 1, B.back() + 1});
  return Rows;
}

namespace {

class Finder {
public:
  explicit Finder(const Matching &M) : M(M) {}
  std::vector<Finding> run() &&;

private:
  void whole(Side S, NodeId N, PropertyName Property, std::string Text);
  void comeOrGo(Side S, NodeId N);
  void comparePair(Pair P);
  void compareSymbols(Pair P);
  void compareSections(Pair P);
  void compareBodies(Pair Functions);
  void compareBlocks(Pair Blocks);
  void unpaired(Side S, NodeId N);
  void dropEchoesOfRenames();

  const Matching &M;
  std::vector<Finding> Found;
  /// The finding of each block and instruction that has no partner.
  Both<DenseMap<NodeId, size_t>> FindingOf;
  std::vector<std::tuple<Side, NodeId, Pair>> Followers;
};

} // namespace

void Finder::whole(Side S, NodeId N, PropertyName Property, std::string Text) {
  FindingOf[S][N] = Found.size();
  Found.push_back({.At = alone(S, N), .Property = Property, .IsWhole = true});
  Found.back().Value[S] = std::move(Text);
}

void Finder::comeOrGo(Side S, NodeId N) {
  const Node &Each = M[S][N];
  bool ListsUsed = Each.Is == Kind::Variable && Each.Key.ends_with(".used") &&
                   Each.EdgeCount && M[S][M[S].edges(N)[0]].Is == Kind::Set;
  if (Each.isSymbol() && !ListsUsed)
    whole(S, N, Prop::Symbol, Each.Name.str());
  else if (Each.isTopLevel() && Each.Is != Kind::Section)
    compareNodes(M, alone(S, N), Found, {});
}

void Finder::comparePair(Pair P) {
  compareNodes(M, P, Found,
               [&](Side S, NodeId N) { Followers.emplace_back(S, N, P); });
}

/// An instruction that is not in line with a partner.
void Finder::unpaired(Side S, NodeId N) {
  const Graph &G = M[S];
  bool IsRecord = G[N].Is == Kind::Record;
  if (!M.isMatched(S, N)) {
    // The jump between the halves of a block that is split belongs to the half
    // that is new.
    NodeId Last = M[other(S)].edges(M.Partner[S][G[N].Owner]).back();
    if (G[N].Label.starts_with("br label") && M.isMatched(other(S), Last) &&
        G[M.Partner[other(S)][Last]].Owner == G.edges(N)[0] &&
        !M.isMatched(S, G.edges(N)[0]))
      Followers.emplace_back(S, G.edges(N)[0], alone(S, N));
    else
      whole(S, N, IsRecord ? Prop::DebugRecord : Prop::Instruction,
            spell(G, {G[N].Label, G.edges(N)}));
    return;
  }
  Pair P = withPartner(M, S, N);
  if (NodeId There = M[other(S)][P[other(S)]].Owner;
      !M.isMatched(other(S), There)) {
    Followers.emplace_back(other(S), There, P);
  } else if (S == New) {
    Found.push_back(IsRecord ? Finding{P, Prop::DebugRecord, RecordPosition}
                             : Finding{P, Prop::Position});
    for (Side Each : Sides) {
      NodeId Block = M[Each][P[Each]].Owner;
      Found.back().Value[Each] = "%" + M[Each][Block].Name.str() + " #" +
                                 std::to_string(P[Each] - Block - 1);
    }
  }
}

void Finder::compareBlocks(Pair Blocks) {
  for (Pair Row : lineUp(M, Blocks)) {
    for (Side S : Sides)
      if (Row[other(S)] == NoNode)
        unpaired(S, Row[S]);
    if (Row[New] != NoNode && M.isMatched(New, Row[New]))
      comparePair(withPartner(M, New, Row[New]));
  }
}

void Finder::compareBodies(Pair Functions) {
  Both<std::vector<NodeId>> Blocks{M[Old].blocks(Functions[Old]),
                                   M[New].blocks(Functions[New])};
  if (Pair Entries{Blocks[Old][0], Blocks[New][0]};
      M.isMatched(Old, Entries[Old]) && M.isMatched(New, Entries[New]) &&
      M.Partner[Old][Entries[Old]] != Entries[New])
    Found.push_back({withPartner(M, New, Entries[New]),
                     Prop::Entry,
                     "",
                     {"%" + M[Old][Entries[Old]].Name.str(),
                      "%" + M[New][Entries[New]].Name.str()}});
  for (Side S : Sides)
    for (NodeId Block : Blocks[S]) {
      if (M.isMatched(S, Block)) {
        if (S == New)
          compareBlocks(withPartner(M, New, Block));
        continue;
      }
      whole(S, Block, Prop::Block, "%" + M[S][Block].Name.str());
      for (NodeId N : M[S].edges(Block))
        if (S == New && M.isMatched(New, N))
          comparePair(withPartner(M, New, N));
    }
}

void Finder::compareSymbols(Pair P) {
  const Node &A = M[Old][P[Old]], &B = M[New][P[New]];
  if (A.Key != B.Key && A.Name != B.Name)
    Found.push_back({P, Prop::Name, "", {A.Name.str(), B.Name.str()}});
  comparePair(P);
  if (A.hasBody() && B.hasBody())
    compareBodies(P);
}

void Finder::compareSections(Pair P) {
  Both<std::vector<NodeId>> Staying;
  for (Side S : Sides) {
    ArrayRef<NodeId> Others = M[other(S)].edges(P[other(S)]);
    DenseSet<NodeId> There(Others.begin(), Others.end());
    for (NodeId N : M[S].edges(P[S]))
      if (M.isMatched(S, N) && There.contains(M.Partner[S][N]))
        Staying[S].push_back(N);
  }
  for (auto [A, B] : zip_equal(Staying[Old], Staying[New]))
    if (M.Partner[Old][A] != B) {
      auto Name = [&](Side S, NodeId N) {
        return spell(M[S], {StringRef(&ValueMark, 1), N}, /*Qualify=*/true);
      };
      Found.push_back({.At = P,
                       .Property = Prop::SectionOrder,
                       .Item = M[New][P[New]].Name.trim('"'),
                       .Value = {Name(Old, A), Name(New, B)},
                       .IsWhole = true});
      return;
    }
}

/// A symbol's comdat and its name in debug info are renamed with it.
void Finder::dropEchoesOfRenames() {
  auto Names = [](const Finding &F) {
    return plainName(*F.Value[Old]) + '\0' + plainName(*F.Value[New]);
  };
  auto IsSymbol = [&](const Finding &F) {
    return M[New][F.At[New]].isSymbol();
  };
  StringMap<Finding *> Renames;
  for (Finding &F : Found)
    if (F.Property == Prop::Name && IsSymbol(F))
      Renames[Names(F)] = &F;
  for (Finding &F : Found)
    if ((F.Property == Prop::Name ||
         (F.Property == Prop::Field && F.Item == "linkageName")) &&
        F.Value[Old] && F.Value[New] && !IsSymbol(F))
      if (Finding *Rename = Renames.lookup(Names(F)))
        Rename->Followers.push_back(std::exchange(F.At, {NoNode, NoNode}));
  erase_if(Found, [](const Finding &F) { return F.At[F.side()] == NoNode; });
}

std::vector<Finding> Finder::run() && {
  for (Side S : Sides)
    for (NodeId N : M[S].ids()) {
      const Node &Each = M[S][N];
      if (Each.isPart())
        continue;
      Pair P = withPartner(M, S, N);
      if (!M.isMatched(S, N))
        comeOrGo(S, N);
      else if (S == Old && M.Partner[New][P[New]] == N)
        continue;
      else if (Each.Is == Kind::Section)
        compareSections(P);
      else if (Each.isSymbol() || Each.Is == Kind::Comdat)
        compareSymbols(P);
      else
        comparePair(P);
    }

  for (auto [S, N, Follower] : Followers) {
    if (!FindingOf[S].contains(N))
      N = M[S][N].Owner;
    std::vector<Pair> &All = Found[FindingOf[S].at(N)].Followers;
    if (All.empty() || All.back() != Follower)
      All.push_back(Follower);
  }
  dropEchoesOfRenames();
  return std::move(Found);
}

std::vector<Finding> findDifferences(const Matching &M) {
  return Finder(M).run();
}

} // namespace irgate::diff
