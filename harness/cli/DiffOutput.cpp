#include "irgate/harness/cli/DiffFiles.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/report/Abi.h"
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

/// What the causes are found from. An example counts for whether it is there.
static diff::Change causeOf(diff::Change C) {
  if (!C.Cause.Example.empty())
    C.Cause.Example = "...";
  return {.Kind = std::move(C.Kind),
          .Entity = std::move(C.Entity),
          .Symbol = std::move(C.Symbol),
          .Property = std::move(C.Property),
          .Cause = std::move(C.Cause)};
}

void DiffReporter::add(FilePair &Pair) {
  StringRef Triple = Pair.Triples[!Pair.Triples[1].empty()];
  report::Cell &C = R.Cells.emplace_back();
  C.Suite = "diff";
  R.Abi = R.Abi.value_or(diff::AbiCoverage()) += Pair.Result.Abi;
  C.Functions = std::move(Pair.Result.Functions);
  C.Cost = Pair.Cost;
  C.Case =
      R.keep(Pair.Relative.empty() ? Path(Pair.Names[1]).filename().native()
                                   : Pair.Relative);
  C.Target = R.keep(Triple.empty() ? "default" : Triple);
  C.Golden = R.keep(Pair.Paths[0]);
  C.Input = R.keep(Pair.Paths[1]);
  C.Result = Pair.Result.Equal ? report::Status::Pass : report::Status::Changed;
  C.Passed = Pair.Result.Equal ? report::Level::IR : report::Level::None;
  for (diff::Change &Change : std::exchange(Pair.Result.Changes, {}))
    if (Kept != All) {
      if (Kept == Causes || C.Changes.empty() ||
          Change.Cause.Risk == name(report::Risk::Abi))
        C.Changes.push_back(Distinct.add(causeOf(std::move(Change))));
    } else {
      C.Changes.push_back(R.Changes.size());
      R.Changes.push_back(std::move(Change));
    }
  for (diff::Hunk &H : std::exchange(Pair.Result.Hunks, {}))
    if (Kept == All) {
      C.Hunks.push_back(R.Hunks.size());
      R.Hunks.push_back(std::move(H));
    }
  if (!R.Targets.contains(C.Target))
    if (auto Known = expectedToOptional(core::findTarget(Triple)))
      R.Targets.emplace(C.Target, core::traitsOf(*Known));
}

report::Report DiffReporter::finish(const DiffOutcome &All) && {
  R.Suites = {{"diff", "files", All.Relaxations}};
  // Only among several files can an edit be absent from some.
  std::string Baseline;
  triage::findCauses(R, [&](const report::Cell &C) -> StringRef {
    const FilePair &Pair = All.Files[&C - R.Cells.data()];
    if (Kept == Breaks || Pair.Cost || Pair.Relative.empty() ||
        Pair.Paths[0].empty())
      return "";
    Baseline = baselineText(Pair, All.From);
    return Baseline;
  });
  return std::move(R);
}

void writeDiffTotal(raw_ostream &Out, const DiffOutcome &All) {
  if (All.Changes > 0) {
    Out << counted(All.Changes, "change");
    if (!All.Files.front().Relative.empty())
      Out << " in "
          << count_if(All.Files, [](auto &Pair) { return !Pair.Result.Equal; })
          << " of " << counted(All.Files.size(), "file");
    Out << "\n";
  }
  for (const std::string &Rule : All.Relaxations)
    Out << "relaxed: " << printable(Rule) << "\n";
  for (const std::string &Note : All.Notes)
    Out << Note << "\n";
}

void writeFileHunks(raw_ostream &Out, const FilePair &Pair,
                    const diff::View &Style) {
  using namespace report::text;
  if (Pair.Result.Equal)
    return;
  for (auto [Sign, Name] : zip_equal(std::array{"--- ", "+++ "}, Pair.Names))
    Out << paint({Style.Colour}, Paint::Bold,
                 Sign + printable(Name.empty() ? "/dev/null" : Name))
        << "\n";
  diff::writeHunks(Out, Pair.Result, Style);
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

void writeFileStat(raw_ostream &Out, const FilePair &Pair,
                   const diff::View &Style) {
  MapVector<std::pair<StringRef, StringRef>, size_t> Counts;
  for (const diff::Change &C : Pair.Result.Changes)
    ++Counts[{sigilOf(C), C.Symbol}];
  if (!Pair.Result.Equal && !Pair.Relative.empty())
    Out << printable(Pair.Relative) << "\n";
  for (auto [Place, Count] : Counts) {
    Out << formatv("{0,7}  ", Count) << Place.first << printable(Place.second);
    if (std::string Name = diff::demangled(Place.second);
        Style.Demangle && !Name.empty())
      Out << " (" << printable(Name) << ")";
    Out << "\n";
  }
}

void writeDiffCauses(raw_ostream &Out, const report::Report &R) {
  Out << report::text::causeCount(R) << "\n";
  for (const report::Cause &C : R.Causes)
    Out << formatv("{0,7}  {1,-9}  ", C.Count, name(C.Danger))
        << (isProved(C.Proof) ? "proved: " : "") << printable(C.Summary) << "\n"
        << (C.Preset.empty() ? ""
                             : std::string(20, ' ') + "--preset " + C.Preset +
                                   " would remove it\n");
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
    Out.attributeArray(Key, [&] {
      for (auto [Pair, C] : zip_equal(All.Files, R.Cells))
        Write(Pair, C);
    });
  };
  Out.object([&] {
    writeHeader(Out, "irgate-diff", 1, currentProvenance("."));
    Out.attribute("equal", All.equal());
    Texts("relaxations", All.Relaxations);
    Texts("symbols", All.Selection);
    Texts("notes", Arguments(All.Notes.begin(), All.Notes.end()));
    ForFiles("files", [&](const FilePair &Pair, const report::Cell &) {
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
    writeAnswers(Out, R);
    writeAbi(Out, R);
    writeFunctions(Out, R);
    ForFiles("changes", [&](const FilePair &Pair, const report::Cell &C) {
      for (size_t Index : seq(C.Changes.size()))
        Out.object([&] {
          diff::Change::recordFields(R.Changes[C.Changes[Index]],
                                     [&](StringRef Key, StringRef Field) {
                                       Out.attribute(Key, jsonText(Field));
                                     });
          Out.attribute("file", jsonText(Pair.Relative));
          Out.attribute("hunk", C.Hunks[Pair.Result.HunkOfChange[Index]]);
        });
    });
    Out.attributeArray("hunks", [&] {
      for (const diff::Hunk &H : R.Hunks)
        Out.object([&] {
          Out.attribute("title", jsonText(H.Title));
          Out.attribute("text", jsonText(H.Text));
        });
    });
  });
  Stream << "\n";
}

} // namespace irgate::cli
