// Loops. Two that are paired take their turns together, and the phis of the new
// one are guessed from those of the old one. A guess is shown to hold on the
// way in, assumed at the header, and shown again on each way back.
#include "irgate/harness/prove/match/Check.h"

#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;

namespace irgate::prove {

const RecordedLoop *Check::findLoop(const Loop &L) {
  constexpr unsigned MostQueries = 3;
  std::vector<std::pair<const RecordedLoop *, Term>> Candidates;
  for (const RecordedLoop &Was : Before.Loops)
    if (const State &Entry = Was.First.Then;
        T.overlap(Entry.Reach, Now.Reach)) {
      Term Where = T.both(Entry.Reach, sameToken(Entry.Cells[State::Last],
                                                 Now.Cells[State::Last]));
      if (S.plainlyImplies(Now.Reach, Where))
        return &Was;
      if (T.overlap(S.feasible(Now.Reach), Where))
        Candidates.emplace_back(&Was, Where);
    }
  std::ranges::stable_partition(Candidates, [&](auto Each) {
    return Each.first->Head.Phis.size() == phiLanes(L.Header).size();
  });
  for (auto [Was, Where] : ArrayRef(Candidates).take_front(MostQueries))
    if (S.holds({Now.Reach}, Where))
      return Was;
  return nullptr;
}

/// A hash of how \p V is computed and what it is computed from.
static uint64_t shapeOf(const Value &V, unsigned Depth) {
  uint64_t Hash = V.Is == Value::Literal ? V.Bits.getLimitedValue() : V.Opcode;
  if (Depth > 0)
    for (const Value *Each : V.Operands)
      Hash += diff::mix(V.Opcode, shapeOf(*Each, Depth - 1));
  return Hash;
}

std::vector<Link> Check::linksFor(const Loop &L, const PairedLoop &Pair,
                                  size_t At) {
  const RecordedLoop &Was = *Pair.With;
  if (!OldTraces)
    OldTraces = traceLoops(Before);
  std::vector<Link> Links;
  if (NewTraces.contains(L.Header))
    Links =
        guessLinks(NewTraces.at(L.Header)[At], (*OldTraces)[Was.Of->Header]);
  size_t Traced = Links.size();
  // Samples may mislead, where a load has become the value that was stored.
  for (auto [Index, First] : enumerate(Was.First.Phis))
    if (T.width(First.Bits) == T.width(Pair.First[At].Bits) &&
        (First.Origin == False) == (Pair.First[At].Origin == False) &&
        none_of(Links, [Number = Index](const Link &Each) {
          return Each.Is == Link::Same && Each.Other == Number;
        }))
      Links.push_back({Link::Same, unsigned(Index), true});

  SmallVector<const Value *> OldPhis = Before.phiLanes(Was.Of->Header);
  const Value &Own = *phiLanes(L.Header)[At];
  auto Rank = [&](const Link &Each) {
    if (Each.Is == Link::Fixed)
      return std::tuple(Each.Is, true, true, true, true);
    const Value &Other = *OldPhis[Each.Other];
    Term Head = Was.Head.Phis[Each.Other].Bits;
    bool IsTaken = any_of(Pair.Links, [&](const std::optional<Link> &Earlier) {
      return Earlier && Earlier->Is == Link::Same &&
             Earlier->Other == Each.Other;
    });
    return std::tuple(
        Each.Is, T.width(Head) != T.width(Pair.First[At].Bits),
        !isOld(T.resize(Head, T.width(Pair.First[At].Bits), Each.Signed)),
        IsTaken, shapeOf(Other, 3) != shapeOf(Own, 3));
  };
  auto Ranks = [&](const Link &A, const Link &B) { return Rank(A) < Rank(B); };
  std::stable_sort(Links.begin(), Links.begin() + Traced, Ranks);
  std::stable_sort(Links.begin() + Traced, Links.end(), Ranks);
  Links.erase(std::remove_if(Links.begin() + Traced, Links.end(),
                             [&](const Link &Each) {
                               Term First = Was.First.Phis[Each.Other].Bits;
                               return W.Guess.signature(First) !=
                                          W.Guess.signature(
                                              Pair.First[At].Bits) &&
                                      std::get<4>(Rank(Each));
                             }),
              Links.end());
  return Links;
}

void Check::enterLoop(const Loop &L, Lanes &Phis) {
  const RecordedLoop *Was = findLoop(L);
  if (!Was)
    return fail("the old side has no such loop there");
  reaches(Was->First.Then.Reach, Effort::Quick);
  for (Lane &Each : Phis)
    if (Each.Broken != False)
      promise(std::exchange(Each.Broken, False));
  PairedLoop &Pair = Paired[&L] = {Was, Phis};

  BitVector Written = spacesWrittenBy(L);
  Pair.Shared = Written;
  Pair.Shared |= Was->Written;
  for (unsigned Space : BitVector(Pair.Shared).set_bits()) {
    unsigned Cell = State::FirstMemory + Space;
    if (sameMemory({Was->First.Then.Cells[Cell], Now.Cells[Cell], Effort::Full,
                    false, /*MaySuspect=*/Space == 0},
                   Now.Reach)) {
      Now.Cells[Cell] = Was->Head.Then.Cells[Cell];
      continue;
    }
    if (Space == 0)
      return fail("memory may differ before the loop");
    Pair.Shared.reset(Space);
    HasLoosePhis = true;
    if (Written[Space])
      Now.Cells[Cell] = T.variable("own#" + Twine(OwnUnknowns++), 0);
  }
  for (unsigned Cell : {State::Last, State::Freed})
    Now.Cells[Cell] = Was->Head.Then.Cells[Cell];

  for (auto [At, Phi] : enumerate(Phis)) {
    auto Given = [&, First = Phi](const Link &By, const Lanes &Others) {
      return By.Is == Link::Fixed
                 ? First
                 : follow(T, By, First, Was->First.Phis[By.Other],
                          Others[By.Other]);
    };
    std::vector<Link> Links = linksFor(L, Pair, At);
    auto Skipped = Guesses.Skips.find({L.Header, At});
    size_t Next = Skipped == Guesses.Skips.end() ? 0 : Skipped->second;
    unsigned Queries = 0;
    while (Next < Links.size() &&
           !refines(Given(Links[Next], Was->First.Phis), Phi, Now.Reach,
                    Queries++ == 0 && !HasLoosePhis ? Effort::Full
                                                    : Effort::Quick))
      ++Next;
    Pair.HasMore.push_back(Next + 1 < Links.size());
    if (Next < Links.size()) {
      Pair.Links.emplace_back(Links[Next]);
      Phi = Given(Links[Next], Was->Head.Phis);
      continue;
    }
    Pair.Links.emplace_back();
    HasLoosePhis = true;
    auto Any = [&](unsigned Width) {
      return T.variable("own#" + Twine(OwnUnknowns++), Width, Sort::Loose);
    };
    Phi = {Any(T.width(Phi.Bits)), Any(1), False,
           Phi.Origin == False ? False : Any(T.width(Phi.Bits))};
  }
}

void Check::repeatLoop(const Loop &L, Edge Back) {
  if (Stopped)
    return;
  PairedLoop &Pair = Paired.at(&L);
  const RecordedLoop &Was = *Pair.With;
  SaveAndRestore Outer(Now, Back.Then);
  if (!S.holds({Now.Reach}, T.both(Was.Next.Then.Reach,
                                   sameToken(Was.Next.Then.Cells[State::Last],
                                             Now.Cells[State::Last]))))
    return fail("the old side may not repeat the loop there");
  Now.Reach = T.both(Now.Reach, Was.Next.Then.Reach);

  for (auto [At, By] : enumerate(Pair.Links)) {
    if (!By)
      continue;
    Lane Wanted = By->Is == Link::Fixed ? Pair.First[At]
                                        : follow(T, *By, Pair.First[At],
                                                 Was.First.Phis[By->Other],
                                                 Was.Next.Phis[By->Other]);
    if (Back.Phis[At].Broken != False)
      promise(Back.Phis[At].Broken);
    if (refines(Wanted, Back.Phis[At], Now.Reach, Effort::Full))
      continue;
    SaveAndRestore Named(Current, phiLanes(L.Header)[At]);
    if (Pair.HasMore[At])
      ++Result.Retry.emplace(Guesses).Skips[{L.Header, At}];
    if (Pair.HasMore[At] || By->Is != Link::Same ||
        !suspect(Wanted, Back.Phis[At], Now.Reach, "value for the next turn"))
      return fail("the value for the next turn may differ");
  }
  for (unsigned Space : Pair.Shared.set_bits())
    if (!sameMemory({Was.Next.Then.Cells[State::FirstMemory + Space],
                     Now.memory(Space), Effort::Full, false,
                     /*MaySuspect=*/true},
                    Now.Reach))
      return fail("memory may differ after a turn of the loop");
}

} // namespace irgate::prove
