// Equal ends are paired first. A small middle gets a longest common
// subsequence. A large one is cut at the keys that occur once on each side, as
// in patience diff. Myers's algorithm, which LLVM has, is quadratic when much
// differs.
#include "irgate/harness/diff/match/Align.h"

#include <llvm/ADT/DenseMap.h>

using namespace llvm;

namespace irgate::diff {

using Pair = Alignment::Pair;
using Gap = Alignment::Gap;

std::vector<uint32_t> longestRising(ArrayRef<uint32_t> Values) {
  std::vector<uint32_t> Ends, Before(Values.size());
  for (auto [Index, Value] : enumerate(Values)) {
    auto At = partition_point(
        Ends, [&, Value = Value](uint32_t End) { return Values[End] < Value; });
    Before[Index] = At == Ends.begin() ? 0 : At[-1];
    if (At == Ends.end())
      Ends.push_back(Index);
    else
      *At = Index;
  }
  for (size_t At = Ends.size(); At > 1; --At)
    Ends[At - 2] = Before[Ends[At - 1]];
  return Ends;
}

std::vector<Pair> pairEqual(ArrayRef<uint64_t> OldKeys,
                            ArrayRef<uint64_t> NewKeys, bool OnlyUnique) {
  if (OldKeys.empty() || NewKeys.empty())
    return {};
  struct Chain {
    uint32_t Head = Alignment::Missing;
    bool Repeats = false, Seen = false;
  };
  // DenseMap keeps the two largest keys for itself.
  DenseMap<uint64_t, Chain> Chains(NewKeys.size());
  std::vector<uint32_t> Next(NewKeys.size());
  for (uint32_t At : reverse(seq<uint32_t>(NewKeys.size()))) {
    Chain &C = Chains[NewKeys[At] >> 1];
    C.Repeats = C.Head != Alignment::Missing;
    Next[At] = std::exchange(C.Head, At);
  }
  std::vector<Chain *> ChainOf(OldKeys.size());
  for (auto [At, Key] : enumerate(OldKeys))
    if (auto Found = Chains.find(Key >> 1); Found != Chains.end()) {
      ChainOf[At] = &Found->second;
      Found->second.Repeats |= std::exchange(Found->second.Seen, true);
    }

  std::vector<Pair> Pairs;
  for (auto [At, C] : enumerate(ChainOf))
    if (C && C->Head != Alignment::Missing && !(OnlyUnique && C->Repeats))
      Pairs.push_back({uint32_t(At), std::exchange(C->Head, Next[C->Head])});
  return Pairs;
}

namespace {

class Aligner {
public:
  Aligner(Both<ArrayRef<uint64_t>> Keys, Pair Offset, std::vector<Pair> &Found)
      : Keys(Keys), Offset(Offset), Found(Found) {}

  void align(Gap G, unsigned Depth) {
    constexpr uint64_t MostCells = 1 << 16;
    constexpr unsigned MostDepth = 8;
    auto Open = [&] { return G.size(Old) && G.size(New); };
    while (Open() && Keys[Old][G.Begin[Old]] == Keys[New][G.Begin[New]])
      add(G.Begin[Old]++, G.Begin[New]++);
    while (Open() && Keys[Old][G.End[Old] - 1] == Keys[New][G.End[New] - 1])
      add(--G.End[Old], --G.End[New]);
    if (!Open())
      return;
    if (uint64_t(G.size(Old)) * G.size(New) <= MostCells)
      alignExactly(G);
    else if (Depth == MostDepth || !cutAtUniqueKeys(G, Depth))
      alignGreedily(G);
  }

private:
  void add(uint32_t A, uint32_t B) {
    Found.push_back({Offset[Old] + A, Offset[New] + B});
  }
  ArrayRef<uint64_t> keys(const Gap &G, Side S) const {
    return Keys[S].slice(G.Begin[S], G.size(S));
  }

  void alignExactly(Gap G) {
    ArrayRef<uint64_t> A = keys(G, Old), B = keys(G, New);
    std::vector<uint16_t> Table((A.size() + 1) * (B.size() + 1));
    auto Best = [&](size_t I, size_t J) -> uint16_t & {
      return Table[I * (B.size() + 1) + J];
    };
    for (size_t I = A.size(); I--;)
      for (size_t J = B.size(); J--;)
        Best(I, J) = A[I] == B[J] ? Best(I + 1, J + 1) + 1
                                  : std::max(Best(I + 1, J), Best(I, J + 1));
    for (size_t I = 0, J = 0; I < A.size() && J < B.size();) {
      if (A[I] == B[J])
        add(G.Begin[Old] + I++, G.Begin[New] + J++);
      else if (Best(I + 1, J + 1) == Best(I, J))
        ++I, ++J;
      else
        ++(Best(I + 1, J) >= Best(I, J + 1) ? I : J);
    }
  }

