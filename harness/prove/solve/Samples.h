// Guessing which terms are equal, by their values for a few tame inputs.
//
// The inputs are small and positive, nothing is poison, and unrelated pointers
// do not overlap. So terms that are equal only where the flags hold have equal
// samples too. Nothing is ever concluded from samples.
#pragma once

#include "irgate/harness/prove/terms/Memory.h"

namespace irgate::prove {

/// A variable that stands for a phi of a loop's header.
struct Recurrence {
  Term First, Next;
};
using Recurrences = llvm::DenseMap<Term, Recurrence>;

class Samples {
public:
  static constexpr unsigned Count = 6;

  /// With \p Loops, the samples are those of the loops' first turn, or of the
  /// turn after that of \p Earlier.
  Samples(Terms &T, Memory &M, const Recurrences *Loops = nullptr,
          Samples *Earlier = nullptr)
      : T(T), M(M), Loops(Loops), Earlier(Earlier) {}

  llvm::APInt value(Term Of, unsigned Sample);
  /// A hash of all samples. A condition has that of its negation.
  uint64_t signature(Term Of);
  /// A hash of the set of unknowns that \p Of depends on.
  uint64_t support(Term Of);
  /// A hash of the bytes that were written, in any order.
  uint64_t footprint(Term Written);

private:
  llvm::APInt compute(Term Of, unsigned Sample);
  llvm::APInt read(const Node &Read, unsigned Sample);

  Terms &T;
  Memory &M;
  const Recurrences *Loops;
  Samples *Earlier;
  std::array<llvm::DenseMap<Term, llvm::APInt>, Count> Values;
  llvm::DenseMap<Term, uint64_t> Supports, Footprints;
};

} // namespace irgate::prove
