// What the instructions without effects compute, as terms.
//
// The prover gives them unknowns, and the replay of an input gives them
// constants. A result that LLVM leaves open, such as the payload of a NaN, is
// never a constant.
#pragma once

#include "irgate/harness/prove/form/Form.h"
#include "irgate/harness/prove/terms/Memory.h"

namespace irgate::prove {

/// The results of one operation.
struct Computed {
  Lanes Result;
  Term Undefined = False; ///< Where it traps.
};

class Meaning {
public:
  Meaning(Terms &T, const Function &F);
  virtual ~Meaning() = default;

  /// The lanes of an operand, once the instructions before it have theirs.
  Lanes lanesOf(const Value &V);
  void define(const Value &V, Lanes Of) { Values[V.Id] = std::move(Of); }
  /// Nothing if \p I has effects, reads memory, or is a phi or a freeze.
  std::optional<Computed> compute(const Value &I);
  /// Whether \p I is a call that only informs the optimiser.
  static bool isRemark(const Value &I);

  /// Adds to each lane's Broken where nonnull, align, range or nofpclass fail.
  void constrain(Lanes &Of, llvm::Type *Ty, const Attributes &Promised);
  /// Adds what the fast-math flags of a phi or select do.
  Lane loosen(const Value &I, Lane L);

  /// A value as whole bytes at offsets, and the way back.
  LaneTypes storedTypes(llvm::Type *Ty) const;
  Lanes toStored(const Lanes &Of, llvm::Type *Ty);
  Lanes fromStored(const Lanes &Of, llvm::Type *Ty);
  /// \p Size bytes of a constant.
  Term bytesAt(llvm::StringRef Bytes, uint64_t Offset, uint64_t Size);

  Terms &T;
  const Function &F;

protected:
  virtual Lane global(const Symbol &Named, unsigned Width) = 0;
  /// Where a step of \p Offset bytes from \p Base breaks the flag \p Which.
  virtual Term breaksStep(Flag Which, const Lane &Base, Term Offset);
  virtual Term comparePointers(llvm::CmpInst::Predicate P, const Lane &A,
                               const Lane &B) {
    return compare(P, A.Bits, B.Bits);
  }
  virtual Term isMisaligned(const Lane &Pointer, uint64_t Align) {
    return T.negate(T.isZero(T.resize(Pointer.Bits, llvm::Log2_64(Align))));
  }
  Term compare(llvm::CmpInst::Predicate P, Term A, Term B);

private:
  using Scalars = llvm::ArrayRef<Lane>;

  Lanes constantLanes(const Value &V);
  Lane filler(const LaneType &Of, Value::Kind Is);
  Lane combined(Term Bits, Scalars Operands);
  Lane integer(const Value &I, Scalars Operands, Term &Undefined);
  Lane cast(const Value &I, const Lane &From);
  Lane address(const Value &I, Scalars Operands);
  Lanes regroup(const Lanes &From, unsigned Width, size_t Count);
  std::optional<Lanes> rearrange(const Value &I, llvm::ArrayRef<Lanes> Of);

  bool isPlainFloat(llvm::Type *Ty) const;
  Term magnitude(Term A);
  Term flipSign(Term A);
  Term isInClass(Term A, llvm::Type *Ty, unsigned Classes);
  Term compareFloats(llvm::CmpInst::Predicate P, Term A, Term B,
                     llvm::Type *Ty);
  Term floatFunction(llvm::StringRef Name, const Value &I,
                     llvm::ArrayRef<Term> Operands);
  Lane withFloatFlags(const Value &I, Term Bits, Scalars Operands);
  Lane floating(const Value &I, Scalars Operands);
  std::optional<Lane> floatIntrinsic(const Value &I, Scalars Operands);

  std::optional<Term> integerFunction(llvm::Intrinsic::ID Which,
                                      llvm::ArrayRef<Term> Operands);
  std::optional<Lane> laneIntrinsic(const Value &I, Scalars Operands);
  std::optional<Lanes> wholeIntrinsic(const Value &I, llvm::ArrayRef<Lanes> Of);

  std::vector<Lanes> Values;
  bool FlushesDenormals;
};

} // namespace irgate::prove
