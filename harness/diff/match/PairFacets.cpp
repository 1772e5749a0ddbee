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
  void pairParameters(const Group &G, Alignment &Rows) const;
  bool pairElements(Both<const Facet *> Lists, const Both<std::string> &Path,
                    unsigned Depth);
  void add(FacetPair Pair, unsigned Depth);

  const Matching &M;
  size_t ChangedElements = 0;
};

} // namespace

static bool areLists(const FacetPair &Pair, unsigned Depth) {
  // Each level reads the text again.
  constexpr unsigned MostDepth = 8;
  const auto &[A, B] = Pair.Of;
  return A && B && A->Property == Prop::Initializer && Depth < MostDepth &&
         !bracketOf(A->Value.Text).empty() &&
         bracketOf(A->Value.Text) == bracketOf(B->Value.Text);
}

/// Pairs equal \p Keys place by place, unless insertions and removals make a
/// shorter story. \p PairSurest then pairs what it can, before the keys do.
static std::vector<Row>
shortestRows(const Both<std::vector<uint64_t>> &Keys,
             function_ref<void(Alignment &)> PairSurest) {
  auto Cost = [&](ArrayRef<Row> Rows) {
    return count_if(Rows, [&](Row R) {
      return R[Old] == Missing || R[New] == Missing ||
             Keys[Old][R[Old]] != Keys[New][R[New]];
    });
  };
  Alignment Plain(Keys[Old].size(), Keys[New].size()), Shifted = Plain;
  Plain.pairRest();
  std::vector<Row> Rows = Plain.rows();
  bool SameSize = Keys[Old].size() == Keys[New].size();
  if (SameSize && Cost(Rows) <= 2)
    return Rows;
  PairSurest(Shifted);
  Shifted.pairBy([&](Side S, uint32_t At) { return Keys[S][At]; });
  Shifted.pairRest();
  std::vector<Row> Others = Shifted.rows();
  return SameSize && Cost(Rows) <= Cost(Others) ? Rows : Others;
}

/// For each argument of \p Function, a hash of what its body does with it, and
/// with the variable that unoptimised code first stores it in.
static DenseMap<NodeId, uint64_t> hashUses(const Graph &G, NodeId Function) {
  DenseMap<NodeId, uint64_t> Uses;
  for (unsigned Depth = 0; Depth < 3; ++Depth) {
    DenseMap<NodeId, uint64_t> Further;
    Further.swap(Uses);
    for (NodeId Block : G.blocks(Function))
      for (NodeId User : G.edges(Block)) {
        if (G[User].Is == Kind::Record)
          continue;
        NodeId Next =
            G[User].Label.starts_with("store ") && G[User].EdgeCount > 1
                ? G.edges(User)[1]
                : User;
        for (NodeId Used : G.edges(User))
          Uses[Used] +=
              mix(G[User].LabelHash, Next == Used ? 0 : Further.lookup(Next));
      }
  }
  return Uses;
}

/// Which of several parameters of one type is the new one shows in their names
/// or, where they have none, in their uses.
void Pairer::pairParameters(const Group &G, Alignment &Rows) const {
  Rows.pairBy([&](Side S, uint32_t At) {
    NodeId Argument = G[S][At]->Defines;
    StringRef Name = Argument == NoNode ? "%0" : M[S][Argument].Name;
    return mix(key(S, *G[S][At]),
               isDigit(Name[1]) ? uint64_t(S) : hashText(Name));
  });
  Both<DenseMap<NodeId, uint64_t>> Uses;
  for (Side S : Sides)
    if (!G[S].empty() && G[S][0]->Defines != NoNode)
      Uses[S] = hashUses(M[S], M[S][G[S][0]->Defines].Owner);
  Rows.pairBy([&](Side S, uint32_t At) {
    NodeId Argument = G[S][At]->Defines;
    uint64_t Hash = Argument == NoNode ? 0 : Uses[S].lookup(Argument);
    return mix(key(S, *G[S][At]) + isResultPointer(*G[S][At]),
               Hash ? Hash : uint64_t(S));
  });
}

