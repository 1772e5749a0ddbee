// The data of the report's page; reports/page/model.js has its types, and the
// scripts beside that draw it.
//
// The page must open at once however large the run. So it starts from an index
// alone, with the answers, the causes and a few numbers for each cell. All else
// is in the packs of HtmlPacks.h.
#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/writers/HtmlPacks.h"
#include "irgate/harness/report/writers/HtmlSymbols.h"
#include "irgate/harness/report/writers/Page.h"
#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/report/writers/Writers.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {
using html::pageText;
using html::pageTexts;

/// With its scripts and styles, the page stays under 10 MB.
static constexpr size_t DataBytes = 9'500'000;
/// A larger index is compressed.
static constexpr size_t PlainIndexBytes = 500'000;

namespace {
/// Numbers distinct values in the order in which they first come.
template <typename T> struct Numbering {
  std::map<T, size_t> Index;
  std::vector<T> All;

  size_t operator()(const T &Value) {
    auto [Entry, IsNew] = Index.try_emplace(Value, All.size());
    if (IsNew)
      All.push_back(Value);
    return Entry->second;
  }
};
} // namespace

static json::Object describeRun(const Report &R) {
  json::Array Suites;
  for (const SuiteInfo &S : R.Suites)
    Suites.push_back(json::Object{{"name", pageText(S.Name)},
                                  {"producer", pageText(S.Producer)},
                                  {"relaxations", pageTexts(S.Relaxations)}});
  return json::Object{
      {"passed", R.passes()},
      {"verdict", wording::verdict(R)},
      {"tally", wording::tally(R)},
      {"tool", pageText(R.From.Tool)},
      {"llvm", pageText(R.From.LLVM)},
      {"commit", pageText(R.From.Commit)},
      {"dirty", R.From.Dirty},
      {"time", pageText(R.From.Time)},
      {"machine", pageText(R.From.Machine.CPU)},
      {"level", name(R.Run.Asked)},
      {"options", pageText(quoteCommand(R.Run.Options))},
      {"filters", pageText(quoteCommand(R.Run.Filters))},
      {"suites", std::move(Suites)},
      {"notes", pageTexts(Arguments(R.Notes.begin(), R.Notes.end()))},
      {"unusedCount", R.UnusedGoldens.size()},
      {"unused", pageTexts(ArrayRef(R.UnusedGoldens).take_front(500))},
      {"prune", pageText(wording::pruneCommand(R))}};
}

static json::Value describeTarget(const Report &R, StringRef Name) {
  json::Object Target{{"name", pageText(Name)}};
  if (auto Found = R.Targets.find(Name); Found != R.Targets.end()) {
    const core::Traits &Is = Found->second;
    Target["architecture"] = pageText(Is.Architecture);
    Target["os"] = pageText(Is.OS);
    Target["environment"] = pageText(Is.Environment);
    Target["format"] = pageText(Is.ObjectFormat);
    Target["width"] = formatv("{0}-bit", Is.PointerBits).str();
    Target["order"] = Is.BigEndian ? "big-endian" : "little-endian";
  }
  return Target;
}

/// A character for each target: 'x' changed, '=' unchanged, '.' absent, and
/// '?' not checked.
static std::string reachOf(const Cause &C,
                           const Numbering<StringRef> &Targets) {
  std::string Reach(Targets.All.size(), '.');
  for (auto [Names, Mark] :
       {std::pair(&C.Unchanged, '='), {&C.Unchecked, '?'}, {&C.Targets, 'x'}})
    for (StringRef Name : *Names)
      if (auto Found = Targets.Index.find(Name); Found != Targets.Index.end())
        Reach[Found->second] = Mark;
  return Reach;
}

namespace {
/// Divides the counts of each cause among its cells, so that the page can add
/// up those that a filter lets through.
class CauseShares {
public:
  explicit CauseShares(const Report &R)
      : R(R), CauseOf(html::causesOfChanges(R)) {
    for (const Cause &C : R.Causes)
      HasRewrites.push_back(any_of(
          C.Changes, [&](uint32_t Change) { return beginsRewrite(Change); }));
  }

  /// For each cause of \p C: its index, its changes there, and its places.
  std::vector<uint32_t> of(const Cell &C) const {
    std::map<uint32_t, std::array<uint32_t, 2>> Shares;
    for (uint32_t Cause : C.Causes)
      Shares[Cause] = {0, R.Causes[Cause].Changes.empty()};
    for (uint32_t Change : C.Changes)
      if (std::optional<uint32_t> Cause = CauseOf[Change]) {
        auto &[Changes, Places] = Shares[*Cause];
        ++Changes;
        Places += !HasRewrites[*Cause] || beginsRewrite(Change);
      }
    std::vector<uint32_t> Flat;
    for (const auto &[Cause, Counts] : Shares)
      Flat.insert(Flat.end(), {Cause, Counts[0], Counts[1]});
    return Flat;
  }

private:
  bool beginsRewrite(uint32_t Change) const {
    return !R.Changes[Change].Cause.Example.empty();
  }

