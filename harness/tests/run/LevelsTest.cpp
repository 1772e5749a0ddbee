// Every stage has its own result, and the store records the level reached.
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;

namespace {
struct Levels : testing::Test, Project {
  static constexpr const char *Host =
      "target triple = \"x86_64-unknown-linux-gnu\"\n";

  void writeIR(const std::string &Text) {
    configure("files = 'ir'");
    write("ir/a.ll", Text);
  }

  nlohmann::json onlyCell(int Status, const char *Level) {
    return gate(Status, {"--level", Level})["cells"][0];
  }
};
} // namespace

TEST_F(Levels, ACellThatDiffersIsStillCompiled) {
  writeIR(Host + std::string("module asm \"nop\""));
  EXPECT_EQ(onlyCell(1, "object")["level"], "object") << "it is new";
  bless();
  edit("ir/a.ll", "nop", "ret");
  nlohmann::json Cell = onlyCell(1, "object");
  EXPECT_EQ(Cell["status"], "changed");
  EXPECT_EQ(Cell["level"], "object");

  edit("ir/a.ll", "ret", "nonsense");
  Cell = onlyCell(1, "object");
  EXPECT_EQ(Cell["status"], "invalid");
  EXPECT_EQ(Cell["stage"], "object");
  EXPECT_EQ(Cell["changes"].size(), 1U);
}

TEST_F(Levels, AnExpectedCrashOfTheBackEndHidesNoChange) {
  writeIR("target triple = \"bpfel\"\n@g = thread_local global i32 1\n"
          "define ptr @f() { ret ptr @g }");
  bless();
  ASSERT_EQ(onlyCell(1, "object")["status"], "crash");
  configure("files = 'ir'\n[[expected_failure]]\nlevel = 'object'\n"
            "reason = 'no thread-local storage'");
  EXPECT_EQ(onlyCell(0, "object")["status"], "expected-failure");
  edit("ir/a.ll", "i32 1", "i32 2");
  EXPECT_EQ(onlyCell(1, "object")["changes"].size(), 1U);
  bless({"--level", "object"});
  onlyCell(0, "object");
}

TEST_F(Levels, ACellMustReachTheLevelAtWhichItWasBlessed) {
  REQUIRE_TOOLS("clang", "ld.lld");
  write("cases/one.json", R"({"modules": [{"name": "lone"}]})");
  std::string Suite = "cases = 'cases/one.json'\nstyles = 'elf'\ntargets = "
                      "'x86_64-unknown-linux-gnu'\n";
  configure(Suite);
  bless();
  EXPECT_THAT(read("golden/s/one/index.txt"), HasSubstr("irgate-index 1"));
  bless({"--level", "execute"});

  // Blessing a change at a lower level keeps the record.
  edit("cases/one.json", "lone", "only");
  EXPECT_EQ(onlyCell(1, "execute")["level"], "execute");
  bless();
  EXPECT_THAT(read("golden/s/one/index.txt"), HasSubstr(".ll@execute"));

  configure(Suite + "[[toolchain]]\nrun = 'no-such-runner {program}'");
  EXPECT_THAT(irgate({"run", "--level", "execute"}, {"CI="}), ExitsWith(0));

  configure(Suite + "[[toolchain]]\nlink = []\nreason = 'no linker'");
  onlyCell(0, "object");
  nlohmann::json Cell = onlyCell(1, "execute");
  EXPECT_EQ(Cell["status"], "changed");
  EXPECT_EQ(Cell["message"], "it was blessed at the level execute, and now "
                             "stops at object: no linker");
  bless({"--level", "execute"});
  onlyCell(0, "execute");
}
