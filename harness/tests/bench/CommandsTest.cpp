// irgate bench and irgate compare, as a user runs them.
#include "irgate/harness/bench/Counters.h"
#include "irgate/harness/bench/PassTimes.h"
#include "irgate/testing/Testing.h"

#include <set>

using namespace irgate;
using namespace irgate::test;
using nlohmann::json;

namespace {

constexpr const char *Small = "emit/elf/x86_64-unknown-linux-gnu/1-module",
                     *Large = "emit/elf/x86_64-unknown-linux-gnu/100-modules";

class Speed : public testing::Test {
protected:
  /// The benchmarks of \p Out/bench.json, timed as briefly as can be.
  json bench(const std::string &Out, Arguments Options,
             const Arguments &Environment = {}) {
    Options.insert(Options.begin(), {"bench", "--out", Out, "--repetitions=1",
                                     "--min-time=0.0001"});
    ProcessResult Run = Box.irgate(Options, Environment);
    if (!Run.ok())
      throw std::runtime_error(Run.Err);
    return Box.readJson(Out + "/bench.json")["benchmarks"];
  }

  /// A compiler that runs \p Work in a shell and then writes its input.
  void writeCompiler(const std::string &Name, const std::string &Work) {
    std::filesystem::permissions(
        Box.write(Name, "#!/bin/sh\n" + Work + "\ncat \"$1\"\n"),
        std::filesystem::perms::owner_all);
  }
  static std::string loop(unsigned Turns) {
    return "i=0; while [ $i -lt " + std::to_string(Turns) +
           " ]; do i=$((i + 1)); done";
  }

  void writeCommandSuite(const std::string &More = "") {
    Box.write("cases/a.ll", "@a = global i32 1\n");
    Box.write("irgate.toml", "[[suite]]\nname = 'own'\ncases = ['cases/*.ll']\n"
                             "command = ['./cc', '{input}']\n" +
                                 More);
  }

