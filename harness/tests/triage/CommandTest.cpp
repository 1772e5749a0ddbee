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

TEST_F(TwoFolders, APresetIsSuggestedOnlyForWhatItRemoves) {
  write("a/u.ll", "@n.llvm.1 = global i8 0\n@m = global i8 1");
  write("b/u.ll", "@n.llvm.2 = global i8 0\n@m = global i8 2");
  irgate({"diff", "a", "b", "--out", "out"});
  nlohmann::json Causes = readJson("out/report.json")["causes"];
  EXPECT_EQ(Causes[0]["preset"], "unique-suffixes");
  EXPECT_EQ(Causes[1]["preset"], "");
  EXPECT_THAT(irgate({"triage", "out"}).Out,
              HasSubstr("the preset `unique-suffixes` would remove it"));
}

TEST_F(TwoFolders, CargosFilesArePairedWithoutTheirHashes) {
  write("c/app-0123456789abcdef.ll", "");
  write("d/app-fedcba9876543210.ll", "");
  EXPECT_THAT(irgate({"diff", "c", "d"}), ExitsWith(1));
  EXPECT_THAT(irgate({"diff", "c", "d", "--preset", "rustc-hashes"}),
              ExitsWith(0));
}

TEST_F(TwoFolders, SourcesBesideTheCompileDirectoryLoseTheirPaths) {
  REQUIRE_TOOLS("clang-22");
  for (std::string Side : {"a", "b"})
    mustRun(
        {"clang-22", "-g", "-funique-internal-linkage-names", "-S",
         "-emit-llvm", "-fdebug-compilation-dir=" + path("work").native(),
         write(Side + "/u.c",
               "static int n(void) { return 1; } int f(void) { return n(); }"),
         "-o", Side + "/u.ll"});
  EXPECT_THAT(irgate({"diff", "a", "b", "--preset", "unique-suffixes"}),
              ExitsWith(1));
  EXPECT_THAT(
      irgate({"diff", "a", "b", "--preset", "unique-suffixes,build-paths"}),
      ExitsWith(0));
}

TEST_F(TwoFolders, OneMoreLambdaIsOneFunctionAndOneCall) {
  for (auto [File, First] : {std::pair("a/u.ll", 1), std::pair("b/u.ll", 0)}) {
    std::string Calls, Lambdas;
    for (int Value : llvm::seq(First, 5)) {
      Calls += llvm::formatv("call i8 @l.{0}()\n", Value - First);
      Lambdas += llvm::formatv("define i8 @l.{0}() {{ ret i8 {1} }\n",
                               Value - First, Value);
    }
    write(File, "define void @go() {\n" + Calls + "ret void }\n" + Lambdas);
  }
  EXPECT_THAT(irgate({"diff", "a", "b", "--rewrite-symbol", "[0-9]+$="}).Out,
              HasSubstr("\n2 changes"));
}

// The hash in this file takes in the name that version 0.1.0 gave the edit.
TEST_F(TwoFolders, AnEditThatTheFirstVersionAcceptedStaysAccepted) {
  configure("files = 'a/{case}.ll'");
  write("a/u.ll", "define i1 @f(i8 %a) { %c = icmp ult i8 %a, 1 ret i1 %c } @g "
                  "= global i8 0");
  bless();
  edit("golden/s/u/default.default.ll", "; Dialect: LLVM 22\n", "");
  write("golden/accepted.json",
        R"({"format": "irgate-accepted", "version": 1, "accepted": [{
    "cause": "icmp-has-another-predicate-d7649df3", "reason": "",
    "summary": "`icmp` has another predicate: ult becomes slt",
    "pending": {"s/u/default": ["838b07ec34a5153f"]}}]})");
  edit("a/u.ll", "i8 0", "i8 1");
  edit("a/u.ll", "ult", "slt");
  EXPECT_EQ(gate(1)["causes"].size(), 1U);
  edit("a/u.ll", "slt", "sgt");
  EXPECT_EQ(gate(1)["causes"].size(), 2U);
}
