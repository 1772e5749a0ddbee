#include "irgate/harness/run/MakeReport.h"
#include "irgate/harness/project/Build.h"
#include "irgate/harness/report/Abi.h"
#include "irgate/harness/report/Compiling.h"
#include "irgate/harness/report/Cost.h"
#include "irgate/harness/triage/Constructs.h"

using namespace llvm;
using irgate::report::Status;

namespace irgate::run {

namespace {
/// Gives cells their changes and hunks, less those that have been accepted.
class ChangeAdder {
public:
  explicit ChangeAdder(report::Report &R) : Interner(R) {}

  void add(report::Cell &Cell, const diff::Comparison &Found,
           const Judgement &J) {
    auto &[Changes, Hunks] = Known[&Found];
    Changes.resize(Found.Changes.size());
    Hunks.resize(Found.Hunks.size());
    // A failing cell must show something.
    SmallBitVector Hidden = J.allAccepted() ? ~J.Accepted : J.Accepted;

    // A hunk goes only if it has changes, and they are all hidden.
    SmallBitVector HunkHidden(Hunks.size());
    for (bool Pass : {true, false})
      for (auto [Change, Hunk] : enumerate(Found.HunkOfChange))
        if (Hidden.test(Change) == Pass && Hunk < HunkHidden.size())
          HunkHidden[Hunk] = Pass;
    Cell.Changes = intern(Found.Changes, Hidden, Changes);
    Cell.Hunks = intern(Found.Hunks, HunkHidden, Hunks);

    DenseSet<StringRef> Pending;
    if (!Found.Functions.empty())
      for (auto [I, Change] : enumerate(Found.Changes))
        if (!Hidden[I])
          Pending.insert(Change.Symbol);
    copy_if(Found.Functions, std::back_inserter(Cell.Functions),
            [&](const auto &Each) { return Pending.contains(Each.Name); });
  }

private:
  /// The number in the report of each change or hunk that a cell has shown.
  using Numbers = std::vector<std::optional<uint32_t>>;

  template <typename T>
  std::vector<uint32_t> intern(const std::vector<T> &Items,
                               const SmallBitVector &Hidden,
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
  DenseMap<const diff::Comparison *, std::pair<Numbers, Numbers>> Known;
};
} // namespace

static report::RunInfo describe(const suite::Config &Project,
                                const Request &Asked, const Plan &P) {
  return {.Config = Project.File,
          .Asked = Asked.UpTo,
          .Options = Asked.options(Project),
          .Filters = Asked.filters(),
          .Shard = Asked.Shard,
          .Shards = Asked.Shards,
          .Matrix = P.MatrixHash,
          .Tree = P.TreeHash,
          .Jobs = Asked.Jobs};
}

static report::SuiteInfo describe(const suite::Suite &S) {
  report::SuiteInfo Info{S.Name,
                         S.Source->describe(S),
                         cantFail(diff::describe(S.Relax)),
                         {},
                         S.Code.Limits.TotalPercent};
  for (auto [IsCompared, Name] : {std::pair(S.Code.ComparesIR, "ir"),
                                  {S.Code.ComparesCode, "code"},
                                  {S.Code.ComparesSize, "size"}})
    if (IsCompared)
      Info.Compared.emplace_back(Name);
  return Info;
}

/// A target whose name is not a triple has the traits of the triple in its IR.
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

static std::string digestOf(const Outcome &O, golden::Record Recorded) {
  return utohexstr(
      xxh3_64bits(join_items('\n', utostr(unsigned(Recorded)), O.BodyHash,
                             O.Text.Head.Triple, O.Text.Head.Layout)),
      /*LowerCase=*/true, /*Width=*/16);
}

report::Report makeReport(const suite::Config &Project, const Request &Asked,
                          const Plan &P, const Results &Outcomes,
                          const Judgements &Judged) {
  report::Report R;
  R.Run = describe(Project, Asked, P);
  R.Run.Llvms = Project.Llvms;
  R.Notes = Outcomes.notes();
  for (const suite::Suite &S : Project.Suites)
    if (Asked.Filter.selects(suite::Axis::Suite, S.Name)) {
      R.Suites.push_back(describe(S));
      if (S.Build)
        R.Notes.insert(S.Build->Notes.begin(), S.Build->Notes.end());
    }
  if (R.Run.Filters.empty() || Asked.CheckUnused)
    R.UnusedGoldens = listUnused(Project, P);

  ChangeAdder Changes(R);
  diff::AbiCoverage &Abi = R.Abi.emplace();
  DenseSet<const suite::NamedTarget *> Described;
  // Each string of the results is kept once, so its address stands for it.
  DenseMap<const char *, std::shared_ptr<const report::CellCost>> Costs;
  R.Cells.reserve(P.Matrix.Cells.size());
  for (auto [I, C, J] : enumerate(P.Matrix.Cells, Judged.Cells)) {
    const Outcome &O = Outcomes[I];
    auto [Suite, Case, Target, Style, Variant] = C.name().Values;
    bool Faulty = failsGate(J.Result) || J.Result == Status::ExpectedFailure;
    report::Cell &Cell = R.Cells.emplace_back(report::Cell{
        R.keep(Suite), R.keep(Case), R.keep(C.Input), R.keep(Target),
        R.keep(Style), R.keep(Variant), J.Result, J.Passed,
        Faulty ? stageName(J.DecidedIn) : "", R.keep(J.Message),
        J.Golden.File ? R.keep(J.Golden.File->Shown) : "", R.keep(O.Loader)});
    if (O.Difference && failsGate(J.Result))
      Changes.add(Cell, *O.Difference, J);
    else if (failsGate(J.Result) && J.Record && P.Goldens)
      Cell.Digest = R.keep(digestOf(O, *J.Record));
    if (!O.Cost.empty()) {
      std::shared_ptr<const report::CellCost> &Cost = Costs[O.Cost.data()];
      if (!Cost)
        Cost = std::make_shared<report::CellCost>(report::costFromText(O.Cost));
      Cell.Cost = Cost;
    }
    Cell.Took = report::unpackEffort(O.Took);
    if (!O.Abi.empty())
      Abi += report::unpackedCoverage(O.Abi);
    if (!O.WhyRenew.empty())
      R.Notes.emplace(O.WhyRenew);
    if (!Described.contains(C.Target))
      if (auto Traits = traitsOf(*C.Target, O.Text.Head)) {
        R.Targets.emplace(Target, *Traits);
        Described.insert(C.Target);
      }
  }
  return R;
}

void triageReport(report::Report &R, const Results &Outcomes,
                  const Judgements &Judged) {
  auto Baseline = [&](const report::Cell &C) {
    size_t I = &C - R.Cells.data();
    const golden::GoldenFile *File = Judged.Cells[I].Golden.File;
    return File ? StringRef(File->Text) : Outcomes[I].Baseline;
  };
  triage::findCauses(R, Baseline);
  if (R.Run.Shards > 1)
    R.Constructs = triage::listConstructs(R, Baseline);
}

} // namespace irgate::run
