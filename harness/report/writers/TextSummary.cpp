// Many causes on two screens: what happened at large, and then the most
// frequent causes of each risk, a line for each.
#include "irgate/harness/report/writers/TextLines.h"
#include "irgate/harness/report/writers/TextProofs.h"

#include <llvm/ADT/MapVector.h>

using namespace llvm;

namespace irgate::report {
using namespace text;

/// The command adds a line about unused goldens.
static constexpr size_t SummaryLines = 79;
/// Of those, for refuted and suspect functions.
static constexpr size_t AlarmLines = 30;

namespace {
struct Section {
  std::string Heading;
  /// How many lines it gets before any other gets more.
  size_t Share;
  /// A number of places, and what happens there.
  std::vector<std::pair<size_t, std::string>> Rows;
  size_t Shown = 0;
};
} // namespace

static Section themesOf(const Report &R) {
  MapVector<StringRef, std::vector<const Cause *>> ByTheme;
  for (const Cause &C : unprovedCauses(R))
    if (!C.Theme.empty())
      ByTheme[C.Theme].push_back(&C);
  Section Themes{"Larger events", 8};
  for (const auto &[Theme, Causes] : ByTheme) {
    size_t Places = 0;
    for (const Cause *C : Causes)
      Places += C->Places;
    Themes.Rows.emplace_back(
        Places,
        safe(formatv("{0}: {1}, such as {2}", Theme,
                     counted(Causes.size(), "cause"), Causes.front()->Id)
                 .str(),
             Width + 40));
  }
  stable_sort(Themes.Rows,
              [](const auto &A, const auto &B) { return A.first > B.first; });
  return Themes;
}

static std::vector<Section> sectionsOf(const Report &R,
                                       const TextOptions &Options) {
  std::vector<Section> All{themesOf(R),
                           {"Risk abi", 18},
                           {"Risk behaviour", 20},
                           {"Risk hint", 12},
                           {"Risk debug", 2},
                           {"Rewritten bodies, by their number of changes", 4}};
  for (const Cause &C : unprovedCauses(R)) {
    std::string Id = safe(C.Id, 48);
    All[C.Kind == BodyKind ? All.size() - 1 : 1 + size_t(C.Danger)]
        .Rows.emplace_back(C.Kind == BodyKind ? C.Count : C.Places,
                           safe(C.Summary, Width - 11 - Id.size()) + "  " +
                               paint(Options, Paint::Bold, Id));
  }
  stable_sort(All.back().Rows,
              [](const auto &A, const auto &B) { return A.first > B.first; });
  erase_if(All, [](const Section &S) { return S.Rows.empty(); });
  return All;
}

void writeCauseSummary(raw_ostream &Out, const Report &R, StringRef Command,
                       const TextOptions &Options) {
  Lines Alarms = answerLines(R, Options), Folded = provedCauses(R, Options);
  append_range(Alarms, alarmLines(R, AlarmLines, Options));
  if (!Alarms.empty())
    Alarms.emplace_back();
  if (!Folded.empty())
    Folded.emplace(Folded.begin());
  std::string Whole;
  raw_string_ostream Stream(Whole);
  if (unprovedCauses(R).size() < SummaryLines) {
    print(Stream, Alarms);
    writeCauses(Stream, R, Options, /*Examples=*/true, /*Proved=*/false);
    print(Stream, Folded);
  }
  if (!Whole.empty() && StringRef(Whole).count('\n') <= SummaryLines) {
    Out << Whole;
    return;
  }

  std::vector<Section> Sections = sectionsOf(R, Options);
  // Three lines stand above the sections and three below. Each has two of its
  // own.
  std::map<StringRef, size_t> Removable;
  for (const Cause &C : R.Causes)
    if (!C.Preset.empty() &&
        (Removable.size() < 4 || Removable.contains(C.Preset)))
      ++Removable[C.Preset];
  size_t Room = SummaryLines - 6 - 2 * Sections.size() - Alarms.size() -
                Folded.size() - Removable.size();
  for (bool WithinShare : {true, false})
    for (Section &S : Sections) {
      size_t More = std::min(
          {S.Rows.size() - S.Shown, Room, WithinShare ? S.Share : Room});
      S.Shown += More;
      Room -= More;
    }

  print(Out, Alarms);
  Out << causeCount(R) << '\n';
  // It may be a hint, far down, and still say best what happened.
  if (auto Most = max_element(
          R.Causes,
          [](const Cause &A, const Cause &B) { return A.Places < B.Places; });
      Most != R.Causes.end())
    Out << safe("The most frequent, in " + counted(Most->Places, "place") +
                ": " + Most->Summary)
        << '\n';
  Out << "Each line below has a number of places, a cause and its id.\n";
  for (auto [Preset, Count] : Removable)
    Out << "The preset " << safe(Preset, 40) << " would remove "
        << counted(Count, "cause") << ".\n";
  for (const Section &S : Sections) {
    Out << '\n' << paint(Options, Paint::Bold, S.Heading);
    if (S.Shown < S.Rows.size())
      Out << ": " << S.Shown << " of " << S.Rows.size();
    Out << '\n';
    for (const auto &[Places, Text] : ArrayRef(S.Rows).take_front(S.Shown))
      Out << formatv("{0,7}  {1}\n", Places, Text);
  }
  print(Out, Folded);
  std::string Safe = safe(Command, CommandWidth);
  Out << "\nTo see every cause with its example: " << Safe << " --all\n"
      << "To see one cause in detail: " << Safe << " --cause ID\n";
}

} // namespace irgate::report
