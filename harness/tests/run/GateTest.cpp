// The gate on the core's own cells.
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

namespace {
struct Gate : testing::Test, Project {
  static constexpr const char *Shared =
      "golden/s/two/section.x86_64-unknown-linux-gnu.ll";

  Gate() {
    write("cases/two.json", R"({"modules": [
      {"name": "app.base", "functions": [{"name": "setUp", "role": "shared_ctor"}]},
      {"name": "app.main", "imports": ["app.base"]}]})");
    write("cases/one.json", R"({"modules": [{"name": "lone"}]})");
    configure("cases = 'cases/*.json'\nstyles = 'section'\n"
              "targets = ['x86_64-unknown-linux-gnu', "
              "'riscv64-unknown-linux-gnu', 'i686-unknown-linux-gnu']");
  }
};
} // namespace

TEST_F(Gate, CellsAreNewUntilBlessedAndRunWritesNoGolden) {
  EXPECT_EQ(gate(1)["summary"]["new"], 6);
  EXPECT_FALSE(exists(path("golden")));
  bless();
  nlohmann::json Report = gate(0);
  EXPECT_EQ(Report["summary"]["cells"], 6);
  EXPECT_EQ(Report["summary"]["pass"], 6);
  EXPECT_EQ(Report["cells"][0]["input"], "cases/one.json");
  EXPECT_EQ(Report["cells"][0]["level"], "ir");
  EXPECT_EQ(schemaErrors("report", "reports/out/report.json"), "");
}

TEST_F(Gate, CellsShareGoldensThatOptAccepts) {
  REQUIRE_TOOLS("opt");
  bless({"--case", "two"});
  EXPECT_THAT(
      goldens(),
      ElementsAre(testing::Key("s/two/index.txt"),
                  testing::Key("s/two/section.i686-unknown-linux-gnu.ll"),
                  testing::Key("s/two/section.x86_64-unknown-linux-gnu.ll")));
  mustRun({"opt", "-passes=verify", "-disable-output", Shared});
}

TEST_F(Gate, AnEditedGoldenFailsItsCellsAndShowsHowToReproduce) {
  bless();
  edit(Shared, "section \"__minfo\"", "section \"__other\"");
  EXPECT_THAT(notPassing(gate(1)),
              ElementsAre("two riscv64-unknown-linux-gnu section: changed",
                          "two x86_64-unknown-linux-gnu section: changed"));
  std::string Said = irgate({"run"}).Out;
  EXPECT_THAT(Said, HasSubstr("__other"));
  llvm::StringRef Command = llvm::StringRef(Said)
                                .substr(Said.find("irgate run --"))
                                .split('\n')
                                .first;
  Arguments Again = splitCommand(Command);
  EXPECT_EQ(gate(1, {Again.begin() + 2, Again.end()})["summary"]["cells"], 1);
}

TEST_F(Gate, NoiseInAGoldenPassesAndIsNotRewritten) {
  bless();
  for (const auto &[File, Text] : goldens())
    write("golden/" + File,
          "\xEF\xBB\xBF" + llvm::join(llvm::split(Text, '\n'), "\r\n"));
  write(Shared, read(Shared) + "; a reviewer's note\r\n");
  Tree Before = goldens();
  gate(0);
  bless();
  EXPECT_EQ(goldens(), Before);
}

TEST_F(Gate, TheIndexPinsEachCellsHeader) {
  bless();
  edit("golden/s/two/index.txt", "\triscv64-unknown-linux-gnu\te-m:e-",
       "\triscv64-unknown-linux-gnu\tE-m:e-");
  edit("golden/s/one/index.txt", "\triscv64-unknown-linux-gnu\t",
       "\triscv64-unknown-linux-musl\t");
  EXPECT_THAT(notPassing(gate(1)),
              ElementsAre("one riscv64-unknown-linux-gnu section: changed",
                          "two riscv64-unknown-linux-gnu section: changed"));
}

TEST_F(Gate, AnEditToAGoldensOwnHeaderFails) {
  bless();
  edit(Shared, "datalayout = \"e-", "datalayout = \"E-");
  EXPECT_THAT(notPassing(gate(1)), Not(IsEmpty()));
  bless();
  gate(0);
}

TEST_F(Gate, ADamagedGoldenFailsWithItsName) {
  bless();
  std::string Good = read(Shared);
  for (const std::string &Bad :
       {Good.substr(0, Good.size() / 2), std::string(), Good + "<<<<<<< HEAD\n",
        "<<<<<<< HEAD\n" + Good, std::string("\0\1\2", 3)}) {
    write(Shared, Bad);
    ProcessResult Result = irgate({"run"});
    EXPECT_THAT(Result, ExitsWith(1));
    EXPECT_THAT(Result.Out, HasSubstr(Shared));
  }
  remove(path(Shared));
  EXPECT_THAT(irgate({"run"}).Out,
              HasSubstr(std::string(Shared) + ": the golden is missing"));
  bless();
  EXPECT_EQ(read(Shared), Good);
}

