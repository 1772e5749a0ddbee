#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/diff/explain/Origins.h"

using namespace llvm;

namespace irgate::diff {

static Entity entityOf(const Node &N) {
  switch (N.Is) {
  case Kind::Function:
    return N.hasBody() ? Entity::Function : Entity::Declaration;
  case Kind::Variable:
    return Entity::Variable;
  case Kind::Alias:
    return Entity::Alias;
  case Kind::IFunc:
    return Entity::IFunc;
  case Kind::Comdat:
    return Entity::Comdat;
  case Kind::Type:
    return Entity::Type;
  case Kind::Metadata:
    return Entity::Metadata;
  case Kind::Block:
    return Entity::Block;
  case Kind::Instruction:
  case Kind::Record:
    return Entity::Instruction;
  default:
    return Entity::Module;
  }
}

NodeId calleeOf(const Graph &G, NodeId Instruction) {
  if (!is_contained({"call", "invoke", "callbr"}, opcodeOf(G[Instruction])))
    return NoNode;
  for (const Facet &F : facetsOf(G, Instruction))
    if (F.Property == Prop::Callee && F.Value.Text.size() == 1 &&
        G[F.Value.Refs[0]].isSymbol())
      return F.Value.Refs[0];
  return NoNode;
}

static bool attachesDebugInfo(PropertyName Property, StringRef Item) {
  return Property == Prop::Attachment &&
         is_contained({"dbg", "DIAssignID", "heapallocsite"}, Item);
}

bool isDebugAttachment(const Facet &F) {
  return attachesDebugInfo(F.Property, F.Item);
}

bool isPlainDebugInfo(const Matching &M, const Finding &F) {
  const Graph &G = M[F.side()];
  NodeId N = F.At[F.side()];
  return attachesDebugInfo(F.Property, F.Item) || isDebugNode(G[N]) ||
         all_of(Sides, [&](Side S) {
           return F.At[S] == NoNode || isDebugRecord(M[S], F.At[S]);
         });
}

bool isSourcePosition(const Finding &F) {
  return F.Property == Prop::Field &&
         is_contained({"line", "column", "scopeLine"}, F.Item);
}

/// A hash of what \p Piece says about a loop, besides where the loop is in the
/// source. It is 0 if \p Piece says nothing else.
static uint64_t hashLoopHints(const Graph &G, Span Piece, NodeId Within,
                              unsigned Depth = 0) {
  constexpr unsigned MostDepth = 4;
  if (Piece.Text != StringRef(&ValueMark, 1))
    return Piece.Text.empty() ? 0 : hashText(Piece.Text);
  NodeId N = Piece.Refs[0];
  if (N == Within || isDebugNode(G[N]))
    return 0;
  if (Depth == MostDepth || G[N].Is != Kind::Metadata)
    return G.look(N);
  uint64_t Hash = 0;
  for (const Facet &F : facetsOf(G, N))
    if (F.Property == Prop::Operand)
      if (uint64_t Own = hashLoopHints(G, F.Value, N, Depth + 1))
        Hash = mix(Hash, Own);
  return Hash;
}

static bool differsOnlyInDebugInfo(const TypedChange &C) {
  const Finding &F = *C.Found;
  if (C.Role == DebugRole || isPlainDebugInfo(*C.Matched, F))
    return true;
  if (C.Property == Prop::Symbol)
    return isDebugIntrinsic(C.node());
  if (C.Property == Prop::ModuleFlag)
    return is_contained(DebugFlags, C.Item);
  StringRef Role = C.Property == Prop::Attachment ? C.Item
                   : C.Property == Prop::Operand  ? StringRef(C.Role)
                                                  : "";
  return is_contained({"llvm.loop"}, Role) &&
         hashLoopHints(C.graph(Old), F.value(Old), NoNode) ==
             hashLoopHints(C.graph(New), F.value(New), NoNode);
}

/// Fills in what follows from the node of \p C alone.
static void describeHolder(TypedChange &C, std::optional<Origins> &Uses) {
  const Graph &G = C.graph(C.NodeSide);
  NodeId N = C.HolderNode, Whole = G.whole(N);
  C.Holder = entityOf(G[N]);
  if (C.Holder == Entity::Metadata) {
    if (!Uses)
      Uses.emplace(G);
    Whole = Uses->userOf(N);
    C.Role = Uses->roleOf(N);
  } else if (C.Holder == Entity::Instruction) {
    if (NodeId Callee = calleeOf(G, N); Callee != NoNode)
      C.Callee = plainName(G[Callee].Name);
  }
  if (C.Holder == Entity::Metadata || C.Holder == Entity::Instruction)
    C.Opcode = opcodeOf(G[N]);
  if (G[Whole].isSymbol() || G[Whole].Is == Kind::Comdat ||
      G[Whole].Is == Kind::Type)
    C.Symbol = plainName(G[Whole].Name);
  if (G[Whole].isSymbol())
    C.Linkage = linkageOf(G[Whole]);
}

std::vector<TypedChange> typeChanges(const Matching &M,
                                     ArrayRef<Finding> Findings) {
  Both<std::optional<Origins>> Uses;
  std::vector<TypedChange> All;
  All.reserve(Findings.size());
  TypedChange Place{&M};
  for (const Finding &F : Findings) {
    Side Valued = F.Value[New] ? New : Old;
    bool IsEntry = F.Subject[Valued] != NoNode;
    Side S = IsEntry ? Valued : F.side();
    NodeId N = IsEntry ? F.Subject[S] : F.At[S];
    // The findings at one node follow each other, and its label may be long.
    if (Place.NodeSide != S || Place.HolderNode != N) {
      Place = {.Matched = &M, .NodeSide = S, .HolderNode = N};
      describeHolder(Place, Uses[S]);
    }
    TypedChange &C = All.emplace_back(Place);
    C.Found = &F;
    C.Property = F.Property;
    C.Item = F.Item;
    C.Happened = F.Property == Prop::Name ? Verb::Renamed
                 : !F.Value[Old]          ? Verb::Added
                 : !F.Value[New]          ? Verb::Removed
                                          : Verb::Changed;
    if (F.Property == Prop::Used)
      C.Holder = Entity::Module;
    if (attachesDebugInfo(F.Property, F.Item) ||
        F.Property == Prop::DebugRecord ||
        (F.Property == Prop::NamedMetadata && F.Item == CompileUnits))
      C.Role = DebugRole;
    C.IsDebug = differsOnlyInDebugInfo(C);
  }
  return All;
}

} // namespace irgate::diff
