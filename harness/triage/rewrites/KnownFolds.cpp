#include "irgate/harness/triage/rewrites/KnownFolds.h"

using namespace llvm;

namespace irgate::triage {

namespace {
/// An expression without its constants. Any pairing gives true causes, so it is
/// enough that equal outlines are likely to be the same fold.
struct Outline {
  static constexpr size_t MostInstructions = 6;

  uint64_t Hash = 0;
  /// The values that it is computed from, in the order in which they come.
  SmallSetVector<uint64_t, 4> Inputs;
  size_t Size = 0;

  bool fits() const { return Size <= MostInstructions; }
  void add(const BodyPair &Bodies, Side S, NodeId N,
           function_ref<bool(Side, NodeId)> IsInside);
};
} // namespace

void Outline::add(const BodyPair &Bodies, Side S, NodeId N,
                  function_ref<bool(Side, NodeId)> IsInside) {
  const Operation &Op = Bodies[S][N];
  ++Size;
  Hash = diff::mix(Hash, diff::hashText(Op.Opcode) +
                             diff::hashText(Op.Predicate) + Op.Operands.size());
  for (const Operand &O : Op.Operands) {
    if (!fits())
      return;
    if (Bodies[S].isInstruction(O.Local) && IsInside(S, O.Local)) {
      add(Bodies, S, O.Local, IsInside);
      continue;
    }
    Hash = diff::mix(Hash, 0);
    if (O.Local != NoNode)
      Inputs.insert(Bodies.identity(S, O.Local));
  }
}

void KnownFolds::learn(const BodyPair &Bodies, const Rewrite &R) {
  if (R.Moves || R.Nodes[Old].empty() || R.Nodes[New].empty())
    return;
  Both<NodeId> Results{R.Nodes[Old].back(), R.Nodes[New].back()};
  if (Bodies.counterpart(Old, Results[Old]) != Results[New] ||
      !Bodies[Old].isInstruction(Results[Old]))
    return;
  Both<Outline> Of;
  for (Side S : Sides)
    Of[S].add(Bodies, S, Results[S],
              [&](Side In, NodeId N) { return R.has(In, N); });
  if (all_of(Sides, [&](Side S) {
        return Of[S].fits() && Of[S].Size >= R.Nodes[S].size();
      }))
    ++Counts[{Of[Old].Hash, Of[New].Hash}];
}

bool KnownFolds::recognise(BodyPair &Bodies) const {
  constexpr size_t MostCandidates = 32;
  Both<DenseSet<NodeId>> Done;
  auto IsOpen = [&](Side S, NodeId N) {
    return !Done[S].contains(N) && !Bodies[S][N].isPhi() &&
           !Bodies.areSame(Bodies.withCounterpart(S, N));
  };
  // The open instructions of the new side, by each value that they use.
  DenseMap<NodeId, SmallVector<NodeId, 2>> OpenUsers;
  for (NodeId N : Bodies[New].Instructions)
    if (IsOpen(New, N))
      for (const Operand &O : Bodies[New][N].Operands)
        if (O.Local != NoNode)
          OpenUsers[O.Local].push_back(N);

  bool ChangesAny = false;
  for (NodeId From : Bodies[Old].Instructions) {
    if (!IsOpen(Old, From))
      continue;
    Outline Went;
    Went.add(Bodies, Old, From, IsOpen);
    if (!Went.fits() || Went.Inputs.empty())
      continue;
    // What came in its place uses the same inputs, directly or through others.
    NodeId Present = Bodies.counterpart(Old, From), Best = NoNode;
    SetVector<NodeId> Candidates;
    auto AddUsersOf = [&](NodeId Value) {
      if (auto Users =
              Value == NoNode ? OpenUsers.end() : OpenUsers.find(Value);
          Users != OpenUsers.end())
        for (NodeId User : Users->second)
          if (Candidates.size() < MostCandidates && !Done[New].contains(User))
            Candidates.insert(User);
    };
    if (Present != NoNode && IsOpen(New, Present))
      Candidates.insert(Present);
    AddUsersOf(Bodies.counterpart(Old, NodeId(Went.Inputs.back())));
    std::tuple<bool, size_t> BestScore{false, 0};
    for (size_t Next = 0; Next < Candidates.size(); ++Next) {
      NodeId To = Candidates[Next];
      if (!IsOpen(New, To))
        continue;
      Outline Came;
      Came.add(Bodies, New, To, IsOpen);
      if (!Came.fits())
        continue;
      AddUsersOf(To);
      auto Known = Counts.find({Went.Hash, Came.Hash});
      bool IsSame = Bodies.areSame({From, To});
      if (!IsSame &&
          (Known == Counts.end() || Went.Inputs.size() != Came.Inputs.size() ||
           !all_of(Came.Inputs, [&](uint64_t Input) {
             return Went.Inputs.contains(Input);
           })))
        continue;
      bool InSameBlock = Bodies.counterpart(Old, Bodies[Old].G[From].Owner) ==
                         Bodies[New].G[To].Owner;
      if (std::tuple Score{InSameBlock, IsSame ? SIZE_MAX : Known->second};
          Score > BestScore && (InSameBlock || To == Present))
        std::tie(Best, BestScore) = std::pair(To, Score);
    }
    if (Best == NoNode)
      continue;
    ChangesAny |= Best != Present;
    Bodies.settle({From, Best});
    Done[Old].insert(From);
    Done[New].insert(Best);
  }
  if (ChangesAny)
    Bodies.pairByUsers();
  return ChangesAny;
}

} // namespace irgate::triage
