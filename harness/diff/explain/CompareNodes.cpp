// Each pair of facets that differs is a finding. Then findings that are one
// edit are made one.
#include "irgate/harness/diff/explain/CompareNodes.h"
#include "irgate/harness/diff/explain/Spell.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

using namespace llvm;

namespace irgate::diff {
namespace {

using Pair = Both<NodeId>;

class NodeComparer {
public:
  NodeComparer(const Matching &M, Pair Nodes,
               function_ref<void(Side, NodeId)> Follows)
      : M(M), Nodes(Nodes), Follows(Follows), Is(either().Is) {}
  std::vector<Finding> run() &&;

private:
  const Node &either() const {
    return Nodes[New] != NoNode ? M[New][Nodes[New]] : M[Old][Nodes[Old]];
  }
  bool hasBoth() const { return !is_contained(Nodes, NoNode); }
  StringRef label(Side S) const { return M[S][Nodes[S]].Label; }
  void addWhole(PropertyName Property, StringRef Item = {});
  bool compareKinds(std::vector<FacetPair> &Pairs);
  bool isSame(const FacetPair &P);
  bool follows(const FacetPair &P);
  void add(const FacetPair &P);
  void addFeatures(const FacetPair &P);
  void mergeSwap(ArrayRef<FacetPair> Differing);
  void mergeAlternatives();
  void mergeFastMath();
  void mergeOtherCallee();
  void dropImplied(ArrayRef<FacetPair> Differing);
  bool isLayoutReordered() const;

