#include "irgate/harness/diff/match/Align.h"
#include "irgate/harness/diff/match/Matching.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {
namespace {

using Row = Alignment::Pair;
using Group = Both<SmallVector<const Facet *, 2>>;
constexpr uint32_t Missing = Alignment::Missing;

class Pairer {
public:
  explicit Pairer(const Matching &M) : M(M) {}
  void pair(const Both<Facets> &All, const Both<std::string> &Path,
            unsigned Depth);

  std::vector<FacetPair> Found;

private:
  uint64_t key(Side S, const Facet &F) const {
    // The type of a value that has a name is told where it is defined.
    return F.Value.Text.size() == 1 && !F.Value.Refs.empty()
               ? M.key(S, F.Value)
               : mix(M.key(S, F.Type), M.key(S, F.Value));
  }
  std::vector<Row> inOrder(const Group &G) const;
  std::vector<Row> inAnyOrder(const Group &G) const;
  void add(FacetPair Pair, unsigned Depth);

  const Matching &M;
};

} // namespace

/// Place by place, unless insertions and removals make a shorter story.
std::vector<Row> Pairer::inOrder(const Group &G) const {
  Both<std::vector<uint64_t>> Keys;
  for (Side S : Sides)
    for (const Facet *F : G[S])
      Keys[S].push_back(key(S, *F));
  auto Cost = [&](ArrayRef<Row> Rows) {
    return count_if(Rows, [&](Row R) {
      return R[Old] == Missing || R[New] == Missing ||
             Keys[Old][R[Old]] != Keys[New][R[New]];
    });
  };
  Alignment Plain(G[Old].size(), G[New].size()), Shifted = Plain;
  Plain.pairRest();
  std::vector<Row> Rows = Plain.rows();
  bool SameSize = G[Old].size() == G[New].size();
  if (SameSize && Cost(Rows) <= 2)
    return Rows;

  // Names tell which of several parameters of one type is the new one.
  if (!SameSize && !G[Old].empty() && G[Old][0]->Defines != NoNode)
    Shifted.pairBy([&](Side S, uint32_t At) {
      NodeId Argument = G[S][At]->Defines;
      StringRef Name = Argument == NoNode ? "%0" : M[S][Argument].Name;
      return mix(Keys[S][At], isDigit(Name[1]) ? uint64_t(S) : hashText(Name));
    });
  Shifted.pairBy([&](Side S, uint32_t At) {
    return mix(Keys[S][At], hashText(G[S][At]->Attributes.Text));
  });
  Shifted.pairBy([&](Side S, uint32_t At) { return Keys[S][At]; });
  Shifted.pairRest();
  std::vector<Row> Others = Shifted.rows();
  return SameSize && Cost(Rows) <= Cost(Others) ? Rows : Others;
}

std::vector<Row> Pairer::inAnyOrder(const Group &G) const {
  Both<std::vector<uint32_t>> Left;
  for (Side S : Sides)
    append_range(Left[S], seq<uint32_t>(G[S].size()));
  std::vector<Row> Rows;
  auto PairBy = [&](function_ref<uint64_t(Side, const Facet &)> Key) {
    Both<std::vector<uint64_t>> Keys;
    for (Side S : Sides)
      for (uint32_t At : Left[S])
        Keys[S].push_back(Key(S, *G[S][At]));
    for (Row R : pairEqual(Keys[Old], Keys[New], /*OnlyUnique=*/false))
      Rows.push_back({std::exchange(Left[Old][R[Old]], Missing),
                      std::exchange(Left[New][R[New]], Missing)});
    for (Side S : Sides)
      erase(Left[S], Missing);
  };

  PairBy([&](Side S, const Facet &F) { return key(S, F); });
  PairBy([&](Side S, const Facet &F) {
    return M.key(S, {"", F.Value.Refs.take_back()});
  });
  PairBy([&](Side S, const Facet &F) {
    if (F.Property == "incoming")
      return M.key(S, {F.Value.Text, F.Value.Refs.drop_back()});
    // One entry of llvm.used does not turn into another, unless both are the
    // same private symbol, edited.
    bool Stays = F.Property == "used" && any_of(F.Value.Refs, [&](NodeId N) {
                   return M.isMatched(S, N) || !M[S][N].Key.empty();
                 });
    return Stays ? mix(1, S) : 0;
  });
  for (uint32_t At : Left[Old])
    Rows.push_back({At, Missing});
  for (uint32_t At : Left[New])
    Rows.push_back({Missing, At});
  return Rows;
}

void Pairer::add(FacetPair Pair, unsigned Depth) {
  // Each level reads the text again.
  constexpr unsigned MostDepth = 8;
  if (!Pair.Of[Old] || !Pair.Of[New])
    return Found.push_back(std::move(Pair));
  Facet A = *Pair.Of[Old], B = *Pair.Of[New];
  auto Settled = [](Span X, Span Y) {
    return X.Text == Y.Text && X.Refs.empty();
  };
  Both<std::string> Path = Pair.Index;

  if (A.Property == "initializer" && Depth < MostDepth &&
      !bracketOf(A.Value.Text).empty() &&
      bracketOf(A.Value.Text) == bracketOf(B.Value.Text)) {
    // The elements spell out any type but a struct's name.
    if (is_contained({A.Type.Text, B.Type.Text}, StringRef(&TypeMark, 1)))
      Found.push_back(
          {{Facet{"type", "", A.Type}, Facet{"type", "", B.Type}}, Path});
    if (!Settled(A.Value, B.Value))
      pair({elementsOf(A), elementsOf(B)}, Path, Depth + 1);
    return;
  }
  if (!Settled(A.Value, B.Value) || !Settled(A.Type, B.Type) ||
      A.Defines != NoNode)
    Found.push_back(std::move(Pair));
  if (!Settled(A.Attributes, B.Attributes))
    pair({attributesOf(A), attributesOf(B)}, Path, Depth + 1);
}

void Pairer::pair(const Both<Facets> &All, const Both<std::string> &Path,
                  unsigned Depth) {
  SmallMapVector<std::pair<StringRef, StringRef>, Group, 8> Groups;
  for (Side S : Sides)
    for (const Facet &F : All[S])
      Groups[{F.Property, F.Item}][S].push_back(&F);

  for (const auto &[Name, G] : Groups) {
    auto Place = G[G[Old].empty() ? New : Old].front()->Place;
    bool OneEach = G[Old].size() == 1 && G[New].size() == 1;
    for (Row R : OneEach &&Name.first != "used" ? std::vector{Row{0, 0}}
                 : Place == Facet::Unordered    ? inAnyOrder(G)
                                                : inOrder(G)) {
      FacetPair Pair{{}, Path};
      for (Side S : Sides) {
        if (R[S] == Missing)
          continue;
        Pair.Of[S] = *G[S][R[S]];
        if (Place == Facet::Listed)
          Pair.Index[S] += (Path[S].empty() ? "" : ".") + utostr(R[S]);
      }
      add(std::move(Pair), Depth);
    }
  }
}

std::vector<FacetPair> pairFacets(const Matching &M, Both<NodeId> Nodes) {
  Pairer P(M);
  P.pair({facetsOf(M[Old], Nodes[Old]), facetsOf(M[New], Nodes[New])}, {}, 0);
  return std::move(P.Found);
}

} // namespace irgate::diff
