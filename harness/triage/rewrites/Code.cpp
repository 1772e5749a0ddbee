#include "irgate/harness/triage/rewrites/Code.h"

using namespace llvm;

namespace irgate::triage {

using diff::hashText, diff::Kind, diff::mix;

bool isTrimming(diff::PropertyName Property) {
  return Property.isAttribute() ||
         Property.isOneOf({Prop::Flag, Prop::Attachment, Prop::TargetFeatures,
                           Prop::CallingConvention, Prop::Alignment,
                           Prop::Ordering, Prop::SyncScope});
}

uint64_t Operation::lanes() const {
  auto LanesOf = [](Span Of) {
    uint64_t Lanes = 0;
    if (Of.Text.consume_front("<vscale x ") || Of.Text.consume_front("<"))
      Of.Text.consumeInteger(10, Lanes);
    return Lanes;
  };
  uint64_t Most = LanesOf(Type);
  for (const Operand &O : Operands)
    Most = std::max(Most, LanesOf(O.Type));
  return Most;
}

static Operand operandOf(const Graph &G, const diff::Facet &F) {
  Operand O{F.Value, F.Type, F.Attributes};
  O.IsCallee = F.Property == Prop::Callee;
  // These are "[ 1, %block ]" and "i32 1, label %block".
  if (F.Property.isOneOf({Prop::Incoming, Prop::Case}) &&
      !F.Value.Refs.empty()) {
    O.Block = F.Value.Refs.back();
    StringRef Value = F.Value.Text.rsplit(", ").first;
    if (!Value.consume_front("[ "))
      std::tie(O.Type.Text, Value) = Value.split(' ');
    O.Value = {Value, F.Value.Refs.drop_back()};
  }
  if (O.Value.Text.size() == 1 && O.Value.Refs.size() == 1 &&
      G[O.Value.Refs[0]].isPart())
    O.Local = O.Value.Refs[0];
  return O;
}

void Code::read(NodeId N) {
  Operation &Op = Parts[indexOf(N)];
  Op.Opcode = opcodeOf(G[N]);
  for (const diff::Facet &F : facetsOf(G, N)) {
    if (isTrimming(F.Property)) {
      if (!isDebugAttachment(F))
        Op.Trimmings.push_back(F);
    } else if (F.Property.isOneOf({Prop::Predicate, Prop::Operation})) {
      Op.Predicate = F.Value.Text;
    } else if (F.Property == Prop::Type && Op.Type.Text.empty()) {
      Op.Type = F.Value;
    } else {
      const Operand &O = Op.Operands.emplace_back(operandOf(G, F));
      if (O.IsCallee && O.Local == NoNode && O.Value.Text.size() == 1)
        Op.Callee = O.Value.Refs[0];
    }
  }
}

Code::Code(const Graph &G, NodeId Function)
    : G(G), Function(Function), Blocks(G.blocks(Function)),
      Parts(G.edges(Blocks.back()).back() + 1 - Blocks.front()) {
  uint32_t Ordinal = 0;
  for (NodeId Block : Blocks) {
    Parts[indexOf(Block)].Ordinal = Ordinal++;
    for (NodeId N : G.edges(Block))
      if (!isDebugRecord(G, N)) {
        Instructions.push_back(N);
        Parts[indexOf(N)].Ordinal = Ordinal++;
        read(N);
      }
  }
  for (NodeId User : Instructions)
    for (const Operand &O : (*this)[User].Operands)
      if (isInstruction(O.Local))
        Parts[indexOf(O.Local)].Users.push_back(User);
}

SmallVector<NodeId, 2> Code::successors(NodeId Block) const {
  SmallVector<NodeId, 2> All;
  for (NodeId To : G.edges(G.edges(Block).back()))
    if (G[To].Is == Kind::Block && G[To].Owner == Function)
      All.push_back(To);
  return All;
}

uint64_t Code::hash(Span Piece, LocalKey KeyOfLocal) const {
  uint64_t Hash = hashText(Piece.Text);
  for (NodeId N : Piece.Refs) {
    const diff::Node &To = G[N];
    Hash = mix(Hash, indexOf(N) < size() ? KeyOfLocal(N)
                     : !To.Key.empty()   ? hashText(To.Key)
                     : To.Is == Kind::Metadata
                         ? (To.EdgeCount ? 0 : To.LabelHash)
                         : hashText(To.Label.split(", !dbg").first));
  }
  return Hash;
}

uint64_t Code::hash(NodeId N, LocalKey KeyOfLocal, bool WithTrimmings) const {
  const Operation &Op = (*this)[N];
  uint64_t Hash = mix(mix(hashText(Op.Opcode), hashText(Op.Predicate)),
                      hash(Op.Type, KeyOfLocal));
  for (const Operand &O : Op.Operands) {
    uint64_t Own = mix(hash(O.Type, KeyOfLocal), hash(O.Value, KeyOfLocal));
    if (WithTrimmings)
      Own = mix(Own, hash(O.Attributes, KeyOfLocal));
    if (O.Block != NoNode)
      Own = mix(Own, KeyOfLocal(O.Block));
    Hash = Op.isPhi() ? Hash + Own : mix(Hash, Own);
  }
  // -g gives !llvm.loop to loops that have none without it.
  for (const diff::Facet &F : Op.Trimmings)
    if (WithTrimmings && !is_contained({"llvm.loop"}, F.Item))
      Hash = mix(mix(Hash, hashText(F.Item)), hash(F.Value, KeyOfLocal));
  return Hash;
}

uint64_t hashOfBody(const Graph &G, NodeId Function) {
  Code Body(G, Function);
  auto Ordinal = [&](NodeId N) { return Body[N].Ordinal; };
  uint64_t Hash = 0;
  for (NodeId N : Body.Instructions)
    Hash = mix(Hash, Body.hash(N, Ordinal, /*WithTrimmings=*/true));
  return Hash;
}

} // namespace irgate::triage