TEST_F(Gate, ADamagedIndexStopsTheRunWithItsName) {
  bless();
  edit("golden/s/two/index.txt", "\n", "\n=======\n");
  Tree Before = goldens();
  for (const char *Command : {"run", "bless"}) {
    ProcessResult Result = irgate({Command});
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr("golden/s/two/index.txt:2: "));
  }
  EXPECT_EQ(goldens(), Before);
}

TEST_F(Gate, UnsupportedMustBeWhatTheGoldenSays) {
  configure("cases = 'cases/one.json'\nstyles = ['elf', 'darwin']\ntargets = "
            "'x86_64-unknown-linux-gnu'");
  EXPECT_EQ(gate(1)["summary"]["new"], 2);
  bless();
  nlohmann::json Report = gate(0);
  EXPECT_THAT(notPassing(Report),
              ElementsAre("one x86_64-unknown-linux-gnu darwin: unsupported"));
  EXPECT_NE(Report["cells"][0]["message"], "");
  edit("golden/s/one/index.txt",
       "darwin=unsupported\telf=", "elf=unsupported\tdarwin=");
  EXPECT_EQ(gate(1)["summary"]["changed"], 2);
}

TEST_F(Gate, AnUnusedGoldenFailsOnlyAnUnfilteredRun) {
  bless();
  for (const char *Stray :
       {"golden/s/two/stray.ll", "golden/gone/case/x.ll", "golden/top.ll"}) {
    write(Stray, "");
    EXPECT_THAT(gate(1)["unused_goldens"], ElementsAre(Stray));
    gate(0, {"--case", "two"});
    bless({"--prune"});
  }
  remove(path("cases/one.json"));
  EXPECT_THAT(gate(1)["unused_goldens"], ElementsAre("golden/s/one"));
  gate(0, {"--suite", "s"});
  gate(1, {"--suite", "s", "--check-unused"});
  gate(0, {"--case", "two", "--check-unused"});
}

TEST_F(Gate, ResultsDoNotDependOnJobs) {
  configure("cases = 'cases/*.json'");
  bless();
  edit("cases/two.json", "shared_ctor", "ctor");
  nlohmann::json One = gate(1, {"-j1"}), Many = gate(1, {"-j7"});
  EXPECT_GT(One["summary"]["changed"], 500);
  for (nlohmann::json *Report : {&One, &Many}) {
    Report->erase("time");
    (*Report)["run"].erase("timing");
  }
  EXPECT_EQ(nlohmann::json::diff(One, Many).dump(), "[]");
}

TEST_F(Gate, FailedRerunsTheLastFailures) {
  bless();
  edit("cases/one.json", "lone", "only");
  gate(1);
  edit("cases/one.json", "only", "lone");
  EXPECT_EQ(gate(0, {"--failed"})["summary"]["cells"], 3);
}

TEST_F(Gate, ATripleOutsideTheCatalogRunsWhenNamed) {
  configure("cases = 'cases/one.json'");
  Arguments Named{"--target", "x86_64-scei-freebsd13", "--style", "ELF"};
  bless(Named);
  EXPECT_EQ(gate(0, Named)["summary"]["pass"], 1);
}

TEST_F(Gate, BadInputIsStatusTwoAndWritesNothing) {
  auto Refuses = [&](Arguments Options, const std::string &Says) {
    Tree Before = readTree(path());
    Options.insert(Options.begin(), "");
    for (const char *Command : {"run", "bless"}) {
      Options[0] = Command;
      ProcessResult Result = irgate(Options);
      EXPECT_THAT(Result, ExitsWith(2));
      EXPECT_THAT(Result.Err, HasSubstr(Says));
    }
    EXPECT_EQ(readTree(path()), Before);
  };
  Refuses({"--case", "tow"}, "did you mean 'two'?");
  Refuses({"--suite", "t"}, "matches no suite");
  Refuses({"--target", "x86_64-unknwon-linux-gnu"},
          "did you mean 'x86_64-unknown-linux-gnu'?");
  Refuses({"--style", "elf"}, "matches no style");
  Refuses({"--level", "objct"}, "did you mean 'object'?");
  Refuses({"--shard", "0/2"}, "I/N");
  Refuses({"--config", "other.toml"}, "other.toml");
  edit("cases/two.json", "[\"app.base\"]", "[\"app.bsae\"]");
  Refuses({}, "cases/two.json:3:");
  Refuses({"--shard", "1/9"}, "did you mean 'app.base'?");
}

