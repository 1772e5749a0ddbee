// The first pass after which two functions differ is seldom the one to blame:
// one compiler folds early what the other folds later, and they meet again. So
// the two pipelines are lined up by the names of their passes, and read from
// the end to the last point at which the function is the same in both.
#include "irgate/harness/blame/Follow.h"

#include <llvm/Transforms/Utils/LongestCommonSequence.h>

using namespace llvm;

namespace irgate::blame {

/// A pass that both compilers run, or one that is null on the other side.
using Row = Both<const Step *>;

static std::vector<Row> lineUp(Both<ArrayRef<Step>> Steps) {
  Both<std::vector<std::pair<size_t, StringRef>>> Names;
  for (diff::Side S : diff::Sides)
    for (auto [I, Each] : enumerate(Steps[S]))
      Names[S].emplace_back(I, Each.Ran.Name);
  std::vector<Both<size_t>> Pairs{{Steps[0].size(), Steps[1].size()}};
  longestCommonSequence<size_t, StringRef>(
      ArrayRef(Names[0]), ArrayRef(Names[1]), std::equal_to(),
      [&](size_t Old, size_t New) { Pairs.push_back({Old, New}); });
  sort(Pairs);

  std::vector<Row> Rows;
  Both<size_t> Next{};
  for (Both<size_t> Pair : Pairs) {
    for (diff::Side S : diff::Sides)
      while (Next[S] < Pair[S])
        Rows.emplace_back()[S] = &Steps[S][Next[S]++];
    if (Pair != Pairs.back())
      Rows.push_back({&Steps[0][Next[0]++], &Steps[1][Next[1]++]});
  }
  return Rows;
}

static void blameRow(const Row &R, Parting &P) {
  P.Ran = (R[diff::New] ? R[diff::New] : R[diff::Old])->Ran;
  P.OnlyOn =
      R[0] && R[1] ? std::nullopt : std::optional(R[0] ? diff::Old : diff::New);
}

/// Whether the loop pass \p Loop changed anything. \p Seen has the instructions
/// that were printed before it, and gains its own.
static bool changesLoop(const Step &Loop, StringSet<> &Seen) {
  bool Changes = Loop.Text.empty();
  for (const std::string &Line : instructionsOf(Loop.Text))
    Changes |= Seen.insert(Line).second;
  return Changes;
}

/// The function is printed again only after the first pass that follows its
/// loop passes. This looks among those, in \p R, for the one that did it.
static void lookIntoLoops(const Row &R, const StateComparer &Compare,
                          bool ForCause, Parting &P) {
  // Lining up takes memory for the product of the two lengths.
  constexpr size_t MostSteps = 2000;
  Both<ArrayRef<Step>> Loops;
  Both<StringSet<>> Seen;
  for (diff::Side S : diff::Sides) {
    if (R[S])
      Loops[S] = ArrayRef(R[S]->Loops).take_front(MostSteps);
    Seen[S].insert_range(instructionsOf(P.Before[S]));
  }
  Both<StringRef> Last;
  for (const Row &Each : lineUp(Loops)) {
    Both<bool> Changed{};
    for (diff::Side S : diff::Sides)
      if (Each[S]) {
        Changed[S] = changesLoop(*Each[S], Seen[S]);
        Last[S] = Each[S]->Text;
      }
    if ((!Changed[0] && !Changed[1]) ||
        (Each[0] && Each[1] && Compare.equalLoops(Last)))
      continue;
    if (!ForCause) {
      blameRow(Each, P);
      // A loop that only one side prints here is best shown in its function.
      if (Each[0] && Each[1] && !Last[0].empty() && !Last[1].empty()) {
        P.InLoop = true;
        P.After = Last;
      }
      return;
    }
    // Loops that differed already say nothing about one cause.
    const std::string &Name = (Each[0] ? Each[0] : Each[1])->Ran.Name;
    if (!is_contained(P.Rivals, Name))
      P.Rivals.push_back(Name);
  }
}

static bool preparesLoops(StringRef Pass) {
  return is_contained({"loop-simplify", "lcssa", "canon-freeze"}, Pass);
}

/// A pass that only prepares loops runs on behalf of the loop pass after it. If
/// just one side has the two, that one is to blame. \p Later follow the first.
static void blameWhatIsPrepared(ArrayRef<Row> Later, Parting &P) {
  if (!P.OnlyOn || !preparesLoops(P.Ran.Name))
    return;
  for (const Row &R : Later) {
    const Step *Own = R[*P.OnlyOn], *Other = R[!*P.OnlyOn];
    if (!Own || preparesLoops(Own->Ran.Name))
      continue;
    for (const Step &Loop : Own->Loops)
      if (!preparesLoops(Loop.Ran.Name) && (!Other || Other->Loops.empty())) {
        P.Ran = Loop.Ran;
        return;
      }
    return;
  }
}

Expected<Parting> follow(Both<StringRef> Start, Both<ArrayRef<Step>> Steps,
                         const StateComparer &Compare, StringRef Id) {
  std::vector<Row> Rows = lineUp(Steps);
  std::vector<Both<StringRef>> States{Start};
  for (const Row &R : Rows)
    States.push_back({R[0] ? R[0]->Text : States.back()[0],
                      R[1] ? R[1]->Text : States.back()[1]});

  auto Differ = [&](Both<StringRef> Texts) -> Expected<bool> {
    if (Id.empty()) {
      Expected<bool> Equal = Compare.equal(Texts);
      return Equal ? Expected<bool>(!*Equal) : Equal.takeError();
    }
    Expected<diff::Comparison> Found = Compare.compare(Texts);
    if (!Found)
      return Found.takeError();
    return any_of(Found->Changes,
                  [&](const diff::Change &C) { return C.Cause.Id == Id; });
  };
  // All the states from First on differ.
  size_t First = States.size();
  for (; First > 0; --First) {
    if (First < States.size() && States[First - 1] == States[First])
      continue;
    Expected<bool> Differs = Differ(States[First - 1]);
    if (!Differs)
      return Differs.takeError();
    if (!*Differs)
      break;
  }
  if (First == States.size())
    return Parting();
  if (First == 0)
    return Parting{.When = Parting::FromStart, .After = Start};

  Parting P{.When = Parting::AtPass,
            .Before = States[First - 1],
            .After = States[First]};
  const Row &R = Rows[First - 1];
  blameRow(R, P);
  for (const Row &Earlier : ArrayRef(Rows).take_front(First))
    for (diff::Side S : diff::Sides)
      if (Earlier[S])
        P.Order[S] = Earlier[S]->Order;
  lookIntoLoops(R, Compare, !Id.empty(), P);
  blameWhatIsPrepared(ArrayRef(Rows).drop_front(First), P);
  return P;
}

} // namespace irgate::blame
