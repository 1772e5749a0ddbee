// Deciding claims about terms, with Z3 as the last resort.
//
// The terms of a function are too large for Z3, and nearly the same on both
// sides. So a query holds only a slice: the terms of the claim down to what its
// two sides share, and the facts that speak of those. What is cut off becomes a
// free variable, which can lose a proof but never make a wrong one. A claim
// that fails is tried again with a larger slice.
#pragma once

#include "irgate/harness/prove/terms/Memory.h"

#include <llvm/ADT/MapVector.h>

#include <memory>

namespace irgate::prove {

/// Values of some terms for which a claim is false.
struct Counterexample {
  llvm::MapVector<Term, llvm::APInt> Values;
  /// The terms that were free to take any value.
  std::vector<Term> Leaves;
  /// Whether the difference may be due to arithmetic that was left unknown.
  bool IsDoubtful = false;
};

/// What Z3 is asked: whether the conditions can all hold.
struct Query {
  std::vector<Term> Conditions;
  /// The terms that stand for their operation. The others are variables.
  llvm::DenseSet<Term> Opened;
  std::vector<std::pair<Term, Term>> Equations;
  /// Terms that a counterexample is to have the values of.
  std::vector<Term> Shown;
  /// Whether products and quotients of unknowns are more than unknown
  /// functions.
  bool Multiplies = false;
};

/// Z3, with a limit on its count of resources, which does not depend on load.
class Oracle {
public:
  enum Answer : uint8_t { Impossible, Possible, GaveUp };

  explicit Oracle(uint64_t Budget);
  ~Oracle();
  /// Fills in \p Found, if it is not null, when the answer is Possible.
  Answer ask(const Terms &T, const Query &Q, uint64_t Limit,
             Counterexample *Found);
  uint64_t left() const { return Left; }
  void limitTo(uint64_t Budget) { Left = Budget; }

private:
  struct Context;
  std::unique_ptr<Context> Z3;
  uint64_t Left;
};

enum class Effort : uint8_t {
  Quick, ///< For a guess that would only be convenient.
  Full
};

/// Under which a claim is made.
struct Premises {
  Term Given = True;
  /// Poison that may be taken to be absent.
  llvm::SmallVector<Term, 2> Excuses;
  Effort Spend = Effort::Full;

  Premises under(Term Condition) const { return {Condition, Excuses, Spend}; }
};

/// Conditions that are known to be false, each with where that is known.
using Forbidden = llvm::MapVector<Term, Term>;

class Solver {
public:
  Solver(Terms &T, Memory &M, Oracle &Z3) : T(T), M(M), Z3(Z3) {}

  /// Adds the fact that \p Bad is false wherever \p Where holds.
  void forbid(Term Where, Term Bad);
  /// \p Condition without the cases that were forbidden outright.
  Term feasible(Term Condition) { return T.both(Condition, Allowed); }
  /// Without Z3.
  bool plainlyImplies(Term A, Term B) {
    return T.implies(A, B) || T.implies(feasible(A), B);
  }

  bool isAbsent(Term Given, Term Bad) { return isForbidden(Given, Bad, {}); }

  bool holds(const Premises &P, Term Goal);
  bool never(const Premises &P, Term Poison);
  /// \p A is the old side's. With full effort, an undef in it equals anything.
  bool equal(const Premises &P, Term A, Term B);

  /// Values for which \p A and \p B differ, with their own.
  std::optional<Counterexample> tellApart(const Premises &P, Term A, Term B);

  /// Why the last claim that had full effort failed.
  std::optional<Counterexample> Refutation;
  bool HitLimit = false;
  /// The terms before this one are the old side's.
  Term FirstNewTerm = ~Term(0);

private:
  class Slicer;

  void spread(Term Where, Term Bad, Forbidden &Into, unsigned &Steps);
  Forbidden excused(const Premises &P);
  bool isForbidden(Term Given, Term Bad, const Forbidden &Local);
  bool isLoose(Term Each);
  void index(Term Fact);
  llvm::ArrayRef<Term> nearby(Term Atom);
  bool cancel(const Premises &P, Term &A, Term &B);
  std::optional<Term> widened(Term Part, Term Given, const Forbidden &Local);
  Term specialise(Term Each, Term Given, unsigned Depth);
  bool sameInEachCase(Term A, Term B, Term Given, unsigned &Left);
  bool equalLeaves(const Premises &P, Term A, Term B);
  bool ask(const Premises &P, Term Goal, llvm::ArrayRef<Term> Seeds);

  Terms &T;
  Memory &M;
  Oracle &Z3;
  Term Allowed = True;
  Forbidden Facts;
  size_t IndexedFacts = 0;
  /// The facts that speak of a term.
  llvm::DenseMap<Term, llvm::SmallVector<Term, 2>> FactsAbout;
  std::map<Term, llvm::SmallVector<Term, 6>> Nearby;
  /// The Wraps terms that tell whether an operation with this result overflows.
  llvm::DenseMap<Term, llvm::SmallVector<Term, 1>> OverflowsOf;
  /// Where a goal is known to hold without excuses.
  llvm::DenseMap<Term, Term> Lemmas;
  std::map<std::vector<Term>, bool> Answers;
  llvm::DenseMap<Term, bool> Loose;
  unsigned FailedGuesses = 0;
};

} // namespace irgate::prove
