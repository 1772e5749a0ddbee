// Two machines that take turns each see a regression between their own commits.
// One sees it in {16, 17} and the other in {17, 18}. That is one regression,
// and together they know that it is at 17.
#include "irgate/harness/history/Analysis.h"

#include <cmath>

using namespace llvm;

namespace irgate::history {

Timeline::Phrase Event::when(const Timeline &Line) const {
  if (Is == Shift::Step)
    return Line.when(Where);
  if (Is == Shift::Drift)
    return {"from ", Where.First, " to ", Where.Last};
  return {"at ", Where.First,
          Is == Shift::Spike ? ", gone by the next run"
                             : ", whose runs disagree"};
}

static Suspects common(Suspects A, Suspects B) {
  return {std::max(A.First, B.First), std::min(A.Last, B.Last)};
}

static double length(Suspects Who) {
  return double(Who.Last) - double(Who.First) + 1;
}

/// Whether two thirds of the points that either covers are common to both.
static bool mostlyOverlap(Suspects A, Suspects B) {
  return 3 * length(common(A, B)) >=
         2 * length({std::min(A.First, B.First), std::max(A.Last, B.Last)});
}

/// Whether two setups can have seen one change as \p A and \p B.
static bool areAlike(const Shift &A, const Shift &B) {
  constexpr double MostApart = 3;
  double Quotient = A.size() == B.size() ? 1 : A.size() / B.size();
  return A.Is == B.Is && Quotient >= 1 / MostApart && Quotient <= MostApart &&
         (A.Is == Shift::Drift ? mostlyOverlap(A.Where, B.Where)
                               : length(common(A.Where, B.Where)) > 0);
}

static auto urgency(Event::Move M) {
  return std::tuple(M.By->Judgement != bench::Verdict::Regressed,
                    M.By->Judgement != bench::Verdict::Improved,
                    M.Moved->Measured, -std::abs(M.By->size()));
}

/// A move for each change in \p Setups, the series of one benchmark and metric.
static void addMoves(ArrayRef<Series *> Setups,
                     std::vector<Event::Move> &Into) {
  using Sighting = std::pair<const Series *, Shift *>;
  std::vector<Sighting> All;
  for (Series *S : Setups)
    for (Shift &Each : S->Shifts)
      All.emplace_back(S, &Each);
  stable_sort(All, [](Sighting A, Sighting B) {
    return length(A.second->Where) < length(B.second->Where);
  });
  std::vector<SmallVector<Sighting, 2>> Changes;
  for (Sighting Seen : All) {
    auto Same =
        Setups.size() == 1
            ? Changes.end()
            : find_if(Changes, [&](ArrayRef<Sighting> Others) {
                return areAlike(*Others[0].second, *Seen.second) &&
                       !is_contained(make_first_range(Others), Seen.first);
              });
    if (Same == Changes.end()) {
      Changes.push_back({Seen});
      continue;
    }
    Suspects Both = common(Same->front().second->Where, Seen.second->Where);
    Same->push_back(Seen);
    if (Seen.second->Is == Shift::Step)
      for (Shift *Each : make_second_range(*Same))
        Each->Where = Both;
  }
  for (ArrayRef<Sighting> Change : Changes) {
    Sighting Worst = *min_element(Change, [](Sighting A, Sighting B) {
      return urgency({A.first, A.second}) < urgency({B.first, B.second});
    });
    Into.push_back({Worst.first, Worst.second});
  }
}

std::vector<Event> gatherEvents(MutableArrayRef<Series> All) {
  std::map<std::pair<StringRef, bench::Metric>, std::vector<Series *>> Alike;
  for (Series &S : All)
    Alike[{S.Benchmark->Name, S.Measured}].push_back(&S);
  std::vector<Event::Move> Moves;
  for (ArrayRef<Series *> Setups : make_second_range(Alike))
    addMoves(Setups, Moves);

  std::map<std::pair<Shift::Kind, Suspects>, Event> AtCommits;
  std::vector<Event> Events;
  for (Event::Move M : Moves) {
    Event Fresh{M.By->Is, M.By->Where};
    if (Fresh.Is != Shift::Drift) {
      AtCommits.try_emplace({Fresh.Is, Fresh.Where}, Fresh)
          .first->second.Moves.push_back(M);
      continue;
    }
    auto Same = find_if(Events, [&](const Event &E) {
      return mostlyOverlap(E.Where, Fresh.Where) &&
             (E.Moves[0].By->size() > 0) == (M.By->size() > 0);
    });
    (Same == Events.end() ? Events.emplace_back(Fresh) : *Same)
        .Moves.push_back(M);
  }
  append_range(Events, make_second_range(AtCommits));
  for (Event &E : Events)
    stable_sort(E.Moves, [](Event::Move A, Event::Move B) {
      return urgency(A) < urgency(B);
    });
  stable_sort(Events, [](const Event &A, const Event &B) {
    return A.Where.Last > B.Where.Last;
  });
  return Events;
}

} // namespace irgate::history
