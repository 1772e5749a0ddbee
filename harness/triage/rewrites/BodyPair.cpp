#include "irgate/harness/triage/rewrites/BodyPair.h"

using namespace llvm;

namespace irgate::triage {

NodeId BodyPair::counterpart(Side S, NodeId N) const {
  if (N == NoNode)
    return NoNode;
  return Codes[S].isInstruction(N) ? Counterparts[S][Codes[S].indexOf(N)]
                                   : M.Partner[S][N];
}

Both<NodeId> BodyPair::withCounterpart(Side S, NodeId N) const {
  NodeId There = counterpart(S, N);
  return S == Old ? Both<NodeId>{N, There} : Both<NodeId>{There, N};
}

uint64_t BodyPair::identity(Side S, NodeId N) const {
  NodeId InOld = S == Old ? N : counterpart(New, N);
  return InOld != NoNode ? InOld : N + (uint64_t(1) << 32);
}

bool BodyPair::agree(const Operand &A, const Operand &B) const {
  if (A.Block != NoNode && counterpart(Old, A.Block) != B.Block)
    return false;
  if (A.Local != NoNode && B.Local != NoNode)
    return counterpart(Old, A.Local) == B.Local;
  return M.same(A.Value, B.Value);
}

bool BodyPair::keepsTrimmings(Side S, NodeId N) const {
  auto [A, B] = withCounterpart(S, N);
  if (!Codes[Old].isInstruction(A) || B == NoNode || M.Partner[Old][A] != B)
    return false;
  const Operation &X = Codes[Old][A], &Y = Codes[New][B];
  return X.Opcode == Y.Opcode &&
         (!X.isCall() || agree(X.Operands[0], Y.Operands[0]));
}

BodyPair::Difference BodyPair::compare(Both<NodeId> Pair) const {
  const Operation &A = Codes[Old][Pair[Old]], &B = Codes[New][Pair[New]];
  Difference D{A.Opcode == B.Opcode && A.Predicate == B.Predicate &&
               M.same(A.Type, B.Type) &&
               A.Operands.size() == B.Operands.size()};
  auto Compare = [&](const Operand &X, const Operand &Y) {
    D.SameForm &= M.same(X.Type, Y.Type);
    if (agree(X, Y))
      return;
    D.Operands.push_back({&X, &Y});
    D.SameForm &=
        Codes[Old].isInstruction(X.Local) || Codes[New].isInstruction(Y.Local);
  };
  if (A.isPhi() && B.isPhi()) {
    SmallDenseMap<NodeId, const Operand *> ByBlock;
    for (const Operand &Y : B.Operands)
      ByBlock[Y.Block] = &Y;
    for (const Operand &X : A.Operands) {
      NodeId Block = counterpart(Old, X.Block);
      if (const Operand *Y = Block == NoNode ? nullptr : ByBlock.lookup(Block))
        Compare(X, *Y);
      else
        D.SameForm = false;
    }
  } else if (D.SameForm) {
    for (auto [X, Y] : zip_equal(A.Operands, B.Operands))
      Compare(X, Y);
  }
  return D;
}

bool BodyPair::isSettled(Side S, NodeId N) const {
  NodeId InOld = withCounterpart(S, N)[Old];
  return !Codes[S].isInstruction(N) ||
         (InOld != NoNode && Settled[Codes[Old].indexOf(InOld)]);
}

/// Whether \p N and its counterpart have an input in common. With \p Settles,
/// that is taken as proof of the input's pairing.
bool BodyPair::sharesInput(NodeId N, bool Settles) {
  SmallDenseSet<NodeId, 8> Inputs;
  for (const Operand &Y : Codes[New][counterpart(Old, N)].Operands)
    if (Y.Local != NoNode)
      Inputs.insert(Y.Local);
  bool Shares = false;
  for (const Operand &X : Codes[Old][N].Operands) {
    NodeId There = X.Local == NoNode ? NoNode : counterpart(Old, X.Local);
    if (There == NoNode || !Inputs.contains(There))
      continue;
    Shares = true;
    if (Settles && Codes[Old].isInstruction(X.Local))
      Settled[Codes[Old].indexOf(X.Local)] = true;
  }
  return Shares;
}

void BodyPair::separate(Side S, NodeId N) {
  Both<NodeId> Pair = withCounterpart(S, N);
  for (Side Each : Sides)
    if (Pair[Each] != NoNode)
      Counterparts[Each][Codes[Each].indexOf(Pair[Each])] = NoNode;
}

void BodyPair::settle(Both<NodeId> Pair) {
  for (Side S : Sides) {
    if (NodeId InOld = withCounterpart(S, Pair[S])[Old]; InOld != NoNode)
      Settled[Codes[Old].indexOf(InOld)] = false;
    separate(S, Pair[S]);
  }
  for (Side S : Sides)
    Counterparts[S][Codes[S].indexOf(Pair[S])] = Pair[other(S)];
  Settled[Codes[Old].indexOf(Pair[Old])] = true;
}

bool BodyPair::areSame(Both<NodeId> Pair) const {
  if (is_contained(Pair, NoNode))
    return false;
  Difference D = compare(Pair);
  return D.SameForm && D.Operands.empty();
}

/// Pairs the instructions that \p N and its counterpart use in the same place.
/// If nothing speaks for the pairing of \p N itself, undoes that.
void BodyPair::pairByUser(NodeId N) {
  Difference D = compare(withCounterpart(Old, N));
  const Operation &User = Codes[Old][N];
  auto AreOpen = [&](Both<const Operand *> Two) {
    return !isSettled(Old, Two[Old]->Local) && !isSettled(New, Two[New]->Local);
  };
  // Where a user of several values has been rewritten itself, its operands have
  // other roles than before. Phis, calls and stores only pass values on.
  bool Vouches =
      User.isPhi() ||
      (D.SameForm && (User.touchesMemory() || all_of(D.Operands, AreOpen)));
  bool PairsAny = false;
  for (Both<const Operand *> Two : D.Operands) {
    if (!Vouches || !AreOpen(Two))
      continue;
    settle({Two[Old]->Local, Two[New]->Local});
    PairsAny = true;
  }
  bool LosesInput =
      D.SameForm && all_of(D.Operands, [&](Both<const Operand *> Two) {
        return isAlone(Old, Two[Old]->Local) || isAlone(New, Two[New]->Local);
      });
  if (!PairsAny && !LosesInput && !isSettled(Old, N) && !User.Users.empty() &&
      !sharesInput(N, /*Settles=*/false))
    separate(Old, N);
}

BodyPair::BodyPair(const diff::Matching &M, Both<NodeId> Functions)
    : M(M), Codes{Code(M[Old], Functions[Old]), Code(M[New], Functions[New])},
      Settled(Codes[Old].size()) {
  for (Side S : Sides) {
    Counterparts[S].assign(Codes[S].size(), NoNode);
    for (NodeId N : Codes[S].Instructions)
      if (Codes[other(S)].isInstruction(M.Partner[S][N]))
        Counterparts[S][Codes[S].indexOf(N)] = M.Partner[S][N];
  }
  for (NodeId N : Codes[Old].Instructions)
    if (counterpart(Old, N) != NoNode) {
      sharesInput(N, /*Settles=*/true);
      if (areSame(withCounterpart(Old, N)))
        Settled[Codes[Old].indexOf(N)] = true;
    }
  pairByUsers();
}

void BodyPair::pairByUsers() {
  // Backwards, so that users come before what they use. Only phis do not.
  for (bool OnlyPhis : {true, false})
    for (NodeId N : reverse(Codes[Old].Instructions))
      if (counterpart(Old, N) != NoNode &&
          (!OnlyPhis || (Codes[Old][N].isPhi() && isSettled(Old, N))))
        pairByUser(N);
}

/// Whether \p N is new code that is computed from \p Value.
bool BodyPair::wraps(NodeId N, const Operand &Value, unsigned Depth) const {
  constexpr unsigned MostDepth = 4;
  constexpr size_t MostOperands = 4;
  return Depth < MostDepth && Codes[New].isInstruction(N) && isAlone(New, N) &&
         any_of(
             ArrayRef(Codes[New][N].Operands).take_front(MostOperands),
             [&](const Operand &O) {
               return (O.Local != NoNode &&
                       O.Local == counterpart(Old, Value.Local)) ||
                      wraps(O.Local, Value, Depth + 1);
             });
}

bool BodyPair::stays(NodeId N, std::vector<Replacement> &Replaced) const {
  Difference D = compare(withCounterpart(Old, N));
  bool PassesOn = Codes[Old][N].isPhi() || Codes[Old][N].touchesMemory();
  auto IsReplaced = [&](Both<const Operand *> Two) {
    NodeId From = Two[Old]->Local, To = Two[New]->Local;
    if (From == NoNode)
      return false;
    if (isAlone(Old, From))
      return true;
    // One instruction that went may have several in its place.
    return isAlone(New, To) &&
           (counterpart(Old, From) != M.Partner[Old][From] ||
            ((PassesOn || D.Operands.size() == 1) && wraps(To, *Two[Old], 0)));
  };
  if (!D.SameForm || !all_of(D.Operands, IsReplaced))
    return false;
  for (Both<const Operand *> Two : D.Operands)
    Replaced.push_back({withCounterpart(Old, N), Two});
  return true;
}

} // namespace irgate::triage