  const Report &R;
  html::CauseIndexes CauseOf;
  std::vector<bool> HasRewrites;
};
} // namespace

static json::Array describeAnswers(const Report &R) {
  json::Array All;
  for (const Answer &A : everyAnswerOf(R))
    All.push_back(json::Object{{"topic", A.Topic},
                               {"tone", ToneNames[A.Tone]},
                               {"text", pageText(A.Text)}});
  return All;
}

static json::Array describeSizes(const Report &R) {
  json::Array All;
  for (const SizeTotal &T : sizeTotals(R))
    if (T.Compared)
      All.push_back(json::Object{
          {"name",
           pageText(
               Cell{.Suite = T.Suite, .Target = T.Target, .Variant = T.Variant}
                   .id())},
          {"cost", html::describe(FunctionCost{"", T.Before, T.After})}});
  return All;
}

static json::Value buildIndex(const Report &R) {
  Numbering<std::array<StringRef, 4>> Rows;
  Numbering<StringRef> Targets, Inputs;
  Numbering<std::vector<uint32_t>> CauseSets;
  Numbering<std::string> Reaches;
  CauseShares Shares(R);
  json::Array Cells, Causes, RowNames, TargetTraits, CauseLists;
  auto Texts = [](const auto &All) {
    return json::Array(
        map_range(All, [](StringRef Text) { return pageText(Text); }));
  };
  for (const Cell &C : R.Cells)
    for (size_t Number :
         {Rows({C.Suite, C.Case, C.Style, C.Variant}), Targets(C.Target),
          size_t(C.Result), CauseSets(Shares.of(C)), Inputs(C.Input)})
      Cells.push_back(Number);
  json::Array Origins;
  StringMap<StringRef> PartOf;
  for (const Origin &O : answeredQuestions(R))
    if (O.Function.empty())
      PartOf[O.Cause] = name(O.From);
    else
      Origins.push_back(json::Object{{"cell", pageText(O.Cell)},
                                     {"name", pageText(O.Function)},
                                     {"part", name(O.From)},
                                     {"pass", pageText(O.Pass)},
                                     {"reason", pageText(O.Reason)},
                                     {"diff", pageText(O.Diff)}});
  for (const Cause &C : R.Causes)
    Causes.push_back(
        json::Array{pageText(C.Id), name(C.Danger), pageText(C.Kind),
                    pageText(C.Summary, 1000), pageText(wording::where(C)),
                    Reaches(reachOf(C, Targets)),
                    C.Proof ? nameOf(*C.Proof) : "", PartOf.lookup(C.Id)});
  for (const auto &Row : Rows.All)
    RowNames.push_back(Texts(Row));
  for (StringRef Name : Targets.All)
    TargetTraits.push_back(describeTarget(R, Name));
  for (const std::vector<uint32_t> &Set : CauseSets.All)
    CauseLists.push_back(json::Array(Set));
  return json::Object{{"run", describeRun(R)},
                      {"answers", describeAnswers(R)},
                      {"sizes", describeSizes(R)},
                      {"origins", std::move(Origins)},
                      {"statuses", json::Array(StatusNames)},
                      {"rows", std::move(RowNames)},
                      {"inputs", Texts(Inputs.All)},
                      {"targets", std::move(TargetTraits)},
                      {"causeSets", std::move(CauseLists)},
                      {"reaches", Texts(Reaches.All)},
                      {"causes", std::move(Causes)},
                      {"cells", std::move(Cells)}};
}

void writeHtml(raw_ostream &Out, const Report &R) {
  std::string Index = formatv("{0}", buildIndex(R));
  if (Index.size() > PlainIndexBytes)
    Index = '"' + html::packed(Index) + '"';
  // The shell spells each '<' with six characters.
  size_t Used = Index.size() + 5 * count(Index, '<');
  html::Packs Packs =
      html::packReport(R, DataBytes - std::min(Used, DataBytes));
  Page Shell{formatv("irgate: {0}. {1}", wording::verdict(R).lower(),
                     wording::tally(R)),
             {"reports/page/report.css", "reports/page/answers.css"},
             {"reports/page/model.js", "reports/page/view.js",
              "reports/page/filters.js", "reports/page/diff.js",
              "reports/page/matrix.js", "reports/page/causes.js",
              "reports/page/grid.js", "reports/page/functions.js",
              "reports/page/cell.js", "reports/page/dialog.js",
              "reports/page/breaks.js", "reports/page/cost.js",
              "reports/page/origins.js", "reports/page/answers.js",
              "reports/page/main.js"}};
  writePage(Out, Shell, [&](json::OStream &Data) {
    Data.object([&] {
      Data.attributeBegin("index");
      Data.rawValue(Index);
      Data.attributeEnd();
      Data.attribute("symbols",
                     json::Object{{"all", Packs.Symbols},
                                  {"kept", Packs.KeptSymbols},
                                  {"leading", Packs.LeadingSymbols}});
      Data.attribute("packs", json::Array(Packs.All));
    });
  });
}

} // namespace irgate::report
