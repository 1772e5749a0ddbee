// From a task to its verdict: try to prove, then to refute, then to name a
// suspect.
#include "irgate/harness/prove/Proof.h"
#include "irgate/harness/prove/match/Check.h"
#include "irgate/harness/prove/replay/Replay.h"

#include <llvm/IR/LLVMContext.h>

using namespace llvm;

namespace irgate::prove {
namespace {

/// In Z3's units of resources, of which it spends about a million in a second.
constexpr uint64_t ProofBudget = 2'000'000, StrictBudget = 200'000,
                   RepairBudget = 500'000;
constexpr unsigned MostAttempts = 6, MostRepairs = 2;

class Prover {
public:
  explicit Prover(Both<const Function *> Sides)
      : Sides(Sides), Flows{Flow(*Sides[Old]), Flow(*Sides[New])} {}

  Verdict decide(const Both<std::string> &Texts) {
    Plan Guesses;
    Attempt Tried = search(Guesses);
    if (Tried.proves()) {
      Guesses.TrustsPromises = false;
      Z3.limitTo(StrictBudget);
      return {!Tried.NeedsPromises && attempt(Guesses).proves()
                  ? Mark::Proved
                  : Mark::ProvedIfPromises};
    }
    if (agreeOnTheOnlyRun(Sides))
      return {
          Sides[New]->Self.Promises.promisesMoreThan(Sides[Old]->Self.Promises)
              ? Mark::ProvedIfPromises
              : Mark::Proved};
    std::optional<Mismatch> Suspected = Tried.Failure.empty()
                                            ? Tried.Suspected
                                            : repair(Guesses, Tried.Repairs);
    if (std::optional<Verdict> Refuted = refute(Sides, Texts, Hinted)) {
      if (Sides[New]->Self.IsLocal) {
        Refuted->Is = Mark::Suspect;
        Refuted->Reason += ", for an input that its callers may rule out";
      }
      return *Refuted;
    }
    if (Suspected)
      return {Mark::Suspect, Suspected->Reason, Suspected->Evidence};
    return {Mark::Unknown, Tried.Failure};
  }

private:
  Stack frameFor(const Plan &Guesses) const {
    return {{&Flows[Old], &Flows[New]}, Guesses.PairsAllocasByUse};
  }

  /// Why no attempt can succeed, if that is plain.
  StringRef obstacle(const Stack &Frame) const {
    if (Flows[Old].IsIrreducible || Flows[New].IsIrreducible)
      return "a loop with two entries is not modelled";
    for (const Stack::Object &Each : Frame.Objects)
      if ((Flows[New].WrittenWhileDead.contains(Each.Of[New]) &&
           !Flows[Old].WrittenWhileDead.contains(Each.Of[Old])) ||
          (Each.Space == 0 && Flows[New].Marked.contains(Each.Of[New]) &&
           Each.Of[Old] && !Flows[Old].Marked.contains(Each.Of[Old])))
        return "a stack object may be used outside its lifetime";
    return "";
  }

  Attempt attempt(const Plan &Guesses) {
    Stack Frame = frameFor(Guesses);
    if (StringRef Why = obstacle(Frame); !Why.empty()) {
      Attempt Blocked;
      Blocked.Failure = Why;
      return Blocked;
    }
    bool IsBigEndian = Sides[Old]->Layout.isBigEndian();
    if (NewTraces.empty() && !Flows[New].Loops.empty()) {
      World Alone(Frame, Z3, IsBigEndian);
      NewTraces =
          traceLoops(Record(Alone, *Sides[New], Flows[New], New, *Sides[Old]));
    }
    World Shared(Frame, Z3, IsBigEndian);
    Record Before(Shared, *Sides[Old], Flows[Old], Old, *Sides[New],
                  Guesses.Thawed);
    Attempt Tried =
        Check(Before, *Sides[New], Flows[New], Guesses, NewTraces).Result;
    if (!Tried.Hints.empty() && Hinted.size() < 4)
      Hinted.push_back(Tried.Hints);
    return Tried;
  }

  /// Changes \p Guesses while that may help. Returns the attempt that got
  /// furthest.
  Attempt search(Plan &Guesses) {
    Plan Next = Guesses;
    Attempt Best;
    for (unsigned Count = 0; Count < MostAttempts; ++Count) {
      Attempt Tried = attempt(Next);
      if (Count == 0 || Tried.proves() || Tried.Progress > Best.Progress) {
        Best = Tried;
        Guesses = Next;
      }
      if (Tried.proves() || Z3.left() < RepairBudget / 2)
        break;
      if (Tried.Retry && Tried.Progress >= Best.Progress)
        Next = *Tried.Retry;
      else if (!Next.PairsAllocasByUse &&
               frameFor(Next) != frameFor({.PairsAllocasByUse = true}))
        Next = {.PairsAllocasByUse = true, .Repaired = Next.Repaired};
      else
        break;
    }
    return Best;
  }

  /// A branch is a suspect if all else agrees once it has the old condition.
  std::optional<Mismatch> repair(const Plan &Guesses,
                                 std::vector<Repair> Repairs) {
    std::ranges::reverse(Repairs);
    stable_sort(Repairs, [](const Repair &A, const Repair &B) {
      return A.Gain > B.Gain;
    });
    Z3.limitTo(std::max(RepairBudget, Z3.left()));
    for (const Repair &Each : ArrayRef(Repairs).take_front(MostRepairs)) {
      Plan Repaired{.PairsAllocasByUse = Guesses.PairsAllocasByUse,
                    .Repaired = Each};
      if (Attempt Tried = search(Repaired); Tried.Failure.empty())
        return Tried.Suspected;
    }
    return std::nullopt;
  }

  Both<const Function *> Sides;
  Both<Flow> Flows;
  Oracle Z3{ProofBudget};
  Traces NewTraces;
  std::vector<Hints> Hinted;
};

} // namespace

Verdict decide(const Task &Pair) {
  LLVMContext Context;
  Both<std::unique_ptr<Function>> Read;
  for (Side S : diff::Sides)
    if (Error E = readFunction(Pair[S], Context).moveInto(Read[S]))
      return {Mark::Unknown, toString(std::move(E))};
  const DataLayout &Was = Read[Old]->Layout, &Is = Read[New]->Layout;
  if (Was.isBigEndian() != Is.isBigEndian() ||
      any_of(concat<const Value>(Read[Old]->Values, Read[New]->Values),
             [&](const Value &V) {
               return V.Ty->isPointerTy() &&
                      (Was.getTypeSizeInBits(V.Ty) !=
                           Is.getTypeSizeInBits(V.Ty) ||
                       Was.getIndexTypeSizeInBits(V.Ty) !=
                           Is.getIndexTypeSizeInBits(V.Ty));
             }))
    return {Mark::Unknown, "the two sides lay out memory differently"};
  if (Read[Old]->Interface != Read[New]->Interface)
    return {Mark::Unknown,
            "its signature changed, or an attribute that is no promise"};
  return Prover({Read[Old].get(), Read[New].get()}).decide(Pair);
}

} // namespace irgate::prove
