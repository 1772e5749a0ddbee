// A load or a store is undefined outside a live object. A new one is safe if it
// lies within a variable, or between two old ones that have its provenance,
// with nothing freed since.
#include "irgate/harness/prove/match/Check.h"

using namespace llvm;

namespace irgate::prove {

void Check::addAccess(const RecordedAccess &Known) {
  AccessesByBase[T.splitOffset(Known.Made.Pointer.Bits).first].push_back(Known);
}

void Check::dereferenceable(const Access &Promised, Term Where) {
  Result.NeedsPromises |= Current->is(Instruction::Load);
  if (Guesses.TrustsPromises)
    addAccess({Promised, Where, Now.Cells[State::Freed],
               Current->Is == Value::Argument});
}

/// Sets \p Align to the alignment that the access is known to have.
bool Check::isWithinObject(const Access &A, uint64_t &Align) {
  const Value *Pointer =
      A.By->isCall() ? A.By->Operands[A.Writes ? 1 : 2] : A.By->Operands.back();
  const Value &Root = *Shape.Root[Pointer->Id];
  bool IsVariable =
      Root.Is == Value::Global && !Root.Named->MayBeNull && !A.Writes;
  if (!IsVariable && !Root.is(Instruction::Alloca))
    return false;
  uint64_t Size = IsVariable ? Root.Named->Size : Root.Size;
  const APInt *Length = T.valueOf(A.Length);
  if (!Length || Length->ugt(Size))
    return false;
  Term Offset = T.subtract(A.Pointer.Bits, lanesOf(Root)[0].Bits);
  Sum Parts = T.sumOf(Offset);
  Align = MinAlign(IsVariable ? Root.Named->Align : Root.Align,
                   Parts.Constant.getLimitedValue());
  for (const APInt &Factor : make_second_range(Parts.Parts))
    Align = MinAlign(Align, Factor.getLimitedValue());
  Term Last = T.subtract(T.constant(T.width(Offset), Size), A.Length);
  return S.holds({Now.Reach}, T.negate(T.less(Last, Offset, /*Signed=*/false)));
}

/// Where \p Known shows that its bytes are alive now. An object that is alive
/// later is alive now too.
Term Check::whereStillValid(const RecordedAccess &Known) {
  Term Freed = Now.Cells[State::Freed];
  if (Known.Freed == Freed)
    return Known.Reach;
  if (Known.Freed == False || !T.overlap(Known.Reach, Now.Reach))
    return False;
  Term Later = False;
  std::map<Term, Term> Own = tokenCases(Freed);
  for (auto [Number, Where] : tokenCases(Known.Freed))
    for (auto [OwnNumber, OwnWhere] : Own)
      if (T.valueOf(OwnNumber)->ule(*T.valueOf(Number)))
        Later = T.oneOf(Later, T.both(Where, OwnWhere));
  return T.both(Known.Reach, Later);
}

/// Where accesses at known distances show \p A to be safe.
Term Check::whereCovered(const Access &A, bool &KeepsPromises) {
  auto [Base, Offset] = T.splitOffset(A.Pointer.Bits);
  const APInt *Length = T.valueOf(A.Length);
  auto Found = AccessesByBase.find(Base);
  if (Found == AccessesByBase.end())
    return False;
  Term Start = False, End = False, Promised = False;
  for (const RecordedAccess &Known : Found->second) {
    const Access &Was = Known.Made;
    const APInt *OldLength = T.valueOf(Was.Length);
    APInt Gap = Offset - T.splitOffset(Was.Pointer.Bits).second;
    bool IsSame = Gap.isZero() && Was.Length == A.Length;
    if (Was.Pointer.Origin != A.Pointer.Origin || (A.Writes && !Was.Writes) ||
        (!IsSame && (!Length || !OldLength || OldLength->isZero() ||
                     !Gap.isSignedIntN(24) || !Length->isIntN(23) ||
                     !OldLength->isIntN(23))) ||
        !T.overlap(Known.Reach, Now.Reach))
      continue;
    bool Starts = IsSame || Gap.isNonNegative();
    bool Ends = IsSame || (Gap + *Length).sle(*OldLength);
    // A write must overlap an old one. Some bytes between may be another's.
    if (A.Writes && !IsSame && (Gap.sge(*OldLength) || (-Gap).sge(*Length)))
      continue;
    Term Where = whereStillValid(Known);
    Start = Starts ? T.oneOf(Start, Where) : Start;
    End = Ends ? T.oneOf(End, Where) : End;
    if (Known.Lasts && Starts && Ends)
      Promised = T.oneOf(Promised, Known.Reach);
    if (Starts && Ends && S.plainlyImplies(Now.Reach, Where)) {
      MatchedAccesses.insert(Was.By);
      KeepsPromises |= MinAlign(Was.Align, Gap.getLimitedValue()) >= A.Align &&
                       !A.By->Promises.Whole.promisesMoreThan(
                           Was.By ? Was.By->Promises.Whole : Attributes());
      if (KeepsPromises)
        return Where;
    }
  }
  return T.oneOf(T.both(Start, End), Promised);
}

/// Writes the address of \p A as an old one, plus a constant.
bool Check::rebase(Access &A) {
  constexpr unsigned MostQueries = 3, Nearest = 256;
  Term Address = A.Pointer.Bits;
  std::vector<std::tuple<uint64_t, Term, const RecordedAccess *>> Candidates;
  for (const auto &[Base, All] : AccessesByBase) {
    if (T.width(Base) != T.width(Address))
      continue;
    auto Distance = [&, From = Base](unsigned Sample) {
      return W.Guess.value(Address, Sample) - W.Guess.value(From, Sample);
    };
    APInt Offset = Distance(Samples::Count - 1);
    bool IsSteady = Distance(Samples::Count - 2) == Offset &&
                    Distance(Samples::Count - 3) == Offset;
    for (const RecordedAccess &Known : All) {
      const Lane &Was = Known.Made.Pointer;
      APInt Gap = (Offset - T.splitOffset(Was.Bits).second).abs();
      if (IsSteady && Gap.ult(Nearest) && T.overlap(Known.Reach, Now.Reach))
        Candidates.emplace_back(Gap.getZExtValue() +
                                    !T.implies(Now.Reach, Known.Reach),
                                T.add(Base, T.constant(Offset)), &Known);
      else if (Known.Reach == Now.Reach && Known.Made.Length == A.Length &&
               Known.Made.Writes == A.Writes && Known.Made.By &&
               !MatchedAccesses.contains(Known.Made.By))
        Candidates.emplace_back(Nearest + (Was.Origin != A.Pointer.Origin),
                                Was.Bits, &Known);
    }
  }
  stable_sort(Candidates, less_first());
  SmallVector<std::pair<Term, Term>> Tried;
  for (auto [Rank, Bits, Known] : Candidates) {
    const Access &Was = Known->Made;
    std::pair Pointer(Bits, Was.Pointer.Origin);
    bool HasOtherLength = Was.Length != A.Length && Bits == Was.Pointer.Bits &&
                          !T.valueOf(Was.Length);
    if (is_contained(Tried, Pointer) ||
        (Pointer == std::pair(Address, A.Pointer.Origin) && !HasOtherLength))
      continue;
    if (Tried.size() == MostQueries)
      break;
    Tried.push_back(Pointer);
    Premises P{Now.Reach,
               {A.Pointer.Poison, A.Pointer.Broken},
               Tried.size() == 1 ? Effort::Full : Effort::Quick};
    if (T.sortOf(Bits) == Sort::Undef ||
        !S.equal(P, Was.Pointer.Origin, A.Pointer.Origin) ||
        !S.equal(P, Bits, Address))
      continue;
    A.Pointer.Bits = Bits;
    A.Pointer.Origin = Was.Pointer.Origin;
    if (HasOtherLength && S.equal({Now.Reach}, Was.Length, A.Length))
      A.Length = Was.Length;
    return true;
  }
  return false;
}

/// For an address that is one of several old ones, by the path or by a select.
bool Check::isCoveredInCases(Access &A) {
  constexpr unsigned MostCases = 8;
  Term Covered = T.isZero(A.Length), Possibly = False;
  unsigned Cases = 0;
  for (const RecordedAccess &Known : reverse(Before.Accesses)) {
    const Access &Was = Known.Made;
    if (T.width(Was.Length) != T.width(A.Length) || (A.Writes && !Was.Writes) ||
        (Was.Length != A.Length && T.valueOf(Was.Length) &&
         T.valueOf(A.Length)))
      continue;
    bool SomeAgree = any_of(seq(2U, Samples::Count), [&](unsigned Sample) {
      return W.Guess.value(Was.Pointer.Bits, Sample) ==
             W.Guess.value(A.Pointer.Bits, Sample);
    });
    Term Where = whereStillValid(Known);
    if (!T.overlap(Where, Now.Reach) ||
        (!SomeAgree &&
         (MatchedAccesses.contains(Was.By) ||
          !(T.implies(Where, Now.Reach) || T.implies(Now.Reach, Where)) ||
          !(W.Guess.support(Was.Pointer.Bits) &
            W.Guess.support(A.Pointer.Bits)))) ||
        ++Cases > MostCases)
      continue;
    Premises P{T.both(Now.Reach, Where), {}, Effort::Quick};
    if (S.equal(P, Was.Pointer.Origin, A.Pointer.Origin) &&
        S.equal(P, Was.Pointer.Bits, A.Pointer.Bits) &&
        S.equal(P, Was.Length, A.Length))
      Covered = T.oneOf(Covered, Where);
    else
      Possibly = T.oneOf(
          Possibly,
          T.both(T.both(Where, T.equal(Was.Length, A.Length)),
                 T.both(T.equal(Was.Pointer.Bits, A.Pointer.Bits),
                        T.equal(Was.Pointer.Origin, A.Pointer.Origin))));
    if (S.plainlyImplies(Now.Reach, Covered))
      return true;
  }
  bool Unused = false;
  return S.holds({Now.Reach},
                 T.oneOf(T.oneOf(Covered, Possibly), whereCovered(A, Unused)));
}

/// Whether a pointer that \p Call passes is promised to be more than in \p Was.
static bool promisesMoreOfPointers(const Value &Call, const Value *Was) {
  return any_of(enumerate(Call.Promises.Parameters), [&](const auto &Each) {
    Attributes Had = Was ? Was->Promises.parameter(Each.index()) : Attributes();
    return any_of(Each.value().all(), [&](const Attribute &A) {
      return (is_contained({"noundef", "nonnull"}, A.Name) &&
              !Had.has(A.Name)) ||
             (A.Name.starts_with("dereferenceable") &&
              Each.value().number(A.Name) > Had.number(A.Name));
    });
  });
}

void Check::access(Access &A) {
  if (A.By->isCall() && promisesMoreOfPointers(*A.By, nullptr))
    Result.NeedsPromises |=
        none_of(Before.Accesses, [&](const RecordedAccess &Known) {
          const Access &Was = Known.Made;
          return Was.By && Known.Reach == Now.Reach && Was.Writes == A.Writes &&
                 Was.Pointer == A.Pointer &&
                 !promisesMoreOfPointers(*A.By, Was.By);
        });
  if (Stopped || T.isZero(A.Length) == True)
    return;
  bool KeepsPromises = false;
  auto IsCovered = [&] {
    Term Where = whereCovered(A, KeepsPromises);
    if (S.plainlyImplies(Now.Reach, Where))
      return true;
    return Where != False && reaches(Where, Effort::Quick);
  };
  uint64_t Align = 1;
  bool IsSafe = IsCovered();
  bool HasFixedOffset = T.is(T.splitOffset(A.Pointer.Bits).first, Op::Variable);
  if (!KeepsPromises && HasFixedOffset && isWithinObject(A, Align)) {
    IsSafe = true;
    KeepsPromises =
        Align >= A.Align && !A.By->Promises.Whole.promisesMoreThan({});
  }
  IsSafe = IsSafe || (rebase(A) && IsCovered()) || isWithinObject(A, Align) ||
           isCoveredInCases(A);
  if (!IsSafe) {
    auto Twin = find_if(Before.Accesses, [&](const RecordedAccess &Known) {
      const Access &Was = Known.Made;
      return Known.Reach == Now.Reach && Was.Length == A.Length &&
             Was.Writes == A.Writes && Was.Pointer.Origin == A.Pointer.Origin &&
             Was.By && !MatchedAccesses.contains(Was.By);
    });
    if (Twin == Before.Accesses.end() ||
        !suspect(Twin->Made.Pointer, A.Pointer, Now.Reach, "address"))
      return fail("the old side may not touch that memory");
    A.Pointer = Twin->Made.Pointer;
  }
  Result.NeedsPromises |=
      !KeepsPromises &&
      (A.Align > 1 || A.By->Promises.Whole.promisesMoreThan({}));
  if (Guesses.TrustsPromises)
    noteTag(A);
}

/// The two ends of a memcpy must not overlap.
void Check::copies(const Access &To, const Access &From) {
  const APInt *Length = T.valueOf(To.Length);
  uint64_t Size = Length ? Length->getLimitedValue() : 0;
  if (Stopped ||
      W.M.areApart({From.Pointer.Bits, From.Pointer.Origin, Size},
                   {.To = {To.Pointer.Bits, To.Pointer.Origin, Size}}))
    return;
  Term Covered = T.isZero(To.Length);
  for (const auto &[Was, Source] : Before.Copies) {
    Premises P{T.both(Now.Reach, Was.Reach), {}, Effort::Quick};
    if (P.Given != False && !S.plainlyImplies(Now.Reach, Covered) &&
        (Was.Made.Length == To.Length || !Length) &&
        S.equal(P, Was.Made.Pointer.Bits, To.Pointer.Bits) &&
        S.equal(P, Source.Pointer.Bits, From.Pointer.Bits) &&
        S.equal(P, Was.Made.Length, To.Length))
      Covered = T.oneOf(Covered, Was.Reach);
  }
  if (!S.holds({Now.Reach}, Covered))
    fail("the two ends of the copy may overlap");
}

} // namespace irgate::prove
