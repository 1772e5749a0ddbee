// The gate on other compilers: commands and files.
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;

namespace {
/// Each case is a script, which plays the compiler.
struct Command : testing::Test, Project {
  static constexpr const char *Good = "echo '@g = global i32 1' >\"$1\"";

  void use(const std::string &MoreKeys = "") {
    configure(
        "cases = 'cases/*.sh'\ncommand = ['sh', '{input}', '{output}']\n" +
        MoreKeys);
  }

  Command() {
    write("cases/good.sh", Good);
    use();
    bless();
  }

  nlohmann::json failure(const std::string &Script) {
    write("cases/bad.sh", Script);
    nlohmann::json Cells = gate(1, {"-j1"})["cells"];
    EXPECT_EQ(Cells[1]["status"], "pass");
    return Cells[0];
  }
};

MATCHER_P3(Fails, Status, Stage, Says, "") {
  return arg["status"] == Status && arg["stage"] == Stage &&
         arg["message"].template get<std::string>().find(Says) !=
             std::string::npos;
}
} // namespace

TEST_F(Command, ItsMessagesAreInTheReport) {
  EXPECT_THAT(failure("echo 'x.c:1: no such type' >&2; exit 1"),
              Fails("crash", "produce", "x.c:1: no such type"));
  EXPECT_THAT(failure("kill -SEGV $$"), Fails("crash", "produce", "signal 11"));
}

TEST_F(Command, NoOutputIsNoEmptyModule) {
  EXPECT_THAT(failure("true"), Fails("crash", "produce", "wrote nothing"));
}

TEST_F(Command, BadIRIsInvalid) {
  EXPECT_THAT(failure("echo nonsense >\"$1\""),
              Fails("invalid", "produce", "output:1:1"));
  EXPECT_THAT(
      failure("echo 'define i8 @f() { %a = add i8 %a, 1 ret i8 0 }' >\"$1\""),
      Fails("invalid", "verify", "own value"));
}

TEST_F(Command, AHangCostsOneCell) {
  use("timeout = 2");
  EXPECT_THAT(failure("sleep 1000"), Fails("timeout", "produce", "time limit"));
}

TEST_F(Command, AFloodCostsOneCell) {
  EXPECT_THAT(failure("exec yes >&2"),
              Fails("crash", "produce", "output limit"));
  EXPECT_THAT(failure("exec yes >\"$1\""),
              Fails("crash", "produce", "output limit"));
}

TEST_F(Command, EatingMemoryCostsOneCell) {
  use("memory_mib = 200");
  EXPECT_THAT(failure("exec tail /dev/zero"),
              Fails("crash", "produce", "memory"));
}

TEST_F(Command, BlessRefusesAFailingCellAndAcceptsTheRest) {
  write("cases/bad.sh", "exit 1");
  write("cases/new.sh", Good);
  ProcessResult Result = irgate({"bless"});
  EXPECT_THAT(Result, ExitsWith(1));
  EXPECT_THAT(Result.Out, HasSubstr("s/bad/default"));
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("bad default: crash"));
}

TEST_F(Command, AnExpectedFailureHoldsOnlyAsListedAndBlessed) {
  use("[[expected_failure]]\ncase = 'good'\nlevel = 'ir'\nmessage = "
      "'known'\nreason = 'a fault in LLVM'");
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("good default: changed"))
      << "it passes";
  write("cases/good.sh", "echo known >&2; exit 1");
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("good default: changed"))
      << "the golden has IR";
  bless();
  EXPECT_THAT(gate(0)["cells"][0],
              Fails("expected-failure", "produce", "a fault in LLVM"));
  write("cases/good.sh", "echo other >&2; exit 1");
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("good default: crash"));
}

TEST_F(Command, AnExpectedFailureLeavesOutItsExceptions) {
  write("cases/bad.sh", "exit 1");
  use("[[expected_failure]]\nexcept.case = 'good'\nlevel = 'ir'\nreason = 'r'");
  bless();
  EXPECT_THAT(notPassing(gate(0)),
              ElementsAre("bad default: expected-failure"));
}

