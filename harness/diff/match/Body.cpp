#include "irgate/harness/diff/match/Body.h"
#include "irgate/harness/diff/facets/Facet.h"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace irgate::diff {

Body::Body(const Graph &G, NodeId Function, NodeKeys Keys)
    : Blocks(G.blocks(Function)), G(G), First(Blocks.front()),
      Parts(G.edges(Blocks.back()).back() + 1 - First), Keys(std::move(Keys)) {
  for (auto [At, Each] : enumerate(Parts))
    Each.Shape = G.Shape[First + At];
  if (!this->Keys.empty())
    findShapesByKeys();
  for (NodeId Block : Blocks)
    for (NodeId User : G.edges(Block))
      for (auto [At, To] : enumerate(G.edges(User))) {
        if (!isLocal(To))
          continue;
        Parts[To - First].Users += mix(Parts[User - First].Shape, At);
        if (G[To].Is == Kind::Block && User == G.edges(Block).back()) {
          Parts[Block - First].Successors.push_back(To);
          Parts[To - First].Predecessors.push_back(Block);
        }
      }
}

/// The graph's shapes know nothing of the keys. These take in the keys, and the
/// operands that come earlier in the body.
void Body::findShapesByKeys() {
  for (NodeId Block : Blocks)
    for (NodeId N : G.edges(Block)) {
      uint64_t Hash = mix(G[N].LabelHash, hashSymbols(G.edges(N)));
      for (NodeId To : G.edges(N))
        if (isLocal(To) && To < N && G[To].Is == Kind::Instruction)
          Hash = mix(Hash, mix(G[To].LabelHash, hashSymbols(G.edges(To))));
      Parts[N - First].Shape = Hash;
    }
}

std::vector<NodeId> Body::deadBlocks() const {
  SetVector<NodeId> Live;
  Live.insert(First);
  for (size_t Next = 0; Next < Live.size(); ++Next)
    Live.insert_range(successors(Live[Next]));
  std::vector<NodeId> Dead = Blocks;
  erase_if(Dead, [&](NodeId N) { return Live.contains(N); });
  return Dead;
}

uint64_t Body::hashSymbols(ArrayRef<NodeId> Refs) const {
  uint64_t Hash = 0;
  for (NodeId To : Refs) {
    if (!G[To].Key.empty())
      Hash = mix(Hash, Keys.lookup_or(To, G.look(To)));
    else if (G[To].isSymbol() || G[To].Is == Kind::Argument)
      Hash = mix(Hash, Keys.lookup_or(To, G[To].LabelHash));
    else if (G[To].Is == Kind::Set)
      for (NodeId Entry : G.edges(To))
        Hash += mix(G[Entry].LabelHash, hashSymbols(G.edges(Entry)));
  }
  return Hash;
}

std::array<uint64_t, 3> Body::looseHashes(NodeId N) const {
  uint64_t Opcode = hashText(opcodeOf(G[N])), Core = Opcode, Callee = 0;
  size_t Operands = 0;
  for (const Facet &F : facetsOf(G, N)) {
    if (!F.Property.isOneOf({Prop::Operand, Prop::Type, Prop::Predicate,
                             Prop::Callee, Prop::Operation}))
      continue;
    uint64_t Hash = mix(hashText(F.Value.Text), hashSymbols(F.Value.Refs));
    Core = mix(mix(Core, hashText(F.Type.Text)), Hash);
    Callee = F.Property == Prop::Callee ? Hash : Callee;
    Operands += F.Property == Prop::Operand;
  }
  return {Core, mix(Opcode, Callee), mix(Opcode, Callee ? Operands : 0)};
}

uint64_t Body::hashInstruction(NodeId N, Detail Level) {
  Part &Own = Parts[N - First];
  ArrayRef<NodeId> Refs = G.edges(N);
  switch (Level) {
  case Detail::Context: {
    uint64_t Hash = mix(Own.Shape, Own.Users);
    for (NodeId To : Refs)
      if (isLocal(To))
        Hash = mix(Hash, Parts[To - First].Users);
    return Hash;
  }
  case Detail::Shape:
    return Own.Shape;
  case Detail::Label: {
    uint64_t Hash = mix(G[N].LabelHash, hashSymbols(Refs));
    // A debug record is known by its variable.
    if (G[N].Is == Kind::Record && Refs.size() > 1)
      Hash = mix(Hash, G[Refs.end()[-2]].LabelHash);
    return Hash;
  }
  default:
    if (!Own.Loose)
      Own.Loose = looseHashes(N);
    return (*Own.Loose)[size_t(Level) - size_t(Detail::Core)];
  }
}

uint64_t Body::hashBlock(NodeId Block, Detail Level) {
  uint64_t Hash = 0;
  for (NodeId N : G.edges(Block))
    if (Level < Detail::Core || G[N].Is != Kind::Record)
      Hash = mix(Hash, hashInstruction(N, Level));
  return Hash;
}

ArrayRef<uint64_t> Body::contents(NodeId Block) {
  std::vector<uint64_t> &All = Parts[Block - First].Contents;
  if (All.empty()) {
    for (NodeId N : G.edges(Block))
      for (Detail Level :
           {Detail::Shape, Detail::Label, Detail::Core, Detail::Opcode})
        if (G[N].Is != Kind::Record)
          All.push_back(hashInstruction(N, Level));
    sort(All);
  }
  return All;
}

} // namespace irgate::diff
