// Rules run once for each distinct change or message, baselines are read once
// each, and the work for a cell is a few look-ups, so cost follows what differs
// and not the size of the matrix.
#include "irgate/harness/triage/Triage.h"
#include "irgate/harness/triage/Constructs.h"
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
  /// Of the example so far: the length of its text, then its cell's changes.
  std::pair<size_t, size_t> ExampleSize{SIZE_MAX, SIZE_MAX};

  void addInstance(uint32_t Cell, std::optional<uint32_t> Change,
                   std::pair<size_t, size_t> Size) {
    ++Result.Count;
    if (Cells.empty() || Cells.back() != Cell)
      Cells.push_back(Cell);
    if (Size < ExampleSize) {
      ExampleSize = Size;
      Result.ExampleCell = Cell;
      Result.ExampleChange = Change;
    }
  }
};

class Groups {
public:
  std::deque<Group> All;

  Group &groupOf(const Pattern &P) {
    Group *&G = ById[P.id()];
    if (!G) {
      G = &All.emplace_back();
      G->Result = {P.id(), P.Danger, P.Kind.str(),
                   P.Verbatim.empty() ? P.Summary : P.Verbatim};
    } else if (!P.Verbatim.empty() && P.Verbatim != G->Result.Summary) {
      G->Result.Summary = P.Summary;
    }
    G->Result.Danger = std::min(G->Result.Danger, P.Danger);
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
        G = &Found.groupOf(patternOf(Change));
        G->Result.Changes.push_back(Number);
      }
      G->addInstance(Index, Number,
                     {Change.BeforeText.size() + Change.AfterText.size(),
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
      Known->second = &Found.groupOf(*P);
    if (Known->second)
      Known->second->addInstance(Index, std::nullopt, {C.Message.size(), 0});
  }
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
    StringRef Lead = ": ";
    for (StringRef Place : {" in ", " on "})
      if (Detail.consume_front(Place.drop_front()))
        Lead = Place;
    (Text += Text.empty() ? Lead : ", ") += Detail;
    --Left;
  }
  return Text;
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

  for (auto [G, Targets] : zip_equal(All, Struck)) {
    BitVector Unchanged(Names.size());
    for (const std::string &Construct : G.Constructs)
      Unchanged |= Having.lookup(Construct);
    Unchanged.reset(Targets);
    for (unsigned Target : Targets.set_bits())
      G.Result.Targets.push_back(Names[Target].str());
    for (unsigned Target : Unchanged.set_bits())
      G.Result.Unchanged.push_back(Names[Target].str());
    G.Result.Where = Describer.describe(G.Cells, Unchanged);
  }
}

/// By risk; then failures first and rewritten bodies last; then the widest.
static bool comesFirst(const Group &A, const Group &B) {
  auto Rank = [](const Group &G) {
    const Cause &C = G.Result;
    return std::tuple(C.Danger, C.Kind != "failure", C.Kind == "rewrite",
                      SIZE_MAX - G.Cells.size(), StringRef(C.Id));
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
    G.Result.Summary += listDetails(G.Details);
    G.Result.Cells = G.Cells.size();
    sort(G.Result.Changes);
    R.Causes.push_back(std::move(G.Result));
  }
}

} // namespace irgate::triage
