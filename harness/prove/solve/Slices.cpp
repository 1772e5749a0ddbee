// Choosing what Z3 gets to see.
#include "irgate/harness/prove/solve/Solver.h"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace irgate::prove {
namespace {

struct SliceSize {
  /// How far it goes below the claim, and below what both sides share.
  unsigned Depth, Slack;
  /// How often facts are added that bring in terms of their own.
  unsigned Rounds;
  unsigned MostFacts, MostTerms;
  uint64_t Resources;
};

constexpr SliceSize SliceSizes[] = {{6, 0, 0, 12, 150, 60'000},
                                    {10, 2, 1, 24, 300, 160'000},
                                    {24, 5, 2, 40, 700, 500'000}};

} // namespace

/// Whether looking into \p N counts as going no deeper.
static bool isShallow(const Terms &T, const Node &N) {
  return N.Is == Op::Decide || N.Is == Op::Extract || N.Is == Op::Concat ||
         N.Is == Op::ZExt || N.Is == Op::SExt ||
         (N.Is == Op::Mul && T.valueOf(N.Operands[1]));
}

static bool isUnknownFunction(const Node &N) {
  return N.Is == Op::Read || N.Is == Op::Apply;
}

/// Whether \p Each says only that some unknown is poison.
static bool isBarePoison(const Terms &T, Term Each) {
  return T.sortOf(Each) == Sort::Poison ||
         (T.is(Each, Op::Read) &&
          Memory::planeOf(T[Each]) == Memory::PoisonPlane);
}

static bool isWorthSeeing(const Terms &T, Term Each) {
  return T.width(Each) != 0 && !T.valueOf(Each);
}

ArrayRef<Term> Solver::nearby(Term Atom) {
  auto [Entry, IsNew] = Nearby.try_emplace(Atom);
  SmallVector<Term, 6> &Found = Entry->second;
  auto Visit = [&](auto &Self, Term Each, unsigned Depth) {
    if (!isWorthSeeing(T, Each) || Found.size() > 24 ||
        is_contained(Found, Each))
      return;
    Found.push_back(Each);
    Node N = T[Each];
    if (bool IsFree = isShallow(T, N);
        (Depth > 0 || IsFree) && (!isUnknownFunction(N) || Each == Atom))
      for (Term Operand : N.Operands)
        Self(Self, Operand, Depth - !IsFree);
  };
  if (IsNew)
    Visit(Visit, Atom, 3);
  return Found;
}

bool Solver::isLoose(Term Each) {
  if (auto Known = Loose.find(Each); Known != Loose.end())
    return Known->second;
  bool Is = T.sortOf(Each) == Sort::Loose ||
            (!T.valueOf(Each) && any_of(T[Each].Operands, [&](Term Part) {
              return isLoose(Part);
            }));
  return Loose[Each] = Is;
}

void Solver::index(Term Fact) {
  if (!T.is(Fact, Op::Either) && !T.is(Fact, Op::Gate))
    for (Term Each : nearby(Fact))
      FactsAbout[Each].push_back(Fact);
}

class Solver::Slicer {
public:
  Slicer(Solver &S, const SliceSize &Size, Term Given, const Forbidden &Local,
         const DenseSet<Term> &Shared, bool Unfolds)
      : S(S), T(S.T), Size(Size), Given(Given), Local(Local), Shared(Shared),
        Unfolds(Unfolds) {}

  Query slice(Term Goal, ArrayRef<Term> Seeds) {
    Q.Multiplies = &Size == std::end(SliceSizes) - 1;
    for (Term Seed : Seeds)
      open(Seed, Size.Depth);
    Q.Shown = Seeds;
    open(Goal, Size.Depth);
    splitOverlappingReads();
    WantsPoison =
        any_of(Cone, [&](Term Each) { return isBarePoison(T, Each); });
    std::vector<Term> Branches = T.atomsOf(Given);
    // The branches that only the new side has may rule the place out. If there
    // is no more to the claim than that, the last branches stand in for them.
    sort(Branches, std::greater<>());
    bool IsBare = Cone.empty();
    for (Term Each :
         ArrayRef(Branches).take_front(IsBare ? 3 : 2 * Size.Rounds))
      if (IsBare || Each >= S.FirstNewTerm)
        attach(Each, 3 + Size.Slack, /*IsTop=*/true);
    for (unsigned Round = 0; Round <= Size.Rounds; ++Round)
      addRelated(Branches, /*MayGrow=*/Round < Size.Rounds);

    for (Term Each : Cone)
      if (T.width(Each) == 1)
        Kept.insert(Each);
    auto Require = [&](Term Condition) {
      open(Condition, 0);
      Q.Conditions.push_back(Condition);
    };
    Require(T.project(T.without(Given, Local.lookup(True)), Kept));
    Require(T.negate(Goal));
    for (Term Fact : ChosenFacts) {
      Term Known = T.oneOf(S.Facts.lookup(Fact), Local.lookup(Fact));
      Term Elsewhere = T.implies(Given, Known)
                           ? False
                           : T.project(T.without(Given, Known), Kept);
      Require(T.either(Elsewhere, T.negate(Fact)));
      Q.Opened.insert(Q.Conditions.back());
      open(Elsewhere, 0);
      open(T.negate(Fact), 0);
    }
    return std::move(Q);
  }

private:
  void open(Term Each, unsigned Depth) {
    if (!isWorthSeeing(T, Each))
      return;
    Cone.insert(Each);
    Node N = T[Each];
    bool IsFree = isShallow(T, N), IsShared = Shared.contains(Each);
    if (IsShared)
      Depth = isUnknownFunction(N) ? 0 : std::min(Depth, Size.Slack);
    if (N.Is == Op::Variable ||
        (N.Is != Op::Decide && Cone.size() > Size.MostTerms) ||
        (!IsFree && Depth == 0) ||
        (!Q.Opened.insert(Each).second && Depths.lookup(Each) >= Depth))
      return;
    Depths[Each] = Depth;
    if (N.Is == Op::Read)
      explainRead(Each, Depth);
    for (Term Operand : N.Operands)
      open(Operand, IsFree || (N.Is == Op::Add && T.is(Operand, Op::Add))
                        ? Depth
                        : Depth - 1);
  }

  void equate(Term Read, Term With, unsigned Depth) {
    if (Explained.insert({Read, With}).second)
      Q.Equations.emplace_back(Read, With);
    open(With, Depth);
  }

  void explainRead(Term Read, unsigned Depth) {
    if (Term Sharper = S.M.sharpen(Read, Given); Sharper != Read)
      equate(Read, Sharper, Depth);
    else if (Size.Rounds > 0 && Unfolds &&
             !T.is(T[Read].Operands[0], Op::Variable))
      if (std::optional<Term> Unfolded = S.M.unfold(Read))
        equate(Read, *Unfolded, Depth + 1);
  }

  /// Reads of other sizes are other functions, until they are cut into bytes.
  void splitOverlappingReads() {
    auto Covers = [&](Term Wide, Term Narrow) {
      Node A = T[Wide], B = T[Narrow];
      auto [Base, Offset] = T.splitOffset(A.Operands[1]);
      auto [OtherBase, OtherOffset] = T.splitOffset(B.Operands[1]);
      return Memory::planeOf(A) == Memory::planeOf(B) && Base == OtherBase &&
             Memory::sizeOf(A) > Memory::sizeOf(B) &&
             (OtherOffset - Offset).ult(Memory::sizeOf(A));
    };
    std::vector<Term> Reads;
    for (size_t At = 0; At < Cone.size() && At < Size.MostTerms; ++At) {
      Term Each = Cone[At];
      if (!T.is(Each, Op::Read))
        continue;
      for (Term Other : Reads)
        for (auto [Wide, Narrow] : {std::pair(Each, Other), {Other, Each}})
          if (Covers(Wide, Narrow))
            if (std::optional<Term> Unfolded = S.M.unfold(Wide))
              equate(Wide, *Unfolded, 2);
      Reads.push_back(Each);
    }
  }

  /// Whether \p Each is made of the slice's terms alone.
  bool isClosed(Term Each, unsigned Depth) const {
    if (!isWorthSeeing(T, Each) || Cone.contains(Each))
      return true;
    Node N = T[Each];
    return Depth > 0 && N.Is != Op::Variable && !isUnknownFunction(N) &&
           all_of(N.Operands,
                  [&](Term Operand) { return isClosed(Operand, Depth - 1); });
  }

  void addRelated(ArrayRef<Term> Branches, bool MayGrow) {
    struct Candidate {
      unsigned Distance;
      Term Each;
      bool IsFact;
    };
    std::vector<Candidate> Related;
    DenseSet<Term> Seen;
    auto Consider = [&](Term Each, bool IsFact) {
      if (IsFact ? ChosenFacts.contains(Each) || !Seen.insert(Each).second
                 : Kept.contains(Each))
        return;
      bool IsBare = isBarePoison(T, Each), IsClosed = isClosed(Each, 4);
      if (IsBare && !WantsPoison)
        return;
      ArrayRef<Term> Near = S.nearby(Each);
      const Term *Touches =
          find_if(Near, [&](Term Part) { return Cone.contains(Part); });
      if (Touches != Near.end() && (IsClosed || MayGrow) &&
          (!IsFact ||
           T.overlap(Given, T.oneOf(S.Facts.lookup(Each), Local.lookup(Each)))))
        Related.push_back({IsClosed ? 0 : 1 + unsigned(Touches - Near.begin()),
                           Each, IsFact});
    };
    for (Term Each : Branches)
      Consider(Each, false);
    for (Term Each : make_first_range(Local))
      if (!T.is(Each, Op::Either) && !T.is(Each, Op::Gate))
        Consider(Each, true);
    for (Term Part : Cone)
      for (Term Each : S.FactsAbout.lookup(Part))
        Consider(Each, true);
    stable_sort(Related, [](const Candidate &A, const Candidate &B) {
      return std::pair(A.Distance, B.Each) < std::pair(B.Distance, A.Each);
    });

    // Closed ones must be opened down to the slice, and no further.
    for (const Candidate &Next : ArrayRef(Related).take_front(Size.MostFacts)) {
      if (Next.IsFact)
        ChosenFacts.insert(Next.Each);
      Kept.insert(Next.Each);
      attach(Next.Each, Next.Distance == 0 ? 4 : 3, /*IsTop=*/true);
    }
    if (WantsPoison)
      splitOverlappingReads();
  }

  /// Opens \p Each down to the terms that the slice has.
  void attach(Term Each, unsigned Depth, bool IsTop) {
    if (!isWorthSeeing(T, Each) || (!Cone.insert(Each) && !IsTop))
      return;
    Node N = T[Each];
    bool IsFree = isShallow(T, N);
    if (N.Is == Op::Variable || (!IsFree && Depth == 0) ||
        (isUnknownFunction(N) && !IsTop))
      return;
    Q.Opened.insert(Each);
    if (N.Is == Op::Read)
      explainRead(Each, Size.Depth);
    for (Term Operand : N.Operands)
      attach(Operand, Depth - !IsFree, N.Is == Op::Decide);
  }

  Solver &S;
  Terms &T;
  const SliceSize &Size;
  Term Given;
  const Forbidden &Local;
  const DenseSet<Term> &Shared;
  /// Whether reads look past writes that may overlap them, which is costly.
  bool Unfolds;
  Query Q;
  SetVector<Term> Cone, ChosenFacts;
  DenseMap<Term, unsigned> Depths;
  DenseSet<Term> Kept;
  DenseSet<std::pair<Term, Term>> Explained;
  bool WantsPoison = false;
};

/// The highest terms that are below two of \p Seeds.
static DenseSet<Term> sharedTerms(const Terms &T, ArrayRef<Term> Seeds) {
  constexpr unsigned MostSteps = 600;
  std::map<Term, uint32_t, std::greater<>> Below;
  for (auto [Index, Seed] : enumerate(Seeds))
    Below[Seed] |= 1U << Index % 32;
  DenseSet<Term> Shared;
  for (unsigned Step = 0; Step < MostSteps && !Below.empty(); ++Step) {
    auto [Each, Marks] = *Below.begin();
    Below.erase(Below.begin());
    if (!isPowerOf2_32(Marks))
      Shared.insert(Each);
    if (isPowerOf2_32(Marks) || isShallow(T, T[Each]))
      for (Term Operand : T[Each].Operands)
        if (isWorthSeeing(T, Operand))
          Below[Operand] |= Marks;
  }
  return Shared;
}

/// \p Seeds are the things that the claim relates.
bool Solver::ask(const Premises &P, Term Goal, ArrayRef<Term> Seeds) {
  if (T.implies(P.Given, Lemmas.lookup(Goal)) || T.implies(P.Given, Goal))
    return true;
  std::vector<Term> Key{P.Given, Goal, Term(P.Spend)};
  append_range(Key, P.Excuses);
  if (auto Known = Answers.find(Key);
      Known != Answers.end() && (Known->second || P.Spend == Effort::Quick))
    return Known->second;
  for (; IndexedFacts < Facts.size(); ++IndexedFacts)
    index((Facts.begin() + IndexedFacts)->first);

  Forbidden Local = excused(P);
  Node Only = T[Seeds.size() == 1 ? Seeds[0] : False];
  if (Only.Is == Op::Equal)
    Seeds = ArrayRef(Only.Operands).take_front(2);
  DenseSet<Term> Shared = sharedTerms(T, Seeds);
  bool IsFull = P.Spend == Effort::Full;
  if (IsFull)
    Refutation.reset();
  std::pair<size_t, size_t> Tried;
  // Guesses that keep failing get less and less.
  size_t Sizes = isLoose(Goal)       ? 1
                 : IsFull            ? 3
                 : FailedGuesses < 6 ? 2
                                     : FailedGuesses < 40;
  for (const SliceSize &Size : ArrayRef(SliceSizes).take_front(Sizes)) {
    Query Q =
        Slicer(*this, Size, P.Given, Local, Shared, IsFull).slice(Goal, Seeds);
    if (std::pair<size_t, size_t> Now(Q.Opened.size(), Q.Conditions.size());
        (std::exchange(Tried, Now) == Now && !Q.Multiplies) || T.exhausted())
      continue;
    Counterexample Found;
    Oracle::Answer Said = Z3.ask(T, Q, Size.Resources / (IsFull ? 1 : 4),
                                 Q.Multiplies ? &Found : nullptr);
    if (Said == Oracle::Impossible) {
      if (Local.empty())
        Lemmas[Goal] = T.oneOf(Lemmas.lookup(Goal), P.Given);
      FailedGuesses -= FailedGuesses > 0;
      return Answers[Key] = true;
    }
    if (Q.Multiplies && Said == Oracle::Possible)
      Refutation = std::move(Found);
    HitLimit = Said == Oracle::GaveUp;
    if (HitLimit && (!IsFull || Q.Equations.size() > 20))
      break;
  }
  FailedGuesses += !IsFull;
  return Answers[Key] = false;
}

std::optional<Counterexample> Solver::tellApart(const Premises &P, Term A,
                                                Term B) {
  if (ask(P.under(feasible(P.Given)), T.equal(A, B), {A, B}) || !Refutation)
    return std::nullopt;
  return Refutation;
}

} // namespace irgate::prove
