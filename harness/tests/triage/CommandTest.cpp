// From two folders to the summary and the page, and the exit status by risk.
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;

namespace {
struct TwoFolders : testing::Test, Project {
  TwoFolders() {
    write("a/u.ll", "declare void @f(i8) cold");
    write("b/u.ll", "declare void @f(i8 noundef)");
  }
};
} // namespace

TEST_F(TwoFolders, ReachTheSummaryAndThePage) {
  EXPECT_THAT(irgate({"diff", "a", "b", "-q", "--out", "out",
                      "--ignore-attribute", "cold"}),
              ExitsWith(1));
  EXPECT_EQ(schemaErrors("report", "out/report.json"), "");
  ProcessResult Summary = irgate({"triage", "out"});
  EXPECT_THAT(Summary, ExitsWith(1));
  EXPECT_THAT(Summary.Out, HasSubstr("+declare void @f(i8 noundef)"));
  EXPECT_THAT(irgate({"triage", "out", "--json"}).Out,
              HasSubstr("irgate diff --ignore-attribute=cold a/u.ll b/u.ll"));
  EXPECT_THAT(irgate({"report", "out"}), ExitsWith(1));
  EXPECT_TRUE(exists(path("out/report.html")));

  write("b/u.ll", "declare");
  EXPECT_THAT(irgate({"diff", "a", "b", "--out", "out"}), ExitsWith(2));
  EXPECT_THAT(irgate({"triage", "out"}), ExitsWith(2));
}

TEST_F(TwoFolders, FailOnlyFromTheChosenRiskOn) {
  EXPECT_THAT(irgate({"diff", "a", "b", "-q"}), ExitsWith(1));
  EXPECT_THAT(irgate({"diff", "a", "b", "-q", "--fail-on", "hint"}),
              ExitsWith(1));
  EXPECT_THAT(irgate({"diff", "a", "b", "-q", "--fail-on", "Behaviour"}),
              ExitsWith(0));

  configure("files = 'a/{case}.ll'");
  gate(1, {"--fail-on", "abi"});
  bless();
  write("a/u.ll", read("b/u.ll"));
  gate(1, {"--fail-on", "debug"});
  gate(0, {"--fail-on", "abi"});
  write("a/u.ll", "declare");
  gate(1, {"--fail-on", "abi"});
}
