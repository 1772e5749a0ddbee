#include "irgate/harness/prove/replay/Machine.h"

#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace irgate::prove {

Lane Machine::global(const Symbol &Named, unsigned Width) {
  if (Named.IsAlias || Named.MayBeNull ||
      (Named.Size == 0 && !Named.IsFunction)) {
    Term Unknown = T.variable("unknown " + Named.Name, Width);
    return {Unknown, False, False, Unknown};
  }
  return Given
      .addObject(Object::Variable, Named.Name, Width, Named.Size, Named.Align)
      .Start;
}

Term Machine::breaksStep(Flag Which, const Lane &Base, Term Offset) {
  auto At = Given.locate(Base);
  const APInt *Step = T.valueOf(Offset);
  if (Step && Which == InBounds && Given.isNull(Base) &&
      F.Self.Promises.Whole.essence().empty())
    return True;
  if (!At || !Step || Step->getBitWidth() != At->second.getBitWidth())
    return unsure();
  if (Which == NoUnsignedWrap && Step->isNegative())
    return unsure();
  uint64_t Size = At->first->Size;
  if (At->second.ule(Size) && (At->second + *Step).ule(Size))
    return False;
  return Which == InBounds ? True : unsure();
}

Term Machine::comparePointers(CmpInst::Predicate P, const Lane &A,
                              const Lane &B) {
  auto First = Given.locate(A), Second = Given.locate(B);
  auto IsInside = [&](const auto &At, const Lane &Pointer) {
    return At ? At->second.ult(At->first->Size) : Given.isNull(Pointer);
  };
  if (!IsInside(First, A) || !IsInside(Second, B) || CmpInst::isSigned(P))
    return compare(P, A.Bits, B.Bits);
  if (First && Second && First->first == Second->first)
    return ICmpInst::compare(First->second, Second->second, P);
  // Two constants may be merged, and two stack slots shared.
  if ((First || Second) && ICmpInst::isEquality(P) &&
      (!First || !Second || First->first->Is == Object::Given ||
       Second->first->Is == Object::Given))
    return P == CmpInst::ICMP_NE;
  return compare(P, A.Bits, B.Bits);
}

Term Machine::isMisaligned(const Lane &Pointer, uint64_t Align) {
  auto At = Given.locate(Pointer);
  if (At && At->first->Align >= Align)
    return At->second.urem(Align) != 0;
  return Meaning::isMisaligned(Pointer, Align);
}

/// Those of the function, of the argument, and of the access's metadata.
bool Machine::keepsPromises(const Object &In, uint64_t Offset, uint64_t Size,
                            bool Writes) {
  MemoryUse Use = F.Self.Promises.memoryUse();
  uint8_t Allowed = In.IsArgument ? Use.Arguments : Use.Other;
  const Attributes &Own = Current->Promises.Whole;
  bool IsConstant =
      In.Is == Object::Variable && F.Symbols.at(In.Name).IsConstant;
  if (In.Is == Object::Local || (IsConstant && !Writes))
    Allowed = MemoryUse::Any;
  if (!(Allowed & (Writes ? MemoryUse::Write : MemoryUse::Read)) ||
      In.Promised.has("readnone") ||
      In.Promised.has(Writes ? "readonly" : "writeonly") ||
      Own.has("!invariant.load") || Own.has("!invariant.group"))
    return false;
  for (uint64_t At = Offset; At < Offset + Size; ++At) {
    auto [Entry, IsNew] =
        Touched.try_emplace({&In, At}, Touch{Current, Writes});
    const auto [Earlier, Wrote] = Entry->second;
    const Attributes &Theirs = Earlier->Promises.Whole;
    if (!Writes && !Wrote && In.Promised.has("initializes"))
      return false;
    if (!IsNew && (Writes || Wrote) &&
        (Earlier->Tag.excludes(Current->Tag) ||
         (((Own.has("!noalias") && Theirs.has("!alias.scope")) ||
           (Own.has("!alias.scope") && Theirs.has("!noalias"))) &&
          Own.all() != Theirs.all())))
      return false;
    if (Writes)
      Entry->second = {Current, true};
  }
  return true;
}

std::optional<std::pair<Object *, uint64_t>> Machine::touch(const Lane &Pointer,
                                                            uint64_t Size,
                                                            uint64_t Align,
                                                            bool Writes) {
  auto At = Given.locate(Pointer);
  if (!At) {
    const APInt *Address = T.valueOf(Pointer.Bits);
    undefinedIf(Address && Address->ult(4096) && T.valueOf(Pointer.Origin) &&
                        F.Self.Promises.Whole.essence().empty()
                    ? True
                    : unsure(),
                Writes ? "writes through null" : "reads through null");
    return std::nullopt;
  }
  auto &[In, Offset] = *At;
  if (Offset.ugt(In->Size) || In->Size - Offset.getZExtValue() < Size)
    stop(In->Is == Object::Variable ? Run::Unsure : Run::Undefined,
         Writes ? "writes outside an object" : "reads outside an object");
  else if (Dead.contains(In) || (Writes && In->Is == Object::Variable &&
                                 F.Symbols.at(In->Name).IsConstant))
    stop(Of == Old ? Run::Undefined : Run::Unsure);
  else
    promise(T.either(isMisaligned(Pointer, Align),
                     !keepsPromises(*In, Offset.getZExtValue(), Size, Writes)));
  if (Stopped)
    return std::nullopt;
  return std::pair(In, Offset.getZExtValue());
}

