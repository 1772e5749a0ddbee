// The walk of the old function. Wherever that would be undefined, the solver is
// told that it does not happen.
#pragma once

#include "irgate/harness/prove/match/Walk.h"

#include <set>

namespace irgate::prove {

struct RecordedValue {
  const Value *Of;
  Lane Is;
  Term Reach;
};

struct RecordedAccess {
  Access Made;
  Term Reach, Freed;
  /// LLVM takes an argument's `dereferenceable` to hold to the end of the
  /// function. That of a call holds only until something is freed.
  bool Lasts = false;
};

struct RecordedEffect {
  const Value *By;
  State Before, After;
  Lanes Operands;
  Outcome Came;
  /// It writes nothing and comes back, so it has no place in the order.
  bool IsQuiet;
};

struct RecordedLoop {
  const Loop *Of;
  /// On the way in, at the start of any turn, and on the way back.
  Edge First, Head, Next;
  llvm::BitVector Written;
  std::vector<Edge> Backs;
};

struct RecordedFreeze {
  Lane Given, Result;
  const Loop *Within;
  Term Reach;
};

/// What must agree between two effects, apart from their operands.
std::string effectKey(const Value &I);

class Record : public Walk {
public:
  /// The freezes whose numbers are in \p Thawed choose their operand's bits.
  Record(World &W, const Function &F, const Flow &Shape, Side Of,
         const Function &Other, std::set<size_t> Thawed = {});

  std::vector<RecordedValue> Values, Branches;
  std::vector<RecordedAccess> Accesses;
  std::vector<std::pair<RecordedAccess, Access>> Copies;
  /// Each memory, with where it comes to be.
  std::vector<std::pair<Term, Term>> Memories;
  llvm::DenseMap<Term, unsigned> SpaceOf;
  std::vector<RecordedEffect> Effects;
  std::deque<RecordedLoop> Loops;
  std::vector<RecordedFreeze> Freezes;

private:
  void undefinedIf(Term Bad, Term Broken, llvm::StringRef What) override;
  void promise(Term Bad) override { undefinedIf(Bad, False, ""); }
  Lane settle(const Value &V, Lane L) override;
  Term branch(const Value &I, Term Condition) override;
  Lane freeze(const Lane &L) override;
  void access(Access &A) override;
  void dereferenceable(const Access &Promised, Term Where) override;
  void copies(const Access &To, const Access &From) override;
  void changed(unsigned Space) override;
  Outcome effect(const Value &I, const Lanes &Operands) override;
  void enterLoop(const Loop &L, Lanes &Phis) override;
  void repeatLoop(const Loop &L, Edge Back) override;
  llvm::SmallVector<Term, 2> continuations(const Value &I);

  std::set<size_t> Thawed;
  bool ThawsAll;
  unsigned Tokens = 0;
};

} // namespace irgate::prove
