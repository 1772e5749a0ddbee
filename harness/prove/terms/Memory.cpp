#include "irgate/harness/prove/terms/Memory.h"

using namespace llvm;

namespace irgate::prove {

Lane chooseLane(Terms &T, Term If, const Lane &Then, const Lane &Else) {
  Term Useful = Then.Poison == True ? False : Else.Poison == True ? True : If;
  return {T.choose(Useful, Then.Bits, Else.Bits),
          T.gate(If, Then.Poison, Else.Poison),
          T.gate(If, Then.Broken, Else.Broken),
          Then.Origin == False && Else.Origin == False
              ? False
              : T.choose(Useful, originOf(T, Then), originOf(T, Else))};
}

Term Memory::write(const Write &W) {
  Write &Made = Writes.emplace_back(W);
  const APInt *Length = T.valueOf(W.Length);
  Made.To.Size = Length ? Length->getLimitedValue() : 0;
  return T.intern({Op::Write, 0, uint32_t(Writes.size() - 1)});
}

static bool areOtherObjects(const Terms &T, Term A, Term B) {
  Sort First = T.sortOf(A), Second = T.sortOf(B);
  return A != B && First >= Sort::Private && Second >= Sort::Private &&
         (First == Sort::Private || Second == Sort::Private ||
          (First == Sort::Global && Second == Sort::Global));
}

bool Memory::areApart(const Place &A, const Write &B) {
  if (areOtherObjects(T, A.Origin, B.To.Origin))
    return true;
  auto [Base, Offset] = T.splitOffset(A.Address);
  auto [OtherBase, OtherOffset] = T.splitOffset(B.To.Address);
  if (Base == OtherBase && A.Size && B.To.Size)
    return (Offset - OtherOffset).uge(B.To.Size) &&
           (OtherOffset - Offset).uge(A.Size);
  auto First = TagsAt.find(A.Address), Second = TagsAt.find(B.To.Address);
  if (A.Given == False || First == TagsAt.end() || Second == TagsAt.end())
    return false;
  for (const Tagged &X : First->second)
    for (const Tagged &Y : Second->second)
      if (X.Of == Y.Of && (X.Of == Old || A.UsesNewTags) && X.Size == A.Size &&
          Y.Size == B.To.Size && X.Tag->excludes(*Y.Tag) &&
          T.implies(A.Given, X.Where) && T.implies(A.Given, Y.Where))
        return true;
  return false;
}

void Memory::noteTag(Side Of, const Place &At, const AliasTag &Tag) {
  if (!Tag.Path.empty())
    TagsAt[At.Address].push_back({Of, At.Size, At.Given, &Tag});
}

Lane Memory::unread(Term From, const Place &At) {
  auto Of = [&](Plane Which, uint32_t Width) {
    return T.intern(
        {Op::Read, Width, uint32_t(At.Size << 2 | Which), {From, At.Address}});
  };
  return {Of(BitsPlane, 8 * At.Size), Of(PoisonPlane, 1), False,
          At.IsPointer ? Of(OriginPlane, 8 * At.Size) : False};
}

Lane Memory::contentOf(const Write &W, Term Offset, const Place &At) {
  const Lane &Content = W.Content;
  unsigned Width = 8 * At.Size;
  if (W.Is == Write::Copy)
    return read(W.Source,
                {T.add(Content.Bits, T.resize(Offset, T.width(Content.Bits))),
                 Content.Origin, At.Size, At.IsPointer});
  auto Part = [&](Term Whole) {
    if (W.Is == Write::Fill) {
      Term Repeated = Whole;
      while (T.width(Repeated) < Width)
        Repeated = T.concat(Repeated, Whole);
      return Repeated;
    }
    unsigned All = T.width(Whole);
    Term Shift = T.binary(Op::Mul, T.resize(Offset, All), T.constant(All, 8));
    if (IsBigEndian)
      Shift = T.subtract(T.constant(All, All - Width), Shift);
    return All == Width ? Whole
                        : T.resize(T.binary(Op::LShr, Whole, Shift), Width);
  };
  return {Part(Content.Bits), Content.Poison, False,
          At.IsPointer ? Part(originOf(T, Content)) : False};
}

Lane Memory::inPieces(Term From, const Place &At, uint64_t Piece) {
  Place First = At, Rest = At;
  First.Size = Piece;
  Rest.Size -= Piece;
  Rest.Address = T.add(At.Address, int64_t(Piece));
  Lane Low = read(From, First), High = read(From, Rest);
  if (IsBigEndian)
    std::swap(Low, High);
  return {T.concat(High.Bits, Low.Bits), T.either(High.Poison, Low.Poison),
          False, At.IsPointer ? T.concat(High.Origin, Low.Origin) : False};
}

Lane Memory::read(Term From, const Place &At, Visited &Done) {
  constexpr unsigned MostChoices = 64;
  while (T.is(From, Op::Write) && areApart(At, (*this)[From]))
    From = (*this)[From].Before;

  if (T.is(From, Op::Choose) && Done.size() < MostChoices) {
    if (auto [Entry, IsNew] = Done.try_emplace({From, At.Given}); !IsNew)
      return Entry->second;
    auto [If, Then, Else] = T[From].Operands;
    Place Here = At, There = At;
    Here.Given = T.both(At.Given, If);
    There.Given = T.without(At.Given, If);
    Lane First = read(Then, Here, Done), Second = read(Else, There, Done);
    if (At.Given != False && (Here.Given == False || There.Given == False))
      return Done[{From, At.Given}] = Here.Given == False ? Second : First;
    return Done[{From, At.Given}] = chooseLane(T, If, First, Second);
  }
  if (T.is(From, Op::Write)) {
    const Write &W = (*this)[From];
    auto [Base, Start] = T.splitOffset(At.Address);
    auto [OtherBase, OtherStart] = T.splitOffset(W.To.Address);
    if (Base == OtherBase && W.To.Size) {
      APInt Offset = Start - OtherStart;
      if (Offset.uge(W.To.Size))
        return inPieces(From, At, (-Offset).getZExtValue());
      if (uint64_t Left = W.To.Size - Offset.getZExtValue(); Left < At.Size)
        return inPieces(From, At, Left);
      return contentOf(W, T.constant(Offset), At);
    }
  }
  return unread(From, At);
}

Lane Memory::read(Term From, const Place &At) {
  Visited Done;
  return read(From, At, Done);
}

static Term planeIn(const Lane &L, Memory::Plane Which) {
  return Which == Memory::BitsPlane     ? L.Bits
         : Which == Memory::PoisonPlane ? L.Poison
                                        : L.Origin;
}

Term Memory::sharpen(Term Read, Term Given) {
  Node N = T[Read];
  return planeIn(read(N.Operands[0], {N.Operands[1], False, sizeOf(N),
                                      planeOf(N) == OriginPlane, Given}),
                 planeOf(N));
}

std::optional<Term> Memory::unfold(Term Read) {
  Node N = T[Read];
  Term From = N.Operands[0];
  Plane Which = planeOf(N);
  Place At{N.Operands[1], False, sizeOf(N), Which == OriginPlane};
  Lane Result;
  if (T.is(From, Op::Choose)) {
    Result = read(From, At);
  } else if (At.Size > 1) {
    Result = inPieces(From, At, At.Size / 2);
  } else if (T.is(From, Op::Write)) {
    const Write &W = (*this)[From];
    Term Offset = T.subtract(At.Address, W.To.Address);
    Lane Written = contentOf(W, Offset, At);
    Result = chooseLane(T, T.less(Offset, W.Length, /*Signed=*/false), Written,
                        read(W.Before, At));
  } else {
    return std::nullopt;
  }
  return planeIn(Result, Which);
}

} // namespace irgate::prove
