// Each changed function is cut into rewrites. A small one is known by its
// notation, which makes it one cause with its like in other functions. The
// large ones of a function are together one cause, whose id has a hash of all
// that they do: one more wrong instruction in them makes another cause.
#include "irgate/harness/triage/rewrites/BodyPatterns.h"
#include "irgate/harness/triage/rewrites/Events.h"
#include "irgate/harness/triage/rewrites/Instance.h"
#include "irgate/harness/triage/rewrites/KnownFolds.h"
#include "irgate/harness/triage/rewrites/Notation.h"
#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/ADT/IntEqClasses.h>

#include <deque>

using namespace llvm;

namespace irgate::triage {

namespace {
struct ChangedFunction {
  BodyPair Bodies;
  std::string Symbol;
  ArrayRef<const TypedChange *> Changes;
  std::vector<Rewrite> Rewrites;
  std::vector<std::optional<Notation>> Notations;
  std::vector<Both<size_t>> Chains;

  void cut() {
    Rewrites = cutRewrites(Bodies, Changes);
    Chains = findChains(Bodies, Rewrites);
    Notations.clear();
    for (const Rewrite &R : Rewrites)
      Notations.push_back(notationOf(Bodies, R));
  }

  /// The indexes of the rewrites that are clear and touch no other.
  std::vector<size_t> standingAlone() const {
    std::vector<bool> IsChained(Rewrites.size());
    for (auto [A, B] : Chains)
      IsChained[A] = IsChained[B] = true;
    std::vector<size_t> All;
    copy_if(seq(Rewrites.size()), std::back_inserter(All), [&](size_t Index) {
      return !IsChained[Index] && !textOf(Index).empty();
    });
    return All;
  }

