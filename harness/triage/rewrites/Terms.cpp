#include "irgate/harness/triage/rewrites/Terms.h"

#include <llvm/ADT/SetOperations.h>

using namespace llvm;

namespace irgate::triage {

static void addLeaves(Term &T, std::vector<Term *> &Into) {
  if (T.Is != Term::Instruction)
    Into.push_back(&T);
  for (Term &Each : T.Operands)
    addLeaves(Each, Into);
}

Leaves leavesOf(TermLists &Terms) {
  Leaves All;
  for (Side S : Sides)
    for (Term &T : Terms[S])
      addLeaves(T, All[S]);
  return All;
}

namespace {

class TermBuilder {
public:
  TermBuilder(const BodyPair &Bodies, const Rewrite &R)
      : Bodies(Bodies), R(R) {}
  std::optional<TermLists> build();

private:
  static constexpr size_t MostNodes = 16, MostTerms = 40;

  Term ofOperand(Side S, const Operand &O, const Operation *User);
  Term ofInstruction(Side S, NodeId N);
  bool isResult(Both<NodeId> Pair) const;
  bool reaches(Side S, NodeId N, const DenseSet<uint64_t> &Wanted,
               unsigned Depth) const;
  void explainInputs(TermLists &Terms, Side S);

  const BodyPair &Bodies;
  const Rewrite &R;
  Both<DenseSet<NodeId>> Shown;
  /// The instructions whose operands are being built.
  SmallVector<NodeId> Open;
  size_t Built = 0;
};

} // namespace

Term TermBuilder::ofOperand(Side S, const Operand &O, const Operation *User) {
  const Graph &G = Bodies[S].G;
  Term T{Term::Input, O.Local};
  // A private symbol has no name that counts, so it is an input like any other.
  if (O.Value.Text.size() == 1 && !O.Value.Refs.empty() && !O.IsCallee &&
      G[O.Value.Refs[0]].Key.empty())
    T.Node = O.Value.Refs[0];
  if (T.Node == NoNode) {
    T.Is = Term::Constant;
    T.Identity = Bodies.M.key(S, O.Value);
  } else if (Bodies[S].isInstruction(T.Node) && R.has(S, T.Node) &&
             !is_contained(Open, T.Node) && Built < MostTerms) {
    T = ofInstruction(S, T.Node);
  } else {
    T.Identity = Bodies.identity(S, T.Node);
  }
  T.Use = &O;
  T.User = User;
  return T;
}

Term TermBuilder::ofInstruction(Side S, NodeId N) {
  const Operation &Op = Bodies[S][N];
  ++Built;
  Shown[S].insert(N);
  Open.push_back(N);
  // A phi or a switch may have hundreds of entries. Those that stay are left
  // out.
  DenseMap<uint64_t, SmallVector<const Operand *, 1>> There;
  if (NodeId Other = Bodies.counterpart(S, N); Other != NoNode)
    for (const Operand &O : Bodies[other(S)][Other].Operands)
      if (O.Block != NoNode)
        There[diff::mix(Bodies.identity(other(S), O.Block),
                        diff::hashText(O.Value.Text)) >>
              1]
            .push_back(&O);
  Term T{Term::Instruction, N};
  for (const Operand &O : Op.Operands) {
    auto Stays = [&](const Operand *Other) {
      return !R.has(S, O.Local) &&
             (S == Old ? Bodies.agree(O, *Other) : Bodies.agree(*Other, O));
    };
    if (O.Block == NoNode) {
      T.Operands.push_back(ofOperand(S, O, &Op));
    } else if (uint64_t Block = Bodies.identity(S, O.Block);
               none_of(There.lookup(
                           diff::mix(Block, diff::hashText(O.Value.Text)) >> 1),
                       Stays)) {
      T.Operands.push_back(ofOperand(S, O, &Op));
      T.Operands.push_back({Term::Input, O.Block, nullptr, &Op, Block});
    }
  }
  Open.pop_back();
  return T;
}

/// Whether the two instructions have a user outside the rewrite, or none at
/// all.
bool TermBuilder::isResult(Both<NodeId> Pair) const {
  return any_of(Sides, [&](Side S) {
    ArrayRef<NodeId> Users = Bodies[S][Pair[S]].Users;
    return Users.empty() ||
           any_of(Users, [&](NodeId N) { return !R.has(S, N); });
  });
}

bool TermBuilder::reaches(Side S, NodeId N, const DenseSet<uint64_t> &Wanted,
                          unsigned Depth) const {
  return Depth > 0 && Bodies[S].isInstruction(N) && !Bodies[S][N].isPhi() &&
         any_of(Bodies[S][N].Operands, [&](const Operand &O) {
           return O.Local != NoNode &&
                  (Wanted.contains(Bodies.identity(S, O.Local)) ||
                   reaches(S, O.Local, Wanted, Depth - 1));
         });
}

/// An instruction that a fold looks through stays if it has another user. The
/// fold is the same, so the instruction is shown all the same. It is known by
/// an operand that is an input of the other side only.
void TermBuilder::explainInputs(TermLists &Terms, Side S) {
  constexpr unsigned MostDepth = 2;
  for (unsigned Depth = MostDepth; Depth > 0; --Depth) {
    Leaves All = leavesOf(Terms);
    Both<DenseSet<uint64_t>> Inputs;
    for (Side Each : Sides)
      for (const Term *Leaf : All[Each])
        if (Leaf->Is == Term::Input)
          Inputs[Each].insert(Leaf->Identity);
    DenseSet<uint64_t> Wanted = set_difference(Inputs[other(S)], Inputs[S]);
    for (Term *Leaf : All[S]) {
      if (Leaf->Is != Term::Input ||
          Inputs[other(S)].contains(Leaf->Identity) ||
          !reaches(S, Leaf->Node, Wanted, Depth))
        continue;
      Leaf->Operands = ofInstruction(S, Leaf->Node).Operands;
      Leaf->Is = Term::Instruction;
      Leaf->Stays = true;
    }
  }
}

std::optional<TermLists> TermBuilder::build() {
  if (R.Nodes[Old].size() + R.Nodes[New].size() > MostNodes)
    return std::nullopt;
  TermLists Terms;
  DenseSet<std::pair<NodeId, uint64_t>> Seen;
  for (const Replacement &Each : R.Replaced)
    if (const Operand &To = *Each.Values[New];
        Seen.insert({Each.Values[Old]->Local,
                     To.Local != NoNode ? To.Local
                                        : Bodies.M.key(New, To.Value) >> 1})
            .second)
      for (Side S : Sides)
        Terms[S].push_back(ofOperand(S, *Each.Values[S], nullptr));
  for (NodeId N : R.Nodes[Old])
    if (Both<NodeId> Pair = Bodies.withCounterpart(Old, N);
        Bodies[Old].isInstruction(N) && Pair[New] != NoNode && isResult(Pair))
      for (Side S : Sides)
        Terms[S].push_back(ofInstruction(S, Pair[S]));
  for (Side S : Sides)
    for (NodeId N : R.Nodes[S]) {
      if (!Bodies[S].isInstruction(N))
        Terms[S].push_back(
            {Term::Input, N, nullptr, nullptr, Bodies.identity(S, N)});
      else if (Bodies.isAlone(S, N) && Bodies[S][N].Users.empty())
        Terms[S].push_back(ofInstruction(S, N));
    }
  for (Side S : Sides)
    for (NodeId N : R.Nodes[S])
      if (Bodies[S].isInstruction(N)
              ? !Shown[S].contains(N) ||
                    (Bodies[S][N].isPhi() && Bodies.isAlone(S, N) &&
                     R.Nodes[Old].size() + R.Nodes[New].size() > MostNodes / 2)
              : !Bodies.isAlone(S, N))
        return std::nullopt;
  for (Side S : Sides)
    explainInputs(Terms, S);
  return Built < MostTerms ? std::optional(std::move(Terms)) : std::nullopt;
}

std::optional<TermLists> termsOf(const BodyPair &Bodies, const Rewrite &R) {
  return TermBuilder(Bodies, R).build();
}

} // namespace irgate::triage