TEST_F(Gate, PathsStartAtTheConfigurationsFolder) {
  Project Elsewhere;
  Elsewhere.bless({"--config", path("irgate.toml")});
  EXPECT_THAT(Elsewhere.irgate(
                  {"run", "--config", path("irgate.toml"), "--out", "here"}),
              ExitsWith(0));
  EXPECT_THAT(readTree(Elsewhere.path()),
              ElementsAre(testing::Key("here/report.json")));
  gate(0);
}

TEST_F(Gate, VariantsOfTheCoreArePipelines) {
  configure("cases = 'cases/two.json'\nstyles = 'elf'\ntargets = "
            "'x86_64-unknown-linux-gnu'\n"
            "variants = {plain = '', O2 = 'default<O2>'}");
  bless();
  EXPECT_THAT(read("golden/s/two/elf+O2.x86_64-unknown-linux-gnu.ll"),
              HasSubstr("memory(none)"));
  EXPECT_THAT(read("golden/s/two/elf+plain.x86_64-unknown-linux-gnu.ll"),
              Not(HasSubstr("memory(none)")));
}

TEST_F(Gate, OptimisedVariantsRunAndAreMeasuredOptimised) {
  REQUIRE_TOOLS("clang", "ld.lld");
  write("cases/two.json", R"json({"modules": [{"name": "m", "functions": [
    {"name": "one", "public": false, "result": "i32", "body": [{"return": 1}]},
    {"name": "two", "result": "i32", "body": [{"return": "one() + 1"}]}]}]})json");
  configure("cases = 'cases/two.json'\nstyles = 'elf'\ntargets = "
            "'x86_64-unknown-linux-gnu'\nvariants = {O2 = 'O2', plain = ''}");
  bless();
  EXPECT_EQ(gate(0, {"--level", "execute"})["cells"][0]["level"], "execute");
  ASSERT_THAT(irgate({"bench", "--suite=s", "--counter=none", "--repetitions=1",
                      "--min-time=0.0001"},
                     {"CI="}),
              ExitsWith(0));
  nlohmann::json Both = readJson("reports/out/bench.json")["benchmarks"];
  EXPECT_NE(Both[0]["output_bytes"], Both[1]["output_bytes"]);
}

TEST_F(Gate, ARunnerIsFoundFromTheConfigurationsFolderOrMissed) {
  REQUIRE_TOOLS("clang", "ld.lld");
  configure(
      "cases = 'cases/one.json'\nstyles = 'elf'\ntargets = "
      "'x86_64-unknown-linux-gnu'\n[[toolchain]]\nrun = './runner {program}'");
  Project Elsewhere;
  auto InCI = [&](const char *Command) {
    return Elsewhere.irgate(
        {Command, "--level=execute", "--config", path("irgate.toml")},
        {"CI=1"});
  };
  EXPECT_THAT(InCI("bless").Err, HasSubstr("./runner is not installed"));
  EXPECT_FALSE(exists(path("golden")));
  bless();
  EXPECT_THAT(InCI("run"), ExitsWith(2));
  EXPECT_FALSE(exists(path("reports")));

  script("runner", "cat irgate.toml >&2; exit 1");
  EXPECT_THAT(InCI("run").Out, HasSubstr("[[suite]]"));
  EXPECT_THAT(irgate({"report", "--annotations", "-"}).Out,
              HasSubstr("file=" + path("cases/one.json").native()));
  edit("irgate.toml", "run =", "targets = 'x86_64-unknwon-linux-gnu'\nrun =");
  EXPECT_THAT(InCI("run").Err, HasSubstr("irgate.toml:7:"));
}

TEST_F(Gate, AgainstAnotherIrgateNeedsNoGoldens) {
  if (LLVM_ADDRESS_SANITIZER_BUILD)
    write("irgate.toml", read("irgate.toml") + "\nmemory_mib = 0\n");
  EXPECT_EQ(gate(0, {"--against", buildPath("irgate"), "--case",
                     "two"})["summary"]["pass"],
            3);
}

TEST(Generated, NeedNoProjectAndRepeatWithTheirSeed) {
  Project Empty;
  nlohmann::json Report = Empty.gate(0, {"--generate", "5", "--seed", "9"});
  EXPECT_EQ(Report["summary"]["cells"], 5 * 10 * 4);
  EXPECT_GT(Report["summary"]["pass"], 100);
  EXPECT_EQ(Empty.gate(0, {"--generate", "5", "--seed", "9"})["cells"],
            Report["cells"]);
}

TEST(Generated, AFailureIsSavedAsACase) {
  Project P;
  P.write("irgate.toml", "[[expected_failure]]\nlevel = 'ir'\nreason = 'so "
                         "that passing is a failure'");
  nlohmann::json Cell =
      P.gate(1, {"--generate", "1", "--target", "i686-unknown-linux-gnu",
                 "--style", "elf"})["cells"][0];
  EXPECT_THAT(
      P.irgate({"emit", Cell["input"], "--target", "i686-unknown-linux-gnu"}),
      ExitsWith(0));
}
