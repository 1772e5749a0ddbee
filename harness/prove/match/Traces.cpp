#include "irgate/harness/prove/match/Traces.h"

using namespace llvm;

namespace irgate::prove {

constexpr unsigned TracedTurns = 4;

Traces traceLoops(const Record &Walked) {
  Recurrences Phis;
  for (const RecordedLoop &Each : Walked.Loops)
    for (auto [Head, First, Next] :
         zip_equal(Each.Head.Phis, Each.First.Phis, Each.Next.Phis))
      Phis[Head.Bits] = {First.Bits, Next.Bits};
  std::deque<Samples> Turns;
  while (Turns.size() < TracedTurns)
    Turns.emplace_back(Walked.T, Walked.W.M, &Phis,
                       Turns.empty() ? nullptr : &Turns.back());

  Traces All;
  for (const RecordedLoop &Each : Walked.Loops)
    for (const Lane &Head : Each.Head.Phis) {
      Trace &Own = All[Each.Of->Header].emplace_back();
      for (Samples &Turn : Turns)
        for (unsigned Sample = 0; Sample < Samples::Count; ++Sample)
          Own.push_back(Turn.value(Head.Bits, Sample));
    }
  return All;
}

/// How far each sample has come since the first turn.
static Trace distances(const Trace &Of, unsigned Width) {
  Trace All;
  for (auto [At, Each] : enumerate(Of))
    All.push_back((Each - Of[At % Samples::Count]).sextOrTrunc(Width));
  return All;
}

std::vector<Link> guessLinks(const Trace &Own, ArrayRef<Trace> Others) {
  unsigned Width = Own[0].getBitWidth();
  Trace Moved = distances(Own, Width);
  std::vector<Link> Links;
  for (auto [Index, Other] : enumerate(Others)) {
    unsigned Number = Index, OtherWidth = Other[0].getBitWidth();
    Trace OtherMoved = distances(Other, Width);
    auto Step = find_if(OtherMoved, [](const APInt &D) { return !D.isZero(); });
    for (bool Signed : {true, false}) {
      if (!Signed && OtherWidth >= Width)
        continue;
      if (llvm::equal(Own, Other, [&](const APInt &A, const APInt &B) {
            return A == (Signed ? B.sextOrTrunc(Width) : B.zext(Width));
          })) {
        Links.push_back({Link::Same, Number, Signed});
      } else if (Step != OtherMoved.end() && Width > 1) {
        APInt Factor = Moved[Step - OtherMoved.begin()].sdiv(*Step);
        if (!Factor.isZero() &&
            llvm::equal(Moved, OtherMoved, [&](const APInt &A, const APInt &B) {
              return A == B * Factor;
            }))
          Links.push_back({Link::Affine, Number, Signed, Factor});
      }
    }
  }
  if (all_of(Moved, [](const APInt &D) { return D.isZero(); }))
    Links.push_back({Link::Fixed});
  stable_sort(Links, [&](const Link &A, const Link &B) {
    auto Rank = [&](const Link &L) {
      return std::pair(L.Is, L.Is != Link::Fixed &&
                                 Others[L.Other][0].getBitWidth() != Width);
    };
    return Rank(A) < Rank(B);
  });
  return Links;
}

Lane follow(Terms &T, const Link &By, const Lane &First, const Lane &OtherFirst,
            const Lane &Other) {
  if (By.Is == Link::Fixed)
    return First;
  unsigned Width = T.width(First.Bits);
  Term Now = T.resize(Other.Bits, Width, By.Signed);
  if (By.Is == Link::Same)
    return {Now, Other.Poison, False,
            First.Origin == False || Other.Origin == False ||
                    T.width(Other.Bits) != Width
                ? First.Origin
                : Other.Origin};
  Term Distance = T.subtract(Now, T.resize(OtherFirst.Bits, Width, By.Signed));
  return {T.add(First.Bits, T.binary(Op::Mul, Distance, T.constant(By.Factor))),
          T.either(Other.Poison, First.Poison), False, First.Origin};
}

} // namespace irgate::prove
