#include "irgate/harness/prove/meaning/Meaning.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>

using namespace llvm;

namespace irgate::prove {

Meaning::Meaning(Terms &T, const Function &F)
    : T(T), F(F), Values(F.Values.size()),
      FlushesDenormals(StringRef(F.Interface).contains("denormal")) {}

Lane Meaning::filler(const LaneType &Of, Value::Kind Is) {
  Term Zero = T.constant(Of.Bits, 0);
  return {Is == Value::Undef ? T.variable("undef", Of.Bits, Sort::Undef) : Zero,
          Is == Value::Poison ? True : False, False,
          Of.Ty->isPointerTy() ? Zero : False};
}

Lanes Meaning::constantLanes(const Value &V) {
  if (V.Is == Value::Literal)
    return {{T.constant(V.Bits)}};
  if (V.Is == Value::Global)
    return {global(*V.Named, F.Layout.getTypeSizeInBits(V.Ty))};
  if (V.Is == Value::Operation && V.Block == NoBlock)
    return compute(V).value_or(Computed()).Result;
  Lanes All;
  if (V.Is == Value::Aggregate && isModelled(V.Ty)) {
    for (const Value *Member : V.Operands)
      append_range(All, lanesOf(*Member));
    return All;
  }
  for (auto [Index, Of] : enumerate(laneTypes(V.Ty, F.Layout))) {
    Lane &Made = All.emplace_back(filler(Of, V.Is));
    if (V.Is != Value::Verbatim && V.Is != Value::Aggregate)
      continue;
    std::string Name = V.Spelling + utostr(Index);
    for (const Value *Member : V.Operands)
      for (const Lane &Part : lanesOf(*Member))
        Name += formatv(" {0} {1} {2}", Part.Bits, Part.Poison, Part.Origin);
    Made.Bits = T.variable("constant " + Name, Of.Bits);
    if (Of.Ty->isPointerTy())
      Made.Origin = T.variable("origin " + Name, Of.Bits);
  }
  return All;
}

Lanes Meaning::lanesOf(const Value &V) {
  if (Values[V.Id].empty())
    Values[V.Id] = constantLanes(V);
  return Values[V.Id];
}

bool Meaning::isRemark(const Value &I) {
  return I.is(Instruction::Call) &&
         is_contained({Intrinsic::assume, Intrinsic::donothing,
                       Intrinsic::experimental_noalias_scope_decl},
                      I.Intrinsic);
}

Lane Meaning::combined(Term Bits, Scalars Operands) {
  Lane Result{Bits};
  for (const Lane &Each : Operands) {
    Result.Poison = T.either(Result.Poison, Each.Poison);
    Result.Broken = T.either(Result.Broken, Each.Broken);
  }
  return Result;
}

/// The same bits as \p Count lanes of \p Width each, as a bitcast gives them.
Lanes Meaning::regroup(const Lanes &From, unsigned Width, size_t Count) {
  unsigned Each = T.width(From[0].Bits);
  bool IsBigEndian = F.Layout.isBigEndian();
  Lanes Result;
  for (size_t Index = 0; Index < Count; ++Index) {
    uint64_t Low = Index * Width, End = Low + Width;
    SmallVector<Lane> Parts;
    Term Bits = False;
    for (uint64_t At = Low; At < End;) {
      size_t Source = At / Each;
      Parts.push_back(From[IsBigEndian ? From.size() - 1 - Source : Source]);
      unsigned Taken = std::min<uint64_t>(End - At, Each - At % Each);
      Term Piece = T.extract(Parts.back().Bits, At % Each, Taken);
      Bits = At == Low ? Piece : T.concat(Piece, Bits);
      At += Taken;
    }
    Result.push_back(combined(Bits, Parts));
  }
  if (IsBigEndian)
    std::ranges::reverse(Result);
  return Result;
}

static bool isBitPacked(Type *Ty) {
  return Ty->isVectorTy() && Ty->getScalarSizeInBits() % 8 != 0;
}

LaneTypes Meaning::storedTypes(Type *Ty) const {
  if (isBitPacked(Ty))
    Ty = IntegerType::get(Ty->getContext(), F.Layout.getTypeSizeInBits(Ty));
  LaneTypes All = laneTypes(Ty, F.Layout);
  for (LaneType &Each : All)
    Each.Bits = alignTo(Each.Bits, 8);
  return All;
}

Lanes Meaning::toStored(const Lanes &Of, Type *Ty) {
  Lanes All = Of;
  if (isBitPacked(Ty))
    All = regroup(Of, F.Layout.getTypeSizeInBits(Ty), 1);
  for (Lane &Each : All)
    if (unsigned Width = T.width(Each.Bits); Width % 8 != 0)
      Each.Bits =
          T.concat(T.apply("padding", 8 - Width % 8, {Each.Bits}), Each.Bits);
  return All;
}

Lanes Meaning::fromStored(const Lanes &Of, Type *Ty) {
  Lanes All = Of;
  LaneTypes Wanted = laneTypes(Ty, F.Layout);
  if (isBitPacked(Ty)) {
    All[0].Bits = T.resize(All[0].Bits, Wanted[0].Bits * Wanted.size());
    return regroup(All, Wanted[0].Bits, Wanted.size());
  }
  for (auto [Each, Type] : zip_equal(All, Wanted))
    Each.Bits = T.resize(Each.Bits, Type.Bits);
  return All;
}

Term Meaning::bytesAt(StringRef Bytes, uint64_t Offset, uint64_t Size) {
  APInt Bits(8 * Size, 0);
  for (uint64_t I = 0; I < Size; ++I)
    Bits.insertBits(uint8_t(Bytes[Offset + I]),
                    8 * (F.Layout.isBigEndian() ? Size - 1 - I : I), 8);
  return T.constant(Bits);
}

/// Where the lanes of the member at \p Path begin, and how many they are.
static std::pair<size_t, size_t> memberLanes(Type *Ty, ArrayRef<int> Path,
                                             const DataLayout &Layout) {
  size_t First = 0;
  for (int Index : Path) {
    for (int Earlier = 0; Earlier < Index; ++Earlier)
      First += laneTypes(GetElementPtrInst::getTypeAtIndex(Ty, Earlier), Layout)
                   .size();
    Ty = GetElementPtrInst::getTypeAtIndex(Ty, Index);
  }
  return {First, laneTypes(Ty, Layout).size()};
}

/// The instructions that move lanes about.
std::optional<Lanes> Meaning::rearrange(const Value &I, ArrayRef<Lanes> Of) {
  Lanes Result;
  auto Nothing = [&] {
    return filler(laneTypes(I.Ty, F.Layout)[0], Value::Poison);
  };
  switch (I.Opcode) {
  case Instruction::BitCast: {
    LaneTypes To = laneTypes(I.Ty, F.Layout);
    return To.size() == Of[0].size() ? Of[0]
                                     : regroup(Of[0], To[0].Bits, To.size());
  }
  case Instruction::ExtractValue:
  case Instruction::InsertValue: {
    auto [First, Count] = memberLanes(I.Operands[0]->Ty, I.Indices, F.Layout);
    if (I.is(Instruction::ExtractValue))
      return Lanes(ArrayRef(Of[0]).slice(First, Count));
    Result = Of[0];
    copy(Of[1], Result.begin() + First);
    return Result;
  }
  case Instruction::ShuffleVector:
    for (size_t Count = Of[0].size(); int From : I.Indices)
      Result.push_back(From < 0 ? Nothing() : Of[From / Count][From % Count]);
    return Result;
  case Instruction::ExtractElement:
  case Instruction::InsertElement: {
    const Lane &Index = Of.back()[0];
    unsigned Width = std::max(32U, T.width(Index.Bits));
    Term At = T.resize(Index.Bits, Width);
    Result = I.is(Instruction::InsertElement) ? Of[0] : Lanes{Nothing()};
    for (auto [Number, Each] : enumerate(Of[0])) {
      Term Here = T.equal(At, T.constant(Width, Number));
      if (I.is(Instruction::InsertElement))
        Result[Number] = chooseLane(T, Here, Of[1][0], Each);
      else
        Result[0] = chooseLane(T, Here, Each, Result[0]);
    }
    Term Beyond = T.negate(T.less(At, T.constant(Width, Of[0].size()), false));
    for (Lane &Each : Result) {
      Each.Poison = T.either(Each.Poison, T.either(Index.Poison, Beyond));
      Each.Broken = T.either(Each.Broken, Index.Broken);
    }
    return Result;
  }
  default:
    return std::nullopt;
  }
}

static bool involvesFloats(const Value &I) {
  return I.Ty->isFPOrFPVectorTy() || I.Operands[0]->Ty->isFPOrFPVectorTy();
}

std::optional<Computed> Meaning::compute(const Value &I) {
  bool IsCall = I.is(Instruction::Call);
  if (IsCall
          ? !I.Intrinsic || !isModelled(I.Ty) ||
                I.Operands.size() != I.Promises.Parameters.size() + 1 ||
                I.Operands.size() < 2 || I.Promises.Whole.has("strictfp")
          : I.Opcode == Opaque || I.Ty->isVoidTy() ||
                is_contained<unsigned>({Instruction::Invoke, Instruction::PHI,
                                        Instruction::Load, Instruction::Alloca,
                                        Instruction::Freeze},
                                       I.Opcode))
    return std::nullopt;
  SmallVector<Lanes, 3> Of;
  for (auto [Index, Operand] : enumerate(drop_begin(I.Operands, IsCall))) {
    if (!isModelled(Operand->Ty))
      return std::nullopt;
    constrain(Of.emplace_back(lanesOf(*Operand)), Operand->Ty,
              I.Promises.parameter(Index));
  }

  Computed Made;
  if (std::optional<Lanes> Whole =
          IsCall ? wholeIntrinsic(I, Of) : rearrange(I, Of)) {
    Made.Result = std::move(*Whole);
    return Made;
  }
  for (size_t At = 0, Count = laneTypes(I.Ty, F.Layout).size(); At < Count;
       ++At) {
    SmallVector<Lane, 3> Operands;
    for (const Lanes &Each : Of) {
      if (Each.size() != 1 && Each.size() != Count)
        return std::nullopt;
      Operands.push_back(Each[Each.size() == 1 ? 0 : At]);
    }
    Lane &Result = Made.Result.emplace_back();
    if (IsCall) {
      std::optional<Lane> Known = laneIntrinsic(I, Operands);
      if (!Known)
        return std::nullopt;
      Result = *Known;
    } else if (I.is(Instruction::Select)) {
      Result = chooseLane(T, Operands[0].Bits, Operands[1], Operands[2]);
      Result.Poison = T.either(Result.Poison, Operands[0].Poison);
      Result.Broken = T.either(Result.Broken, Operands[0].Broken);
      Result = loosen(I, Result);
    } else if (I.is(Instruction::GetElementPtr)) {
      Result = address(I, Operands);
    } else if (involvesFloats(I)) {
      Result = floating(I, Operands);
    } else if (Instruction::isCast(I.Opcode)) {
      Result = cast(I, Operands[0]);
    } else {
      Result = integer(I, Operands, Made.Undefined);
    }
  }
  return Made;
}

/// Reads "low , high , low , high".
static Term isOutsideRanges(Terms &T, Term Bits, StringRef Ranges) {
  SmallVector<Term> Bounds;
  for (StringRef Word : split(Ranges, " , ")) {
    APInt Bound;
    bool IsNegative = Word.consume_front("-");
    if (Word.getAsInteger(10, Bound))
      Bound = APInt(1, Word == "true");
    Bound = Bound.zextOrTrunc(T.width(Bits));
    Bounds.push_back(T.constant(IsNegative ? -Bound : Bound));
  }
  Term Inside = False;
  for (size_t At = 0; At + 1 < Bounds.size(); At += 2)
    Inside =
        T.oneOf(Inside, T.less(T.subtract(Bits, Bounds[At]),
                               T.subtract(Bounds[At + 1], Bounds[At]), false));
  return T.negate(Inside);
}

static unsigned floatClasses(StringRef Words) {
  static const StringMap<unsigned> Named = {
      {"all", fcAllFlags},      {"nan", fcNan},
      {"snan", fcSNan},         {"qnan", fcQNan},
      {"inf", fcInf},           {"ninf", fcNegInf},
      {"pinf", fcPosInf},       {"zero", fcZero},
      {"nzero", fcNegZero},     {"pzero", fcPosZero},
      {"sub", fcSubnormal},     {"norm", fcNormal},
      {"nsub", fcNegSubnormal}, {"psub", fcPosSubnormal},
      {"nnorm", fcNegNormal},   {"pnorm", fcPosNormal}};
  unsigned Classes = 0;
  if (!to_integer(Words, Classes))
    for (StringRef Word : split(Words, ' '))
      Classes |= Named.lookup(Word);
  return Classes;
}

void Meaning::constrain(Lanes &Of, Type *Ty, const Attributes &Promised) {
  for (const Attribute &A : Promised.all())
    for (Lane &Each : Of) {
      Term Fails = False;
      if (A.Name == "nonnull")
        Fails = comparePointers(
            CmpInst::ICMP_EQ, Each,
            filler({Ty->getScalarType(), T.width(Each.Bits)}, Value::Zero));
      else if (A.Name == "range" && Ty->isIntOrIntVectorTy())
        Fails = isOutsideRanges(T, Each.Bits, A.Argument);
      else if (A.Name == "nofpclass" && Ty->isFPOrFPVectorTy())
        Fails =
            isInClass(Each.Bits, Ty->getScalarType(), floatClasses(A.Argument));
      else if (uint64_t Align = Promised.number("align");
               A.Name == "align" && Align > 1 && !Promised.has("byval"))
        Fails = isMisaligned(Each, Align);
      Each.Broken = T.either(Each.Broken, Fails);
    }
}

} // namespace irgate::prove
