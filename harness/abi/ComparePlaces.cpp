#include "irgate/harness/abi/ComparePlaces.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Triple.h>

#include <mutex>

using namespace llvm;

namespace irgate::abi {

/// Whether \p A and \p B are one register, or one is part of the other.
static bool overlap(StringRef A, StringRef B, const BackEnd &On) {
  if (A == B)
    return true;
  static std::once_flag Registered;
  std::call_once(Registered, [] {
    InitializeAllTargetInfos();
    InitializeAllTargetMCs();
  });
  std::string Unsaid;
  const Target *T = TargetRegistry::lookupTarget(Triple(On.Triple), Unsaid);
  std::unique_ptr<MCRegisterInfo> Info(T ? T->createMCRegInfo(Triple(On.Triple))
                                         : nullptr);
  auto Named = [&](StringRef Name) {
    for (unsigned R = 1; Info && R < Info->getNumRegs(); ++R)
      if (Name.equals_insensitive(Info->getName(R)))
        return MCRegister(R);
    return MCRegister();
  };
  MCRegister First = Named(A.split(':').first),
             Second = Named(B.split(':').first);
  return First && Second && Info->regsOverlap(First, Second);
}

namespace {

/// One side's arguments or result, as a row of bytes.
class Row {
public:
  Row(const Lowered &Side, bool IsResult)
      : Side(Side), IsResult(IsResult),
        Left(IsResult ? Side.At.Result : Side.At.Arguments) {
    next();
  }

  void next() {
    Now = Left.empty() ? std::nullopt : std::optional(Left.consume_front());
  }
  /// Passes over bytes of a piece on the stack.
  static void skip(Piece &P, uint64_t Bytes) {
    P.Offset += Bytes;
    P.Size -= Bytes;
    P.Stack = P.Stack.value_or(0) + int64_t(Bytes);
  }
  const Passed &valueOf(const Piece &P) const {
    return IsResult && P.Kind != "memory" ? Side.Of.Result
                                          : Side.Of.Parameters[P.Index];
  }
  std::string nameOf(const Piece &P) const {
    return IsResult ? "the result" : Side.Names[P.Index];
  }
  /// "`x`", "the high half of `x`" or "byte 8 of `x`".
  std::string partOf(const Piece &P, bool IsBigEndian) const {
    bool IsWhole = P.Offset == 0 && (Left.empty() || Left[0].Index != P.Index);
    const Type &T = *valueOf(P).Type;
    if (!IsWhole && T.isIntegerTy(16 * P.Size))
      return formatv("the {0} half of {1}",
                     (P.Offset == 0) == IsBigEndian ? "high" : "low",
                     nameOf(P));
    return P.Offset == 0
               ? nameOf(P)
               : formatv("byte {0} of {1}", P.Offset, nameOf(P)).str();
  }
  /// Whether the next piece is the rest of the same vector.
  bool goesOn() const {
    return Now && Now->Kind == "vector" && !Left.empty() &&
           Left[0].Index == Now->Index &&
           Left[0].Offset == Now->Offset + Now->Size;
  }
  /// Whether no scalar of a source language has such a type.
  bool looksPacked(const Piece &P) const {
    const Type &T = *valueOf(P).Type;
    return T.isAggregateType() ||
           (T.isIntegerTy() && !isPowerOf2_32(T.getIntegerBitWidth()));
  }

  const Lowered &Side;
  bool IsResult;
  ArrayRef<Piece> Left;
  std::optional<Piece> Now;
};

class RowComparison {
public:
  RowComparison(const Lowered &Before, const Lowered &After, bool IsResult,
                const BackEnd &On, bool IsBigEndian)
      : Old(Before, IsResult), New(After, IsResult), On(On),
        IsBigEndian(IsBigEndian) {}

