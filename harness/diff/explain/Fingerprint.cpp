// The old module and the fingerprints of all changes determine the new module.
// So a fingerprint takes in all that its change brings, and knows what was
// there before by its name in the old module. It leaves out what other changes
// tell, so that it stays the same while those come and go.
#include "irgate/harness/diff/explain/Fingerprint.h"

#include <llvm/ADT/IntEqClasses.h>

using namespace llvm;

namespace irgate::diff {

/// Tells \p N from the other nodes of its own module.
uint64_t Fingerprinter::name(Side S, NodeId N) const {
  const Node &Own = M[S][N];
  uint64_t Hash = mix(mix(hashText(Own.Name), S), uint64_t(Own.Is));
  if (Own.Owner == NoNode)
    return Hash;
  bool IsListed = Own.Is == Kind::Instruction || Own.Is == Kind::Record;
  return mix(mix(Hash, name(S, Own.Owner)),
             IsListed && Own.Name.empty() ? N - Own.Owner : 0);
}

/// Whether \p N is new, and yet has no change of its own.
bool Fingerprinter::isUntold(NodeId N) const {
  Kind Is = M[New][N].Is;
  return (Is == Kind::Metadata || Is == Kind::Type || Is == Kind::Comdat) &&
         !M.isMatched(New, N);
}

/// New nodes without a change of their own can form any graph, with cycles. So
/// each gets the hash of its whole connected group, which takes only one pass.
void Fingerprinter::findClusters() {
  const Graph &G = M[New];
  auto Untold =
      make_filter_range(G.ids(), [&](NodeId N) { return isUntold(N); });
  IntEqClasses Connected(G.Nodes.size());
  for (NodeId N : Untold)
    for (NodeId To : G.edges(N))
      if (isUntold(To))
        Connected.join(N, To);
  Connected.compress();
  Clusters.resize(G.Nodes.size());
  std::vector<uint64_t> Sums(Connected.getNumClasses());
  for (NodeId N : Untold)
    Sums[Connected[N]] += mix(name(New, N), hash(New, G.span(N)));
  for (NodeId N : Untold)
    Clusters[N] = Sums[Connected[N]];
}

uint64_t Fingerprinter::identity(Side S, NodeId N) {
  const Graph &G = M[S];
  if (G[N].Is == Kind::Set) {
    uint64_t Sum = 0;
    for (NodeId Member : G.edges(N))
      Sum += identity(S, Member);
    return Sum;
  }
  if (G[N].Is == Kind::Entry || G[N].Is == Kind::Attributes)
    return hash(S, G.span(N));
  if (S == New && M.isMatched(New, N))
    return name(Old, M.Partner[New][N]);
  if (S == Old || !isUntold(N))
    return name(S, N);
  if (Clusters.empty())
    findClusters();
  return mix(name(New, N), Clusters[N]);
}

uint64_t Fingerprinter::hash(Side S, Span Piece) {
  uint64_t Hash = hashText(Piece.Text);
  for (NodeId To : Piece.Refs)
    Hash = mix(Hash, identity(S, To));
  return Hash;
}

/// A hash of the label of \p N, and of those of its blocks and instructions
/// that have no partner.
uint64_t Fingerprinter::content(NodeId N) {
  if (auto Known = Contents.find(N); Known != Contents.end())
    return Known->second;
  const Graph &G = M[New];
  uint64_t Hash = hash(New, G.span(N));
  for (NodeId Part : G[N].Is == Kind::Block ? G.edges(N).vec() : G.blocks(N))
    if (!M.isMatched(New, Part))
      Hash = mix(mix(Hash, name(New, Part)), content(Part));
  return Contents[N] = Hash;
}

void Fingerprinter::findContexts() {
  const Graph &G = M[New];
  Contexts.emplace();
  std::vector<unsigned> Partners(M[Old].Nodes.size());
  for (NodeId N : G.ids())
    if (M.isMatched(New, N))
      ++Partners[M.Partner[New][N]];
  for (NodeId N : G.ids())
    for (auto [At, To] : enumerate(G.edges(N)))
      if (G[N].Is == Kind::Section && At > 0)
        (*Contexts)[To] = identity(New, G.edges(N)[At - 1]);
      else if (M.isMatched(New, To) && Partners[M.Partner[New][To]] > 1)
        (*Contexts)[To] +=
            mix(identity(New, G[N].Is == Kind::Entry ? G[N].Owner : N), At);
}

/// A hash of where \p N stands. For an instruction that is the node before it,
/// which for the first instruction is the block.
uint64_t Fingerprinter::context(NodeId N) {
  Kind Is = M[New][N].Is;
  if (Is == Kind::Instruction || Is == Kind::Record)
    return identity(New, N - 1);
  if (!Contexts)
    findContexts();
  return Contexts->lookup(N);
}

uint64_t Fingerprinter::of(const Finding &F) {
  uint64_t Hash = F.At[Old] == NoNode ? 0 : name(Old, F.At[Old]);
  for (Side S : Sides)
    for (Span Piece : F.Pieces[S])
      Hash = mix(Hash, hash(S, Piece));
  for (Both<NodeId> Follower : F.Followers)
    if (Follower[New] != NoNode)
      Hash =
          mix(mix(Hash, identity(New, Follower[New])), content(Follower[New]));

  for (const Finding &Each : F.Merged)
    Hash = mix(Hash, of(Each));

  NodeId N = F.At[New];
  if (N == NoNode)
    return Hash;
  Hash = mix(Hash, F.IsWhole ? content(N) : M[New][N].LabelHash);
  if (F.At[Old] == NoNode || M[New][N].Is == Kind::Metadata ||
      F.Property.isOneOf({Prop::Section, Prop::Kind, Prop::Position}) ||
      F.Item == RecordPosition)
    Hash = mix(Hash, context(N));
  return Hash;
}

} // namespace irgate::diff
