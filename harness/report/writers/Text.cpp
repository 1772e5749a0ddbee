// The summary of a run. The verdict comes first and takes what it needs; causes
// and failing cells share the rest of the screen.
#include "irgate/harness/report/writers/TextLines.h"
#include "irgate/harness/report/writers/TextProofs.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {
using namespace text;

static constexpr size_t ScreenLines = 40;
/// Up to this many failing cells are all named.
static constexpr size_t FewCells = 12;

static std::string verdictLine(const Report &R, const TextOptions &Options) {
  std::vector<std::string> Failing, Passing;
  for (auto [Index, Count] : enumerate(R.counts()))
    if (Count)
      (failsGate(Status(Index)) ? Failing : Passing)
          .push_back(formatv("{0} {1}", Count, StatusNames[Index]));
  append_range(Failing, Passing);
  std::string Line = R.passes() ? paint(Options, Paint::Green, "PASSED")
                                : paint(Options, Paint::Red, "FAILED");
  Line += "  " + counted(R.Cells.size(), "cell");
  if (R.Run.Shards > 1)
    Line += formatv(" of shard {0}/{1}", R.Run.Shard, R.Run.Shards);
  return Failing.empty() ? Line : Line + ": " + join(Failing, ", ");
}

static void addLevels(Lines &Into, const Report &R) {
  for (auto L = size_t(Level::IR); L <= size_t(R.Run.Asked); ++L) {
    size_t Cells = 0;
    StringSet<> Targets;
    for (const Cell &C : R.Cells)
      if (size_t(C.Passed) >= L &&
          (Level(L) > Level::IR || C.Changes.empty())) {
        ++Cells;
        Targets.insert(C.Target);
      }
    if (Cells)
      Into.push_back(formatv(
          "  level {0}: {1} on {2}{3}", LevelNames[L], counted(Cells, "cell"),
          counted(Targets.size(), "target"),
          Level(L) == Level::Object ? "; compiled and checked, not compared"
                                    : ""));
  }
}

/// Appends \p Items; if there are more than three, a count for the later ones.
static void addFew(Lines &Into, ArrayRef<std::string> Items, StringRef What) {
  size_t Shown = Items.size() > 3 ? 2 : Items.size();
  for (const std::string &Item : Items.take_front(Shown))
    Into.push_back(safe("  " + Item));
  if (Shown < Items.size())
    Into.push_back(formatv("  and {0} more {1}", Items.size() - Shown, What));
}

static void addRelaxations(Lines &Into, const Report &R) {
  Lines Suites;
  for (const SuiteInfo &Suite : R.Suites)
    if (!Suite.Relaxations.empty())
      Suites.push_back("relaxed in " + Suite.Name + ": " +
                       join(Suite.Relaxations, "; "));
  addFew(Into, Suites, "suites with relaxed rules");
}

static void addUnusedGoldens(Lines &Into, const Report &R) {
  if (R.UnusedGoldens.empty())
    return;
  Into.push_back(
      counted(R.UnusedGoldens.size(), "unused golden") +
      "; to remove: " + safe(wording::pruneCommand(R), CommandWidth));
  addFew(Into, R.UnusedGoldens, "in the report");
  if (any_of(R.UnusedGoldens, [](StringRef G) { return G.ends_with(".ll"); }))
    Into.emplace_back("  a file that irgate did not write is not removed; move "
                      "it out of the store");
}

static void addCauses(Lines &Into, const Report &R, size_t Room,
                      const TextOptions &Options) {
  if (R.Causes.empty())
    return;
  Into.insert(Into.end(), {"", causeCount(R)});
  ArrayRef<Cause> Listed = unprovedCauses(R);
  Lines Folded = provedCauses(R, Options);
  Room -= Folded.size();
  size_t Shown = Listed.size();
  if (2 + 2 * Shown > Room)
    Shown = Room > 5 ? (Room - 3) / 2 : 1;
  for (const Cause &C : Listed.take_front(Shown))
    append_range(Into, causeLines(C, Options));
  if (Shown < Listed.size())
    Into.push_back(formatv("  and {0} more", Listed.size() - Shown));
  append_range(Into, Folded);
}

