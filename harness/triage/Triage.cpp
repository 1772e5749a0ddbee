// Each change already knows its cause, from Compare.cpp. Here they are counted
// over all cells. Rules for failures run once for each distinct message, and
// each baseline is read once, so the cost follows what differs and not the size
// of the matrix.
#include "irgate/harness/triage/Triage.h"
#include "irgate/harness/prove/Rewrites.h"
#include "irgate/harness/triage/Constructs.h"
#include "irgate/harness/triage/Coverage.h"
#include "irgate/harness/triage/Rule.h"

#include <llvm/ADT/StringExtras.h>

#include <deque>
#include <set>

using namespace llvm;
using namespace irgate::report;

namespace irgate::triage {
namespace {

/// A cause while its instances are being gathered.
struct Group {
  Cause Result;
  std::set<std::string> Details, Constructs;
  std::vector<uint32_t> Cells;
  /// Its distinct rewrites, and those of them that hold for all inputs.
  size_t Rewrites = 0, Holding = 0;
  /// The best example has lines of its own, then the shortest text, and then
  /// the cell with the fewest changes.
  using Size = std::tuple<bool, size_t, size_t>;
  Size ExampleSize{true, SIZE_MAX, SIZE_MAX};

  void addInstance(uint32_t Cell, std::optional<uint32_t> Change, Size Own) {
    ++Result.Count;
    if (Cells.empty() || Cells.back() != Cell)
      Cells.push_back(Cell);
    if (Own < ExampleSize) {
      ExampleSize = Own;
      Result.ExampleCell = Cell;
      Result.ExampleChange = Change;
    }
  }
};

class Groups {
public:
  std::deque<Group> All;

