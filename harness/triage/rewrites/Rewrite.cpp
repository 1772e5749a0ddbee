#include "irgate/harness/triage/rewrites/Rewrite.h"
#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/ADT/IntEqClasses.h>

using namespace llvm;

namespace irgate::triage {

void Rewrite::absorb(const Rewrite &Other) {
  for (Side S : Sides)
    append_range(Nodes[S], Other.Nodes[S]);
  append_range(Replaced, Other.Replaced);
  append_range(Changes, Other.Changes);
  Moves |= Other.Moves;
}

bool changesBody(const TypedChange &C) {
  return is_contained({Entity::Instruction, Entity::Block}, C.Holder) &&
         !C.IsDebug && !isTrimming(C.Property) && flagInConstant(C).empty() &&
         !undefRule(C);
}

namespace {

/// The nodes of both sides have one numbering here, those of the old side
/// first.
class Cutter {
public:
  explicit Cutter(const BodyPair &Bodies)
      : Bodies(Bodies), States(Bodies[Old].size() + Bodies[New].size()),
        Connected(States.size()) {}
  std::vector<Rewrite> cut(ArrayRef<const TypedChange *> All);

private:
  enum class State : uint8_t { Stays, Moves, Changes };

  unsigned number(Side S, NodeId N) const {
    return Bodies[S].indexOf(N) + (S == New ? Bodies[Old].size() : 0);
  }
  State stateOf(Side S, NodeId N) const {
    return Bodies[S].indexOf(N) < Bodies[S].size() ? States[number(S, N)]
                                                   : State::Stays;
  }
  void mark(Side S, NodeId N, State As);
  bool isPartOfRewrite(const TypedChange &C) const;
  SmallVector<unsigned, 2> nodesOf(const TypedChange &C) const;
  bool isInOrder(NodeId OldInstruction) const;
  bool dependsOn(NodeId OldUser, NodeId OldValue) const;
  void connectOperands(Side S, NodeId N);
  void connectEffects();
  std::vector<unsigned> assign(ArrayRef<const TypedChange *> Changes);