SmallVector<Byte, 8> Machine::fetch(Object &In, uint64_t Offset,
                                    const LaneType &As) {
  const Symbol *Named =
      In.Is == Object::Variable ? &F.Symbols.at(In.Name) : nullptr;
  bool IsFixed =
      In.Is == Object::Local ||
      (Named && (Named->IsLocal || (Named->IsConstant && Named->IsDefined)));
  const Bytes &Written = Done.Written[&In];
  std::optional<Lane> Invented;
  SmallVector<Byte, 8> All;
  for (unsigned Index = 0; Index < As.Bits / 8; ++Index) {
    uint64_t At = Offset + Index;
    if (auto Found = Written.find(At); Found != Written.end()) {
      All.push_back(Found->second);
    } else if (Named && Named->Bytes) {
      All.push_back({{bytesAt(*Named->Bytes, At, 1)}});
    } else if (IsFixed) {
      All.push_back({{T.variable("unknown " + Twine(T.size()), 8)}});
    } else {
      if (!Invented && !In.Initial.contains(At)) {
        Invented = Given.invent(As, *Current, Current->Promises.Result);
        // The bits beyond an i1 are zero.
        if (unsigned Used = As.Ty->getScalarSizeInBits(); Used)
          Invented->Bits = T.resize(T.resize(Invented->Bits, Used), As.Bits);
      }
      All.push_back(
          In.Initial.try_emplace(At, Byte{Invented.value_or(Lane()), Index})
              .first->second);
    }
  }
  return All;
}

void Machine::load(const Value &I) {
  Lane Pointer = certain(*I.Operands[0], "loads through poison");
  Lanes Read;
  for (const LaneType &Each : storedTypes(I.Ty)) {
    Lane Part = Pointer;
    Part.Bits = T.add(Pointer.Bits, int64_t(Each.Offset));
    auto At = touch(Part, Each.Bits / 8, MinAlign(I.Align, Each.Offset), false);
    if (!At)
      return;
    Read.push_back(assemble(T, fetch(*At->first, At->second, Each),
                            F.Layout.isBigEndian(), Each.Ty->isPointerTy()));
  }
  define(I, promised(fromStored(Read, I.Ty), I.Ty, I.Promises.Result));
}

void Machine::store(const Value &I) {
  const Value &Stored = *I.Operands[0];
  Lane Pointer = certain(*I.Operands[1], "stores through poison");
  for (auto [Each, Content] : zip_equal(
           storedTypes(Stored.Ty), toStored(leaving(Stored, {}), Stored.Ty))) {
    Lane Part = Pointer;
    Part.Bits = T.add(Pointer.Bits, int64_t(Each.Offset));
    auto At = touch(Part, Each.Bits / 8, MinAlign(I.Align, Each.Offset), true);
    for (unsigned Index = 0; At && Index < Each.Bits / 8; ++Index)
      Done.Written[At->first][At->second + Index] = {Content, Index};
  }
}

void Machine::bulkWrite(const Value &I) {
  constexpr uint64_t Longest = 4096;
  if (isLifetimeMarker(I)) {
    if (auto At = Given.locate(lanesOf(*I.Operands.back())[0])) {
      Done.Written.erase(At->first);
      Touched.erase(Touched.lower_bound({At->first, 0}),
                    Touched.upper_bound({At->first, At->first->Size}));
      if (I.Intrinsic == Intrinsic::lifetime_end)
        Dead.insert(At->first);
      else
        Dead.erase(At->first);
    }
    return;
  }
  const APInt *Length =
      T.valueOf(certain(*I.Operands[3], "has a poison length").Bits);
  if (!Length || Length->ugt(Longest))
    return stop(Run::Unsure);
  uint64_t Size = Length->getZExtValue();
  Done.Steps += Size / 8;
  auto Reach = [&](unsigned Index) {
    const Value &Pointer = *I.Operands[Index + 1];
    const Attributes &Promises = I.Promises.parameter(Index);
    promised(lanesOf(Pointer), Pointer.Ty, Promises);
    return Size == 0 ? std::nullopt
                     : touch(certain(Pointer, "copies through poison"), Size,
                             std::max<uint64_t>(1, Promises.number("align")),
                             Index == 0);
  };
  SmallVector<Byte, 8> Content(
      Size, {leaving(*I.Operands[2], I.Promises.parameter(1))[0]});
  auto From = I.Intrinsic == Intrinsic::memset ? std::nullopt : Reach(1);
  for (uint64_t At = 0; From && At < Size; ++At)
    Content[At] = fetch(*From->first, From->second + At,
                        {Type::getInt8Ty(I.Ty->getContext()), 8})[0];
  auto To = Reach(0);
  if (!To)
    return;
  if (I.Intrinsic == Intrinsic::memcpy && From && From->first == To->first &&
      From->second != To->second && From->second < To->second + Size &&
      To->second < From->second + Size)
    return stop(Run::Undefined, "copies between bytes that overlap");
  for (auto [At, Each] : enumerate(Content))
    Done.Written[To->first][To->second + At] = Each;
}

} // namespace irgate::prove
