#include "irgate/harness/run/MakeReport.h"
#include "irgate/harness/triage/Constructs.h"

#include <llvm/Support/xxhash.h>

#include <set>

using namespace llvm;
using irgate::report::Status;

namespace irgate::run {

namespace {
/// Gives cells their changes and hunks, less those that have been accepted.
class ChangeAdder {
public:
  ChangeAdder(report::Report &R, const golden::Acceptances &Accepted)
      : Interner(R) {
    for (const golden::Acceptance &A : Accepted)
      for (const auto &[Cell, Changes] : A.Pending)
        AcceptedIn[Cell].insert(Changes.begin(), Changes.end());
  }

  void add(report::Cell &Cell, StringRef Difference,
           const golden::GoldenFile *Golden, Blessable &Facts) {
    Decoded &D = Known[Difference.data()];
    if (D.Changes.empty()) {
      D.Found = decodeDifference(Difference);
      D.Changes.resize(D.Found.Changes.size());
      D.Hunks.resize(D.Found.Hunks.size());
    }
    if (Golden) {
      auto [Hash, IsNew] = Hashes.try_emplace(Golden);
      if (IsNew)
        Hash->second = xxh3_64bits(Golden->Parts.Body);
      Facts.GoldenHash = Hash->second;
    }
    std::vector<bool> Hidden =
        findAccepted(Cell, D.Found.Changes, Facts.GoldenHash);
    Facts.AllAccepted = !is_contained(Hidden, false);
    if (Facts.AllAccepted)
      Hidden.flip();

    // A hunk goes only if it has changes, and they are all hidden.
    std::vector<bool> HunkHidden(D.Hunks.size());
    for (bool Pass : {true, false})
      for (auto [Change, Hunk] : enumerate(D.Found.HunkOfChange))
        if (Hidden[Change] == Pass && Hunk < HunkHidden.size())
          HunkHidden[Hunk] = Pass;
    Cell.Changes = intern(D.Found.Changes, Hidden, D.Changes);
    Cell.Hunks = intern(D.Found.Hunks, HunkHidden, D.Hunks);
  }

private:
  using Numbers = std::vector<std::optional<uint32_t>>;
  struct Decoded {
    diff::Comparison Found;
    Numbers Changes, Hunks; ///< In the report, once a cell has shown them.
  };

  std::vector<bool> findAccepted(const report::Cell &Cell,
                                 ArrayRef<diff::Change> Changes,
                                 uint64_t GoldenHash) {
    std::vector<bool> Accepted(Changes.size());
    auto Listed =
        AcceptedIn.empty() ? AcceptedIn.end() : AcceptedIn.find(Cell.id());
    if (Listed == AcceptedIn.end())
      return Accepted;
    for (auto [I, Change] : enumerate(Changes))
      if (auto Match =
              Listed->second.find(golden::fingerprint(Change, GoldenHash));
          Match != Listed->second.end()) {
        Listed->second.erase(Match);
        Accepted[I] = true;
      }
    return Accepted;
  }

  template <typename T>
  std::vector<uint32_t> intern(const std::vector<T> &Items,
                               const std::vector<bool> &Hidden,
                               Numbers &Numbered) {
    std::vector<uint32_t> Shown;
    for (auto [I, Item] : enumerate(Items)) {
      if (Hidden[I])
        continue;
      if (!Numbered[I])
        Numbered[I] = Interner.add(Item);
      Shown.push_back(*Numbered[I]);
    }
    return Shown;
  }

