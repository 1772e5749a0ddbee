#include "irgate/harness/diff/explain/Explanation.h"
#include "irgate/harness/diff/explain/Fingerprint.h"

using namespace llvm;

namespace irgate::diff {

/// A record stays small however large its symbol is.
constexpr size_t MostValueBytes = 400, MostLineBytes = 1000, MostLines = 8;

static std::string textOf(const Graph &G, Side S, const Finding &F) {
  SmallVector<NodeId, MostLines> Lines;
  if (NodeId N = F.At[S]; N != NoNode) {
    Lines.push_back(N);
    if (F.Property == Prop::Block || G[N].Is == Kind::Section)
      append_range(Lines, G.edges(N).take_front(MostLines - 1));
    if (F.InGroup)
      Lines.push_back(groupOf(G, N));
  }
  for (Both<NodeId> Follower : ArrayRef(F.Followers).take_front(MostLines))
    if (!is_contained(Lines, Follower[S]))
      Lines.push_back(Follower[S]);
  std::string Text;
  for (NodeId N : Lines)
    if (N != NoNode && !G[N].Text.empty())
      Text += (Text.empty() ? "" : "\n") +
              clipped(G[N].Text.ltrim(' '), MostLineBytes);
  return Text;
}

static Change recordOf(const TypedChange &T) {
  const Finding &F = *T.Found;
  Change C{.Kind = name(T.Happened).str(),
           .Entity = name(T.Holder).str(),
           .Symbol = T.Symbol,
           .Property = T.Property == Prop::Symbol ? name(T.Holder).str()
                                                  : T.Property.str(),
           .Item = T.Item.str(),
           .Before = T.spelled(Old).str(),
           .After = T.spelled(New).str(),
           .BeforeText = textOf(T.graph(Old), Old, F),
           .AfterText = textOf(T.graph(New), New, F),
           .Index = F.Index[F.Value[New] ? New : Old],
           .Linkage = T.Linkage.str(),
           .Opcode = T.Opcode.str(),
           .Callee = T.Callee,
           .Role = T.Role};
  if (const Node &Own = T.node(); T.Holder == Entity::Block) {
    C.Block = unquoted(Own.Name);
  } else if (T.Holder == Entity::Instruction) {
    C.Block = unquoted(T.graph(T.NodeSide)[Own.Owner].Name);
    C.Instruction = Own.Name.empty()
                        ? "#" + std::to_string(T.HolderNode - Own.Owner - 1)
                        : plainName(Own.Name);
  }
  if (!T.Property.isOneOf({Prop::TargetFeatures, Prop::Name}))
    clipAtDifference(C.Before, C.After, MostValueBytes);
  if (!F.Merged.empty())
    (F.Value[New] ? C.After : C.Before) +=
        " (and " + std::to_string(F.Merged.size()) + " more like it)";
  return C;
}

std::vector<Change> makeChanges(const Matching &M,
                                ArrayRef<TypedChange> Changes) {
  Fingerprinter Prints(M);
  std::vector<Change> All;
  All.reserve(Changes.size());
  for (const TypedChange &T : Changes)
    All.emplace_back(recordOf(T)).Fingerprint = hexDigits(Prints.of(*T.Found));
  return All;
}

std::vector<Change> makeChanges(const Matching &M, ArrayRef<Finding> Findings) {
  return makeChanges(M, typeChanges(M, Findings));
}

} // namespace irgate::diff
