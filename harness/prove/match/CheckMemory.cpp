// Whether one memory refines another. Both are followed back to where they were
// the same, and can then differ only where one of them was written since.
#include "irgate/harness/prove/match/Check.h"

using namespace llvm;

namespace irgate::prove {

void Check::changed(unsigned Space) {
  constexpr unsigned MostQueries = 2;
  Term &Own = Now.memory(Space);
  if (isOld(Own) || Stopped)
    return;
  bool IsWrite = T.is(Own, Op::Write);
  std::vector<std::pair<Term, Term>> Candidates =
      ByFootprint.lookup(IsWrite ? W.Guess.footprint(Own) : Now.Reach);
  if (IsWrite)
    for (auto [Was, Reach] : ByFootprint.lookup(W.M[Own].Before))
      if (T.is(Was, Op::Write) && W.M[Was].To.Address == W.M[Own].To.Address &&
          W.M[Was].Length == W.M[Own].Length)
        Candidates.emplace(Candidates.begin(), Was, Reach);
  SmallVector<Term> Tried;
  for (auto [Was, Reach] : Candidates) {
    if (is_contained(Tried, Was) || Tried.size() == MostQueries ||
        !S.plainlyImplies(Now.Reach, Reach) ||
        Before.SpaceOf.lookup(Was) != Space)
      continue;
    Tried.push_back(Was);
    if (sameMemory({Was, Own, Effort::Quick}, Now.Reach)) {
      Own = Was;
      return;
    }
  }
}

/// The last write that may touch \p At, if that is the same on every path.
std::optional<Term> Check::lastWriter(Term From, const Place &At) {
  while (!T.is(From, Op::Variable)) {
    if (auto [If, Then, Else] = T[From].Operands; T.is(From, Op::Choose)) {
      if (T.overlap(At.Given, If) && !T.implies(At.Given, If))
        break;
      From = T.implies(At.Given, If) ? Then : Else;
    } else if (W.M.areApart(At, W.M[From])) {
      From = W.M[From].Before;
    } else {
      return From;
    }
  }
  return std::nullopt;
}

bool Check::sameAt(const MemoryClaim &Claim, const Write &Made, Term Given) {
  constexpr uint64_t MostBytes = 32;
  Place At = Made.To;
  At.Given = Given;
  At.IsPointer = Made.Is != Write::Store || Made.Content.Origin != False;
  auto Covering = [&](Term From) -> const Write * {
    std::optional<Term> Last = lastWriter(From, At);
    return Last && W.M[*Last].To.Address == At.Address &&
                   W.M[*Last].Length == Made.Length
               ? &W.M[*Last]
               : nullptr;
  };
  const Write *Was = Covering(Claim.Was), *Is = Covering(Claim.Is);
  if (Was && Was->Content.Poison == True)
    return true;
  if (Was && Is && Was->Is == Is->Is) {
    if (Was->Is != Write::Copy)
      return refines(Was->Content, Is->Content, Given, Claim.Spend) ||
             (Claim.MaySuspect &&
              suspect(Was->Content, Is->Content, Given, "value in memory"));
    if (Was->Content == Is->Content && Was->Source == Is->Source)
      return true;
  }

  auto Read = [&](Term From, const Place &Part) {
    return W.M.read(From, Part);
  };
  if (At.Size == 0 || At.Size > MostBytes) {
    Term Index = T.variable("own#" + Twine(OwnUnknowns++), T.width(At.Address));
    Place Byte{T.add(At.Address, Index), At.Origin, 1, At.IsPointer};
    return Claim.Spend == Effort::Full &&
           refines(Read(Claim.Was, Byte), Read(Claim.Is, Byte),
                   T.both(Given, T.less(Index, Made.Length, /*Signed=*/false)),
                   Claim.Spend);
  }
  // One byte of poison must not excuse the bytes beside it.
  Lane Whole = Read(Claim.Was, At), Own = Read(Claim.Is, At);
  if (Whole == Own)
    return true;
  SmallVector<Place> Bytes;
  for (uint64_t Offset = 0; Offset < At.Size; ++Offset)
    Bytes.push_back(
        {T.add(At.Address, int64_t(Offset)), At.Origin, 1, At.IsPointer});
  if ((Was && Was->Is == Write::Store) || all_of(Bytes, [&](const Place &Byte) {
        return Read(Claim.Was, Byte).Poison == Whole.Poison;
      }))
    return refines(Whole, Own, Given, Claim.Spend) ||
           (Claim.MaySuspect && suspect(Whole, Own, Given, "value in memory"));
  Premises P{Given, {}, Claim.Spend};
  if (!At.IsPointer && Claim.Spend == Effort::Full &&
      S.equal(P, Whole.Bits, Own.Bits) && S.never(P, Own.Poison))
    return true;
  return all_of(Bytes, [&](const Place &Byte) {
    return refines(Read(Claim.Was, Byte), Read(Claim.Is, Byte), Given,
                   Claim.Spend);
  });
}

bool Check::sameFrom(MemoryClaim &Claim, Both<Term> At, Term Given,
                     SmallVector<Term> Writes) {
  constexpr unsigned MostSplits = 300;
  while (At[Old] != At[New]) {
    Side Later = At[Old] > At[New] ? Old : New;
    Term Each = At[Later];
    if (T.is(Each, Op::Write)) {
      Writes.push_back(Each);
      At[Later] = W.M[Each].Before;
      continue;
    }
    if (T.is(Each, Op::Variable))
      return S.holds({Given, {}, Claim.Spend}, False);
    auto [If, Then, Else] = T[Each].Operands;
    Term Here = T.both(Given, If), There = T.without(Given, If);
    if (Here != False && There != False) {
      At[Later] = Then;
      if (++Claim.Splits > MostSplits || !sameFrom(Claim, At, Here, Writes))
        return false;
    }
    At[Later] = There == False ? Then : Else;
    Given = There == False ? Here : There;
  }

  DenseSet<std::tuple<Term, Term, Term>> Seen;
  return all_of(Writes, [&](Term Each) {
    const Write &Made = W.M[Each];
    bool HasOrigin = Made.Is != Write::Store || Made.Content.Origin != False;
    return (Claim.IgnoresStack && W.StackOrigins.contains(Made.To.Origin)) ||
           !Seen.insert({Made.To.Address, Made.Length, HasOrigin}).second ||
           sameAt(Claim, Made, Given);
  });
}

bool Check::sameMemory(MemoryClaim Claim, Term Given) {
  if (Claim.Was == Claim.Is)
    return true;
  Given = S.feasible(Given);
  return Given == False || sameFrom(Claim, {Claim.Was, Claim.Is}, Given, {});
}

} // namespace irgate::prove