/// The cells to name: all if they are few, or else the examples of the riskiest
/// causes.
static std::vector<const Cell *> chooseCells(const Report &R,
                                             ArrayRef<const Cell *> Failing) {
  if (Failing.size() <= FewCells || R.Causes.empty())
    return Failing.take_front(FewCells).vec();
  std::vector<const Cell *> Chosen;
  for (const Cause &C : ArrayRef(R.Causes).take_front(2))
    if (!is_contained(Chosen, &R.Cells[C.ExampleCell]))
      Chosen.push_back(&R.Cells[C.ExampleCell]);
  return Chosen;
}

/// Names each of \p Cells, and explains as many as \p Room lines allow. Cells
/// that differ in the same way are explained once.
static void addCells(Lines &Into, const Report &R, ArrayRef<const Cell *> Cells,
                     size_t Room, const TextOptions &Options) {
  std::vector<const Cell *> Distinct;
  for (const Cell *C : Cells)
    if (none_of(Distinct, [&](const Cell *Earlier) {
          return Earlier->Hunks == C->Hunks && Earlier->Message == C->Message;
        }))
      Distinct.push_back(C);
  size_t Spare = Room - std::min(Room, Cells.size());
  size_t Share = std::clamp<size_t>(Spare / Distinct.size(), 4, 16);
  // Commands for the repeated cells come out of what the others do not need.
  bool AllCommands = Distinct.size() * (Share - 1) + Cells.size() <= Spare;
  for (const Cell *C : Cells) {
    std::string Stage;
    if (C->Result > Status::New && !C->Stage.empty())
      Stage = " in " + safe(C->Stage, 12);
    Into.push_back(formatv(
        "  {0}  {1}", paint(Options, Paint::Red, name(C->Result).str() + Stage),
        safe(C->id(), Width - 28)));
    Lines Detail;
    bool Explained = is_contained(Distinct, C) && Spare >= Share;
    if (Explained)
      Detail = cellLines(R, *C, Share - 1, Options);
    if (Explained || AllCommands)
      Detail.push_back(commandLine(R, *C));
    Spare -= Detail.size();
    append_range(Into, Detail);
  }
}

void writeText(raw_ostream &Out, const Report &R, const TextOptions &Options) {
  Lines Screen{verdictLine(R, Options)};
  addLevels(Screen, R);
  addRelaxations(Screen, R);
  for (const std::string &Note : R.Notes)
    Screen.push_back("  " + safe(Note, CommandWidth));
  addUnusedGoldens(Screen, R);
  if (Lines Answers = answerLines(R, Options); !Answers.empty()) {
    Screen.emplace_back();
    append_range(Screen, Answers);
  }

  std::vector<const Cell *> Failing;
  for (const Cell &C : R.Cells)
    if (failsGate(C.Result))
      Failing.push_back(&C);
  if (Failing.empty())
    return print(Out, Screen);

  std::vector<const Cell *> Named = chooseCells(R, Failing);
  if (Lines Alarms = alarmLines(R, Named.size() > 4 ? 2 : 8, Options);
      !Alarms.empty()) {
    Screen.emplace_back();
    append_range(Screen, Alarms);
  }
  // Two lines head the cells, and two end the screen.
  auto Room = [&] {
    return ScreenLines - 4 - std::min(Screen.size(), ScreenLines - 5);
  };
  addCauses(Screen, R,
            Room() -
                std::min(Room() - 1, std::max<size_t>(Named.size() + 4, 10)),
            Options);
  size_t CellRoom = Room();
  Screen.insert(Screen.end(),
                {"", counted(Failing.size(), "failing cell") +
                         (Named.size() < Failing.size() ? ", such as" : "")});
  addCells(Screen, R, Named, CellRoom, Options);
  auto Line = [](const Arguments &Command) {
    return safe(quoteCommand(Command), CommandWidth);
  };
  std::string Next =
      "To see more: " +
      Line(Options.ReportFolder.empty()
               ? wording::commandFor(R, "triage")
               : Arguments{"irgate", "triage", Options.ReportFolder}) +
      " [--cause ID].";
  if (any_of(R.Causes, [&](const Cause &C) {
        return !wording::acceptCommand(R, C).empty();
      }))
    Next +=
        " To accept: " + Line(wording::commandFor(R, "bless")) + " --cause ID.";
  Screen.insert(Screen.end(), {"", Next});
  print(Out, Screen);
}

} // namespace irgate::report