std::vector<Row> Pairer::inOrder(const Group &G) const {
  Both<std::vector<uint64_t>> Keys;
  for (Side S : Sides)
    for (const Facet *F : G[S])
      Keys[S].push_back(key(S, *F));
  return shortestRows(Keys, [&](Alignment &Rows) {
    bool SameSize = G[Old].size() == G[New].size();
    if (!SameSize && !G[Old].empty() && G[Old][0]->Defines != NoNode)
      pairParameters(G, Rows);
    Rows.pairBy([&](Side S, uint32_t At) {
      return mix(Keys[S][At], hashText(G[S][At]->Attributes.Text));
    });
    if (!SameSize)
      Rows.pairBy([&](Side S, uint32_t At) {
        return Keys[S][At] + isResultPointer(*G[S][At]);
      });
  });
}

/// A table may have millions of elements, so only those that may differ become
/// facets. Returns false once more than MostItemised are seen to differ.
bool Pairer::pairElements(Both<const Facet *> Lists,
                          const Both<std::string> &Path, unsigned Depth) {
  Both<Terms> Elements;
  Both<std::vector<uint64_t>> Keys;
  for (Side S : Sides) {
    Elements[S] = splitList(inside(Lists[S]->Value));
    for (Span Each : Elements[S])
      Keys[S].push_back(M.key(S, Each));
  }
  for (Row R : shortestRows(Keys, [](Alignment &) {})) {
    bool LookEqual =
        !is_contained(R, Missing) && Keys[Old][R[Old]] == Keys[New][R[New]];
    if (LookEqual && M.same(Elements[Old][R[Old]], Elements[New][R[New]]))
      continue;
    FacetPair Pair{{}, Path};
    for (Side S : Sides)
      if (R[S] != Missing) {
        FacetReader In(nullptr, Elements[S][R[S]]);
        Pair.Of[S] = In.takeOperand(Prop::Initializer);
        Pair.Index[S] += (Path[S].empty() ? "" : ".") + utostr(R[S]);
      }
    // Two lists count their own elements.
    ChangedElements += !LookEqual && !areLists(Pair, Depth + 1);
    add(std::move(Pair), Depth + 1);
    if (ChangedElements > MostItemised)
      return false;
  }
  return true;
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
    if (F.Property == Prop::Incoming)
      return M.key(S, {F.Value.Text, F.Value.Refs.drop_back()});
    // One entry of llvm.used does not turn into another, unless both are the
    // same private symbol, edited.
    bool Stays =
        F.Property == Prop::Used && any_of(F.Value.Refs, [&](NodeId N) {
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
  if (!Pair.Of[Old] || !Pair.Of[New])
    return Found.push_back(std::move(Pair));
  Facet A = *Pair.Of[Old], B = *Pair.Of[New];
  auto Settled = [](Span X, Span Y) {
    return X.Text == Y.Text && X.Refs.empty();
  };
  Both<std::string> Path = Pair.Index;

  if (areLists(Pair, Depth)) {
    // The elements spell out any type but a struct's name.
    if (is_contained({A.Type.Text, B.Type.Text}, StringRef(&TypeMark, 1)))
      Found.push_back(
          {{Facet{Prop::Type, "", A.Type}, Facet{Prop::Type, "", B.Type}},
           Path});
    size_t Known = Found.size();
    if (Settled(A.Value, B.Value) || pairElements({&A, &B}, Path, Depth) ||
        Depth > 0)
      return;
    Found.resize(Known);
    Pair.Of[Old]->Item = Pair.Of[New]->Item = ManyElements;
    return Found.push_back(std::move(Pair));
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

  for (const Group &G : make_second_range(Groups)) {
    const Facet &First = *G[G[Old].empty() ? New : Old].front();
    auto Place = First.Place;
    bool IsOnePair = G[Old].size() == 1 && G[New].size() == 1 &&
                     First.Property != Prop::Used;
    for (Row R : IsOnePair                   ? std::vector{Row{0, 0}}
                 : Place == Facet::Unordered ? inAnyOrder(G)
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