  report::ChangeInterner Interner;
  StringMap<std::multiset<std::string>> AcceptedIn;
  DenseMap<const char *, Decoded> Known;
  DenseMap<const golden::GoldenFile *, uint64_t> Hashes;
};
} // namespace

static report::SuiteInfo describe(const suite::Suite &S) {
  using By = suite::Suite::Producer;
  return {S.Name,
          S.By == By::Command ? quoteCommand(S.Command)
          : S.By == By::Files ? "files"
                              : "core",
          cantFail(diff::describe(S.Relax))};
}

static report::RunInfo describe(const suite::Config &Project,
                                const Request &Asked, const Plan &P) {
  return {.Config = Project.File,
          .Asked = Asked.UpTo,
          .Options = Asked.options(Project),
          .Filters = Asked.filters(),
          .Shard = Asked.Shard,
          .Shards = Asked.Shards,
          .Matrix = P.MatrixHash,
          .Jobs = Asked.Jobs};
}

static std::vector<std::string> listUnused(const suite::Config &Project,
                                           const Plan &P) {
  std::vector<std::string> Lines;
  for (const auto &[Name, Found] : P.UnusedGoldens) {
    Path Dir = (Project.Golden / Name.first / Name.second).lexically_normal();
    const golden::CaseGoldens &Case = P.Goldens.Cases.at(Name);
    if (!Found.Entries.empty() && Found.Entries.size() == Case.Entries.size())
      Lines.push_back(Dir);
    else
      for (const golden::Key &Key : Found.Entries)
        Lines.push_back(formatv("{0}: {1} {2}",
                                (Dir / golden::IndexName.str()).native(),
                                Key.Target, Key.Form));
    append_range(Lines, Found.Files);
  }
  return Lines;
}

/// A name of the producer's own has the traits of the triple that it gave.
static std::optional<core::Traits> traitsOf(const suite::NamedTarget &T,
                                            const golden::Header &Emitted) {
  if (T.Known)
    return core::traitsOf(*T.Known);
  if (Emitted.Triple.empty())
    return std::nullopt;
  std::optional<core::Target> Found =
      expectedToOptional(core::findTarget(Emitted.Triple));
  return Found ? std::optional(core::traitsOf(*Found)) : std::nullopt;
}

report::Report makeReport(const suite::Config &Project, const Request &Asked,
                          const Plan &P, const Results &Outcomes,
                          std::vector<Blessable> *ForBless) {
  report::Report R;
  R.Run = describe(Project, Asked, P);
  for (const suite::Suite &S : Project.Suites)
    if (selects(Asked.Filter.Suites, S.Name))
      R.Suites.push_back(describe(S));
  if (R.Run.Filters.empty() || Asked.CheckUnused)
    R.UnusedGoldens = listUnused(Project, P);

  GoldenFinder Goldens(P.HasGoldens ? &P.Goldens : nullptr);
  ChangeAdder Changes(R, P.Accepted);
  DenseSet<const suite::NamedTarget *> Described;
  std::vector<StringRef> Baselines;
  R.Cells.reserve(P.Matrix.Cells.size());
  for (auto [I, C] : enumerate(P.Matrix.Cells)) {
    const Outcome &O = Outcomes[I];
    auto [Entry, File] = Goldens.find(C);
    Judgement J = judge(Project, C, O, P.HasGoldens, Entry);
    suite::CellName N = C.name();
    bool Faulty = failsGate(J.Result) || J.Result == Status::ExpectedFailure;
    report::Cell &Cell = R.Cells.emplace_back(report::Cell{
        R.keep(N.Suite), R.keep(N.Case), R.keep(C.Input), R.keep(N.Target),
        R.keep(N.Style), R.keep(N.Variant), J.Result, J.Passed,
        Faulty ? StageNames[size_t(O.At)] : "", R.keep(J.Message),
        File ? R.keep(File->Shown) : "", R.keep(O.Loader)});
    Blessable Facts{J.Record};
    if (!O.Difference.empty() && failsGate(J.Result))
      Changes.add(Cell, O.Difference, File, Facts);
    if (Facts.AllAccepted)
      Cell.Message =
          "all these changes are accepted; 'irgate bless' writes the golden";
    if (ForBless)
      ForBless->push_back(Facts);
    if (P.HasGoldens || !Asked.Against.empty())
      Baselines.push_back(File ? StringRef(File->Text) : O.Baseline);
    if (!Described.contains(C.Target))
      if (std::optional<core::Traits> Is = traitsOf(*C.Target, O.Text.Head)) {
        R.Targets.emplace(N.Target, *Is);
        Described.insert(C.Target);
      }
  }
  auto Baseline = [&](const report::Cell &C) {
    return Baselines.empty() ? "" : Baselines[&C - R.Cells.data()];
  };
  triage::findCauses(R, Baseline);
  if (Asked.Shards > 1)
    R.Constructs = triage::listConstructs(R, Baseline);
  return R;
}

} // namespace irgate::run
