// What a terminal shows.
#include "irgate/harness/report/writers/Text.h"
#include "irgate/harness/tests/triage/Reports.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

static std::string summary(const report::Report &R, bool Colour = false) {
  std::string Text;
  raw_string_ostream Out(Text);
  writeText(Out, R, {Colour});
  return Text;
}

TEST(Text, APassingRunIsShort) {
  ReportBuilder B;
  B.add("c", Linux);
  EXPECT_EQ(summary(B.triaged()),
            "PASSED  1 cell: 1 pass\n  level ir: 1 cell on 1 target\n");
}

TEST(Text, AFailingCellShowsWhatDiffersAndItsCommand) {
  ReportBuilder B;
  B.add("it's", Linux, flagGained("nuw"));
  std::string Text = summary(B.triaged());
  EXPECT_THAT(Text, HasSubstr("s/it's/x86_64-unknown-linux-gnu"));
  EXPECT_THAT(Text, HasSubstr("-%x = add i32 %a, 1\n"));
  EXPECT_THAT(Text, HasSubstr("+%x = add nuw i32 %a, 1\n"));
  EXPECT_THAT(Text, HasSubstr("irgate run --suite s --case 'it'\\''s' "
                              "--target x86_64-unknown-linux-gnu\n"));
  EXPECT_THAT(Text, Not(HasSubstr("\x1b")));
  EXPECT_THAT(summary(B.triaged(), /*Colour=*/true), HasSubstr("\x1b[31m"));
}

TEST(Text, TheSummaryFitsOneScreen) {
  for (unsigned Cells : {1, 2, 5, 12, 13, 10000})
    for (unsigned Causes : {1, 7, 500}) {
      ReportBuilder B;
      for (unsigned I = 0; I < Cells; ++I)
        B.add("c" + utostr(I), Linux, flagGained("flag" + utostr(I % Causes)));
      B.addCrash("long",
                 std::string(1000, 'x') + join(Arguments(99, "y"), "\n"));
      std::string Text = summary(B.triaged());
      EXPECT_LE(count(Text, '\n'), 40) << Text;
      EXPECT_THAT(Text, HasSubstr("irgate run --suite s")) << Text;
      for (StringRef Line : split(Text, '\n'))
        EXPECT_LE(Line.size(), 160U);
    }
}

TEST(Text, ALongLineShowsWhereItDiffers) {
  diff::Change C = flagGained("nuw");
  C.BeforeText = std::string(3000, 'a') + " old";
  C.AfterText = std::string(3000, 'a') + " new";
  ReportBuilder B;
  B.add("c", Linux, C);
  EXPECT_THAT(summary(B.triaged()), HasSubstr("aaa new\n"));
}

TEST(Text, UsersTextStaysText) {
  std::string Name = "</script><b>\x1b[2J\r\n::error::\x9b\xe2\x80\xae{0}";
  diff::Change C = flagGained(Name, Name);
  ReportBuilder B;
  B.add(Name, Linux, C);
  B.addCrash(Name, Name);
  const report::Report &R = B.triaged();
  std::string Text = summary(R);
  raw_string_ostream Out(Text);
  writeCauses(Out, R, {}, /*Examples=*/true);
  writeDifference(Out, R);
  report::writeMessage(Out, Name);
  for (uint32_t Index : {0, 1})
    writeCauseText(Out, R, Index);
  EXPECT_THAT(Text, HasSubstr("</script><b>\\1B[2J\\0D\\0A::error::\\9B"));
  EXPECT_TRUE(all_of(Text, [](char C) { return isPrint(C) || C == '\n'; }))
      << Text;
  for (StringRef Line : split(Text, '\n'))
    EXPECT_FALSE(Line.ltrim().starts_with("::")) << Line.str();
}

TEST(Text, TheSummaryOfCausesFitsEightyLinesAndSaysHowToSeeTheRest) {
  for (unsigned Causes : {1, 13, 14, 70, 2000}) {
    ReportBuilder B;
    for (unsigned I = 0; I < Causes; ++I) {
      diff::Change C = flagGained("flag" + utostr(I));
      C.Cause.Risk = report::RiskNames[I % 4];
      C.Cause.Theme = I % 2 ? "theme " + utostr(I % 30) : "";
      B.add("c" + utostr(I), Linux, C);
    }
    std::string Text;
    raw_string_ostream Out(Text);
    writeCauseSummary(Out, B.triaged(), "irgate triage out");
    EXPECT_LT(count(Text, '\n'), 80) << Text;
    EXPECT_THAT(Text, HasSubstr(Causes <= 13 ? "+%x = add flag0"
                                             : "irgate triage out --all"))
        << Text;
  }
}
