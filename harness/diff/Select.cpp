#include "irgate/harness/diff/Finding.h"

using namespace llvm;

namespace irgate::diff {

/// The selected symbols, and all that they use short of another named symbol.
static std::vector<bool> reachOf(const Graph &G,
                                 function_ref<bool(StringRef)> Selects) {
  std::vector<bool> Reached(G.Nodes.size());
  std::vector<NodeId> Pending;
  auto Reach = [&](NodeId N) {
    Reached[N] = true;
    Pending.push_back(N);
  };
  for (NodeId N : G.ids())
    if (G[N].isSymbol() && Selects(plainName(G[N].Name)))
      Reach(N);
  while (!Pending.empty()) {
    NodeId N = Pending.back();
    Pending.pop_back();
    for (NodeId To : G.edges(N))
      if (!Reached[To] && (!G[To].isSymbol() || G[To].Key.empty()))
        Reach(To);
  }
  for (NodeId N : G.ids())
    if (G[N].Is == Kind::Section)
      Reached[N] = any_of(G.edges(N), [&](NodeId To) { return Reached[To]; });
  return Reached;
}

void keepSelected(const Matching &M, std::vector<Finding> &Findings,
                  function_ref<bool(StringRef)> Selects) {
  Both<std::vector<bool>> Reached{reachOf(M[Old], Selects),
                                  reachOf(M[New], Selects)};
  erase_if(Findings, [&](const Finding &F) {
    return none_of(Sides, [&](Side S) {
      return (F.At[S] != NoNode && Reached[S][F.At[S]]) ||
             (F.Subject[S] != NoNode && Reached[S][F.Subject[S]]);
    });
  });
}

} // namespace irgate::diff
