// Machine code and its sizes as artefacts of the gate.
#include "irgate/harness/tests/reading/Compilers.h"

using namespace llvm;
using Json = nlohmann::json;
using testing::ElementsAre;

namespace irgate::test {
namespace {

struct CodeGate : Compilers {
  static constexpr const char *Both = "compare = ['ir', 'code']\n";
  const std::string Clang = "clang-22 --target=x86_64-linux-gnu -O2";

  void SetUp() override {
    REQUIRE_TOOLS("clang-22");
    write("cases/a.c", "int sum(const int *a, int n) { int s = 0; for (int i = "
                       "0; i < n; i++) s += a[i] * a[i]; return s; }\n"
                       "int one(void) { return 1; }\n");
  }

  uint64_t bytesByNm(const std::string &Compiler) const {
    mustRun(splitCommand(Compiler + " -c cases/a.c -o nm.o"));
    std::string Listed = mustRun({"llvm-nm-22", "-P", "-t", "d", "nm.o"});
    return std::stoull(
        StringRef(Listed).split("sum T ").second.split(' ').second.str());
  }
};

TEST_F(CodeGate, AChangeOfTheBackEndAloneFailsUntilItIsAccepted) {
  suiteOn(Clang, Both);
  bless();
  EXPECT_THAT(read("golden/s/a/default.default.code"),
              HasSubstr("function <sum>"));
  gate(0);
  suiteOn(Clang + " -mllvm -disable-lsr", Both);
  Json Report = gate(1);
  EXPECT_EQ(schemaErrors("report", "reports/out/report.json"), "");
  ASSERT_EQ(Report["functions"].size(), 1U);
  EXPECT_EQ(Report["functions"][0]["name"], "sum");
  EXPECT_THAT(Report["answers"].dump(), HasSubstr("only in machine code"));
  bless({"--risk", "behaviour"});
  gate(0);
}

TEST_F(CodeGate, AcceptingTheIRDoesNotAcceptItsCode) {
  suiteOn(Clang, Both);
  bless();
  edit("cases/a.c", "return 1", "return 2");
  Json Causes = gate(1)["causes"];
  ASSERT_EQ(Causes.size(), 2U);
  bless({"--cause", Causes[0]["id"]});
  EXPECT_EQ(gate(1)["causes"].size(), 1U);
  bless({"--cause", Causes[1]["id"]});
  gate(0);
}

TEST_F(CodeGate, AMissingOrDamagedGoldenFails) {
  suiteOn(Clang);
  bless();
  suiteOn(Clang, Both);
  EXPECT_THAT(notPassing(gate(1)), ElementsAre(testing::EndsWith("new")));
  bless();
  const char *Golden = "golden/s/a/default.default.code";
  std::string Text = read(Golden);
  write(Golden, "\xEF\xBB\xBF" + join(split(Text, '\n'), "\r\n"));
  gate(0);
  write(Golden, "nonsense\n");
  EXPECT_THAT(gate(1)["cells"][0]["message"].dump(), HasSubstr(".code:1: "));
  write(Golden, Text);
  suiteOn(Clang);
  EXPECT_EQ(gate(1)["unused_goldens"].size(), 1U);
  EXPECT_THAT(irgate({"prune"}), ExitsWith(0));
  gate(0);
}

TEST_F(CodeGate, SizesAreThoseOfEachCompilersOwnObject) {
  REQUIRE_TOOLS("clang-19", "llvm-nm-22");
  const std::string Old =
      "clang-19 --target=x86_64-linux-gnu -O2 -fno-vectorize";
  suiteOn(Clang + " -g", Both);
  Json Sum =
      gate(1, {"--against",
               Old + " -S -emit-llvm {input} -o {output}"})["functions"][0];
  EXPECT_EQ(Sum["bytes_before"], bytesByNm(Old));
  EXPECT_EQ(Sum["bytes_after"], bytesByNm(Clang));
  EXPECT_EQ(Sum["vector_before"], 0);
  EXPECT_GT(Sum["vector_after"], 0);
  EXPECT_EQ(Sum["source"], "cases/a.c:1");
  EXPECT_THAT(irgate({"cost"}), EndsSaying(0, "  sum"));
}

TEST_F(CodeGate, AFunctionThatIsInlinedAwayCountsWithItsCaller) {
  write("cases/a.c",
        "void g(int); static void help(int n) { g(n); g(n + 1); "
        "g(n * 7); g(n - 9); } int f(int n) { help(n); return 1; }");
  suiteOn(Clang, Both);
  Json Report = gate(1, {"--against", "clang-22 -fno-inline"});
  Json F = *find_if(Report["functions"],
                    [](auto &Each) { return Each["name"] == "f"; });
  EXPECT_GT(F["bytes_after"], F["bytes_before"]);
  EXPECT_EQ(F["includes"], Json::array({"help"}));
  EXPECT_LT(F["growth"], 0);
}

TEST_F(CodeGate, ARenamedFunctionKeepsItsCode) {
  suiteOn(Clang, Both);
  bless();
  edit("cases/a.c", "sum", "total");
  Json Report = gate(1);
  EXPECT_EQ(Report["causes"].size(), 1U) << Report["causes"];
  EXPECT_EQ(Report["functions"][0]["growth"], 0);
}

TEST_F(CodeGate, LimitsGateSizesWithoutGoldensOfCode) {
  for (std::string Limit : {"total", "function"}) {
    std::string Keys =
        "compare = ['size']\nsize = { " + Limit + "_growth_percent = 10 }";
    suiteOn(Clang + " -fno-vectorize", Keys);
    bless();
    suiteOn(Clang + " -fno-vectorize -fno-unroll-loops", Keys);
    EXPECT_NE(gate(0)["abi"]["verdict"], "unchanged");
    suiteOn(Clang, Keys);
    EXPECT_THAT(irgate({"run", "--fail-on", "abi"}),
                EndsSaying(1, "over the limit"));
    bless();
    gate(0);
  }
}

TEST_F(CodeGate, FilesAreCompiledByLLVMAndTheReportSaysSo) {
  emit(Clang, "int f(int x) { return x + 1; }", "ir/f.ll");
  configure(std::string("files = 'ir'\n") + Both);
  bless();
  EXPECT_THAT(gate(0)["notes"].dump(), HasSubstr("what LLVM 22 makes"));
}

TEST_F(CodeGate, TheObjectLevelSaysThatItComparedNothing) {
  suiteOn(Clang);
  bless();
  edit("cases/a.c", "return 1", "return 2");
  EXPECT_THAT(irgate({"run", "--level", "object"}),
              EndsSaying(1, "compiled and checked, not compared"));
}

TEST_F(CodeGate, SizesGoIntoTheHistory) {
  suiteOn(Clang + " -fno-vectorize", "compare = ['size']");
  bless();
  for (std::string Commit : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
    if (Commit == "e")
      suiteOn(Clang, "compare = ['size']");
    ASSERT_THAT(irgate({"run", "--out", "history/" + Commit},
                       {"IRGATE_COMMIT=" + Commit}),
                ExitsWith(0));
  }
  EXPECT_THAT(irgate({"report", "--history", "history"}),
              EndsSaying(0, "code/s/default"));
}

} // namespace
} // namespace irgate::test
