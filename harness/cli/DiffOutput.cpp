#include "irgate/harness/cli/DiffFiles.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/report/Functions.h"
#include "irgate/harness/report/writers/TextLines.h"
#include "irgate/harness/triage/Triage.h"

#include <llvm/ADT/MapVector.h>

#include <set>

using namespace llvm;
using irgate::diff::Entity;
using irgate::diff::printable;
using irgate::report::text::counted;

namespace irgate::cli {

report::Report diffReport(const DiffOutcome &All) {
  report::Report R;
  R.Suites = {{"diff", "files", All.Relaxations}};
  for (const FilePair &Pair : All.Files) {
    StringRef Triple = Pair.Triples[!Pair.Triples[1].empty()];
    report::Cell &C = R.Cells.emplace_back();
    C.Suite = "diff";
    C.Functions = Pair.Result.Functions;
    C.Case =
        R.keep(Pair.Relative.empty() ? Path(Pair.Names[1]).filename().native()
                                     : Pair.Relative);
    C.Target = R.keep(Triple.empty() ? "default" : Triple);
    C.Golden = R.keep(Pair.Paths[0]);
    C.Input = R.keep(Pair.Paths[1]);
    C.Result =
        Pair.Result.Equal ? report::Status::Pass : report::Status::Changed;
    C.Passed = Pair.Result.Equal ? report::Level::IR : report::Level::None;
    for (const diff::Change &Change : Pair.Result.Changes) {
      C.Changes.push_back(R.Changes.size());
      R.Changes.push_back(Change);
    }
    for (const diff::Hunk &H : Pair.Result.Hunks) {
      C.Hunks.push_back(R.Hunks.size());
      R.Hunks.push_back(H);
    }
    if (!R.Targets.contains(C.Target))
      if (auto Known = expectedToOptional(core::findTarget(Triple)))
        R.Targets.emplace(C.Target, core::traitsOf(*Known));
  }

  // Only among several files can an edit be absent from some.
  std::vector<std::optional<std::string>> Baselines(R.Cells.size());
  triage::findCauses(R, [&](const report::Cell &C) -> StringRef {
    size_t Index = &C - R.Cells.data();
    const FilePair &Pair = All.Files[Index];
    if (!Baselines[Index] && !Pair.Relative.empty() && !Pair.Paths[0].empty())
      Baselines[Index] = baselineText(Pair, All.From);
    return Baselines[Index] ? StringRef(*Baselines[Index]) : "";
  });
  return R;
}

static void writeTotal(raw_ostream &Out, const DiffOutcome &All) {
  size_t Changes = 0, Files = 0;
  for (const FilePair &Pair : All.Files) {
    Changes += Pair.Result.Changes.size();
    Files += !Pair.Result.Equal;
  }
  if (Changes > 0) {
    Out << counted(Changes, "change");
    if (!All.Files.front().Relative.empty())
      Out << " in " << Files << " of " << counted(All.Files.size(), "file");
    Out << "\n";
  }
  for (const std::string &Rule : All.Relaxations)
    Out << "relaxed: " << printable(Rule) << "\n";
  for (const std::string &Note : All.Notes)
    Out << Note << "\n";
}

void writeDiffText(raw_ostream &Out, const DiffOutcome &All,
                   const diff::View &Style) {
  using namespace report::text;
  for (const FilePair &Pair : All.Files) {
    if (Pair.Result.Equal)
      continue;
    for (auto [Sign, Name] : zip_equal(std::array{"--- ", "+++ "}, Pair.Names))
      Out << paint({Style.Colour}, Paint::Bold,
                   Sign + printable(Name.empty() ? "/dev/null" : Name))
          << "\n";
    diff::writeHunks(Out, Pair.Result, Style);
  }
  writeTotal(Out, All);
}

/// What stands before the name of the symbol that \p C is in, or in its place.
static StringRef sigilOf(const diff::Change &C) {
  if (C.Entity == name(Entity::File))
    return C.Kind == name(diff::Verb::Added) ? "(added)" : "(removed)";
  if (C.Symbol.empty())
    return "(module)";
  return C.Entity == name(Entity::Type)     ? "%"
         : C.Entity == name(Entity::Comdat) ? "$"
                                            : "@";
}

void writeDiffStat(raw_ostream &Out, const DiffOutcome &All,
                   const report::Report &R, const diff::View &Style) {
  for (const FilePair &Pair : All.Files) {
    MapVector<std::pair<StringRef, StringRef>, size_t> Counts;
    for (const diff::Change &C : Pair.Result.Changes)
      ++Counts[{sigilOf(C), C.Symbol}];
    if (!Pair.Result.Equal && !Pair.Relative.empty())
      Out << printable(Pair.Relative) << "\n";
    for (auto [Place, Count] : Counts) {
      Out << formatv("{0,7}  ", Count) << Place.first
          << printable(Place.second);
      if (std::string Name = diff::demangled(Place.second);
          Style.Demangle && !Name.empty())
        Out << " (" << printable(Name) << ")";
      Out << "\n";
    }
  }
  if (!All.equal()) {
    Out << report::text::causeCount(R) << "\n";
    for (const report::Cause &C : R.Causes)
      Out << formatv("{0,7}  {1,-9}  ", C.Count, name(C.Danger))
          << (isProved(C.Proof) ? "proved: " : "") << printable(C.Summary)
          << "\n"
          << (C.Preset.empty() ? ""
                               : std::string(20, ' ') + "--preset " + C.Preset +
                                     " would remove it\n");
  }
  writeTotal(Out, All);
}

/// A cell has one target, and two modules may have two triples or none.
static std::vector<report::Cause> withTriples(const report::Report &R,
                                              const DiffOutcome &All) {
  std::vector<report::Cause> Causes = R.Causes;
  std::vector<std::set<std::string>> Triples(R.Causes.size());
  for (auto [C, Pair] : zip_equal(R.Cells, All.Files))
    for (uint32_t Cause : C.Causes)
      Triples[Cause].insert(Pair.Triples.begin(), Pair.Triples.end());
  for (auto [Cause, Own] : zip_equal(Causes, Triples)) {
    Own.erase("");
    Cause.Targets.assign(Own.begin(), Own.end());
  }
  return Causes;
}

void writeDiffJson(raw_ostream &Stream, const DiffOutcome &All,
                   const report::Report &R) {
  json::OStream Out(Stream, 2);
  auto Texts = [&](StringRef Key, ArrayRef<std::string> List) {
    Out.attributeArray(Key, [&] {
      for (const std::string &Text : List)
        Out.value(jsonText(Text));
    });
  };
  auto ForFiles = [&](StringRef Key, auto Write) {
    Out.attributeArray(Key, [&] { for_each(All.Files, Write); });
  };
  Out.object([&] {
    writeHeader(Out, "irgate-diff", 1, currentProvenance("."));
    Out.attribute("equal", All.equal());
    Texts("relaxations", All.Relaxations);
    Texts("symbols", All.Selection);
    Texts("notes", Arguments(All.Notes.begin(), All.Notes.end()));
    ForFiles("files", [&](const FilePair &Pair) {
      Out.object([&] {
        Out.attribute("path", jsonText(Pair.Relative));
        Out.attribute("before", jsonText(Pair.Paths[0]));
        Out.attribute("after", jsonText(Pair.Paths[1]));
        Out.attribute("equal", Pair.Result.Equal);
      });
    });
    Out.attributeArray("causes", [&] {
      for (const report::Cause &C : withTriples(R, All))
        writeCause(Out, C);
    });
    writeFunctions(Out, R);
    size_t FirstHunk = 0;
    ForFiles("changes", [&](const FilePair &Pair) {
      for (size_t Index : seq(Pair.Result.Changes.size()))
        Out.object([&] {
          diff::Change::recordFields(Pair.Result.Changes[Index],
                                     [&](StringRef Key, StringRef Field) {
                                       Out.attribute(Key, jsonText(Field));
                                     });
          Out.attribute("file", jsonText(Pair.Relative));
          Out.attribute("hunk", FirstHunk + Pair.Result.HunkOfChange[Index]);
        });
      FirstHunk += Pair.Result.Hunks.size();
    });
    ForFiles("hunks", [&](const FilePair &Pair) {
      for (const diff::Hunk &H : Pair.Result.Hunks)
        Out.object([&] {
          Out.attribute("title", jsonText(H.Title));
          Out.attribute("text", jsonText(H.Text));
        });
    });
  });
  Stream << "\n";
}

} // namespace irgate::cli