  bool cutAtUniqueKeys(Gap G, unsigned Depth) {
    std::vector<Pair> Unique = pairEqual(keys(G, Old), keys(G, New), true);
    std::vector<uint32_t> Places;
    Places.reserve(Unique.size());
    for (Pair P : Unique)
      Places.push_back(P[New]);
    Pair From = G.Begin;
    for (uint32_t Index : longestRising(Places)) {
      Pair Cut{G.Begin[Old] + Unique[Index][Old], G.Begin[New] + Places[Index]};
      align({From, Cut}, Depth + 1);
      add(Cut[Old], Cut[New]);
      From = {Cut[Old] + 1, Cut[New] + 1};
    }
    if (!Unique.empty())
      align({From, G.End}, Depth + 1);
    return !Unique.empty();
  }

  /// For long runs of repeated keys: after a difference, goes on at the nearest
  /// place where the sides agree again.
  void alignGreedily(Gap G) {
    constexpr uint32_t Reach = 16;
    auto Agree = [&](uint32_t I, uint32_t J) {
      return I < G.End[Old] && J < G.End[New] && Keys[Old][I] == Keys[New][J];
    };
    for (auto [I, J] = G.Begin; I < G.End[Old] && J < G.End[New]; ++I, ++J) {
      for (uint32_t Skip = 1; Skip <= Reach && !Agree(I, J); ++Skip) {
        if (Agree(I + Skip, J + Skip) && Agree(I + Skip + 1, J + Skip + 1))
          break;
        if (Agree(I + Skip, J))
          I += Skip;
        else if (Agree(I, J + Skip))
          J += Skip;
      }
      if (Agree(I, J))
        add(I, J);
    }
  }

  Both<ArrayRef<uint64_t>> Keys;
  Pair Offset;
  std::vector<Pair> &Found;
};

} // namespace

std::vector<Gap> Alignment::gaps() const {
  std::vector<Gap> All;
  Pair From{0, 0};
  auto Reach = [&](Pair To) {
    if (From[Old] < To[Old] && From[New] < To[New])
      All.push_back({From, To});
    From = {To[Old] + 1, To[New] + 1};
  };
  for_each(Pairs, Reach);
  Reach(Size);
  return All;
}

void Alignment::pairBy(function_ref<uint64_t(Side, uint32_t)> Key) {
  size_t Known = Pairs.size();
  for (Gap G : gaps()) {
    Both<std::vector<uint64_t>> Keys;
    for (Side S : Sides)
      for (uint32_t At : seq(G.Begin[S], G.End[S]))
        Keys[S].push_back(Key(S, At));
    Aligner({Keys[Old], Keys[New]}, G.Begin, Pairs)
        .align({{0, 0}, {G.size(Old), G.size(New)}}, 0);
  }
  if (Pairs.size() > Known)
    sort(Pairs);
}

void Alignment::pairRest() {
  pairBy([](Side, uint32_t) { return 0; });
}

std::vector<Pair> Alignment::rows() const {
  std::vector<Pair> Rows;
  Pair Next{0, 0};
  auto Reach = [&](Pair To) {
    while (Next[Old] < To[Old])
      Rows.push_back({Next[Old]++, Missing});
    while (Next[New] < To[New])
      Rows.push_back({Missing, Next[New]++});
  };
  for (Pair P : Pairs) {
    Reach(P);
    Rows.push_back({Next[Old]++, Next[New]++});
  }
  Reach(Size);
  return Rows;
}

std::vector<bool> withContext(size_t Count, function_ref<bool(size_t)> Differs,
                              unsigned Context) {
  std::vector<bool> Shown(Count);
  size_t Done = 0;
  for (size_t At : seq(Count))
    if (Differs(At))
      for (Done = std::max(Done, At - std::min<size_t>(At, Context));
           Done < std::min(Count, At + Context + 1); ++Done)
        Shown[Done] = true;
  return Shown;
}

std::string lineDiff(Both<ArrayRef<StringRef>> Lines, const Alignment &Lined,
                     unsigned Context) {
  std::vector<Pair> Rows = Lined.rows();
  auto Differs = [&](size_t At) {
    return is_contained(Rows[At], Alignment::Missing);
  };
  std::vector<bool> Shown = withContext(Rows.size(), Differs, Context);
  std::string Text;
  for (auto [At, Row] : enumerate(Rows)) {
    Side S = Row[New] == Alignment::Missing ? Old : New;
    if (Shown[At])
      (Text += Differs(At) ? "-+"[S] : ' ').append(Lines[S][Row[S]]) += '\n';
    else if (At == 0 || Shown[At - 1])
      Text += " ...\n";
  }
  return Text;
}

} // namespace irgate::diff
