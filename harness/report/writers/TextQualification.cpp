// What irgate qualify prints: the answers, what limits them, and the files that
// did not compile. The causes are for the page and for irgate triage.
#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/writers/TextProofs.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {
using namespace text;

static std::string extentLine(const Report &R) {
  StringSet<> Files, Targets;
  size_t Functions = 0;
  for (const Cell &C : R.Cells) {
    Files.insert(C.Case);
    Targets.insert(C.Target);
    Functions += C.Took ? C.Took->Functions : 0;
  }
  std::string Line = wording::quantity(
      Files.size(), is_contained(R.Run.Options, "--cargo") ? "crate" : "file");
  if (Targets.size() > 1)
    Line += " on " + wording::quantity(Targets.size(), "target");
  Line += ", " + wording::quantity(Functions, "function");
  if (R.Run.Shards > 1)
    Line += formatv(", in shard {0}/{1}", R.Run.Shard, R.Run.Shards);
  return Line;
}

static void addUncompiled(Lines &Into, const Report &R,
                          const TextOptions &Options) {
  constexpr size_t MostNamed = 3, LinesOfEach = 5;
  size_t Count = 0;
  for (const Cell &C : R.Cells) {
    if (!failsGate(C.Result) ||
        (C.Result == Status::Changed && C.Message.empty()) ||
        ++Count > MostNamed)
      continue;
    std::string Where = C.Target == "default" ? "" : " on " + C.Target.str();
    Into.insert(Into.end(),
                {"", paint(Options, Paint::Red,
                           wasCompared(C) ? "Trouble with" : "Not compared:") +
                         " " + safe(C.Case.str() + Where)});
    append_range(Into, cellLines(R, C, LinesOfEach, Options));
    Into.push_back(commandLine(R, C));
  }
  if (Count > MostNamed)
    Into.push_back(formatv("The page has {0} more.", Count - MostNamed));
  if (Count)
    Into.emplace_back();
}

void writeQualification(raw_ostream &Out, const Report &R,
                        const TextOptions &Options) {
  Lines Screen{extentLine(R)};
  append_range(Screen, answerLines(R, Options));
  for (const std::string &Note : R.Notes)
    Screen.push_back("Note: " + safe(Note, CommandWidth));
  if (Lines Alarms = alarmLines(R, 8, Options); !Alarms.empty()) {
    Screen.emplace_back();
    append_range(Screen, Alarms);
  }
  addUncompiled(Screen, R, Options);
  if (!R.Causes.empty())
    Screen.push_back("Causes: " + safe(quoteCommand({"irgate", "triage",
                                                     Options.ReportFolder}),
                                       CommandWidth));
  Screen.push_back("Page: " +
                   safe((Path(Options.ReportFolder) / "report.html").native(),
                        CommandWidth));
  print(Out, Screen);
}

} // namespace irgate::report
