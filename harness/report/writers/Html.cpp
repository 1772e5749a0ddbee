// The data of the report's page; reports/page/model.js has its types, and the
// scripts beside that draw it.
//
// The page must open at once however large the run. So it starts from an index
// alone, with the causes and a few numbers for each cell. All else is in packs
// of compressed JSON that it opens when asked for a cell or an example. Packs
// fill in order of need, and those past the page's size are left out.
#include "irgate/harness/report/writers/Page.h"
#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/report/writers/Writers.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/FormatVariadic.h>

static_assert(LLVM_ENABLE_ZLIB, "the page needs an LLVM built with zlib");

using namespace llvm;

namespace irgate::report {

/// With its scripts and styles, the page stays under 10 MB.
static constexpr size_t DataBytes = 9'500'000;
/// The most bytes in a pack before compression, and in one text of a pack.
static constexpr size_t PackBytes = 2'000'000, TextBytes = 200'000;

static json::Value pageText(StringRef Text) {
  return wording::printable(Text, TextBytes);
}

static json::Array texts(ArrayRef<std::string> All) {
  return json::Array(map_range(All, pageText));
}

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

/// A pack is an array of [table, index, value] records. What a record refers to
/// is in the same pack or an earlier one.
class Packer {
public:
  Packer(const Report &R, size_t Room)
      : R(R), Room(Room), CauseOf(R.Changes.size()), Changes(R.Changes.size()),
        Hunks(R.Hunks.size()), Diffs(R.Cells.size()) {
    for (auto [Index, C] : enumerate(R.Causes))
      for (uint32_t Change : C.Changes)
        CauseOf[Change] = Index;
  }

  std::vector<std::string> packAll() && {
    for (auto [Index, C] : enumerate(R.Causes))
      addExample(Index, C);
    flush();
    for (auto [Index, C] : enumerate(R.Cells))
      addFacts(Index, C);
    for (const Cause &C : R.Causes)
      addDiff(C.ExampleCell);
    flush();
    for (size_t Index = 0; Index < R.Cells.size(); ++Index)
      addDiff(Index);
    flush();
    return std::move(Packs);
  }

private:
  void addExample(size_t Index, const Cause &C) {
    const Cell &Example = R.Cells[C.ExampleCell];
    if (C.ExampleChange)
      addChange(*C.ExampleChange);
    add("examples", Index,
        json::Object{
            {"cell", C.ExampleCell},
            {"change", C.ExampleChange},
            {"message", pageText(Example.Message)},
            {"reproduce", pageText(quoteCommand(R.reproduce(Example)))},
            {"accept", pageText(wording::acceptCommand(R, C))}});
  }

  void addFacts(size_t Index, const Cell &C) {
    add("facts", Index,
        json::Array{name(C.Passed), pageText(C.Stage), pageText(C.Input),
                    pageText(C.Golden), pageText(C.Loader),
                    pageText(quoteCommand(R.reproduce(C)))});
  }

  void addDiff(size_t Index) {
    if (Full || !isNew(Diffs, Index))
      return;
    const Cell &C = R.Cells[Index];
    for (uint32_t Change : C.Changes)
      addChange(Change);
    for (uint32_t Hunk : C.Hunks)
      if (isNew(Hunks, Hunk))
        add("hunks", Hunk,
            json::Array{pageText(R.Hunks[Hunk].Title),
                        pageText(R.Hunks[Hunk].Text)});
    add("diffs", Index,
        json::Array{pageText(C.Message), json::Array(C.Changes),
                    json::Array(C.Hunks)});
  }

  void addChange(uint32_t Index) {
    if (!isNew(Changes, Index))
      return;
    json::Object Fields{{"cause", CauseOf[Index]}};
    diff::Change::recordFields(R.Changes[Index],
                               [&](StringRef Key, StringRef Field) {
                                 if (!Field.empty())
                                   Fields[Key] = pageText(Field);
                               });
    Fields.erase("before_text");
    Fields.erase("after_text");
    Fields["example"] = pageText(wording::example(R.Changes[Index]));
    add("changes", Index, std::move(Fields));
  }

  static bool isNew(BitVector &Seen, size_t Index) {
    bool WasSeen = Seen.test(Index);
    Seen.set(Index);
    return !WasSeen;
  }

  void add(StringRef Table, size_t Index, const json::Value &Value) {
    raw_string_ostream(Open) << (Open.empty() ? "[[\"" : ",[\"") << Table
                             << "\"," << Index << ',' << Value << ']';
    if (Open.size() >= PackBytes)
      flush();
  }

