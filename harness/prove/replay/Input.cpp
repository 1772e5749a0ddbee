#include "irgate/harness/prove/replay/Replay.h"

#include <llvm/ADT/APFloat.h>

using namespace llvm;

namespace irgate::prove {

Input::Input(Terms &T, const Function &Old, ArrayRef<APInt> Constants,
             const Hints &Hinted, unsigned Seed)
    : T(T), Constants(Constants), Hinted(Hinted), Random(Seed),
      Tameness(16 - Seed % 4 * 4) {
  for (auto [Index, Argument] : enumerate(Old.Arguments)) {
    const Attributes &Promised = Old.Self.Promises.parameter(Index);
    Lanes &Made = Arguments.emplace_back();
    bool MayOverlap = !Promised.has("noalias") && Promised.essence().empty();
    if (Argument->Ty->isPointerTy() && isInMainSpace(Argument->Ty) &&
        MayOverlap && !Objects.empty() && Objects.back().IsArgument &&
        Seed % 8 == 7 && !Objects.back().Promised.has("noalias") &&
        Objects.back().Promised.essence().empty())
      Made = {Objects.back().Start};
    else
      for (const LaneType &Each : laneTypes(Argument->Ty, Old.Layout))
        Made.push_back(invent(Each, *Argument, Promised));
    if (auto At =
            Argument->Ty->isPointerTy() ? locate(Made[0]) : std::nullopt) {
      At->first->IsArgument = true;
      At->first->Promised.add(Promised);
    }
  }
}

APInt Input::number(unsigned Width) {
  auto Of = [&](uint64_t Value) { return APInt(64, Value).sextOrTrunc(Width); };
  if (Random() % 16 < Tameness)
    return Of(Random() % (Random() % 2 ? 3 : 9));
  switch (Random() % 8) {
  case 0:
    return Of(-(Random() % 4) - 1);
  case 1:
    return APInt::getSignedMinValue(Width) - Random() % 2;
  case 2:
    return Of(Random() % 300);
  case 3:
    return Of(Random());
  default:
    if (Constants.empty())
      return Of(Random());
    APInt Named = Constants[Random() % Constants.size()].sextOrTrunc(Width);
    return Random() % 2 ? Named : Named + Of(Random() % 3 - 1);
  }
}

Lane Input::invent(const LaneType &Of, const Value &For,
                   const Attributes &Promised) {
  auto Hint = Hinted.find(&For);
  bool IsHinted = Hint != Hinted.end() && Hint->second.getBitWidth() == Of.Bits;
  if (Of.Ty->isTargetExtTy() || !isInMainSpace(Of.Ty)) {
    Term Unknown = T.variable("unknown " + Twine(T.size()), Of.Bits);
    return {Unknown, False, False, Of.Ty->isPointerTy() ? Unknown : False};
  }
  if (Of.Ty->isPointerTy()) {
    Term Null = T.constant(Of.Bits, 0);
    if (!Promised.has("nonnull") && !Promised.has("dereferenceable") &&
        Promised.essence().empty() &&
        (IsHinted ? Hint->second.isZero() : Random() % 8 == 0))
      return {Null, False, False, Null};
    Object &Made = addObject(Object::Given, "object" + Twine(GivenObjects + 1),
                             Of.Bits, GivenObjectSize, 64);
    Made.Number = GivenObjects++;
    return Made.Start;
  }
  if (IsHinted)
    return {T.constant(Hint->second)};
  if (!Of.Ty->isFloatingPointTy())
    return {T.constant(number(Of.Bits))};
  static constexpr double Numbers[] = {0,    1,   2,    -1,  0.5,  3,
                                       -2.5, 0.1, -0.0, 100, 1e10, 1.0 / 3};
  APFloat Number(Numbers[Random() % std::size(Numbers)]);
  bool Lost = false;
  Number.convert(Of.Ty->getFltSemantics(), APFloat::rmNearestTiesToEven, &Lost);
  return {T.constant(Number.bitcastToAPInt().zextOrTrunc(Of.Bits))};
}

Object &Input::addObject(Object::Kind Is, const Twine &Name, unsigned Width,
                         uint64_t Size, uint64_t Align) {
  Term Address = T.variable(Name, Width);
  Object *&Found = ByOrigin[Address];
  if (!Found)
    Found = &Objects.emplace_back(
        Object{Is, Name.str(), {Address, False, False, Address}, Size, Align});
  return *Found;
}

std::optional<std::pair<Object *, APInt>> Input::locate(const Lane &Pointer) {
  Object *In = ByOrigin.lookup(Pointer.Origin);
  auto [Base, Offset] = T.splitOffset(Pointer.Bits);
  if (!In || Base != In->Start.Bits)
    return std::nullopt;
  return std::pair(In, Offset);
}

bool Input::isNull(const Lane &Pointer) const {
  const APInt *Address = T.valueOf(Pointer.Bits);
  return Address && Address->isZero();
}

Lane assemble(Terms &T, ArrayRef<Byte> From, bool IsBigEndian, bool IsPointer) {
  Lane Whole = From[0].Of;
  if (T.width(Whole.Bits) != 8 * From.size() ||
      any_of(enumerate(From), [&](auto Each) {
        return Each.value().Index != Each.index() || Each.value().Of != Whole;
      })) {
    Whole = {};
    for (auto [At, Each] : enumerate(From)) {
      unsigned Last = T.width(Each.Of.Bits) / 8 - 1;
      Term Part = T.extract(
          Each.Of.Bits, 8 * (IsBigEndian ? Last - Each.Index : Each.Index), 8);
      Whole.Bits = At == 0       ? Part
                   : IsBigEndian ? T.concat(Whole.Bits, Part)
                                 : T.concat(Part, Whole.Bits);
      Whole.Poison = T.either(Whole.Poison, Each.Of.Poison);
    }
  }
  Whole.Origin = IsPointer ? originOf(T, Whole) : False;
  return Whole;
}

} // namespace irgate::prove
