#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/Text.h"
#include "irgate/harness/report/writers/Writers.h"
#include "irgate/harness/tests/report/SampleReports.h"
#include "irgate/testing/Testing.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::report;
using namespace irgate::test;

namespace {

/// One cell, in which a function has changed and got \p Mark.
Report reportWithMark(StringRef Mark) {
  Report R = passingReport();
  R.Changes = {{.Kind = "added", .Entity = "instruction", .Symbol = "f"}};
  R.Cells[0].Result = Status::Changed;
  R.Cells[0].Changes = {0};
  R.Cells[0].Functions = {{.Name = "f", .Proof = Mark.str()}};
  return R;
}

Answer::Kind behaviourOf(const Report &R) { return answersOf(R).at(0).Tone; }

TEST(Answers, OnlyProofsOfEverythingAreGoodNews) {
  EXPECT_EQ(behaviourOf(reportWithMark("proved")), Answer::Good);
  EXPECT_EQ(behaviourOf(reportWithMark("refuted")), Answer::Bad);
  EXPECT_EQ(behaviourOf(reportWithMark("suspect")), Answer::Notice);
  EXPECT_EQ(behaviourOf(reportWithMark("unknown")), Answer::NotChecked);

  Report Crashed = reportWithMark("proved");
  Crashed.Cells.push_back({.Result = Status::Crash});
  EXPECT_EQ(behaviourOf(Crashed), Answer::NotChecked);
  EXPECT_EQ(answersOf(Crashed)[0].Text,
            "1 function changed: 1 proved; 1 cell not compared");
  EXPECT_EQ(everyAnswerOf(Crashed).back().Tone, Answer::NotChecked);

  Report Data = reportWithMark("proved");
  Data.Changes.push_back({.Entity = "variable", .Cause{.Risk = "behaviour"}});
  Data.Cells[0].Changes.push_back(1);
  EXPECT_EQ(behaviourOf(Data), Answer::NotChecked);
}

TEST(Answers, EveryFormatCarriesThem) {
  Report R = reportWithMark("refuted");
  std::string Terminal;
  raw_string_ostream Out(Terminal);
  writeText(Out, R, {});
  for (const std::string &Text :
       {Terminal, written(writeMarkdown, R), written(writeJUnit, R),
        written(writeReport, R)})
    EXPECT_THAT(Text, HasSubstr("1 function changed: 1 refuted"));
  Sandbox Box;
  Box.write("report.json", written(writeReport, R));
  EXPECT_EQ(Box.readJson("report.json")["answers"][0]["tone"], "bad");
}

} // namespace
