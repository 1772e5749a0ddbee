#include "irgate/harness/diff/explain/Origins.h"
#include "irgate/harness/diff/explain/TypedChange.h"

using namespace llvm;

namespace irgate::diff {

bool isDebugNode(const Node &N) {
  StringRef Label = N.Label;
  Label.consume_front("distinct ");
  return N.Is == Kind::Metadata && !Label.starts_with("!{");
}

Origins::Origins(const Graph &G) : G(G), Of(G.Nodes.size()) {
  // A tuple that serves debug info and something else counts as the latter, so
  // debug info is entered last.
  std::vector<NodeId> Plain, Debug;
  auto Reach = [&](NodeId N, Origin From) {
    if (G[N].Is != Kind::Metadata || Of[N].User != NoNode)
      return;
    From.IsDebug |= isDebugNode(G[N]);
    Of[N] = From;
    (From.IsDebug ? Debug : Plain).push_back(N);
  };
  for (NodeId N : G.ids())
    if (G[N].Is != Kind::Metadata && G[N].Is != Kind::Block)
      for (NodeId To : G.edges(N))
        Reach(To, {N, To});
  for (std::vector<NodeId> *Queue : {&Plain, &Debug})
    for (size_t Next = 0; Next < Queue->size(); ++Next)
      for (NodeId N = (*Queue)[Next]; NodeId To : G.edges(N))
        Reach(To, Of[N]);
}

std::string Origins::roleOf(NodeId Metadata) const {
  auto [User, Target, IsDebug] = Of[Metadata];
  if (IsDebug || G[User].Is == Kind::Record)
    return DebugRole.str();
  if (G[User].Is == Kind::Flag)
    return FlagRole.str();
  if (G[User].Is == Kind::NamedMetadata)
    return plainName(G[User].Name);
  for (const Facet &F :
       facetsOf(G, G[User].Is == Kind::Entry ? G[User].Owner : User))
    if (F.Property == Prop::Attachment && is_contained(F.Value.Refs, Target))
      return F.Item.str();
  return ArgumentRole.str();
}

} // namespace irgate::diff
