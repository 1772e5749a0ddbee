#include "irgate/harness/diff/match/WithoutDebugInfo.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/diff/verdict/Canonical.h"

using namespace llvm;

namespace irgate::diff {

void WithoutDebugInfo::matchModules(Matching &M) {
  for (Side S : Sides) {
    std::optional<Snapshot> Stripped = expectedToOptional(
        snapshotOfText(M[S].Printed, "", {.IgnoreDebugInfo = true}));
    if (!Stripped)
      return;
    Graphs[S] = *Stripped;
    // Nothing else has this graph yet. It needs the names that rules rewrote.
    auto &G = const_cast<Graph &>(*Graphs[S]);
    for (NodeId N : G.ids())
      if (G[N].isSymbol())
        Symbols[S][G[N].Name] = N;
    bool IsRewritten = false;
    for (const Node &Own : M[S].Nodes)
      if (auto Same =
              Own.isSymbol() ? Symbols[S].find(Own.Name) : Symbols[S].end();
          Same != Symbols[S].end())
        IsRewritten |=
            std::exchange(G.Nodes[Same->second].Key, Own.Key) != Own.Key;
    if (IsRewritten) {
      G.Order.clear();
      canonicalize(G);
      findShapes(G);
    }
  }
  M.PrefersMirror = matchesBackwards(*Graphs[Old], *Graphs[New]);
  Plain =
      match({Graphs[M.PrefersMirror].get(), Graphs[!M.PrefersMirror].get()});
  if (M.PrefersMirror)
    Plain->mirror();
}

/// The blocks and instructions of \p Function, less its debug records.
static std::vector<NodeId> codeOf(const Graph &G, NodeId Function) {
  std::vector<NodeId> All;
  for (NodeId Block : G.blocks(Function)) {
    All.push_back(Block);
    copy_if(G.edges(Block), std::back_inserter(All),
            [&](NodeId N) { return !isDebugRecord(G, N); });
  }
  return All;
}

bool WithoutDebugInfo::matchCode(Matching &M, Both<NodeId> Functions) {
  if (none_of(Sides, [&](Side S) {
        return findOutsideStrings(M[S][Functions[S]].Label, ", !dbg ") !=
               StringRef::npos;
      }))
    return false;
  if (!std::exchange(HasTried, true))
    matchModules(M);
  if (!Plain)
    return false;
  Both<NodeId> Stripped;
  Both<std::vector<NodeId>> Own, There;
  for (Side S : Sides) {
    Stripped[S] = Symbols[S].lookup(M[S][Functions[S]].Name);
    Own[S] = codeOf(M[S], Functions[S]);
    There[S] = codeOf(*Graphs[S], Stripped[S]);
    if (Own[S].size() != There[S].size())
      return false;
  }
  if (Plain->Partner[Old][Stripped[Old]] != Stripped[New])
    return false;
  for (auto [N, Twin] : zip_equal(Own[Old], There[Old]))
    if (NodeId Partner = Plain->Partner[Old][Twin]; Partner != NoNode)
      M.link(
          {N, Own[New][lower_bound(There[New], Partner) - There[New].begin()]});
  return true;
}

} // namespace irgate::diff