TEST_F(Command, AnExpectedFailureOfAHigherLevelHidesNoChange) {
  write(
      "cases/good.sh",
      R"(echo 'target triple = "x86_64-unknown-linux-gnu" module asm "bad"' >"$1")");
  bless();
  EXPECT_EQ(gate(1, {"--level", "object"})["cells"][0]["stage"], "object");
  use("[[expected_failure]]\nlevel = 'object'\nreason = 'r'");
  EXPECT_EQ(gate(0)["cells"][0]["status"], "pass");
  nlohmann::json Cell = gate(0, {"--level", "object"})["cells"][0];
  EXPECT_EQ(Cell["status"], "expected-failure");
  EXPECT_EQ(Cell["level"], "ir");
  edit("cases/good.sh", "bad", "worse");
  EXPECT_EQ(gate(1, {"--level", "object"})["cells"][0]["status"], "changed");
}

TEST_F(Command, RelaxationsAreOffUnlessAskedForAndThenReported) {
  write("cases/good.sh", "echo 'declare void @f() \"tune\"=\"a\"' >\"$1\"");
  bless();
  edit("cases/good.sh", "\"a\"", "\"b\"");
  gate(1);
  use("relax.ignore_attributes = ['tune']");
  EXPECT_THAT(gate(0)["suites"][0]["relaxations"].dump(), HasSubstr("tune"));
}

TEST_F(Command, AgainstComparesTwoCompilersWithoutGoldens) {
  remove_all(path("golden"));
  script("old compiler", "echo '@g = global i32 2' >\"$2\"");
  gate(0, {"--against", "sh"});
  nlohmann::json Report = gate(1, {"--against", "./old compiler"});
  EXPECT_THAT(notPassing(Report), ElementsAre("good default: changed"));
  EXPECT_EQ(Report["changes"][0]["before"], "2");
  EXPECT_THAT(gate(1, {"--against", "false {input}"})["cells"][0].dump(),
              HasSubstr("to compare with"));
  EXPECT_THAT(irgate({"run", "--against", "no-such-compiler"}), ExitsWith(2));
  EXPECT_FALSE(exists(path("golden")));
}

TEST_F(Command, FailuresAreRerunAsTheyFailed) {
  gate(1, {"--against", "false {input}"});
  EXPECT_THAT(irgate({"run", "--failed"}).Err,
              HasSubstr("failed in 'irgate run --against"));
  gate(1, {"--failed", "--against", "false {input}"});

  write("cases/good.sh", R"(echo 'target triple = "x86_64-unknown-linux-gnu"
    define void @f() { call void asm "bogus", ""() ret void }' >"$1")");
  bless();
  gate(1, {"--level", "object"});
  gate(1, {"--failed"});
  gate(0, {"--failed", "--level", "ir"});
}

TEST_F(Command, TheStoreHoldsNoInput) {
  std::string Suite = read("irgate.toml");
  create_directory_symlink("cases", path("link"));
  for (const std::string Store : {"cases", ".", "link/"}) {
    write("irgate.toml", "golden = '" + Store + "'\n" + Suite);
    ProcessResult Result = irgate({"bless", "--prune"});
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr("is inside the store"));
  }
}

TEST(Files, AnEmptyFileIsNoEmptyModule) {
  Project P;
  P.configure("files = 'ir'");
  P.write("ir/a.ll", "");
  EXPECT_THAT(P.gate(1)["cells"][0],
              Fails("invalid", "produce", "ir/a.ll: the file is empty"));
}

TEST(Files, TextAndBitcodeAreOneCellAndANewTripleIsAChange) {
  REQUIRE_TOOLS("llvm-as");
  Project P;
  P.configure("files = 'ir'");
  P.write("ir/a.ll",
          "target triple = \"mips-unknown-linux-gnu\"\n@g = global i32 1\n");
  P.bless();
  P.mustRun({"llvm-as", "ir/a.ll"});
  rename(P.path("ir/a.ll"), P.path("a.ll"));
  P.gate(0);
  P.edit("a.ll", "mips", "mipsel");
  P.mustRun({"llvm-as", "a.ll", "-o", "ir/a.bc"});
  EXPECT_THAT(notPassing(P.gate(1)),
              ElementsAre("a mipsel-unknown-linux-gnu: changed"));
}

TEST(Files, ANewLayoutHidesNoOtherChange) {
  Project P;
  P.configure("files = 'ir'");
  P.write("ir/a.ll", "target datalayout = \"e\"\n@g = global i32 1\n");
  P.bless();
  P.write("ir/a.ll", "target datalayout = \"E\"\n@g = global i32 2\n");
  EXPECT_EQ(P.gate(1)["changes"].size(), 2U);
}
