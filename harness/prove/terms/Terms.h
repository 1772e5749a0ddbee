// Terms over bit vectors, kept in a normal form.
//
// Equal terms have one number, so most of a proof is comparing numbers: `b + a`
// is `a + b`, and `p + 4 * 3` is `p + 12`. Operations on constants give
// constants, which is also how an input is replayed.
//
// A term of one bit is a condition. Conditions are ordered binary decision
// diagrams over atoms, which are the other terms of one bit. So two functions
// that reach a place by different branches reach it under the very same term,
// and one condition implies another without a solver.
#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/Twine.h>

#include <array>
#include <deque>

namespace irgate::prove {

/// The operands of a term have lower numbers than it has.
using Term = uint32_t;
constexpr Term False = 0, True = 1;

enum class Op : uint8_t {
  Constant,
  Variable,
  Apply, ///< A function of which only the name is known.
  Read,  ///< See Memory.h for this and Write. A memory has no width.
  Write,
  Add,
  Mul,
  UDiv,
  SDiv,
  URem,
  SRem,
  Shl,
  LShr,
  AShr,
  And,
  Or,
  Xor,
  Extract,
  Concat,
  ZExt,
  SExt,
  Choose,
  Equal,
  ULess,
  SLess,
  Wraps,
  Decide, ///< An atom, and the conditions where it is true and false.
  // Formulas about poison are large and seldom looked at, so these two keep
  // them as they were built.
  Either,
  Gate
};

/// The overflow that a Wraps term tells of.
enum class Wrap : uint8_t { SAdd, UAdd, SSub, USub, SMul, UMul };

/// What a variable or an unknown function stands for.
enum class Sort : uint8_t {
  Plain,
  Commutative,
  Poison, ///< It tells whether something is poison.
  Undef,
  Loose, ///< Nothing relates it to the other side, so little follows from it.
  // The provenance of pointers.
  Private, ///< Of an object that no other named provenance can reach.
  Global,
  Argument
};

struct Node {
  Op Is = Op::Constant;
  uint32_t Width = 0;
  /// The number of a constant, name or write; an Extract's lowest bit; a Wrap.
  uint32_t Detail = 0;
  /// Those that it does not have are False.
  std::array<Term, 3> Operands{};

  bool operator==(const Node &) const = default;
};

struct NodeKeys {
  static Node getEmptyKey() { return {Op::Constant, ~0U}; }
  static Node getTombstoneKey() { return {Op::Variable, ~0U}; }
  static bool isEqual(const Node &A, const Node &B) { return A == B; }
  static unsigned getHashValue(const Node &N);
};

/// A constant plus multiples of terms that are no sums.
struct Sum {
  llvm::APInt Constant;
  llvm::SmallVector<std::pair<Term, llvm::APInt>, 4> Parts;
};

/// The result of an operation on constants. Division by zero and long shifts
/// give what they give in SMT-LIB.
llvm::APInt evaluate(const Node &N, const llvm::APInt &A, const llvm::APInt &B);

class Terms {
public:
  Terms();

  Node operator[](Term T) const { return Nodes[T]; }
  Term size() const { return Nodes.size(); }
  unsigned width(Term T) const { return Nodes[T].Width; }
  bool is(Term T, Op Kind) const { return Nodes[T].Is == Kind; }
  /// Null unless \p T is a constant.
  const llvm::APInt *valueOf(Term T) const {
    return is(T, Op::Constant) ? &Constants[Nodes[T].Detail] : nullptr;
  }
  Sort sortOf(Term T) const;
  /// Whether \p T is undef, or chooses among values of which one is.
  bool mayBeUndef(Term T) const;
  llvm::StringRef nameOf(Term T) const { return Names[Nodes[T].Detail].first; }
  /// Whether the conditions grew too large. No later result means anything.
  bool exhausted() const { return Work > MostWork; }

  Term intern(const Node &N);
  Term constant(const llvm::APInt &Bits);
  Term constant(unsigned Width, int64_t Value);
  Term variable(const llvm::Twine &Name, unsigned Width, Sort Of = Sort::Plain);
  Term apply(const llvm::Twine &Name, unsigned Width,
             llvm::ArrayRef<Term> Operands, Sort Of = Sort::Plain);

  /// One of the operations from Add to Xor.
  Term binary(Op Kind, Term A, Term B);
  Term add(Term A, Term B) { return binary(Op::Add, A, B); }
  Term add(Term A, int64_t B) { return add(A, constant(width(A), B)); }
  Term subtract(Term A, Term B);
  Term extract(Term A, unsigned Low, unsigned Width);
  Term concat(Term High, Term Low);
  /// Extends or truncates.
  Term resize(Term A, unsigned Width, bool Signed = false);
  Term signOf(Term A) { return less(A, constant(width(A), 0), true); }
  Term choose(Term If, Term Then, Term Else);
  Term equal(Term A, Term B);
  Term isZero(Term A) { return equal(A, constant(width(A), 0)); }
  Term less(Term A, Term B, bool Signed);
  Term wraps(Wrap Kind, Term A, Term B);

  Sum sumOf(Term A) const;
  Term fromSum(Sum S);
  /// \p A as a term plus a constant.
  std::pair<Term, llvm::APInt> splitOffset(Term A);

  Term negate(Term A) { return decide(A, False, True); }
  Term both(Term A, Term B) { return decide(A, B, False); }
  Term oneOf(Term A, Term B) { return decide(A, True, B); }
  Term without(Term A, Term B) { return decide(B, False, A); }
  /// These two know nothing of what the atoms mean.
  bool implies(Term A, Term B) { return !meet(A, B, /*Negated=*/true); }
  bool overlap(Term A, Term B) { return meet(A, B, /*Negated=*/false); }
  /// A small condition that equals \p A wherever \p Given holds.
  Term simplify(Term A, Term Given);
  /// The strongest condition on the atoms \p Kept that \p A implies.
  Term project(Term A, const llvm::DenseSet<Term> &Kept);
  std::vector<Term> atomsOf(Term A) const;

  Term either(Term A, Term B);
  Term gate(Term If, Term Then, Term Else);

private:
  static constexpr uint64_t MostWork = 6'000'000;

  Term named(Op Kind, const llvm::Twine &Name, unsigned Width, Sort Of,
             std::array<Term, 3> Operands);
  Term fold(const Node &N);
  Term bitwise(Op Kind, Term A, Term B);
  Term decide(Term If, Term Then, Term Else);
  Term decision(Term Atom, Term Then, Term Else);
  bool meet(Term A, Term B, bool Negated);
  Term topAtom(Term A) const;
  Term given(Term A, Term Atom, bool Holds) const;
  bool isNegative(Term Condition) const;

  std::vector<Node> Nodes;
  llvm::DenseMap<Node, Term, NodeKeys> Known, Results;
  std::deque<llvm::APInt> Constants;
  llvm::DenseMap<llvm::APInt, Term> ConstantTerms;
  std::vector<std::pair<llvm::StringRef, Sort>> Names;
  llvm::StringMap<uint32_t> NameNumbers;
  uint64_t Work = 0;
};

} // namespace irgate::prove