  const BodyPair &Bodies;
  std::vector<State> States;
  IntEqClasses Connected;
  std::vector<Replacement> Replaced;
};

} // namespace

void Cutter::mark(Side S, NodeId N, State As) {
  Both<NodeId> Pair = Bodies.withCounterpart(S, N);
  for (Side Each : Sides)
    if (Pair[Each] != NoNode) {
      State &Own = States[number(Each, Pair[Each])];
      Own = std::max(Own, As);
      Connected.join(number(S, N), number(Each, Pair[Each]));
    }
}

/// A flag or an attribute has a cause of its own only on an instruction that is
/// still the same one.
bool Cutter::isPartOfRewrite(const TypedChange &C) const {
  if (changesBody(C) && !changesIndirectCall(C))
    return true;
  return !C.IsDebug && !Bodies.keepsTrimmings(C.NodeSide, C.HolderNode);
}

/// Whether the counterpart of \p N stands between those of its neighbours.
bool Cutter::isInOrder(NodeId N) const {
  const Graph &G = Bodies[Old].G;
  NodeId There = Bodies.counterpart(Old, N), Block = Bodies[New].G[There].Owner;
  auto Neighbour = [&](int Step) {
    for (NodeId Each = N + Step;
         Each <= G.edges(G[N].Owner).back() && Each > G[N].Owner; Each += Step)
      if (NodeId Other = Bodies.counterpart(Old, Each);
          Bodies[New].isInstruction(Other) &&
          Bodies[New].G[Other].Owner == Block)
        return Other;
    return There;
  };
  return Bodies.counterpart(Old, G[N].Owner) == Block &&
         Neighbour(-1) <= There && There <= Neighbour(1);
}

/// The nodes that \p C is at. If those stay, the operands that it is about. If
/// those stay too, the differ has confused them with a rewrite nearby.
SmallVector<unsigned, 2> Cutter::nodesOf(const TypedChange &C) const {
  SmallVector<unsigned, 2> All;
  auto Add = [&](Side S, ArrayRef<NodeId> Nodes) {
    for (NodeId N : Nodes)
      if (stateOf(S, N) != State::Stays)
        All.push_back(number(S, N));
  };
  for (Side S : {New, Old})
    Add(S, C.Found->At[S]);
  if (All.empty())
    for (Side S : {New, Old})
      Add(S, C.Found->value(S).Refs);
  constexpr NodeId Nearby = 32;
  Side S = C.NodeSide;
  if (NodeId N = C.HolderNode;
      Bodies.counterpart(S, N) != Bodies.M.Partner[S][N] ||
      any_of(C.Found->value(S).Refs, [&](NodeId Used) {
        return Bodies.counterpart(S, Used) != Bodies.M.Partner[S][Used];
      }))
    for (NodeId Distance = 1; All.empty() && Distance <= Nearby; ++Distance)
      for (NodeId Each : {N - Distance, N + Distance})
        if (All.empty() && stateOf(S, Each) == State::Changes)
          Add(S, Each);
  return All;
}

/// Whether the changes of two instructions make sense only together: the value
/// has another type, or is a condition whose user swaps its choices.
bool Cutter::dependsOn(NodeId User, NodeId Value) const {
  NodeId There = Bodies.counterpart(Old, User);
  if (There == NoNode)
    return false;
  const Operation &A = Bodies[Old][User], &B = Bodies[New][There];
  if (A.Opcode != B.Opcode || A.Operands.size() != B.Operands.size() ||
      A.isPhi())
    return false;
  if (A.is({"br", "select"}) && A.Operands.size() == 3 &&
      A.Operands[0].Local == Value)
    return Bodies.agree(A.Operands[0], B.Operands[0]) &&
           Bodies.agree(A.Operands[1], B.Operands[2]);
  return any_of(zip_equal(A.Operands, B.Operands), [&](auto Two) {
    auto [X, Y] = Two;
    return X.Local == Value && Bodies.agree(X, Y) &&
           !Bodies.M.same(X.Type, Y.Type);
  });
}

void Cutter::connectOperands(Side S, NodeId N) {
  auto Connect = [&](NodeId To) {
    Connected.join(number(S, N), number(S, To));
  };
  NodeId Block = Bodies[S].G[N].Owner;
  if (Bodies.isAlone(S, Block) &&
      (Bodies.isAlone(S, N) || Bodies[S].G.edges(Block).back() == N))
    Connect(Block);
  for (const Operand &O : Bodies[S][N].Operands)
    for (NodeId To : {O.Local, O.Block})
      if (Bodies.isAlone(S, To) ||
          (S == Old && stateOf(S, To) == State::Changes && dependsOn(N, To)))
        Connect(To);
}

/// A store or a call has no users to show what took its place. It is taken to
/// be what came at the same spot and works on one of the same values.
void Cutter::connectEffects() {
  DenseMap<std::pair<uint64_t, uint64_t>, Both<SmallVector<unsigned, 1>>>
      AtSpot;
  for (Side S : Sides) {
    uint64_t Spot = 0;
    for (NodeId N : Bodies[S].Instructions) {
      if (!Bodies.isAlone(S, N))
        Spot = Bodies.identity(S, N);
      else if (Bodies[S][N].Users.empty())
        for (const Operand &O : Bodies[S][N].Operands)
          if (O.Local != NoNode)
            AtSpot[{Spot, Bodies.identity(S, O.Local)}][S].push_back(
                number(S, N));
    }
  }
  for (const auto &[Went, Came] : make_second_range(AtSpot))
    if (!Went.empty() && !Came.empty())
      for (unsigned Each : concat<const unsigned>(Went, Came))
        Connected.join(Went.front(), Each);
}

/// Gives each change a node of the rewrite that it goes to. The differ may tell
/// of two rewrites in one change. A rewrite needs a change to be accepted by,
/// so one that has none takes such a change, or else joins the rewrite that has
/// it.
std::vector<unsigned> Cutter::assign(ArrayRef<const TypedChange *> Changes) {
  std::vector<unsigned> Homes, Counts(States.size());
  auto CountOf = [&](unsigned N) -> unsigned & {
    return Counts[Connected.findLeader(N)];
  };
  for (const TypedChange *C : Changes)
    ++CountOf(Homes.emplace_back(nodesOf(*C).front()));
  for (bool MayJoin : {false, true})
    for (auto [C, Home] : zip_equal(Changes, Homes)) {
      SmallVector<unsigned, 2> Nodes = nodesOf(*C);
      for (Both<NodeId> Follower : C->Found->Followers)
        for (Side S : Sides)
          if (stateOf(S, Follower[S]) != State::Stays)
            Nodes.push_back(number(S, Follower[S]));
      for (unsigned N : Nodes) {
        unsigned Own = CountOf(Home);
        if (CountOf(N) == 0 && Own > 1) {
          --CountOf(Home);
          ++CountOf(Home = N);
        } else if (CountOf(N) == 0 && MayJoin) {
          Counts[Connected.join(Home, N)] = Own;
        }
      }
    }
  return Homes;
}

std::vector<Rewrite> Cutter::cut(ArrayRef<const TypedChange *> All) {
  for (Side S : Sides)
    for (NodeId N :
         concat<const NodeId>(Bodies[S].Blocks, Bodies[S].Instructions))
      if (Bodies.isAlone(S, N))
        mark(S, N, State::Changes);
  for (NodeId N : Bodies[Old].Instructions)
    if (NodeId There = Bodies.counterpart(Old, N); There == NoNode)
      continue;
    else if (!Bodies.stays(N, Replaced))
      mark(Old, N, State::Changes);
    else if (There != Bodies.M.Partner[Old][N] && !isInOrder(N))
      mark(Old, N, State::Moves);

  std::vector<const TypedChange *> Changes;
  for (const TypedChange *C : All)
    if (isPartOfRewrite(*C)) {
      Changes.push_back(C);
      if (C->Property == Prop::Position &&
          Bodies.counterpart(New, C->HolderNode) == C->Found->At[Old])
        mark(C->NodeSide, C->HolderNode, State::Moves);
      else if (nodesOf(*C).empty())
        mark(C->NodeSide, C->HolderNode, State::Changes);
    }

  for (Side S : Sides)
    for (NodeId N : Bodies[S].Instructions)
      if (stateOf(S, N) == State::Changes)
        connectOperands(S, N);
  auto NodeOf = [&](const Replacement &R) {
    Side S = Bodies.isAlone(Old, R.Values[Old]->Local) ? Old : New;
    return number(S, R.Values[S]->Local);
  };
  for (const Replacement &R : Replaced)
    for (Side S : Sides)
      if (NodeId N = R.Values[S]->Local;
          Bodies.isAlone(S, N) ||
          (Bodies[S].isInstruction(N) &&
           Bodies.counterpart(S, N) != Bodies.M.Partner[S][N]))
        Connected.join(NodeOf(R), number(S, N));
  connectEffects();

  MapVector<unsigned, Rewrite> ByLeader;
  for (auto [C, Home] : zip_equal(Changes, assign(Changes)))
    ByLeader[Connected.findLeader(Home)].Changes.push_back(C);
  auto RewriteOf = [&](unsigned N) {
    auto *Found = ByLeader.find(Connected.findLeader(N));
    return Found == ByLeader.end() ? nullptr : &Found->second;
  };
  for (Side S : Sides)
    for (NodeId N : seq<NodeId>(Bodies[S].Blocks.front(),
                                Bodies[S].Blocks.front() + Bodies[S].size()))
      if (Rewrite *Own = stateOf(S, N) == State::Stays
                             ? nullptr
                             : RewriteOf(number(S, N))) {
        Own->Nodes[S].push_back(N);
        Own->Moves |= stateOf(S, N) == State::Moves;
      }
  for (const Replacement &R : Replaced)
    if (Rewrite *Own = RewriteOf(NodeOf(R)))
      Own->Replaced.push_back(R);
  std::vector<Rewrite> Rewrites;
  for (Rewrite &Each : make_second_range(ByLeader))
    Rewrites.push_back(std::move(Each));
  return Rewrites;
}

std::vector<Rewrite> cutRewrites(const BodyPair &Bodies,
                                 ArrayRef<const TypedChange *> Changes) {
  return Cutter(Bodies).cut(Changes);
}

std::vector<Both<size_t>> findChains(const BodyPair &Bodies,
                                     ArrayRef<Rewrite> All) {
  Both<DenseMap<NodeId, size_t>> RewriteOf;
  for (auto [Index, R] : enumerate(All))
    for (Side S : Sides)
      for (NodeId N : R.Nodes[S])
        if (!R.Moves)
          RewriteOf[S][N] = Index;
  std::vector<Both<size_t>> Chains;
  for (auto [Index, R] : enumerate(All))
    for (Side S : Sides)
      for (NodeId N : R.Nodes[S]) {
        ArrayRef<NodeId> Users = Bodies[S][N].Users;
        if (R.Moves || !all_of(Users, [&](NodeId User) {
              return RewriteOf[S].contains(User);
            }))
          continue;
        for (NodeId User : Users)
          if (RewriteOf[S][User] != Index)
            Chains.push_back({Index, RewriteOf[S][User]});
      }
  return Chains;
}

} // namespace irgate::triage
