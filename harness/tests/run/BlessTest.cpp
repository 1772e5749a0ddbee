#include "irgate/testing/Project.h"

#include <unistd.h>

using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;

namespace {
/// Files ir/CASE.TARGET.ll, each with one function and one variable.
struct Bless : testing::Test, Project {
  Bless() {
    configure("files = 'ir/{case}.{target}.ll'");
    writeAll(1);
    bless();
  }

  void writeIR(const std::string &Cell, int Value, const std::string &Flag = "",
               const std::string &More = "") {
    write("ir/" + Cell + ".ll",
          llvm::formatv("@g = global i32 {0}\n"
                        "define i8 @f(i8 %a) {{\n  %b = add {1} i8 %a, 1\n"
                        "  %c = mul {2} i8 %b, 3\n  ret i8 %c\n}\n",
                        Value, Flag, More)
              .str());
  }

  void writeAll(int Value) {
    for (const char *Cell : {"a.mips", "a.wasm32", "b.mips", "b.wasm32"})
      writeIR(Cell, Value);
  }

  std::string causeWith(const char *Word) {
    nlohmann::json Report = gate(1);
    for (const auto &Cause : Report["causes"])
      if (Cause["summary"].get<std::string>().find(Word) != std::string::npos)
        return Cause["id"];
    throw std::runtime_error(std::string("no cause has ") + Word + ": " +
                             Report["causes"].dump());
  }
};
} // namespace

TEST_F(Bless, RewritesOnlyWhatChanged) {
  auto Written = [&](const char *File) { return last_write_time(path(File)); };
  auto Untouched = Written("golden/s/b/default.mips.ll"),
       Index = Written("golden/s/a/index.txt");
  writeIR("a.mips", 2);
  writeIR("a.wasm32", 2);
  EXPECT_THAT(irgate({"bless"}).Out, HasSubstr("1 file written"));
  EXPECT_EQ(Written("golden/s/b/default.mips.ll"), Untouched);
  EXPECT_EQ(Written("golden/s/a/index.txt"), Index);
}

TEST_F(Bless, TheStoreDoesNotDependOnItsHistory) {
  writeIR("a.mips", 2);
  bless();
  writeAll(2);
  bless({"--target", "wasm32"});
  bless();
  Tree Stepwise = goldens();
  remove_all(path("golden"));
  bless();
  EXPECT_EQ(goldens(), Stepwise);
}

TEST_F(Bless, AFilterLeavesCellsThatShareTheFile) {
  writeAll(2);
  bless({"--case", "a", "--target", "mips"});
  EXPECT_THAT(
      notPassing(gate(1)),
      ElementsAre("a wasm32: changed", "b mips: changed", "b wasm32: changed"));
  writeAll(1);
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("a mips: changed"));
}

TEST_F(Bless, PruningKeepsToItsFilter) {
  for (const char *Cell : {"a.mips", "b.mips", "b.wasm32"})
    remove(path(std::string("ir/") + Cell + ".ll"));
  bless();
  EXPECT_EQ(gate(1)["unused_goldens"].size(), 2U);
  bless({"--prune", "--case", "b", "--target", "wasm32"});
  EXPECT_THAT(read("golden/s/a/index.txt"), HasSubstr("\nmips\t"));
  EXPECT_THAT(read("golden/s/b/index.txt"),
              testing::AllOf(HasSubstr("\nmips\t"), Not(HasSubstr("wasm32"))));
  bless({"--prune"});
  gate(0);
  EXPECT_FALSE(exists(path("golden/s/b")));
}

TEST_F(Bless, ACauseClearsItsCellsAndLeavesTheRestFailing) {
  writeIR("a.mips", 1, "nuw");
  writeIR("b.mips", 2, "nuw");
  bless({"--cause", causeWith("nuw"), "--reason", "a new inference"});
  EXPECT_THAT(read("golden/accepted.json"), HasSubstr("a new inference"));
  nlohmann::json Report = gate(1);
  EXPECT_THAT(notPassing(Report), ElementsAre("b mips: changed"));
  ASSERT_EQ(Report["causes"].size(), 1U);
  EXPECT_THAT(Report["changes"].dump(), Not(HasSubstr("nuw")));
  bless({"--cause", Report["causes"][0]["id"]});
  gate(0);
  EXPECT_EQ(readJson("golden/accepted.json")["accepted"][0]["pending"].size(),
            0U);
}