  Sandbox Box;
};

TEST_F(Speed, MeasuresEveryStageAndStyle) {
  REQUIRE_TOOLS("jsonschema");
  std::set<std::string> Stages, Styles;
  for (json B : bench("out", {"--counter=none", "--filter=*/app"})) {
    SCOPED_TRACE(B.dump());
    Stages.insert(B["stage"]);
    if (B["stage"] == "emit")
      Styles.insert(llvm::StringRef(B["name"].get<std::string>())
                        .split('/')
                        .second.split('/')
                        .first.str());
    EXPECT_GT(B["time"], 1000);
    EXPECT_GT(B["allocations"], 0);
    EXPECT_GT(B["peak_bytes"], 0);
    EXPECT_EQ(B["output_bytes"] > 1000,
              B["stage"] == "print" || B["stage"] == "object");
    EXPECT_EQ(B["instructions"], nullptr);
  }
  EXPECT_THAT(Stages, testing::UnorderedElementsAre(
                          "describe", "emit", "verify", "print", "optimise",
                          "object", "diff"));
  EXPECT_THAT(Styles, testing::ElementsAre("darwin", "elf", "list", "section"));
  EXPECT_EQ(Box.schemaErrors("bench", "out/bench.json"), "");
}

TEST_F(Speed, ValgrindCountsRepeatWhateverElseIsMeasured) {
  REQUIRE_TOOLS("valgrind");
  SKIP_IF_SANITIZED("valgrind");
  json Both = bench("100%", {"--counter=valgrind", "--filter", Small,
                             "--filter", Large}),
       Alone = bench("alone", {"--counter=valgrind", "--filter", Large, "-j1"});
  double OfSmall = Both[0]["instructions"], OfLarge = Both[1]["instructions"];
  EXPECT_GT(OfLarge, 10 * OfSmall);
  EXPECT_LT(OfLarge, 100 * OfSmall);
  EXPECT_NEAR(Alone[0]["instructions"], OfLarge, OfLarge / 500);
  EXPECT_EQ(Alone[0]["allocations"], Both[1]["allocations"]);
  EXPECT_THAT(Box.irgate({"compare", "100%", "alone"}).Out,
              HasSubstr("Speed unchanged"));
}

TEST_F(Speed, CatchesTwoPercentMoreWorkInACompiler) {
  REQUIRE_TOOLS("valgrind", "jsonschema");
  writeCommandSuite();
  writeCompiler("cc", loop(2000));
  json Base = bench("base", {"--counter=valgrind"});
  ASSERT_EQ(Base.size(), 1U);
  EXPECT_EQ(Base[0]["name"], "produce/own/a/default");
  EXPECT_EQ(Base[0]["output_bytes"], 18);
  bench("same", {"--counter=valgrind"});
  writeCompiler("cc", loop(2040));
  bench("head", {"--counter=valgrind"});

  EXPECT_THAT(Box.irgate({"compare", "base", "same"}), ExitsWith(0));
  ProcessResult Better = Box.irgate({"compare", "head", "base"});
  EXPECT_THAT(Better, ExitsWith(0));
  EXPECT_THAT(Better.Out, HasSubstr("Speed improved"));
  ProcessResult Worse =
      Box.irgate({"compare", "base/bench.json", "head/bench.json", "--json",
                  "--markdown", "summary.md"});
  EXPECT_THAT(Worse, ExitsWith(1));
  EXPECT_NEAR(json::parse(Worse.Out)["benchmarks"][0]["metrics"][0]["percent"],
              2, 0.3);
  Box.write("compare.json", Worse.Out);
  EXPECT_EQ(Box.schemaErrors("compare", "compare.json"), "");
  EXPECT_THAT(
      Box.read("summary.md"),
      HasSubstr("| regressed | `produce/own/a/default` | instructions |"));

  writeCommandSuite("[bench.thresholds]\ninstructions = 3\n");
  EXPECT_THAT(Box.irgate({"compare", "base", "head"}), ExitsWith(0));
}

TEST_F(Speed, ACommandsPeakIsItsOwn) {
  writeCommandSuite();
  writeCompiler("cc", "");
  json Small = bench("small", {"--counter=none"})[0];
  EXPECT_GT(Small["peak_bytes"], 0);
  EXPECT_LT(Small["peak_bytes"], 4 << 20);
  EXPECT_EQ(Small["cpu_times"], json::array({Small["cpu_time"]}));
  writeCompiler("cc", "dd if=/dev/zero of=/dev/null bs=30M count=1");
  EXPECT_NEAR(bench("large", {"--counter=none"})[0]["peak_bytes"], 32 << 20,
              3 << 20);
}

TEST_F(Speed, NamesTheCompilerAndTimesItsPasses) {
  REQUIRE_TOOLS("clang-19", "opt", "jsonschema");
  Box.write("a.c",
            "int f(int *a, int n) { while (n--) a[n] *= n; return *a; }");
  Box.mustRun({"clang-19", "-O1", "-S", "-emit-llvm", "a.c"});
  Box.write("irgate.toml", R"(
    [[suite]]
    name = 'clang'
    cases = ['a.c']
    command = ['clang-19', '-O2', '-S', '-emit-llvm', '{input}', '-o', '{output}']
    [[suite]]
    name = 'opt'
    cases = ['a.ll']
    command = ['opt-22', '-O2', '-S', '{input}'])");
  json All = bench("out", {"--counter=none"});
  EXPECT_THAT(All[0]["compiler"], HasSubstr("clang version 19."));
  EXPECT_EQ(All[1]["compiler"], "opt-22 with LLVM 22");
  for (json B : All)
    for (const char *Part : {"InstCombinePass", "(outside the passes)"})
      EXPECT_GT(B["passes"][Part], 0) << B;
  EXPECT_EQ(Box.schemaErrors("bench", "out/bench.json"), "");
}

TEST(PassTimes, ReadsOnlyTheTablesOfPasses) {
  ProcessResult Run{.Err = R"(
                      ... Pass execution timing report ...
   ---User Time---   --User+System--   ---Wall Time---  ---Instr---  --- Name ---
   0.2500 ( 50.0%)   0.2500 ( 50.0%)   0.9000 ( 50.0%)   1234  Loop (Big) Pass
   0.2500 ( 50.0%)   0.2500 ( 50.0%)   0.9000 ( 50.0%)   1234  Loop (Big) Pass #2
   0.5000 (100.0%)   0.5000 (100.0%)   1.8000 (100.0%)   2468  Total
                          Clang front-end time report
   1.0000 (100.0%)   1.0000 (100.0%)   3.0000 (100.0%)   9999  Front end
)",
                    .CpuSeconds = 2};
  EXPECT_EQ(bench::readPassTimes(Run),
            (bench::PassTimes{{"Loop (Big) Pass", 0.5e9},
                              {"(outside the passes)", 1.5e9}}));
}

