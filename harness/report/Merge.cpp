#include "irgate/harness/report/Merge.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringSet.h>

#include <deque>

using namespace llvm;

namespace irgate::report {

static std::string describeSuites(const Report &R) {
  Arguments Words;
  for (const SuiteInfo &Suite : R.Suites) {
    Words.push_back(Suite.Name);
    append_range(Words, Suite.Relaxations);
  }
  return quoteCommand(Words);
}

/// What the shards of one run have in common. Paths and producers' commands are
/// not among it, as they may differ from machine to machine.
static std::vector<std::pair<StringRef, std::string>>
identity(const Report &R) {
  return {{"commit", R.From.Commit},
          {"version of irgate", R.From.Tool},
          {"LLVM", R.From.LLVM},
          {"number of shards", std::to_string(R.Run.Shards)},
          {"level", name(R.Run.Asked).str()},
          {"filter", quoteCommand(R.Run.Filters)},
          {"set of options", quoteCommand(R.Run.Options)},
          {"set of suites and relaxations", describeSuites(R)},
          {"matrix of cells", R.Run.Matrix},
          {"tree (the configuration, cases, goldens and uncommitted changes)",
           R.Run.Tree}};
}

static Error checkSameRun(const Shard &A, const Shard &B) {
  for (auto [Ours, Theirs] : zip(identity(A.Part), identity(B.Part)))
    if (Ours != Theirs)
      return makeError("{0} has another {1} than {2}: \"{3}\" and \"{4}\"; "
                       "only the shards of one run can be merged",
                       B.File, Ours.first, A.File, Theirs.second, Ours.second);
  return Error::success();
}

/// \p Shards are in order, and agree on how many there are.
static Error checkEachOnce(ArrayRef<Shard> Shards) {
  unsigned Total = Shards[0].Part.Run.Shards;
  for (auto [A, B] : zip(Shards, Shards.drop_front()))
    if (A.Part.Run.Shard == B.Part.Run.Shard)
      return makeError("shard {0}/{1} is repeated: {2} and {3}",
                       A.Part.Run.Shard, Total, A.File, B.File);
  if (Shards.size() == Total)
    return Error::success();
  size_t Gap = 0;
  while (Gap < Shards.size() && Shards[Gap].Part.Run.Shard == Gap + 1)
    ++Gap;
  return makeError("shard {0}/{1} is missing: only {2} of the {1} reports "
                   "were given, and a part of a run has no verdict",
                   Gap + 1, Total, Shards.size());
}

static Report mergeHeaders(ArrayRef<Shard> Shards) {
  Report Whole;
  Whole.From = Shards[0].Part.From;
  Whole.Run = Shards[0].Part.Run;
  Whole.Suites = Shards[0].Part.Suites;
  Whole.Run.Shards = 1;
  Whole.Run.Tree.clear();
  Whole.Run.Jobs = 0;
  StringSet<> Listed;
  for (const auto &[File, Part] : Shards) {
    Whole.From.Dirty |= Part.From.Dirty;
    Whole.From.Time = std::min(Whole.From.Time, Part.From.Time);
    Whole.Run.Jobs += Part.Run.Jobs;
    Whole.Run.Seconds = std::max(Whole.Run.Seconds, Part.Run.Seconds);
    Whole.Targets.insert(Part.Targets.begin(), Part.Targets.end());
    Whole.Notes.insert(Part.Notes.begin(), Part.Notes.end());
    if (Part.Abi)
      Whole.Abi = Whole.Abi.value_or(diff::AbiCoverage()) += *Part.Abi;
    append_range(Whole.Origins, Part.Origins);
    append_range(Whole.Constructs, Part.Constructs);
    for (const std::string &Golden : Part.UnusedGoldens)
      if (Listed.insert(Golden).second)
        Whole.UnusedGoldens.push_back(Golden);
  }
  return Whole;
}

namespace {
/// Copies the cells of one shard, giving its changes and hunks their numbers in
/// the whole when a cell first uses them.
class CellCopier {
public:
  CellCopier(const Shard &From, ChangeInterner &Interner)
      : From(From), Interner(Interner), Changes(From.Part.Changes.size()),
        Hunks(From.Part.Hunks.size()) {}

  const std::string &file() const { return From.File; }

  void copy(Cell C, Report &Into) {
    for (StringRef *Text :
         {&C.Suite, &C.Case, &C.Input, &C.Target, &C.Style, &C.Variant,
          &C.Stage, &C.Message, &C.Golden, &C.Loader, &C.Digest})
      *Text = Into.keep(*Text);
    renumber(C.Changes, From.Part.Changes, Changes);
    renumber(C.Hunks, From.Part.Hunks, Hunks);
    C.Causes.clear();
    Into.Cells.push_back(std::move(C));
  }

private:
  using Numbers = std::vector<std::optional<uint32_t>>;

  template <typename T>
  void renumber(std::vector<uint32_t> &Indexes, const std::vector<T> &Items,
                Numbers &Known) {
    for (uint32_t &Index : Indexes) {
      if (!Known[Index])
        Known[Index] = Interner.add(Items[Index]);
      Index = *Known[Index];
    }
  }

  const Shard &From;
  ChangeInterner &Interner;
  Numbers Changes, Hunks;
};
} // namespace

static auto sortKey(const std::pair<Cell *, CellCopier *> &Entry) {
  const Cell &C = *Entry.first;
  return std::tie(C.Suite, C.Case, C.Target, C.Style, C.Variant);
}

Expected<Report> mergeShards(std::vector<Shard> Shards) {
  if (Shards.empty())
    return makeError("there is no report to merge");
  stable_sort(Shards, [](const Shard &A, const Shard &B) {
    return A.Part.Run.Shard < B.Part.Run.Shard;
  });
  for (const Shard &Other : drop_begin(Shards))
    if (Error E = checkSameRun(Shards[0], Other))
      return E;
  if (Error E = checkEachOnce(Shards))
    return E;

  Report Whole = mergeHeaders(Shards);
  ChangeInterner Interner(Whole);
  std::deque<CellCopier> Copiers;
  std::vector<std::pair<Cell *, CellCopier *>> Order;
  for (Shard &Each : Shards) {
    CellCopier &Copier = Copiers.emplace_back(Each, Interner);
    for (Cell &C : Each.Part.Cells)
      Order.emplace_back(&C, &Copier);
  }
  stable_sort(Order, [](const auto &A, const auto &B) {
    return sortKey(A) < sortKey(B);
  });
  for (auto [A, B] : zip(Order, drop_begin(Order, Order.empty() ? 0 : 1)))
    if (sortKey(A) == sortKey(B))
      return makeError("the cell {0} is in both {1} and {2}", A.first->id(),
                       A.second->file(), B.second->file());
  for (auto [C, Copier] : Order)
    Copier->copy(std::move(*C), Whole);
  return Whole;
}

} // namespace irgate::report