TEST_F(Bless, AnAcceptanceCoversNoLaterChangeOfItsKind) {
  writeIR("b.mips", 2, "nuw");
  std::string Id = causeWith("nuw");
  bless({"--cause", Id});
  writeIR("b.mips", 2, "nuw", "nuw");
  writeIR("a.mips", 1, "nuw");
  EXPECT_EQ(causeWith("nuw"), Id);
  bless({"--cause", causeWith("initial")});
  EXPECT_THAT(notPassing(gate(1)),
              ElementsAre("a mips: changed", "b mips: changed"));
}

TEST_F(Bless, AnAcceptanceCoversNothingThatCameAfterTheLastRun) {
  writeIR("b.mips", 1, "nuw");
  writeIR("b.wasm32", 1, "nuw");
  std::string Id = causeWith("nuw");
  writeIR("b.mips", 1, "nuw", "nuw");
  writeIR("a.mips", 1, "nuw");
  ProcessResult Result = irgate({"bless", "--cause", Id});
  EXPECT_THAT(Result, ExitsWith(1));
  EXPECT_THAT(Result.Out, HasSubstr("Not accepted: 1 change"));
  nlohmann::json Report = gate(1);
  EXPECT_THAT(notPassing(Report),
              ElementsAre("a mips: changed", "b mips: changed"));
  EXPECT_EQ(Report["causes"][0]["count"], 2);
  bless({"--cause", Id});
  gate(0);
}

TEST_F(Bless, AnAcceptanceCoversNoCellThatTheLastRunLacked) {
  writeIR("a.mips", 1, "nuw");
  writeIR("c.mips", 1);
  nlohmann::json Causes = gate(1, {"--target", "mips"})["causes"];
  ASSERT_EQ(Causes.size(), 2U);
  writeIR("b.wasm32", 1, "nuw");
  writeIR("d.mips", 1);
  for (const auto &Cause : Causes)
    bless({"--cause", Cause["id"]});
  EXPECT_THAT(notPassing(gate(1)),
              ElementsAre("b wasm32: changed", "d mips: new"));
}

TEST_F(Bless, AnUnknownCauseChangesNothing) {
  writeAll(2);
  Tree Before = goldens();
  EXPECT_THAT(irgate({"bless", "--cause", "no-such-cause"}), ExitsWith(2));
  EXPECT_EQ(goldens(), Before);
}

TEST_F(Bless, AFullDiskLosesNothing) {
  Tree Before = readTree(path("golden"));
  writeAll(2);
  write("ir/c.mips.ll",
        "@big = global [9000 x i8] c\"" + std::string(9000, 'x') + "\"");
  ProcessResult Result =
      must(runProcess({buildPath("irgate"), "bless"},
                      {.Directory = path(), .OutputBytes = 4096}));
  EXPECT_THAT(Result, ExitsWith(2));
  EXPECT_THAT(Result.Err, HasSubstr("cannot write"));
  EXPECT_EQ(goldens(), Before);
  EXPECT_FALSE(exists(path(".golden.draft")));
}

TEST_F(Bless, SeveralAtOnceLoseNoneOfEachOthersWork) {
  for (int Value = 2; Value < 6; ++Value) {
    writeAll(Value);
    mustRun(
        {"sh", "-c",
         R"(for c in a b; do for t in mips wasm32; do "$0" bless --case $c --target $t & done; done; wait)",
         buildPath("irgate")});
    gate(0);
  }
}

TEST(Interrupt, LeavesNoProcessAndNoScratchFolder) {
  for (const char *Signal : {"INT", "TERM"}) {
    Project P;
    P.configure("cases = 'compiler'\ncommand = ['sh', '{input}']");
    // The command's parent is a worker, and that one's is irgate.
    P.write("compiler",
            llvm::formatv("sleep 1000 &\necho $! $$ $PPID >pids\n"
                          "kill -{0} $(cut -d' ' -f4 /proc/$PPID/stat)\nwait\n",
                          Signal)
                .str());
    create_directory(P.path("tmp"));
    ProcessResult Result =
        P.irgate({"run"}, {"TMPDIR=" + P.path("tmp").string()});
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr("interrupted"));
    EXPECT_TRUE(is_empty(P.path("tmp")));
    for (const std::string &Pid : splitCommand(P.read("pids"))) {
      auto Alive = [&] {
        auto Stat =
            llvm::MemoryBuffer::getFileAsStream("/proc/" + Pid + "/stat");
        return Stat && !(*Stat)->getBuffer().contains(") Z ");
      };
      // A killed process takes a moment to go.
      for (int Try = 0; Try < 500 && Alive(); ++Try)
        usleep(10'000);
      EXPECT_FALSE(Alive()) << Pid;
    }
  }
}
