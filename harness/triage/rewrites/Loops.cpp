// Loops are compared by their counters and by what they do in one round.
#include "irgate/harness/triage/rewrites/Events.h"

using namespace llvm;

namespace irgate::triage {

namespace {
/// A loop with no other inside it.
struct InnerLoop {
  NodeId Header = NoNode, FirstVectorCode = NoNode;
  std::vector<NodeId> Nodes;
  /// By how much its counter advances in each round; 0 if that is not known.
  uint64_t Step = 0;
  /// The most lanes of any of its vectors, and its loads and stores.
  uint64_t Lanes = 0;
  size_t Accesses = 0;
};
} // namespace

/// For each block that a cycle leads back to, the blocks that it does so from.
static MapVector<NodeId, SmallVector<NodeId, 1>>
findBackEdges(const Code &Body) {
  MapVector<NodeId, SmallVector<NodeId, 1>> Latches;
  DenseMap<NodeId, bool> IsOpen{{Body.Blocks.front(), true}};
  std::vector<std::pair<NodeId, SmallVector<NodeId, 2>>> Path{
      {Body.Blocks.front(), Body.successors(Body.Blocks.front())}};
  while (!Path.empty()) {
    auto &[Block, Left] = Path.back();
    if (Left.empty()) {
      IsOpen[Block] = false;
      Path.pop_back();
    } else if (auto [Next, IsNew] =
                   IsOpen.try_emplace(Left.pop_back_val(), true);
               IsNew) {
      Path.emplace_back(Next->first, Body.successors(Next->first));
    } else if (Next->second) {
      Latches[Next->first].push_back(Block);
    }
  }
  return Latches;
}

/// If \p Value is \p Phi plus constants, their sum; otherwise 0.
static uint64_t stepOf(const Code &Body, NodeId Phi, NodeId Value) {
  constexpr unsigned MostSteps = 64;
  uint64_t Sum = 0;
  for (unsigned Steps = 0; Value != Phi; ++Steps) {
    uint64_t Own = 0;
    if (Steps == MostSteps || !Body.isInstruction(Value) ||
        !Body[Value].is({"add", "getelementptr"}) ||
        Body[Value].Operands.size() != 2 ||
        !to_integer(Body[Value].Operands[1].Value.Text.ltrim('-'), Own))
      return 0;
    Sum += Own;
    Value = Body[Value].Operands[0].Local;
  }
  return Sum;
}

static void addToLoop(const Code &Body, NodeId N, InnerLoop &L) {
  const Operation &Op = Body[N];
  L.Nodes.push_back(N);
  L.Accesses += Op.is({"load", "store"});
  if (uint64_t Lanes = Op.lanes()) {
    L.Lanes = std::max(L.Lanes, Lanes);
    L.FirstVectorCode = std::min(L.FirstVectorCode, N);
  }
  if (Op.isPhi() && Body.G[N].Owner == L.Header)
    for (const Operand &O : Op.Operands)
      if (uint64_t Step = stepOf(Body, N, O.Local);
          Step && (!L.Step || Step < L.Step))
        L.Step = Step;
}

static std::vector<InnerLoop> findInnerLoops(const Code &Body) {
  DenseMap<NodeId, SmallVector<NodeId, 2>> Predecessors;
  for (NodeId Block : Body.Blocks)
    for (NodeId Next : Body.successors(Block))
      Predecessors[Next].push_back(Block);
  auto BackEdges = findBackEdges(Body);
  std::vector<InnerLoop> Loops;
  for (const auto &[Header, Latches] : BackEdges) {
    SetVector<NodeId> Blocks;
    Blocks.insert(Header);
    Blocks.insert_range(Latches);
    size_t Next = 1;
    for (; Next < Blocks.size() && !BackEdges.contains(Blocks[Next]); ++Next)
      Blocks.insert_range(Predecessors[Blocks[Next]]);
    if (Next < Blocks.size())
      continue;
    InnerLoop &L = Loops.emplace_back(InnerLoop{Header});
    for (NodeId Block : Blocks)
      for (NodeId N : Body.G.edges(Block))
        if (Body.isInstruction(N))
          addToLoop(Body, N, L);
  }
  return Loops;
}

/// A loop of side \p S that does the work of several rounds of one of the
/// other.
static const InnerLoop *findUnrolled(const Both<std::vector<InnerLoop>> &Loops,
                                     Side S) {
  std::map<uint64_t, int> Surplus;
  std::map<uint64_t, size_t> SmallestThere;
  for (const InnerLoop &L : Loops[other(S)]) {
    --Surplus[L.Step];
    size_t &Smallest =
        SmallestThere.try_emplace(L.Step, L.Nodes.size()).first->second;
    Smallest = std::min(Smallest, L.Nodes.size());
  }
  for (const InnerLoop &L : Loops[S])
    if (++Surplus[L.Step] > 0)
      for (auto [Step, Size] : SmallestThere)
        if (Step && L.Step > Step && L.Step % Step == 0 &&
            4 * L.Nodes.size() > 5 * Size)
          return &L;
  return nullptr;
}

/// Drops the loops whose counterparts use the same vectors, and touch memory as
/// often. Whatever changed in those is not of the size of a loop.
static void keepReshaped(const BodyPair &Bodies,
                         Both<std::vector<InnerLoop>> &Loops) {
  Both<DenseMap<uint64_t, std::pair<size_t, uint64_t>>> Shapes;
  for (Side S : Sides)
    for (const InnerLoop &L : Loops[S])
      Shapes[S][Bodies.identity(S, L.Header)] = {L.Accesses, L.Lanes};
  for (Side S : Sides)
    erase_if(Loops[S], [&](const InnerLoop &L) {
      auto There = Shapes[other(S)].find(Bodies.identity(S, L.Header));
      return There != Shapes[other(S)].end() &&
             There->second == std::pair(L.Accesses, L.Lanes);
    });
}

std::optional<Event> findLoopEvent(const BodyPair &Bodies,
                                   bool HasLargeRewrite) {
  Both<std::vector<InnerLoop>> All{findInnerLoops(Bodies[Old]),
                                   findInnerLoops(Bodies[New])},
      Reshaped = All;
  keepReshaped(Bodies, Reshaped);
  Event E;
  Both<std::multiset<uint64_t>> Lanes;
  for (Side S : Sides)
    for (const InnerLoop &L : Reshaped[S]) {
      append_range(E.Nodes[S], L.Nodes);
      if (L.Lanes) {
        Lanes[S].insert(L.Lanes);
        E.Witness[S] = std::min(E.Witness[S], L.FirstVectorCode);
      }
    }
  auto Named = [&](StringRef Theme, StringRef Words) {
    std::tie(E.Theme, E.Words) = std::pair(Theme, Words);
    return E;
  };
  if (Lanes[Old].size() > Lanes[New].size())
    return Named("loops lose vector code", "loses vector code in a loop");
  if (Lanes[Old].size() < Lanes[New].size())
    return Named("loops gain vector code", "gains vector code in a loop");
  if (Lanes[Old] != Lanes[New])
    return Named("loops use vectors of another width",
                 "has a loop with vectors of another width");

  for (Side S : Sides) {
    const InnerLoop *Unrolled =
        findUnrolled(HasLargeRewrite ? All : Reshaped, S);
    // A loop that is unrolled in full leaves more code, and no loop.
    bool InFull =
        HasLargeRewrite && All[S].size() < All[other(S)].size() &&
        Bodies[S].Instructions.size() > Bodies[other(S)].Instructions.size();
    if (!Unrolled && !InFull)
      continue;
    E.Witness = {NoNode, NoNode};
    E.Witness[S] = Unrolled ? Unrolled->Header : NoNode;
    return S == New ? Named("loops are unrolled more",
                            "has a loop that is unrolled more")
                    : Named("loops are unrolled less",
                            "has a loop that is unrolled less");
  }
  return std::nullopt;
}

} // namespace irgate::triage