  void run(std::optional<Difference> &Worst) {
    Found = std::move(Worst);
    while (!(Found && Found->How == Difference::Certain) && Old.Now && New.Now)
      step(*Old.Now, *New.Now);
    if (Old.Now)
      note("removed", Difference::Certain,
           formatv("{0} is no longer in {1}", Old.partOf(*Old.Now, IsBigEndian),
                   Old.Now->place()));
    else if (New.Now)
      note("added", Difference::Certain,
           formatv("{0} is new in {1}", New.partOf(*New.Now, IsBigEndian),
                   New.Now->place()));
    Worst = std::move(Found);
  }

private:
  void note(const std::string &Key, Difference::Certainty How,
            const std::string &Text) {
    if (!Found || How < Found->How)
      Found = {Key, Text, How};
  }

  bool samePlace(const Piece &A, const Piece &B) const {
    // Where the back end itself moves a result to memory, the places of the
    // arguments show where the pointer to it went.
    if (Old.IsResult && A.IsIndirect && B.IsIndirect &&
        (A.place() == "memory" || B.place() == "memory"))
      return true;
    return A.Stack == B.Stack && overlap(A.Register, B.Register, On);
  }

  void compareExtensions(const Piece &A, const Piece &B) {
    StringRef From = Old.valueOf(A).Extension, To = New.valueOf(B).Extension;
    auto Words = [](StringRef Extension) {
      return Extension.empty()        ? "not extended"
             : Extension == "signext" ? "sign-extended"
                                      : "zero-extended";
    };
    if (From != To && (A.NeedsExtension || B.NeedsExtension))
      note((From + " " + To).str(), Difference::Certain,
           formatv("{0} in {1} was {2} and is {3}", New.nameOf(B), B.place(),
                   Words(From), Words(To)));
  }

  void noteOtherSize(const Piece &A, const Piece &B, const std::string &Key) {
    // On a big-endian target the first bytes of a wider value are other bits.
    bool Shifts = IsBigEndian && !A.Stack && !A.IsIndirect;
    note(Key,
         Shifts                                     ? Difference::Certain
         : Old.looksPacked(A) || New.looksPacked(B) ? Difference::Possible
                                                    : Difference::Likely,
         formatv("{0} in {1} had {2} byte{3} and has {4}",
                 New.partOf(B, IsBigEndian), B.place(), A.Size,
                 A.Size == 1 ? "" : "s", B.Size));
  }

  /// Goes past the shorter of two pieces at one place on the stack.
  void stepOnStack(const Piece &A, const Piece &B, const std::string &Key) {
    auto [Short, Long] =
        A.Size < B.Size ? std::tie(Old, New) : std::tie(New, Old);
    Piece Rest = A.Size < B.Size ? B : A;
    const Piece *Next = Short.Left.empty() ? nullptr : &Short.Left.front();
    int64_t Gap = Next && Next->Stack && Next->Register.empty()
                      ? *Next->Stack - Rest.Stack.value_or(0)
                      : -1;
    if (Gap != int64_t(std::min(A.Size, B.Size)))
      noteOtherSize(A, B, Key);
    Short.next();
    if (Gap <= 0 || uint64_t(Gap) >= Rest.Size)
      return Long.next();
    Row::skip(Rest, Gap);
    Long.Now = Rest;
  }

  /// Goes past the shorter of two pieces of a vector at one place.
  void stepInVector(const Piece &A, const Piece &B) {
    auto [Short, Long] =
        A.Size < B.Size ? std::tie(Old, New) : std::tie(New, Old);
    Piece Rest = A.Size < B.Size ? B : A;
    Rest.Offset += std::min(A.Size, B.Size);
    Rest.Size -= std::min(A.Size, B.Size);
    if (Rest.Stack)
      *Rest.Stack += int64_t(std::min(A.Size, B.Size));
    Long.Now = Rest;
    Short.next();
  }