  const Matching &M;
  Pair Nodes;
  function_ref<void(Side, NodeId)> Follows;
  Kind Is;
  std::vector<Finding> Found;
  /// Whether the labels differ for a reason that is told elsewhere.
  bool ToldElsewhere = false;
};

} // namespace

void NodeComparer::addWhole(PropertyName Property, StringRef Item) {
  Found.push_back(
      {.At = Nodes, .Property = Property, .Item = Item, .IsWhole = true});
  for (Side S : Sides)
    if (Nodes[S] != NoNode)
      Found.back().Value[S] = spell(M[S], M[S].span(Nodes[S]));
}

/// Whether the nodes are so unlike that one finding has to say it all.
bool NodeComparer::compareKinds(std::vector<FacetPair> &Pairs) {
  const Node &A = M[Old][Nodes[Old]], &B = M[New][Nodes[New]];
  if (A.Is != B.Is) {
    addWhole(Prop::Kind);
    return true;
  }
  if (!A.isPart() || opcodeOf(A) == opcodeOf(B))
    return false;
  PropertyName Property = Is == Kind::Record ? Prop::DebugRecord : Prop::Opcode;
  if (A.Label.split(opcodeOf(A)) == B.Label.split(opcodeOf(B))) {
    Found.push_back(
        {Nodes, Property, "", {opcodeOf(A).str(), opcodeOf(B).str()}});
  } else {
    addWhole(Property);
    erase_if(Pairs, [](const FacetPair &P) {
      return P.either().Property != Prop::Attachment || !P.Of[Old] ||
             !P.Of[New];
    });
  }
  return false;
}

static bool isNamedValue(const Facet &F) {
  return F.Value.Text == StringRef(&ValueMark, 1);
}

bool NodeComparer::isSame(const FacetPair &P) {
  if (!P.Of[Old] || !P.Of[New])
    return false;
  const Facet &A = *P.Of[Old], &B = *P.Of[New];
  if (!M.same(A.Value, B.Value) ||
      (A.Defines != NoNode && B.Defines != NoNode &&
       !M.sameTarget(A.Defines, B.Defines)))
    return false;
  if (M.same(A.Type, B.Type))
    return true;
  // A value has the type that it was defined with.
  return isNamedValue(A) && Is != Kind::Flag && (ToldElsewhere = true);
}

/// Whether \p P differs only in that it uses what has come or gone.
bool NodeComparer::follows(const FacetPair &P) {
  if (Is != Kind::Instruction && Is != Kind::Record)
    return false;
  SmallVector<std::pair<Side, NodeId>> Causes;
  auto Blame = [&](Side S, NodeId N, Kind Wanted) {
    // A block of another function comes or goes with its own.
    bool Guilty = M[S][N].Is == Wanted && !M.isMatched(S, N) &&
                  M[S].whole(N) == M[S].whole(Nodes[S]);
    if (Guilty)
      Causes.emplace_back(S, N);
    return Guilty;
  };
  bool Paired = P.Of[Old] && P.Of[New];
  for (Side S : Sides)
    if (P.Of[S])
      for (NodeId N : P.Of[S]->Value.Refs)
        Blame(S, N, Paired ? Kind::Instruction : Kind::Block);
  if (Causes.empty() && Paired &&
      P.Of[Old]->Value.Text == P.Of[New]->Value.Text)
    for (auto [A, B] : zip_equal(P.Of[Old]->Value.Refs, P.Of[New]->Value.Refs))
      if (!M.sameTarget(A, B) && !Blame(Old, A, Kind::Block) &&
          !Blame(New, B, Kind::Block))
        return false;
  for (auto [S, N] : Causes)
    Follows(S, N);
  ToldElsewhere |= !Causes.empty();
  return !Causes.empty();
}

/// Features that come or go are one finding. Their order counts too, since one
/// feature can turn others on or off, so another order is a second finding.
void NodeComparer::addFeatures(const FacetPair &P) {
  Both<SmallVector<StringRef>> Lists, Shared;
  for (Side S : Sides)
    if (P.Of[S])
      P.Of[S]->Value.Text.split('=').second.trim('"').split(Lists[S], ',', -1,
                                                            false);
  Finding F{Nodes, Prop::TargetFeatures};
  F.InGroup = true;
  F.standFor(P);
  for (Side S : Sides) {
    DenseSet<StringRef> There(from_range, Lists[other(S)]);
    SmallVector<StringRef> Own;
    for (StringRef Feature : Lists[S])
      (There.contains(Feature) ? Shared[S] : Own).push_back(Feature);
    sort(Own);
    if (!Own.empty())
      F.Value[S] = join(Own, ",");
  }
  bool SetsDiffer = F.Value[Old] || F.Value[New];
  if (SetsDiffer)
    Found.push_back(F);
  if (!SetsDiffer || Shared[Old] != Shared[New]) {
    F.Item = OtherSpelling;
    for (Side S : Sides)
      F.Value[S] = P.Of[S] ? P.Of[S]->Value.Text : "";
    Found.push_back(F);
  }
}

void NodeComparer::add(const FacetPair &P) {
  const Facet &Either = P.either();
  if (Either.Property == Prop::TargetFeatures)
    return addFeatures(P);
  Finding F{Nodes, Either.Property, Either.Item, {}, P.Index};
  F.InGroup = Either.Group != NoNode;
  if (F.Property == Prop::Initializer && !(P.Of[Old] && P.Of[New]) &&
      Either.Place == Facet::Single)
    F.Property = Prop::Definition;
  F.IsWhole = F.Property == Prop::Definition;
  F.standFor(P);
  bool ShowType = Is != Kind::Flag ||
                  (hasBoth() && P.Of[Old]->Type.Text != P.Of[New]->Type.Text);
  auto Spell = [&](bool Qualify) {
    for (Side S : Sides) {
      if (!P.Of[S])
        continue;
      std::string Type = ShowType ? spell(M[S], P.Of[S]->Type, Qualify) : "";
      std::string Value = spell(M[S], P.Of[S]->Value, Qualify);
      F.Value[S] = Type + (Type.empty() || Value.empty() ? "" : " ") + Value;
      if (F.Property == Prop::Used && !P.Of[S]->Value.Refs.empty())
        F.Subject[S] = P.Of[S]->Value.Refs.back();
    }
  };
  Spell(false);
  if (F.Value[Old] == F.Value[New])
    Spell(true);
  Found.push_back(std::move(F));
}

void NodeComparer::mergeSwap(ArrayRef<FacetPair> Differing) {
  if (Differing.size() != 2 || Found.size() != 2)
    return;
  const FacetPair &A = Differing[0], &B = Differing[1];
  if (!A.Of[Old] || !A.Of[New] || !B.Of[Old] || !B.Of[New] ||
      A.either().Place != Facet::Listed ||
      A.either().Property != B.either().Property ||
      !M.same(A.Of[Old]->Value, B.Of[New]->Value) ||
      !M.same(B.Of[Old]->Value, A.Of[New]->Value))
    return;
  for (Side S : Sides)
    *Found[0].Value[S] += ", " + *Found[1].Value[S];
  Found[0].IsWhole = true;
  Found.pop_back();
}

/// The words of each list exclude each other. Where one replaces another, that
/// is one change, and its Item is whichever comes first in the list.
void NodeComparer::mergeAlternatives() {
  static const std::vector<StringRef> Alternatives[] = {
      {"inbounds", "nusw"},
      {"tail", "musttail", "notail"},
      {"signext", "zeroext", "noext"},
      {"byval", "byref", "sret", "inalloca", "preallocated"},
      {"noinline", "alwaysinline"},
      {"readonly", "readnone", "writeonly"},
      {"ssp", "sspstrong", "sspreq"}};
  for (const std::vector<StringRef> &Words : Alternatives) {
    auto IsOne = [&](const Finding &F) {
      return (F.Property == Prop::Flag || F.Property.isAttribute()) &&
             is_contained(Words, F.Item);
    };
    std::map<std::pair<StringRef, std::string>, Finding *> Lost;
    for (Finding &F : Found)
      if (IsOne(F) && !F.Value[New])
        Lost[{F.Property, F.Index[Old]}] = &F;
    for (Finding &F : Found)
      if (auto Partner = IsOne(F) && !F.Value[Old]
                             ? Lost.find({F.Property, F.Index[Old]})
                             : Lost.end();
          Partner != Lost.end()) {
        Finding &Gone = *Lost.extract(Partner).mapped();
        F.Value[Old] = std::exchange(Gone.Value[Old], std::nullopt);
        F.Item = *std::min(find(Words, F.Item), find(Words, Gone.Item));
      }
  }
  erase_if(Found,
           [](const Finding &F) { return !F.Value[Old] && !F.Value[New]; });
}

/// "fast" is how the printer spells all seven flags.
void NodeComparer::mergeFastMath() {
  auto Fast = find_if(Found, [](const Finding &F) {
    return F.Property == Prop::Flag && F.Item == "fast";
  });
  if (Fast == Found.end())
    return;
  auto IsPart = [](const Finding &F) {
    return F.Property == Prop::Flag && F.Item != "fast" &&
           !F.Item.ends_with("tail");
  };
  std::optional<std::string> &Others =
      Fast->Value[Fast->Value[Old] ? New : Old];
  for (const Finding &F : make_filter_range(Found, IsPart))
    Others = (Others ? *Others + " " : "") + F.Item.str();
  erase_if(Found, IsPart);
}

/// A call of another function is another call. Its attributes come from that
/// function, and are not those of the first call, edited.
void NodeComparer::mergeOtherCallee() {
  auto IsCallee = [](const Finding &F) { return F.Property == Prop::Callee; };
  size_t Before = Found.size();
  if (none_of(Found, IsCallee))
    return;
  erase_if(Found, [](const Finding &F) {
    return F.Property.isAttribute() ||
           F.Property.isOneOf(
               {Prop::Flag, Prop::CallingConvention, Prop::TargetFeatures});
  });
  find_if(Found, IsCallee)->IsWhole |= Found.size() < Before;
}

void NodeComparer::dropImplied(ArrayRef<FacetPair> Differing) {
  auto Drop = [&](PropertyName Property) {
    erase_if(Found, [&](const Finding &F) {
      return F.Property == Property && F.Index[New].empty();
    });
  };
  // The printer leaves out a dso_local that these imply.
  for (const Finding &F : Found)
    if (F.Property == Prop::Linkage || F.Property == Prop::Visibility)
      if (any_of(F.Value, [](const std::optional<std::string> &Value) {
            return is_contained({"private", "internal", "hidden", "protected"},
                                Value.value_or(""));
          })) {
        Drop(Prop::DsoLocal);
        break;
      }

  // The elements of an aggregate, and a string, spell out their type.
  if (Is != Kind::Variable)
    return;
  bool Spelled = false, IsStruct = false;
  for (const FacetPair &P : Differing) {
    auto OnBoth = [&](StringRef Start) {
      return all_of(P.Of, [&](const std::optional<Facet> &F) {
        return F && F->Value.Text.starts_with(Start);
      });
    };
    PropertyName Property = P.either().Property;
    Spelled |=
        Property == Prop::Initializer &&
        (P.either().Place == Facet::Listed || OnBoth("c\"") || OnBoth("["));
    IsStruct |= Property == Prop::Type && P.Index[New].empty() &&
                any_of(P.Of, [](const std::optional<Facet> &F) {
                  return F && F->Value.Text.front() == TypeMark;
                });
  }
  if (Spelled && !IsStruct)
    Drop(Prop::Type);
}

bool NodeComparer::isLayoutReordered() const {
  Both<SmallSetVector<StringRef, 16>> Names;
  for (Side S : Sides)
    for (const Facet &F : facetsOf(M[S], Nodes[S]))
      Names[S].insert(F.Item);
  for (Side S : Sides)
    Names[S].remove_if(
        [&](StringRef Name) { return !Names[other(S)].contains(Name); });
  return Names[Old] != Names[New];
}

std::vector<Finding> NodeComparer::run() && {
  std::vector<FacetPair> Pairs = pairFacets(M, Nodes);
  if (hasBoth() && compareKinds(Pairs))
    return std::move(Found);
  // Of llvm.used, when it comes or goes, only the entries are of interest.
  erase_if(Pairs, [&](const FacetPair &P) {
    return (!hasBoth() && Is == Kind::Variable &&
            P.either().Property != Prop::Used) ||
           isSame(P) || follows(P);
  });
  for (const FacetPair &P : Pairs)
    add(P);
  mergeSwap(Pairs);
  mergeAlternatives();
  mergeFastMath();
  mergeOtherCallee();
  dropImplied(Pairs);

  if (Is == Kind::Layout && (Found.empty() || isLayoutReordered()))
    addWhole(Prop::DataLayout, OtherSpelling);
  else if (Found.empty() && Is == Kind::NamedMetadata && !hasBoth())
    addWhole(Prop::NamedMetadata, either().Name.drop_front());
  else if (Found.empty() && !ToldElsewhere &&
           (!hasBoth() || label(Old) != label(New)))
    // Bundles are paired by their tags, so only their order is left.
    addWhole(either().Label.contains(" [ \"") ? Prop::Bundle : Prop::Other);
  return std::move(Found);
}

void compareNodes(const Matching &M, Pair Nodes, std::vector<Finding> &Into,
                  function_ref<void(Side, NodeId)> Follows) {
  if (!is_contained(Nodes, NoNode) &&
      M.same(M[Old].span(Nodes[Old]), M[New].span(Nodes[New])))
    return;
  for (Finding &F : NodeComparer(M, Nodes, Follows).run())
    Into.push_back(std::move(F));
}

} // namespace irgate::diff