  Group &groupOf(const diff::Change::Triaged &P) {
    auto Danger = Risk(std::min<size_t>(find(RiskNames, P.Risk) - RiskNames,
                                        size_t(Risk::Debug)));
    bool Holds = P.Proof == prove::HoldsForAllInputs;
    std::optional<prove::Mark> Proof =
        Holds ? prove::Mark::Unknown : prove::markNamed(P.Proof);
    std::string Id = idWithMark(P.Id, Proof);
    Group *&G = ById[Id];
    if (!G) {
      G = &All.emplace_back();
      G->Result = {Id, Danger, P.Kind,
                   P.Verbatim.empty() ? P.Summary : P.Verbatim};
      G->Result.Preset = P.Preset;
    } else if (!P.Verbatim.empty() && P.Verbatim != G->Result.Summary) {
      G->Result.Summary = P.Summary;
    }
    G->Rewrites += !P.Example.empty();
    G->Holding += Holds;
    if (Proof)
      G->Result.Proof = std::min(*Proof, G->Result.Proof.value_or(*Proof));
    G->Result.Danger = std::min(G->Result.Danger, Danger);
    G->Result.Theme = std::max(G->Result.Theme, P.Theme);
    if (P.Preset != G->Result.Preset)
      G->Result.Preset.clear();
    if (!P.Detail.empty())
      G->Details.insert(P.Detail);
    G->Constructs.insert(P.Construct);
    return *G;
  }

private:
  StringMap<Group *> ById;
};

} // namespace

static std::deque<Group> gather(const Report &R) {
  Groups Found;
  std::vector<Group *> OfChange(R.Changes.size());
  std::map<std::tuple<Status, bool, StringRef, StringRef, StringRef, StringRef>,
           Group *>
      OfFailure;
  for (auto [Index, C] : enumerate(R.Cells)) {
    for (uint32_t Number : C.Changes) {
      const diff::Change &Change = R.Changes[Number];
      Group *&G = OfChange[Number];
      if (!G) {
        G = &Found.groupOf(Change.Cause);
        G->Result.Changes.push_back(Number);
      }
      const std::string &Lines = Change.Cause.Example;
      G->Result.Places += !Lines.empty();
      G->addInstance(
          Index, Number,
          {Lines.empty(),
           Lines.size() + Change.BeforeText.size() + Change.AfterText.size(),
           C.Changes.size()});
    }
    if (!failsGate(C.Result))
      continue;
    // A message is masked by the cell's names only if it has them.
    auto IfSaid = [&](StringRef Name) {
      return C.Message.contains(Name) ? Name : "";
    };
    auto [Known, IsNew] =
        OfFailure.try_emplace({C.Result, C.Changes.empty(), C.Stage, C.Message,
                               IfSaid(C.Input), IfSaid(C.Target)});
    if (std::optional<Pattern> P = IsNew ? patternOf(C) : std::nullopt)
      Known->second = &Found.groupOf(P->stored());
    if (Known->second)
      Known->second->addInstance(Index, std::nullopt,
                                 {true, C.Message.size(), 0});
  }
  for (Group &G : Found.All)
    if (G.Result.Places == 0)
      G.Result.Places = G.Result.Count;
  return std::move(Found.All);
}

/// ": a, b and 7 more" or " in f, g", in about half a line.
static std::string listDetails(const std::set<std::string> &Details) {
  constexpr size_t Room = 80;
  std::string Text;
  size_t Left = Details.size();
  for (StringRef Detail : Details) {
    if (!Text.empty() && Text.size() + Detail.size() > Room)
      return Text + " and " + std::to_string(Left) + " more";
    std::string Lead = ": ";
    if (Detail.consume_front("into "))
      Lead = formatv(" into {0} caller{1}: ", Details.size(),
                     Details.size() == 1 ? "" : "s");
    if (Detail.consume_front("reached from "))
      Lead = "; reached from ";
    for (StringRef Place : {" in ", " on "})
      if (Detail.consume_front(Place.drop_front()))
        Lead = Place;
    (Text += Text.empty() ? Lead : ", ") += Detail;
    --Left;
  }
  return Text;
}

/// Without this, "all targets except wasm32" would say that a target on which
/// the compiler crashed was spared.
static std::string notCheckedOn(const BitVector &Failed,
                                ArrayRef<StringRef> Names) {
  if (Failed.none())
    return "";
  return "; not checked on " + (Failed.count() == 1
                                    ? Names[Failed.find_first()].str()
                                    : utostr(Failed.count()) + " targets");
}

static void locate(std::deque<Group> &All, const Report &R,
                   BaselineText Baseline) {
  CellDescriber Describer(R);
  ArrayRef<StringRef> Names = Describer.targets().names();
  std::vector<BitVector> Struck;
  StringMap<BitVector> Having;
  for (const Group &G : All) {
    BitVector &Targets = Struck.emplace_back(Names.size());
    for (uint32_t Cell : G.Cells)
      Targets.set(Describer.targetOf(Cell));
    if (!Targets.all())
      for (const std::string &Construct : G.Constructs)
        Having.try_emplace(Construct, Names.size());
  }
  findConstructs(R, Baseline, Describer, Having);

  Coverage Covered(R, Describer);
  auto NamesOf = [&](const BitVector &Targets) {
    std::vector<std::string> Listed;
    for (unsigned Target : Targets.set_bits())
      Listed.push_back(Names[Target].str());
    return Listed;
  };
  for (auto [G, Targets] : zip_equal(All, Struck)) {
    BitVector Unchanged(Names.size());
    for (const std::string &Construct : G.Constructs)
      Unchanged |= Having.lookup(Construct);
    Unchanged.reset(Targets);
    Coverage::Gaps Gaps = Covered.gapsOf(G.Cells);
    Gaps.All.reset(Targets);
    Gaps.Failed.reset(Targets);
    // A target that failed is not known to lack the construct.
    G.Result.Where = Describer.describe(G.Cells, Unchanged |= Gaps.Failed);
    if (!G.Result.Changes.empty())
      G.Result.Where += notCheckedOn(Gaps.Failed, Names);
    G.Result.Targets = NamesOf(Targets);
    G.Result.Unchanged = NamesOf(Unchanged.reset(Gaps.All));
    G.Result.Unchecked = NamesOf(Gaps.All);
  }
}

/// The refuted and suspect first, and the proved last; then by risk; then
/// failures first and rewritten bodies last; then the most frequent.
static bool comesFirst(const Group &A, const Group &B) {
  auto Rank = [](const Group &G) {
    const Cause &C = G.Result;
    return std::tuple(std::min(C.Proof.value_or(prove::Mark::Unknown),
                               prove::Mark::ProvedIfPromises),
                      C.Danger, C.Kind != FailureKind, C.Kind == BodyKind,
                      SIZE_MAX - C.Places, SIZE_MAX - G.Cells.size(),
                      StringRef(C.Id));
  };
  return Rank(A) < Rank(B);
}

void findCauses(Report &R, BaselineText Baseline) {
  R.Causes.clear();
  for (Cell &C : R.Cells)
    C.Causes.clear();
  std::deque<Group> All = gather(R);
  if (All.empty())
    return;
  locate(All, R, Baseline);
  std::sort(All.begin(), All.end(), comesFirst);
  for (Group &G : All) {
    for (uint32_t Cell : G.Cells)
      R.Cells[Cell].Causes.push_back(R.Causes.size());
    if (G.Holding > 0 && G.Holding == G.Rewrites)
      G.Result.Summary.insert(0, "holds for all inputs: ");
    G.Result.Summary += listDetails(G.Details);
    G.Result.Cells = G.Cells.size();
    sort(G.Result.Changes);
    R.Causes.push_back(std::move(G.Result));
  }
}

} // namespace irgate::triage
