// The walk of the new function, which is the proof.
//
// It shows that each effect and each turn of a loop has its like in the old
// function: reached whenever this one is, next in the same order, with the same
// operands and memory. It shows that nothing else here is undefined unless the
// old function is. By induction over a run, the two then do the same.
//
// A value or a memory that is shown to equal an old one is replaced by it, so
// that what is computed from it is the old term again and needs no solver.
#pragma once

#include "irgate/harness/prove/match/Traces.h"

namespace irgate::prove {

/// A branch of the new function that is given the condition of an old one.
struct Repair {
  unsigned NewBlock = NoBlock, OldBlock = NoBlock;
  bool Negated = false;
  /// Whether it only turns the branch round, and by how much that would fit the
  /// blocks after it better.
  std::pair<bool, int> Gain;
};

/// The guesses of one attempt. None of them can make a proof wrong, apart from
/// the repair, which is for finding suspects.
struct Plan {
  /// Whether the flags, attributes and metadata of the new side may be trusted.
  bool TrustsPromises = true;
  bool PairsAllocasByUse = false;
  std::set<size_t> Thawed;
  /// For a lane of a new phi, by its header and number, how many links to skip.
  std::map<std::pair<unsigned, unsigned>, unsigned> Skips;
  Repair Repaired;
};

/// One value that differs.
struct Mismatch {
  std::string Reason;
  std::vector<std::string> Evidence;
};

struct Attempt {
  /// Why there is no proof, unless that is only the mismatch.
  std::string Failure;
  /// If it is set without a failure, all else agrees.
  std::optional<Mismatch> Suspected;
  /// Whether something was trusted that a strict attempt would not look at.
  bool NeedsPromises = false;
  /// How many instructions were walked.
  unsigned Progress = 0;
  /// Other guesses that might get past the failure.
  std::optional<Plan> Retry;
  std::vector<Repair> Repairs;
  /// Values of the old function for which something differs.
  llvm::DenseMap<const Value *, llvm::APInt> Hints;

  bool proves() const { return Failure.empty() && !Suspected; }
};

class Check : public Walk {
public:
  Check(const Record &Before, const Function &F, const Flow &Shape,
        const Plan &Guesses, const Traces &NewTraces);

  Attempt Result;

private:
  struct PairedLoop {
    const RecordedLoop *With;
    Lanes First;
    std::vector<std::optional<Link>> Links;
    /// For each lane, whether there are other links to try.
    std::vector<bool> HasMore;
    llvm::BitVector Shared;
  };

  // Check.cpp: values and branches.
  void undefinedIf(Term Bad, Term Broken, llvm::StringRef What) override;
  void promise(Term Bad) override;
  Lane settle(const Value &V, Lane L) override;
  Term branch(const Value &I, Term Condition) override;
  Lane freeze(const Lane &L) override;
  bool isOld(Term Each) const { return Each < OldTerms || T.valueOf(Each); }
  bool replaceWith(Lane &L, const Lane &Candidate, Term Bits);
  void sweep(Lane &L);
  bool refines(const Lane &Was, const Lane &Is, Term Given, Effort Spend);
  bool reaches(Term OldReach, Effort Spend);

  // Failures.cpp.
  void fail(const llvm::Twine &Why);
  void takeHints(const Counterexample &Found);
  bool suspect(const Lane &Was, const Lane &Is, Term Given,
               llvm::StringRef Role);
  void noteRepairs(const Value &I, Term Condition);

  // CheckEffects.cpp.
  Outcome effect(const Value &I, const Lanes &Operands) override;
  Term sameToken(Term A, Term B);
  std::map<Term, Term> tokenCases(Term Token);
  Term standsFor(const RecordedEffect &Was, const Value &I);
  Term observedMemory(const RecordedEffect &Was);
  bool agrees(const RecordedEffect &Was, const Lanes &Operands, Term Where,
              bool MaySuspect);
  Outcome adopt(llvm::ArrayRef<std::pair<const RecordedEffect *, Term>> Matches,
                const Value &I);

  // CheckLoops.cpp.
  void enterLoop(const Loop &L, Lanes &Phis) override;
  void repeatLoop(const Loop &L, Edge Back) override;
  const RecordedLoop *findLoop(const Loop &L);
  std::vector<Link> linksFor(const Loop &L, const PairedLoop &Pair, size_t At);

  // CheckAccesses.cpp.
  void access(Access &A) override;
  void dereferenceable(const Access &Promised, Term Where) override;
  void copies(const Access &To, const Access &From) override;
  void addAccess(const RecordedAccess &Known);
  bool isWithinObject(const Access &A, uint64_t &Align);
  Term whereStillValid(const RecordedAccess &Known);
  Term whereCovered(const Access &A, bool &KeepsPromises);
  bool rebase(Access &A);
  bool isCoveredInCases(Access &A);

  // CheckMemory.cpp.
  void changed(unsigned Space) override;
  struct MemoryClaim {
    Term Was, Is;
    Effort Spend;
    bool IgnoresStack = false, MaySuspect = false;
    unsigned Splits = 0;
  };
  bool sameMemory(MemoryClaim Claim, Term Given);
  bool sameFrom(MemoryClaim &Claim, Both<Term> At, Term Given,
                llvm::SmallVector<Term> Writes);
  bool sameAt(const MemoryClaim &Claim, const Write &Made, Term Given);
  std::optional<Term> lastWriter(Term From, const Place &At);

  const Record &Before;
  const Plan &Guesses;
  const Traces &NewTraces;
  std::optional<Traces> OldTraces;
  Solver &S;
  const Term OldTerms;

  llvm::DenseMap<uint64_t, std::vector<const RecordedValue *>> BySignature;
  llvm::StringMap<std::vector<const RecordedEffect *>> EffectsByKey;
  /// By their address less its constant part.
  llvm::MapVector<Term, std::vector<RecordedAccess>> AccessesByBase;
  llvm::DenseSet<const Value *> MatchedAccesses;
  llvm::DenseMap<uint64_t, std::vector<std::pair<Term, Term>>> ByFootprint;
  std::map<const Loop *, PairedLoop> Paired;
  std::set<size_t> ClaimedFreezes;
  unsigned OwnUnknowns = 0, Suspicions = 0;
  bool HasLoosePhis = false;
  /// Why the last effect that was tried did not match.
  llvm::StringRef Complaint;
};

} // namespace irgate::prove