  void step(Piece A, Piece B) {
    std::string Key = A.Kind == B.Kind ? A.Kind : A.Kind + " to " + B.Kind;
    bool SpellsPointer =
        A.IsIndirect != B.IsIndirect && (A.IsIndirect ? B : A).Kind == "ptr";
    if (!samePlace(A, B) || (A.IsIndirect != B.IsIndirect && !SpellsPointer))
      return note(Key, Difference::Certain,
                  formatv("{0} moves from {1} to {2}",
                          New.partOf(B, IsBigEndian), A.place(), B.place()));
    compareExtensions(A, B);
    if (SpellsPointer)
      note(Key, Difference::Likely,
           formatv("{0} was {1} and is {2}", New.nameOf(B),
                   A.IsIndirect ? A.place() : "a pointer",
                   B.IsIndirect ? B.place() : "a pointer"));
    else if (A.Size != B.Size && !A.IsIndirect &&
             (A.Size < B.Size ? Old : New).goesOn())
      return stepInVector(A, B);
    else if (A.Size != B.Size && A.Stack && A.Register.empty() && !A.IsIndirect)
      return stepOnStack(A, B, Key);
    else if (A.Size != B.Size)
      noteOtherSize(A, B, Key);
    else if (A.Kind != B.Kind && A.Offset == 0 && B.Offset == 0 &&
             isScalar(Old.valueOf(A)) && isScalar(New.valueOf(B)) &&
             (Old.valueOf(A).Type->isFloatingPointTy() ||
              New.valueOf(B).Type->isFloatingPointTy()))
      note(Key, Difference::Likely,
           formatv("{0} in {1} was `{2}` and is `{3}`", New.nameOf(B),
                   B.place(), A.Kind, B.Kind));
    Old.next();
    New.next();
  }

  static bool isScalar(const Passed &P) {
    return P.Memory.empty() && !P.Type->isAggregateType() &&
           !P.Type->isVectorTy();
  }

  Row Old, New;
  const BackEnd &On;
  bool IsBigEndian;
  std::optional<Difference> Found;
};

} // namespace

std::optional<Difference> comparePlaces(const Lowered &Old, const Lowered &New,
                                        const BackEnd &On, bool IsBigEndian) {
  std::optional<Difference> Worst;
  // A result that moves to memory moves the arguments too, so it comes first.
  for (bool IsResult : {true, false})
    RowComparison(Old, New, IsResult, On, IsBigEndian).run(Worst);
  if (Worst && Worst->How == Difference::Certain)
    return Worst;
  const CallShape &From = Old.At.Call, &To = New.At.Call;
  if (From.PoppedBytes != To.PoppedBytes)
    return Difference{
        "popped",
        formatv("the callee took {0} bytes off the stack and takes {1}",
                From.PoppedBytes, To.PoppedBytes)};
  if (Old.Of.Convention != New.Of.Convention && From.Preserved != To.Preserved)
    return Difference{"preserved", "the callee preserves other registers"};
  return Worst;
}

std::optional<Difference>
compareCalls(const CallShape &Old, const CallShape &New, const BackEnd &On) {
  if (Old.StackBytes == New.StackBytes &&
      std::ranges::equal(
          Old.Registers, New.Registers,
          [&](StringRef A, StringRef B) { return overlap(A, B, On); }))
    return std::nullopt;
  auto Words = [](const CallShape &C) {
    return formatv("{0} and {1} bytes of stack",
                   C.Registers.empty() ? "no register"
                                       : join(C.Registers, ", "),
                   C.StackBytes)
        .str();
  };
  return Difference{"variadic",
                    "a call used " + Words(Old) + ", and uses " + Words(New)};
}

std::vector<std::string> describe(const Lowered &Side) {
  std::vector<std::string> Lines;
  for (bool IsResult : {false, true})
    for (Row R(Side, IsResult); R.Now; R.next()) {
      const Piece &P = *R.Now;
      StringRef Extension = R.valueOf(P).Extension;
      std::string Name = R.nameOf(P);
      erase(Name, '`');
      Lines.push_back(formatv("{0}, bytes {1}-{2}: {3}{4}{5}", Name, P.Offset,
                              P.Offset + P.Size - 1, P.place(),
                              Extension.empty() ? "" : ", ", Extension));
    }
  if (Side.At.Call.PoppedBytes)
    Lines.push_back(formatv("the callee takes {0} bytes off the stack",
                            Side.At.Call.PoppedBytes));
  return Lines;
}

} // namespace irgate::abi