TEST_F(Speed, SaysWhatToDoWhenValgrindCannotReadDebugInfo) {
  REQUIRE_TOOLS("valgrind", "clang");
  writeCommandSuite();
  Box.write("cc.c", "int puts(const char *);\n"
                    "int main(void) { puts(\"@a = global i32 1\"); }\n");
  Box.write("more.c", "int more(int x) { return x; }\n");
  Box.mustRun({"clang", "-gdwarf-5", "cc.c", "more.c", "-o", "cc"});
  ProcessResult Run =
      Box.irgate({"bench", "--counter=valgrind", "--min-time=0.001"});
  if (Run.ok())
    GTEST_SKIP() << "this valgrind reads DWARF 5";
  EXPECT_THAT(Run.Err, HasSubstr("-gdwarf-4"));
}

// Few machines of CI have the counter, so the kernel is asked for its count of
// CPU time instead. That goes through the same calls.
TEST_F(Speed, ReadsTheKernelsCounter) {
  REQUIRE_TOOLS("clang");
  Box.write("clock.c", R"(
    #include <dlfcn.h>
    #include <linux/perf_event.h>
    #include <sys/syscall.h>
    long syscall(long Number, void *A, long B, long C, long D, long E, long F) {
      struct perf_event_attr *Event = A;
      if (Number == SYS_perf_event_open && Event->type == PERF_TYPE_HARDWARE &&
          Event->config == PERF_COUNT_HW_INSTRUCTIONS) {
        Event->type = PERF_TYPE_SOFTWARE;
        Event->config = PERF_COUNT_SW_TASK_CLOCK;
      }
      __typeof(syscall) *Real = dlsym(RTLD_NEXT, "syscall");
      return Real(Number, A, B, C, D, E, F);
    })");
  Box.mustRun({"clang", "-D_GNU_SOURCE", "-shared", "-fPIC", "clock.c", "-o",
               "clock.so"});
  if (std::string Why = errorOf(checkCounter(bench::Counter::Hardware));
      llvm::is_contained({EACCES, EPERM, ENOSYS}, errno) && !Why.empty())
    GTEST_SKIP() << "this machine allows no counter at all: " << Why;
  Arguments Preload{"LD_PRELOAD=./clock.so"};

  json Own = bench("own", {"--filter", Small, "--filter", Large}, Preload);
  EXPECT_EQ(Box.readJson("own/bench.json")["counter"], "hardware");
  EXPECT_GT(Own[1]["instructions"], 3 * Own[0]["instructions"].get<double>());

  writeCommandSuite();
  writeCompiler("cc", "");
  double Idle = bench("idle", {}, Preload)[0]["instructions"];
  writeCompiler("cc", "sh -c '" + loop(50'000) + "'");
  EXPECT_GT(bench("busy", {}, Preload)[0]["instructions"], 3 * Idle);
}

TEST_F(Speed, InterleavedTimeCatchesWhatNoCountShows) {
  REQUIRE_TOOLS("jsonschema");
  writeCommandSuite();
  writeCompiler("cc", "");
  writeCompiler("slow", "sleep 0.1");
  ProcessResult Run = Box.irgate({"compare", "--interleaved", "./cc", "./slow",
                                  "--counter=none", "--rounds=8", "--out=job"});
  EXPECT_THAT(Run, ExitsWith(1));
  EXPECT_THAT(Run.Out,
              testing::ContainsRegex("regressed +produce/own/a/default +time"));
  EXPECT_EQ(
      Box.readJson("job/base/bench.json")["benchmarks"][0]["control_times"]
          .size(),
      8U);
  EXPECT_EQ(Box.schemaErrors("bench", "job/base/bench.json"), "");
  EXPECT_THAT(Box.irgate({"compare", "job/base", "job/head"}), ExitsWith(1));
}

TEST_F(Speed, InterleavesTwoBuildsOfIrgate) {
  for (std::string Name : {"old", "new"})
    writeCompiler(Name, "printf " + Name.substr(0, 1) + " >> order\nexec " +
                            quoteCommand({buildPath("irgate")}) +
                            " \"$@\" --min-time=0.001");
  ProcessResult Run =
      Box.irgate({"compare", "--interleaved", "./old", "./new", "--json",
                  "--counter=none", "--rounds=8", "--filter", Small});
  EXPECT_EQ(json::parse(Run.Out)["benchmarks"][0]["metrics"].back()["metric"],
            "time");
  EXPECT_EQ(Box.read("order"), "on"
                               "ono"
                               "oon"
                               "noo"
                               "noo"
                               "oon"
                               "ono"
                               "ono"
                               "oon");
}

TEST_F(Speed, ANewCaseLeavesMostOfTheSample) {
  writeCommandSuite();
  writeCompiler("cc", "");
  for (int Case = 0; Case < 40; ++Case)
    Box.write("cases/c" + std::to_string(Case) + ".ll", "");
  ProcessResult Before = Box.irgate({"bench", "--list"});
  EXPECT_THAT(Before.Err, HasSubstr("a sample of 6 of the 41 cells"));
  Box.write("cases/b.ll", "");
  std::string After = Box.irgate({"bench", "--list"}).Out;
  EXPECT_GE(
      llvm::count_if(llvm::split(llvm::StringRef(Before.Out).trim(), '\n'),
                     [&](llvm::StringRef Name) {
                       return llvm::StringRef(After).contains(Name);
                     }),
      5);
  EXPECT_EQ(
      llvm::count(Box.irgate({"bench", "--list", "--sample=99"}).Out, '\n'),
      42);
}

TEST_F(Speed, ACompilerThatFailsIsNotFast) {
  writeCommandSuite();
  for (auto [Script, Message] : {std::pair("echo broken >&2; exit 3", "broken"),
                                 std::pair("exit 0", "wrote nothing")}) {
    writeCompiler("cc", Script);
    ProcessResult Run = Box.irgate({"bench", "--counter=none"});
    EXPECT_THAT(Run, ExitsWith(2));
    EXPECT_THAT(Run.Err, HasSubstr("produce/own/a/default: "));
    EXPECT_THAT(Run.Err, HasSubstr(Message));
  }
  EXPECT_FALSE(exists(Box.path("reports")));
}

TEST_F(Speed, RefusesBadInput) {
  Box.write("a.json", R"({"benchmarks": [{"name": "a", "instructions": 1}]})");
  Box.write("b.json", R"({"benchmarks": [{"name": "a", "instructions": -1}]})");
  Box.write("report.json", R"({"format": "irgate-report", "version": 1})");
  for (const auto &[Command, Message] :
       std::vector<std::pair<Arguments, std::string>>{
           {{"bench", "--filter=emit", "--filter=emitt"},
            "'emitt' matches no benchmark"},
           {{"bench", "--target=none*"}, "nothing to measure"},
           {{"bench", "--repetitions=0"}, "--repetitions"},
           {{"bench", "--ratios", "--filter=x"}, "matches no benchmark"},
           {{"compare", "a.json", "gone.json"}, "gone.json"},
           {{"compare", "a.json", "b.json"}, "b.json:1:"},
           {{"compare", "a.json", "report.json"}, "irgate-bench"},
           {{"compare", "a.json", "a.json", "--filter=a"}, "--interleaved"},
           {{"compare", "--interleaved", "./x", "./y", "--counter=none"},
            "the base"}}) {
    ProcessResult Run = Box.irgate(Command);
    EXPECT_THAT(Run, ExitsWith(2));
    EXPECT_THAT(Run.Err, HasSubstr(Message));
  }
}

TEST_F(Speed, MeasuresBothSidesOfARatio) {
  REQUIRE_TOOLS("opt", "llc", "llvm-diff", "jsonschema");
  Box.write("cases/a.json", R"({"modules": [{"name": "a"}]})");
  Box.write("irgate.toml",
            "[[suite]]\nname = 'registry'\ncases = ['cases/*.json']\n"
            "targets = ['x86_64-unknown-linux-gnu']\n");
  Arguments Options{"--ratios", "--filter=gate", "--filter=object",
                    "--filter=workers/ir"};
  EXPECT_THROW(bench("out", Options), std::runtime_error)
      << "nothing is blessed";
  ASSERT_THAT(Box.irgate({"bless"}), ExitsWith(0));
  bench("out", Options);
  json Ratios = Box.readJson("out/bench.json")["ratios"];
  ASSERT_EQ(Ratios.size(), 4U);
  for (json R : Ratios)
    EXPECT_NEAR(R["numerator"]["value"].get<double>() /
                    R["denominator"]["value"].get<double>(),
                R["value"], R["value"].get<double>() / 1000);
  EXPECT_EQ(Box.schemaErrors("bench", "out/bench.json"), "");
}

} // namespace
