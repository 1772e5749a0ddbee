#include "irgate/harness/diff/explain/Explanation.h"

using namespace llvm;

namespace irgate::diff {

namespace {
enum class Reach : uint8_t { Nothing, Name, All };
} // namespace

/// The selected symbols, and all that they use. Of another named symbol they
/// use only the name.
static std::vector<Reach> reachOf(const Graph &G,
                                  function_ref<bool(StringRef)> Selects) {
  std::vector<Reach> Reached(G.Nodes.size());
  std::vector<NodeId> Pending;
  auto Enter = [&](NodeId N) {
    Reached[N] = Reach::All;
    Pending.push_back(N);
  };
  auto IsInside = [&](NodeId N) { return Reached[N] == Reach::All; };
  for (NodeId N : G.ids())
    if (G[N].isSymbol() && Selects(plainName(G[N].Name)))
      Enter(N);
  while (!Pending.empty()) {
    NodeId N = Pending.back();
    Pending.pop_back();
    for (NodeId To : G.edges(N)) {
      if (IsInside(To))
        continue;
      if (G[To].isSymbol() && !G[To].Key.empty())
        Reached[To] = Reach::Name;
      else
        Enter(To);
    }
  }
  for (NodeId N : G.ids())
    if (G[N].Is == Kind::Section && any_of(G.edges(N), IsInside))
      Reached[N] = Reach::All;
  return Reached;
}

void keepSelected(const Matching &M, std::vector<Finding> &Findings,
                  function_ref<bool(StringRef)> Selects) {
  Both<std::vector<Reach>> Reached{reachOf(M[Old], Selects),
                                   reachOf(M[New], Selects)};
  auto Touches = [&](Both<NodeId> Nodes, Reach Least) {
    return any_of(Sides, [&](Side S) {
      return Nodes[S] != NoNode && Reached[S][Nodes[S]] >= Least;
    });
  };
  erase_if(Findings, [&](const Finding &F) {
    return !Touches(F.At,
                    F.Property == Prop::Name ? Reach::Name : Reach::All) &&
           !Touches(F.Subject, Reach::All) &&
           none_of(F.Followers, [&](Both<NodeId> Follower) {
             return Touches(Follower, Reach::All);
           });
  });
}

} // namespace irgate::diff
