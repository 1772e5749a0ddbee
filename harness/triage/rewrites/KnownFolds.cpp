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
  SmallVector<NodeId, 4> Instructions;

  bool fits() const { return Instructions.size() <= MostInstructions; }
  void add(const BodyPair &Bodies, Side S, NodeId N,
           function_ref<bool(Side, NodeId)> IsInside);
};
} // namespace

void Outline::add(const BodyPair &Bodies, Side S, NodeId N,
                  function_ref<bool(Side, NodeId)> IsInside) {
  const Operation &Op = Bodies[S][N];
  Instructions.push_back(N);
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
        return Of[S].fits() && Of[S].Instructions.size() >= R.Nodes[S].size();
      }))
    ++Counts[{Of[Old].Hash, Of[New].Hash}];
}

static bool haveSameInputs(const Outline &A, const Outline &B) {
  return A.Inputs.size() == B.Inputs.size() &&
         all_of(A.Inputs,
                [&](uint64_t Input) { return B.Inputs.contains(Input); });
}

/// The instructions that an unknown edit ends in, if \p Results are those of a
/// known fold that takes them as an input. Otherwise NoNode.
Both<NodeId> KnownFolds::findEditBefore(const BodyPair &Bodies,
                                        Both<NodeId> Results) const {
  auto IsAlone = [&](Side S, NodeId N) { return Bodies.isAlone(S, N); };
  Both<Outline> Whole;
  for (Side S : Sides)
    Whole[S].add(Bodies, S, Results[S], IsAlone);
  for (NodeId From : drop_begin(Whole[Old].Instructions))
    for (NodeId To : drop_begin(Whole[New].Instructions)) {
      Both<NodeId> Cut{From, To};
      Both<Outline> Fold, Edit;
      for (Side S : Sides) {
        Fold[S].add(Bodies, S, Results[S], [&](Side, NodeId N) {
          return N != Cut[S] && IsAlone(S, N);
        });
        Fold[S].Inputs.remove(Bodies.identity(S, Cut[S]));
        Edit[S].add(Bodies, S, Cut[S], IsAlone);
      }
      if (Fold[Old].fits() && Fold[New].fits() &&
          Counts.contains({Fold[Old].Hash, Fold[New].Hash}) &&
          haveSameInputs(Fold[Old], Fold[New]) &&
          haveSameInputs(Edit[Old], Edit[New]))
        return Cut;
    }
  return {NoNode, NoNode};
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
      if (!IsSame && (Known == Counts.end() || !haveSameInputs(Went, Came)))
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
  for (NodeId N : reverse(Bodies[Old].Instructions))
    if (Both<NodeId> Pair = Bodies.withCounterpart(Old, N);
        Pair[New] != NoNode && !Bodies[Old][N].isPhi() && !Bodies.areSame(Pair))
      if (Both<NodeId> Edit = findEditBefore(Bodies, Pair);
          Edit[Old] != NoNode) {
        Bodies.settle(Edit);
        ChangesAny = true;
      }
  if (ChangesAny)
    Bodies.pairByUsers();
  return ChangesAny;
}

} // namespace irgate::triage
