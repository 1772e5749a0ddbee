// Loads, stores and the intrinsics that write.
#include "irgate/harness/prove/match/Walk.h"

using namespace llvm;

namespace irgate::prove {

unsigned Walk::spaceOf(const Value &Pointer) const {
  auto Found = W.Frame.Numbers.find(Shape.Root[Pointer.Id]);
  return Found == W.Frame.Numbers.end() ? 0
                                        : W.Frame.Objects[Found->second].Space;
}

BitVector Walk::spacesWrittenBy(const Loop &L) const {
  BitVector Written(W.Frame.Spaces);
  for (unsigned Number : L.Blocks.set_bits())
    for (const Value *I : F.Blocks[Number].Instructions)
      if (const Value *Pointer = writtenPointer(*I))
        Written.set(spaceOf(*Pointer));
      else if (mayBeEffect(*I) && I->Promises.memoryUse().writesVisible())
        Written.set(0);
  return Written;
}

void Walk::noteTag(const Access &A) {
  if (const APInt *Size = T.valueOf(A.Length))
    W.M.noteTag(
        Of, {A.Pointer.Bits, False, Size->getLimitedValue(), false, Now.Reach},
        A.By->Tag);
}

/// A constant does not change, so it is read from a memory without writes.
Term Walk::constants(const Symbol &Named) {
  return T.variable(
      "constants " + Twine(OwnTables.contains(&Named) ? 1 + Of : 0), 0);
}

std::optional<Lane> Walk::loadConstant(const Value &Pointer, const Place &At) {
  constexpr uint64_t LargestTable = 512;
  const Value &Root = *Shape.Root[Pointer.Id];
  if (Root.Is != Value::Global || !Root.Named->IsConstant)
    return std::nullopt;
  const std::optional<std::string> &Bytes = Root.Named->Bytes;
  Term Offset = T.subtract(At.Address, lanesOf(Root)[0].Bits);
  if (Bytes && !At.IsPointer && At.Size <= Bytes->size()) {
    uint64_t Last = Bytes->size() - At.Size;
    if (const APInt *Known = T.valueOf(Offset); Known && Known->ule(Last))
      return Lane{bytesAt(*Bytes, Known->getZExtValue(), At.Size)};
    if (OwnTables.contains(Root.Named) && Bytes->size() <= LargestTable)
      return W.M.contentOf({.Content = {bytesAt(*Bytes, 0, Bytes->size())}},
                           Offset, At);
  }
  Lane Read = W.M.read(constants(*Root.Named), At);
  if (Bytes)
    Read.Poison = False;
  return Read;
}

/// Compilers sink two like accesses into one through a phi, or a select, and
/// copy one back into the branches. So such an access is walked once for each
/// of its addresses, as if it stood in a branch of its own.
void Walk::loadOrStore(const Value &I) {
  constexpr size_t MostCases = 6;
  bool IsLoad = I.is(Instruction::Load);
  const Value *Through = I.Operands.back();
  Lane Pointer = defined(*Through, IsLoad ? "loads through poison"
                                          : "stores through poison");
  while (Through->is(Instruction::GetElementPtr) &&
         all_of(drop_begin(Through->Operands),
                [](const Value *Index) { return Index->Is == Value::Literal; }))
    Through = Through->Operands[0];
  Term Chosen = lanesOf(*Through)[0].Bits;
  SmallVector<std::pair<Term, Term>> Cases;
  if ((Through->is(Instruction::PHI) || Through->is(Instruction::Select)) &&
      Through->Block == I.Block && T.is(Chosen, Op::Choose)) {
    Term Rest = Now.Reach, Each = Chosen;
    for (; T.is(Each, Op::Choose) && Cases.size() < MostCases;
         Each = T[Each].Operands[2]) {
      Cases.emplace_back(T.both(Rest, T[Each].Operands[0]),
                         T[Each].Operands[1]);
      Rest = T.without(Rest, T[Each].Operands[0]);
    }
    Cases.emplace_back(Rest, Each);
    erase_if(Cases, [](auto Case) { return Case.first == False; });
  }

  auto Perform = [&](const Lane &At) {
    if (IsLoad)
      return load(I, At);
    store(I, At);
    return Lanes();
  };
  Edge Done;
  if (Cases.size() < 2) {
    Done.Phis = Perform(Pointer);
  } else {
    State Whole = Now;
    unsigned Space = spaceOf(*Through);
    std::vector<Edge> Ways;
    for (auto [Where, Base] : Cases) {
      Now = Whole;
      Now.Reach = Where;
      Now.memory(Space) = narrowed(Now.memory(Space));
      Lanes Result = Perform({T.add(T.subtract(Pointer.Bits, Chosen), Base),
                              False, False, narrowed(Pointer.Origin)});
      Now.Reach = Where;
      Ways.push_back({Now, Result});
    }
    Done = merge(Ways);
    Now = Whole;
    if (!IsLoad) {
      Now.memory(Space) = Done.Then.memory(Space);
      changed(Space);
    }
  }
  if (IsLoad)
    finish(I, Done.Phis, I.Promises.Result);
}

Term Walk::narrowed(Term Each) {
  while (T.is(Each, Op::Choose)) {
    auto [If, Then, Else] = T[Each].Operands;
    bool MayHold = T.overlap(Now.Reach, If);
    if (MayHold && !T.implies(Now.Reach, If))
      break;
    Each = MayHold ? Then : Else;
  }
  return Each;
}

Lanes Walk::load(const Value &I, const Lane &Pointer) {
  const Value &From = *I.Operands[0];
  Lanes Read;
  for (const LaneType &Each : storedTypes(I.Ty)) {
    Access Made{&I, Pointer, T.constant(T.width(Pointer.Bits), Each.Bits / 8),
                false, MinAlign(I.Align, Each.Offset)};
    Made.Pointer.Bits = T.add(Pointer.Bits, int64_t(Each.Offset));
    access(Made);
    Place At{Made.Pointer.Bits, Made.Pointer.Origin,
             Each.Bits / 8,     Each.Ty->isPointerTy(),
             Now.Reach,         /*UsesNewTags=*/false};
    std::optional<Lane> Constant = loadConstant(From, At);
    Read.push_back(Constant
                       ? *Constant
                       : W.M.read(narrowed(Now.memory(spaceOf(From))), At));
  }
  return fromStored(Read, I.Ty);
}

void Walk::write(const Value &Pointer, Write Made) {
  unsigned Space = spaceOf(Pointer);
  if (Made.Content.Broken != False)
    promise(std::exchange(Made.Content.Broken, False));
  Made.Before = Now.memory(Space);
  Now.memory(Space) = W.M.write(Made);
  changed(Space);
}

void Walk::store(const Value &I, const Lane &Pointer) {
  const Value &Stored = *I.Operands[0], &To = *I.Operands[1];
  Lanes Content = lanesOf(Stored);
  for (Lane &Each : Content)
    Each = settle(Stored, {narrowed(Each.Bits), Each.Poison, Each.Broken,
                           narrowed(Each.Origin)});
  Content = toStored(Content, Stored.Ty);
  for (auto [Each, Part] : zip_equal(storedTypes(Stored.Ty), Content)) {
    Access Made{&I, Pointer, T.constant(T.width(Pointer.Bits), Each.Bits / 8),
                true, MinAlign(I.Align, Each.Offset)};
    Made.Pointer.Bits = T.add(Pointer.Bits, int64_t(Each.Offset));
    access(Made);
    write(To, {.To = {Made.Pointer.Bits, Made.Pointer.Origin},
               .Length = Made.Length,
               .Content = Part});
  }
}

/// An object holds undef when its lifetime starts, and poison once it has
/// ended.
void Walk::bulkWrite(const Value &I) {
  const Value &To = *writtenPointer(I);
  Lane Pointer = lanesOf(To)[0];
  unsigned Width = T.width(Pointer.Bits);
  if (isLifetimeMarker(I))
    return write(To, {.Is = Write::Fill,
                      .To = {Pointer.Bits, Pointer.Origin},
                      .Length = T.constant(Width, Shape.Root[To.Id]->Size),
                      .Content = {T.variable("undef", 8, Sort::Undef),
                                  I.Intrinsic == Intrinsic::lifetime_end}});

  Term Length =
      T.resize(defined(*I.Operands[3], "has a poison length").Bits, Width);
  auto Touch = [&](unsigned Index) {
    const Attributes &Promises = I.Promises.parameter(Index);
    Lane Through = lanesOf(*I.Operands[Index + 1])[0];
    Term IsEmpty = T.isZero(Length);
    undefinedIf(T.gate(IsEmpty, False, Through.Poison),
                T.gate(IsEmpty, False, Through.Broken),
                "copies through poison");
    Access Made{&I, Through, Length, Index == 0,
                std::max<uint64_t>(1, Promises.number("align"))};
    access(Made);
    Length = Made.Length;
    return Made;
  };
  Access Target = Touch(0);
  Write Made{.Is = Write::Fill,
             .To = {Target.Pointer.Bits, Target.Pointer.Origin},
             .Length = Length,
             .Content = lanesOf(*I.Operands[2])[0]};
  if (I.Intrinsic != Intrinsic::memset) {
    Access Source = Touch(1);
    if (I.Intrinsic == Intrinsic::memcpy)
      copies(Target, Source);
    Made.Is = Write::Copy;
    Made.Content = {Source.Pointer.Bits, False, False, Source.Pointer.Origin};
    const Value &Root = *Shape.Root[I.Operands[2]->Id];
    Made.Source = Now.memory(spaceOf(Root));
    if (Root.Is == Value::Global && Root.Named->IsConstant)
      Made.Source = constants(*Root.Named);
  }
  write(To, Made);
}

} // namespace irgate::prove