  /// Of the rewrite \p Index, if that says all about it; otherwise empty.
  StringRef textOf(size_t Index) const {
    const std::optional<Notation> &N = Notations[Index];
    return N && !N->IsAmbiguous ? StringRef(N->Text) : "";
  }
};
} // namespace

static void sortNodes(Rewrite &R) {
  for (Side S : Sides)
    sort(R.Nodes[S]);
}

/// Where one rewrite feeds another, the two may be halves of one fold, or two
/// folds that happen to meet. They stay apart if the module has either of them
/// by itself, which \p Alone lists, or if they are equal.
static void joinChains(ChangedFunction &F, const StringSet<> &Alone) {
  IntEqClasses Joined(F.Rewrites.size());
  for (auto [A, B] : F.Chains)
    if (!Alone.contains(F.textOf(A)) && !Alone.contains(F.textOf(B)) &&
        (F.textOf(A).empty() || F.textOf(A) != F.textOf(B)))
      Joined.join(A, B);
  std::vector<bool> Grew(F.Rewrites.size());
  for (size_t Index : seq(F.Rewrites.size()))
    if (size_t Leader = Joined.findLeader(Index); Leader != Index) {
      F.Rewrites[Leader].absorb(std::exchange(F.Rewrites[Index], {}));
      Grew[Leader] = true;
    }
  for (auto [R, N, HasGrown] : zip_equal(F.Rewrites, F.Notations, Grew))
    if (HasGrown) {
      sortNodes(R);
      N = notationOf(F.Bodies, R);
    }
}

/// Whether all that goes, or comes, is casts from ptr to ptr, and their users
/// take the very pointers that were cast.
static bool isIdleCasting(const BodyPair &Bodies, const Rewrite &R,
                          const Notation &N, Side S) {
  return R.Nodes[other(S)].empty() && !N.IsAmbiguous &&
         N.Context[Old].empty() && N.Context[New].empty() &&
         all_of(R.Nodes[S],
                [&](NodeId Cast) {
                  const Operation &Op = Bodies[S][Cast];
                  return Op.is({"bitcast"}) && Op.Type.Text == "ptr" &&
                         Op.Operands[0].Type.Text == "ptr";
                }) &&
         all_of(R.Replaced, [&](const Replacement &Each) {
           Both<const Operand *> Values = Each.Values;
           while (R.has(S, Values[S]->Local))
             Values[S] = &Bodies[S][Values[S]->Local].Operands[0];
           return Bodies.agree(*Values[Old], *Values[New]);
         });
}

/// The name under which version 0.1.0 knew exactly this edit, which keeps its
/// id; or nothing.
static std::string formerName(const BodyPair &Bodies, const Rewrite &R,
                              const Notation &N) {
  if (!N.IsPlain || R.Nodes[Old].size() > 1 || R.Nodes[New].size() > 1 ||
      !R.Replaced.empty() || !N.Context[Old].empty() || !N.Context[New].empty())
    return "";
  Both<const Operation *> Ops{};
  Both<std::string> Callees;
  for (Side S : Sides)
    if (!R.Nodes[S].empty()) {
      Ops[S] = &Bodies[S][R.Nodes[S][0]];
      if (Ops[S]->Callee != NoNode)
        Callees[S] =
            code(familyOf(diff::plainName(Bodies[S].G[Ops[S]->Callee].Name)));
    }
  if (Side S = Ops[Old] ? Old : New; !Ops[other(S)])
    return Callees[S].empty() ? ""
                              : words("a call of", Callees[S],
                                      S == New ? "is added" : "is removed");
  const Operation &A = *Ops[Old], &B = *Ops[New];
  if (!std::equal(A.Operands.begin(), A.Operands.end(), B.Operands.begin(),
                  B.Operands.end(), [&](const Operand &X, const Operand &Y) {
                    return (X.IsCallee && Y.IsCallee) || Bodies.agree(X, Y);
                  }))
    return "";
  if (A.Opcode != B.Opcode)
    return A.isCall() || !A.Predicate.empty()
               ? ""
               : words(code(A.Opcode), "becomes", code(B.Opcode));
  return is_contained(Callees, "")
             ? ""
             : words("calls go to", Callees[New], "in place of", Callees[Old]);
}

static bool isMove(const Rewrite &R) {
  return R.Moves && R.Nodes[Old].size() == 1 && R.Nodes[New].size() == 1;
}

/// Whether \p R moves an instruction that does the same wherever it stands.
static bool isPureMove(const BodyPair &Bodies, const Rewrite &R) {
  return isMove(R) && !Bodies[Old][R.Nodes[Old][0]].touchesMemory();
}

static Pattern patternOfSmall(const ChangedFunction &F, const Rewrite &R,
                              const Notation &N) {
  constexpr size_t LongestText = 300;
  const BodyPair &Bodies = F.Bodies;
  Pattern P{.Name = N.Opcodes,
            .Key = N.Text,
            .Summary = "`" + shortened(N.Text, LongestText) + "`",
            .Detail = "in " + code(familyOf(F.Symbol)),
            .Construct = symbolConstruct(F.Symbol),
            .Verbatim = "`" + shortened(N.Literal, LongestText) + "`",
            .Example = exampleOf(Bodies, R, N.Context)};
  for (Side S : Sides)
    if (isIdleCasting(Bodies, R, N, S)) {
      StringRef Happened = name(S == Old ? Verb::Removed : Verb::Added);
      return {.Name = words("pointer casts", Happened),
              .Danger = Risk::Hint,
              .Summary = words("casts from `ptr` to `ptr` are", Happened),
              .Construct = "bitcast",
              .Example = P.Example};
    }
  bool IsOfThisPlace = N.IsAmbiguous;
  if (isMove(R)) {
    const Operation &Op = Bodies[Old][R.Nodes[Old][0]];
    P.Verbatim = P.Summary = P.Name = words(code(Op.Opcode), "moves");
    P.Key = "edit";
    IsOfThisPlace = !isPureMove(Bodies, R);
    P.Theme = IsOfThisPlace ? "loads, stores and calls move" : "";
  } else if (IsOfThisPlace) {
    P.Theme = "instructions use other values than before";
  } else if (std::string Name = formerName(Bodies, R, N); !Name.empty()) {
    P.Name = Name;
    P.Key = "edit";
  }
  if (IsOfThisPlace)
    P.Key = words(P.Key, familyOf(F.Symbol),
                  diff::hexDigits(hashOfInstance(Bodies, R)));
  if (std::optional<Event> E = findRedundancyEvent(Bodies, R))
    P.Theme = E->Theme;
  return P;
}

static Pattern patternOfRest(const ChangedFunction &F, const Rewrite &Rest,
                             std::optional<Event> E) {
  if (!E)
    E = findRedundancyEvent(F.Bodies, Rest);
  std::string Family = familyOf(F.Symbol);
  Pattern P{
      .Name = words("body", Family),
      .Key = diff::hexDigits(hashOfInstance(F.Bodies, Rest)),
      .Summary =
          words("the body of", code(Family), E ? E->Words : "is rewritten"),
      .Construct = symbolConstruct(F.Symbol),
      .Kind = report::BodyKind,
      .Theme = E ? E->Theme.str() : "",
      .Example = exampleOf(F.Bodies, Rest, {}, E.value_or(Event()).Witness)};
  P.Verbatim = P.Summary + ": " + sizesOf(F.Bodies);
  return P;
}

/// The change that best shows \p R comes first, and it alone has the example.
static void assignPattern(const Rewrite &R, Pattern P, BodyPatterns &Into) {
  const TypedChange *Best =
      *min_element(R.Changes, [](const TypedChange *A, const TypedChange *B) {
        auto Rank = [](const TypedChange *C) {
          return std::tuple(isTrimming(C->Property), C->Holder == Entity::Block,
                            C->Property != Prop::Opcode, C);
        };
        return Rank(A) < Rank(B);
      });
  Into[Best] = P;
  P.Example.clear();
  for (const TypedChange *C : R.Changes)
    Into.try_emplace(C, P);
}

static Event inliningEvent(Side WithCall) {
  return WithCall == Old
             ? Event{"more calls are inlined", "takes in inlined code"}
             : Event{"fewer calls are inlined", "gives up inlined code"};
}

/// The change that tells of each inlined call goes to a cause for the callee.
/// The code in the call's place differs from caller to caller, and stays in \p
/// Rest.
static void takeInlinedCalls(const ChangedFunction &F,
                             ArrayRef<InlinedCall> Calls, Rewrite &Rest,
                             BodyPatterns &Into) {
  Both<DenseMap<NodeId, const TypedChange *>> ChangeAt;
  for (const TypedChange *C : Rest.Changes)
    for (Side S : Sides)
      if (C->Found->At[S] != NoNode)
        ChangeAt[S].try_emplace(C->Found->At[S], C);
  SmallVector<Pattern *> Taken;
  for (auto [S, Call] : Calls) {
    const Graph &G = F.Bodies[S].G;
    const TypedChange *C =
        ChangeAt[S].lookup_or(Call, ChangeAt[S].lookup(G[Call].Owner));
    if (!C || Into.contains(C))
      continue;
    std::string Callee =
        familyOf(diff::plainName(G[F.Bodies[S][Call].Callee].Name));
    Rewrite OnlyCall;
    OnlyCall.Nodes[S] = {Call};
    Taken.push_back(
        &(Into[C] = {
              .Name = words(S == Old ? "inlined" : "not inlined", Callee),
              .Summary = words(code(Callee), S == Old ? "is now inlined"
                                                      : "is no longer inlined"),
              .Detail = "into " + code(familyOf(F.Symbol)),
              .Construct = symbolConstruct(F.Symbol),
              .Theme = inliningEvent(S).Theme.str(),
              .Example = exampleOf(F.Bodies, OnlyCall)}));
  }
  erase_if(Rest.Changes,
           [&](const TypedChange *C) { return Into.contains(C); });
  // No other cause would tell what took the place of the calls.
  if (Rest.Changes.empty() && !Taken.empty()) {
    std::optional<Notation> N = notationOf(F.Bodies, Rest);
    for (Pattern *P : Taken) {
      P->Key = N && !N->IsAmbiguous
                   ? N->Text
                   : diff::hexDigits(hashOfInstance(F.Bodies, Rest));
      P->Example = exampleOf(F.Bodies, Rest);
    }
  }
}

/// Whether \p R only adds stores, or only removes them.
static bool isLoneStore(const BodyPair &Bodies, const Rewrite &R) {
  return any_of(Sides, [&](Side S) {
    return R.Nodes[other(S)].empty() && any_of(R.Nodes[S], [&](NodeId N) {
             return Bodies[S][N].is({"store"});
           });
  });
}

static void describeFunction(const ChangedFunction &F, InliningFinder &Inlining,
                             BodyPatterns &Into) {
  const BodyPair &Bodies = F.Bodies;
  std::vector<InlinedCall> Calls = Inlining.find(Bodies);
  bool HasLarge = false, ChangesOtherStores = false;
  for (auto [R, N] : zip_equal(F.Rewrites, F.Notations)) {
    HasLarge |= !R.Changes.empty() && !N;
    for (Side S : Sides)
      for (NodeId Each : R.Nodes[S])
        ChangesOtherStores |=
            Bodies[S][Each].is({"store"}) && !isLoneStore(Bodies, R);
  }
  std::optional<Event> E = Calls.empty() ? findLoopEvent(Bodies, HasLarge)
                                         : inliningEvent(Calls.front().In);
  Both<bool> HasInlinedCode{};
  for (auto [S, Call] : Calls) {
    E->Nodes[S].push_back(Call);
    E->Witness[S] = std::min(E->Witness[S], Call);
    HasInlinedCode[other(S)] = true;
  }
  Both<DenseSet<NodeId>> OfEvent;
  for (Side S : Sides)
    if (E)
      OfEvent[S].insert_range(E->Nodes[S]);

  Rewrite Rest;
  for (auto [R, N] : zip_equal(F.Rewrites, F.Notations)) {
    bool IsOfEvent = any_of(Sides, [&, &R = R](Side S) {
      return (HasInlinedCode[S] && R.Nodes[other(S)].empty()) ||
             any_of(R.Nodes[S],
                    [&](NodeId Each) { return OfEvent[S].contains(Each); });
    });
    // Beside a large rewrite, a small one that is like no other is most likely
    // a piece of it. So is a store that goes where others change: the same text
    // in another function could be a store that is lost.
    bool IsPiece =
        N &&
        (((HasLarge || E) && N->IsAmbiguous && !isPureMove(Bodies, R)) ||
         ((HasLarge || E || ChangesOtherStores) && isLoneStore(Bodies, R)));
    if (!N || IsOfEvent || IsPiece)
      Rest.absorb(R);
    else if (!R.Changes.empty())
      assignPattern(R, patternOfSmall(F, R, *N), Into);
  }
  sortNodes(Rest);
  takeInlinedCalls(F, Calls, Rest, Into);
  if (!Rest.Changes.empty())
    assignPattern(Rest, patternOfRest(F, Rest, std::move(E)), Into);
}

BodyPatterns findBodyPatterns(ArrayRef<TypedChange> Changes) {
  MapVector<NodeId, std::vector<const TypedChange *>> ByNewFunction;
  for (const TypedChange &C : Changes)
    if (is_contained({Entity::Instruction, Entity::Block}, C.Holder) &&
        !C.IsDebug) {
      NodeId Function = C.graph(C.NodeSide).whole(C.HolderNode);
      ByNewFunction[C.NodeSide == New ? Function
                                      : C.Matched->Partner[Old][Function]]
          .push_back(&C);
    }

  std::deque<ChangedFunction> Functions;
  KnownFolds Folds;
  for (const auto &[Function, Own] : ByNewFunction) {
    if (none_of(Own, [](const TypedChange *C) { return changesBody(*C); }))
      continue;
    const diff::Matching &M = *Own.front()->Matched;
    ChangedFunction &F = Functions.emplace_back(
        ChangedFunction{BodyPair(M, {M.Partner[New][Function], Function}),
                        diff::plainName(M[New][Function].Name), Own});
    F.cut();
    for (size_t Index : F.standingAlone())
      Folds.learn(F.Bodies, F.Rewrites[Index]);
  }
  StringSet<> Alone;
  for (ChangedFunction &F : Functions) {
    if (Folds.recognise(F.Bodies))
      F.cut();
    for (size_t Index : F.standingAlone())
      Alone.insert(F.textOf(Index));
  }

  BodyPatterns Patterns;
  InliningFinder Inlining;
  for (ChangedFunction &F : Functions) {
    joinChains(F, Alone);
    describeFunction(F, Inlining, Patterns);
  }
  return Patterns;
}

} // namespace irgate::triage