  void flush() {
    if (!Open.empty() && !Full) {
      SmallVector<uint8_t, 0> Small;
      compression::zlib::compress(arrayRefFromStringRef(Open += ']'), Small);
      std::string Pack = encodeBase64(Small);
      Full = Pack.size() > Room;
      if (!Full) {
        Room -= Pack.size();
        Packs.push_back(std::move(Pack));
      }
    }
    Open.clear();
  }

  const Report &R;
  size_t Room;
  bool Full = false;
  std::vector<std::optional<uint32_t>> CauseOf;
  BitVector Changes, Hunks, Diffs;
  std::string Open;
  std::vector<std::string> Packs;
};
} // namespace

static json::Object describeRun(const Report &R) {
  json::Array Suites;
  for (const SuiteInfo &S : R.Suites)
    Suites.push_back(json::Object{{"name", pageText(S.Name)},
                                  {"producer", pageText(S.Producer)},
                                  {"relaxations", texts(S.Relaxations)}});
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
      {"notes", texts(Arguments(R.Notes.begin(), R.Notes.end()))},
      {"unusedCount", R.UnusedGoldens.size()},
      {"unused", texts(ArrayRef(R.UnusedGoldens).take_front(500))},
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

/// A character for each target: 'x' changed, '=' unchanged, '.' absent.
static std::string reachOf(const Cause &C,
                           const Numbering<StringRef> &Targets) {
  std::string Reach(Targets.All.size(), '.');
  for (auto [Names, Mark] : {std::pair(&C.Unchanged, '='), {&C.Targets, 'x'}})
    for (StringRef Name : *Names)
      if (auto Found = Targets.Index.find(Name); Found != Targets.Index.end())
        Reach[Found->second] = Mark;
  return Reach;
}

static json::Value buildIndex(const Report &R) {
  Numbering<std::array<StringRef, 4>> Rows;
  Numbering<StringRef> Targets;
  Numbering<std::vector<uint32_t>> CauseSets;
  Numbering<std::string> Reaches;
  json::Array Cells, Causes, RowNames, TargetTraits, CauseLists;
  for (const Cell &C : R.Cells)
    for (size_t Number :
         {Rows({C.Suite, C.Case, C.Style, C.Variant}), Targets(C.Target),
          size_t(C.Result), CauseSets(C.Causes)})
      Cells.push_back(Number);
  for (const Cause &C : R.Causes)
    Causes.push_back(json::Array{
        pageText(C.Id), name(C.Danger), pageText(C.Kind),
        wording::printable(C.Summary, 1000), pageText(wording::where(C)),
        C.Changes.empty() ? 0 : C.Count, C.Cells,
        Reaches(reachOf(C, Targets))});
  for (const auto &Row : Rows.All)
    RowNames.push_back(json::Array(map_range(Row, pageText)));
  for (StringRef Name : Targets.All)
    TargetTraits.push_back(describeTarget(R, Name));
  for (const std::vector<uint32_t> &Set : CauseSets.All)
    CauseLists.push_back(json::Array(Set));
  return json::Object{{"run", describeRun(R)},
                      {"statuses", json::Array(StatusNames)},
                      {"rows", std::move(RowNames)},
                      {"targets", std::move(TargetTraits)},
                      {"causeSets", std::move(CauseLists)},
                      {"reaches", texts(Reaches.All)},
                      {"causes", std::move(Causes)},
                      {"cells", std::move(Cells)}};
}

void writeHtml(raw_ostream &Out, const Report &R) {
  std::string Index = formatv("{0}", buildIndex(R));
  // The shell spells each '<' with six characters.
  size_t Used = Index.size() + 5 * count(Index, '<');
  std::vector<std::string> Packs =
      Packer(R, DataBytes - std::min(Used, DataBytes)).packAll();
  Page Shell{formatv("irgate: {0}. {1}", wording::verdict(R).lower(),
                     wording::tally(R)),
             {"reports/page/report.css"},
             {"reports/page/model.js", "reports/page/view.js",
              "reports/page/diff.js", "reports/page/matrix.js",
              "reports/page/causes.js", "reports/page/grid.js",
              "reports/page/cell.js", "reports/page/main.js"}};
  writePage(Out, Shell, [&](json::OStream &Data) {
    Data.object([&] {
      Data.attributeBegin("index");
      Data.rawValue(Index);
      Data.attributeEnd();
      Data.attribute("packs", json::Array(Packs));
    });
  });
}

} // namespace irgate::report
