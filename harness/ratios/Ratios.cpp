#include "irgate/harness/ratios/Ratios.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/ratios/RatioSides.h"

#include <cmath>

using namespace llvm;
using irgate::report::Level;

namespace irgate::bench {
namespace {

struct Bench {
  GateSides Gate;
  Path Scratch;
};

using Value = Expected<double>;

struct TimedSide {
  StringRef What;
  Value (*Measure)(Bench &);
};

enum Bound { AtLeast, AtMost };

struct RatioRow {
  StringRef Name;
  Bound Direction;
  double Target;
  TimedSide Over, Under;
  /// GateSides needs the gate to have run.
  bool UnderFirst = false;
  bool Once = false;
  StringRef Unit = "ns";
};

} // namespace

template <Level UpTo, unsigned Jobs, double GateSides::Times::*Clock>
static Value gate(Bench &B) {
  Expected<GateSides::Times> Taken = B.Gate.gate(UpTo, Jobs);
  if (!Taken)
    return Taken.takeError();
  return *Taken.*Clock;
}

static constexpr auto Cpu = &GateSides::Times::Cpu,
                      Wall = &GateSides::Times::Wall;

static const RatioRow Rows[] = {
    {"gate/processes",
     AtLeast,
     100,
     {"three processes", [](Bench &B) { return B.Gate.processes(); }},
     {"the gate", gate<Level::IR, 1, Cpu>},
     /*UnderFirst=*/true},
    {"gate/reference",
     AtMost,
     1.5,
     {"the gate", gate<Level::IR, 1, Cpu>},
     {"the reference", [](Bench &B) { return B.Gate.reference(); }}},
    {"object/llc",
     AtLeast,
     15,
     {"llc", [](Bench &B) { return B.Gate.llc(); }},
     {"the gate", gate<Level::Object, 1, Cpu>},
     /*UnderFirst=*/true,
     /*Once=*/true},
    {"workers/ir",
     AtLeast,
     1.8,
     {"one worker", gate<Level::IR, 1, Wall>},
     {"two", gate<Level::IR, 2, Wall>}},
    {"workers/object",
     AtLeast,
     1.8,
     {"one worker", gate<Level::Object, 1, Wall>},
     {"two", gate<Level::Object, 2, Wall>},
     /*UnderFirst=*/false,
     /*Once=*/true},
    {"scale/modules",
     AtMost,
     12,
     {"10,000 modules", [](Bench &) { return timeModules(10'000); }},
     {"1,000", [](Bench &) { return timeModules(1'000); }}},
    {"scale/cells",
     AtMost,
     12,
     {"10,000 cells",
      [](Bench &B) { return timeGenerated(10'000, B.Scratch); }},
     {"1,000", [](Bench &B) { return timeGenerated(1'000, B.Scratch); }}},
    {"scale/history",
     AtMost,
     12,
     {"1,000 commits", [](Bench &B) { return timeHistory(1'000, B.Scratch); }},
     {"100", [](Bench &B) { return timeHistory(100, B.Scratch); }}},
    {"memory/million",
     AtMost,
     1,
     {"1,000,000 cells",
      [](Bench &B) { return peakOfGenerated(1'000'000, B.Scratch); }},
     {"allowed", [](Bench &) -> Value { return 1 << 30; }},
     /*UnderFirst=*/false,
     /*Once=*/true,
     "bytes"}};

std::vector<StringRef> ratioNames() {
  auto Names = map_range(Rows, [](const RatioRow &R) { return R.Name; });
  return {Names.begin(), Names.end()};
}

/// The sides take turns, so that a busy minute does not fall on one alone.
static Expected<Ratio> measureRow(const RatioRow &R, Bench &B,
                                  unsigned Repetitions) {
  Ratio Best{R.Name.str(),
             R.Unit.str(),
             {R.Over.What.str(), INFINITY},
             {R.Under.What.str(), INFINITY},
             R.Target,
             R.Direction == AtLeast};
  std::array Turns{std::pair(R.Over, &Best.Over.Value),
                   std::pair(R.Under, &Best.Under.Value)};
  if (R.UnderFirst)
    std::swap(Turns[0], Turns[1]);
  for (unsigned Left = R.Once ? 1 : Repetitions; Left--;)
    for (auto [Side, Least] : Turns) {
      Value Taken = Side.Measure(B);
      if (!Taken)
        return inContext(R.Name, Taken.takeError());
      *Least = std::min(*Least, *Taken);
    }
  return Best;
}

static Error checkCoreSuites(const suite::Config &Project,
                             const Selection &Asked) {
  Expected<suite::Selector> Wanted = Asked.selector();
  if (!Wanted)
    return Wanted.takeError();
  for (const suite::Suite &S : Project.Suites)
    if (Wanted->selects(suite::Axis::Suite, S.Name) && !S.usesCore())
      return makeError("the ratios are of irgate's own core, and the suite "
                       "'{0}' has another producer",
                       S.Name);
  return Error::success();
}

Expected<std::vector<Ratio>> measureRatios(const suite::Config &Project,
                                           Selection Asked,
                                           unsigned Repetitions,
                                           Progress ShowProgress) {
  if (Asked.Suites.empty())
    Asked.Suites = {"registry"};
  if (Error Bad = checkCoreSuites(Project, Asked))
    return Bad;
  Expected<NameFilter> Filter = NameFilter::create(Asked.Filters);
  if (!Filter)
    return Filter.takeError();
  if (Error Idle = Filter->checkEachMatches(ratioNames()))
    return Idle;
  Expected<ScratchDir> Scratch = ScratchDir::create();
  if (!Scratch)
    return Scratch.takeError();

  Bench B{{Project, Asked, Scratch->path()}, Scratch->path()};
  std::vector<Ratio> All;
  for (const RatioRow &R : Rows) {
    if (!Filter->passes(R.Name))
      continue;
    ShowProgress("measuring " + R.Name);
    if (Error Failure =
            measureRow(R, B, Repetitions).moveInto(All.emplace_back()))
      return Failure;
  }
  return All;
}

} // namespace irgate::bench
