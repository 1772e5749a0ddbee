#include "irgate/harness/bench/Selection.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/bench/Cells.h"
#include "irgate/harness/bench/Stages.h"
#include "irgate/harness/run/Plan.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;
using irgate::suite::Cell;
using irgate::suite::Pattern;

namespace irgate::bench {

static bool namesCells(const Selection &Asked) {
  return !Asked.Suites.empty() || !Asked.Cases.empty() ||
         !Asked.Variants.empty();
}

bool Selection::narrows() const { return !filters().empty(); }

static Error addPatterns(ArrayRef<std::string> Globs,
                         std::vector<Pattern> &Into) {
  for (StringRef Glob : Globs) {
    Expected<Pattern> P = Pattern::create(Glob);
    if (!P)
      return P.takeError();
    Into.push_back(std::move(*P));
  }
  return Error::success();
}

Expected<suite::Selector> Selection::selector() const {
  suite::Selector S;
  std::array Globs{&Suites, &Cases, &Targets, &Styles, &Variants};
  for (auto [Given, Patterns] : zip_equal(Globs, S.Values))
    if (Error Bad = addPatterns(*Given, Patterns))
      return Bad;
  return S;
}

Arguments Selection::gateOptions() const {
  Arguments Options;
  if (!Config.empty())
    Options.push_back("--config=" + Config);
  for (auto [Option, Values] :
       {std::pair("--suite=", &Suites), std::pair("--case=", &Cases),
        std::pair("--target=", &Targets), std::pair("--style=", &Styles),
        std::pair("--variant=", &Variants)})
    for (const std::string &Value : *Values)
      Options.push_back(Option + Value);
  return Options;
}

Arguments Selection::options() const {
  Arguments Options = gateOptions();
  for (const std::string &Filter : Filters)
    Options.push_back("--filter=" + Filter);
  if (Sample)
    Options.push_back("--sample=" + utostr(Sample));
  if (!Compiler.empty())
    Options.push_back("--compiler=" + Compiler);
  return Options;
}

Arguments Selection::filters() const {
  Selection Bare = *this;
  Bare.Config = Bare.Compiler = "";
  return Bare.options();
}

Expected<NameFilter> NameFilter::create(ArrayRef<std::string> Globs) {
  NameFilter Filter;
  if (Error Bad = addPatterns(Globs, Filter.Patterns))
    return Bad;
  return Filter;
}

static bool matches(const Pattern &P, StringRef Name) {
  return Name == P.text() || P.matches(Name) ||
         Name.starts_with(P.text() + "/");
}

bool NameFilter::passes(StringRef Name) const {
  return Patterns.empty() ||
         any_of(Patterns, [&](const Pattern &P) { return matches(P, Name); });
}

Error NameFilter::checkEachMatches(ArrayRef<StringRef> Names) const {
  for (const Pattern &P : Patterns)
    if (none_of(Names, [&](StringRef Name) { return matches(P, Name); }))
      return makeError("--filter '{0}' matches no benchmark; irgate bench "
                       "--list shows their names",
                       P.text());
  return Error::success();
}

static bool isMeasurable(const suite::Config &Project, const Cell &C,
                         bool CoreToo) {
  if (any_of(Project.ExpectedFailures, [&](const suite::ExpectedFailure &E) {
        return E.FailsAt == Level::IR && E.covers(C.name());
      }))
    return false;
  return !C.suite().Command.empty() ||
         (CoreToo && C.suite().usesCore() &&
          whyUnsupported(*styleOf(C), *C.Target->Known).empty());
}

/// The suites take turns, and each gives its cells in the order of their names'
/// hashes. So a new case displaces few cells or none, and the series of a
/// history go on.
static void keepSample(std::vector<Cell> &Cells, size_t Size) {
  std::map<const suite::Suite *, std::vector<std::pair<uint64_t, size_t>>>
      OfSuite;
  for (auto [Index, C] : enumerate(Cells))
    OfSuite[&C.suite()].emplace_back(xxh3_64bits(run::cellId(C)), Index);
  std::vector<std::pair<size_t, size_t>> Turns;
  for (auto &Order : make_second_range(OfSuite)) {
    sort(Order);
    for (auto [Turn, Entry] : enumerate(Order))
      Turns.emplace_back(Turn, Entry.second);
  }
  sort(Turns);
  Turns.resize(std::min(Size, Turns.size()));
  sort(Turns, less_second());
  std::vector<Cell> Kept;
  for (size_t Index : make_second_range(Turns))
    Kept.push_back(Cells[Index]);
  Cells = std::move(Kept);
}

static Error addCells(const suite::Config &Project, const Selection &Asked,
                      suite::Selector Wanted, const NameFilter &Filter,
                      Chosen &Into) {
  if (!namesCells(Asked)) {
    for (const suite::Suite &S : Project.Suites)
      if (!S.Command.empty())
        Wanted[suite::Axis::Suite].push_back(cantFail(Pattern::create(S.Name)));
    if (Wanted[suite::Axis::Suite].empty())
      return Error::success();
  }
  Expected<suite::Matrix> All = expand(Project, Wanted);
  if (!All)
    return All.takeError();
  if (namesCells(Asked))
    if (Error Empty = checkSelects(Project, *All, Wanted))
      return Empty;
  Into.Matrix = std::make_unique<suite::Matrix>(std::move(*All));
  std::vector<Cell> &Cells = Into.Matrix->Cells;
  erase_if(Cells, [&](const Cell &C) {
    return !Wanted.selects(C.name()) ||
           !isMeasurable(Project, C, Asked.Compiler.empty()) ||
           !Filter.passes(benchmarkName(C));
  });
  append_range(Into.Candidates, map_range(Cells, benchmarkName));
  keepSample(Cells, Asked.Sample ? Asked.Sample : DefaultSample);
  Into.Sampled = Cells.size();
  if (Asked.Compiler.empty())
    if (Error Bad = loadCases(Project, *Into.Matrix))
      return Bad;
  for (const Cell &C : Cells)
    if (Error Bad = cellBenchmark(Project, C, Asked.Compiler)
                        .moveInto(Into.Benchmarks.emplace_back()))
      return Bad;
  return Error::success();
}

static bool wantsStages(const suite::Config &Project, const Selection &Asked) {
  return !namesCells(Asked) && Asked.Compiler.empty() &&
         (any_of(Project.Suites, std::mem_fn(&suite::Suite::usesCore)) ||
          Project.Suites.empty());
}

Expected<Chosen> choose(const suite::Config &Project, const Selection &Asked) {
  Expected<suite::Selector> Wanted = Asked.selector();
  if (!Wanted)
    return Wanted.takeError();
  Expected<NameFilter> Filter = NameFilter::create(Asked.Filters);
  if (!Filter)
    return Filter.takeError();

  Chosen C;
  if (wantsStages(Project, Asked))
    for (Benchmark &B : stageBenchmarks(*Wanted))
      if (Filter->passes(B.Name))
        C.Benchmarks.push_back(std::move(B));
  if (Error Bad = addCells(Project, Asked, *Wanted, *Filter, C))
    return Bad;

  std::vector<StringRef> Names(C.Candidates.begin(), C.Candidates.end());
  for (const Benchmark &B : C.Benchmarks)
    Names.push_back(B.Name);
  if (Error Idle = Filter->checkEachMatches(Names))
    return Idle;
  if (C.Benchmarks.empty())
    return makeError("there is nothing to measure: {0}",
                     Asked.narrows()
                         ? "the filters leave no benchmark; irgate bench "
                           "--list shows their names"
                         : "no suite has a command");
  return C;
}

} // namespace irgate::bench
