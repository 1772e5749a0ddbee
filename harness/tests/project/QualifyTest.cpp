#include "irgate/harness/tests/project/Sources.h"

using namespace irgate;
using namespace irgate::test;
using testing::ContainsRegex;
using testing::ElementsAre;

namespace {
class Qualifying : public testing::Test {
protected:
  Sources Box;

  void SetUp() override { REQUIRE_TOOLS("clang-22"); }

  /// In a folder with a space, with two files of one name, one file in two
  /// libraries, a precompiled header, and assembly.
  void configureWithCMake(const std::string &C, const std::string &Cxx) const {
    Box.write("my app/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
set(CMAKE_C_COMPILER_FORCED ON)
set(CMAKE_CXX_COMPILER_FORCED ON)
project(app C CXX ASM)
add_library(app a/util.c b/util.c start.S)
target_include_directories(app PRIVATE include)
target_compile_definitions(app PRIVATE "GREETING=\"hello there\"")
add_library(shapes shape.cpp)
target_precompile_headers(shapes PRIVATE include/limit.h)
add_library(other b/util.c)
target_compile_definitions(other PRIVATE GREETING=0)
)");
    Box.write("my app/include/limit.h", "#define LIMIT 9\n");
    Box.write("my app/a/util.c",
              "#include \"limit.h\"\nint low(int x) { return x < LIMIT; }\n");
    Box.write("my app/b/util.c",
              "const char *greeting(void) { return GREETING; }\n");
    Box.write("my app/shape.cpp", "int area(int &x) { return x * LIMIT; }\n");
    Box.write("my app/start.S", "");
    Box.mustRun({"cmake", "-S", "my app", "-B", "build", "-G", "Ninja",
                 "-DCMAKE_BUILD_TYPE=Release",
                 "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                 "-DCMAKE_C_COMPILER=" + C, "-DCMAKE_CXX_COMPILER=" + Cxx});
    Box.mustRun({"ninja", "-C", "build", "shapes"});
  }
};
} // namespace

TEST_F(Qualifying, ACMakeProjectForGccIsLeftAsItWas) {
  REQUIRE_TOOLS("cmake", "ninja", "gcc", "g++", "clang-19");
  configureWithCMake("gcc", "g++");
  Tree Built = readTree(Box.path("build")), Own = readTree(Box.path("my app"));
  EXPECT_THAT(Box.qualify("clang-22", "clang++-22"), ExitsWith(0));
  EXPECT_THAT(Box.statuses(),
              ElementsAre("a/util.c: pass", "b/util.c@app: pass",
                          "b/util.c@other: pass", "shape.cpp: pass"));

  ProcessResult Upgrade = Box.qualify("clang-19", "clang-22", {});
  EXPECT_THAT(Upgrade, ExitsWith(1));
  for (const char *Line :
       {"^4 files, 4 functions\n", "\nABI  ", "\nBehaviour  ", "\nSize  ",
        "\nCompiling  .* CPU time", "\nOrigin  ",
        "skipped: 1 assembly file, 1 precompiled header\n",
        "\nPage: irgate-out/report.html\n$"})
    EXPECT_THAT(Upgrade.Out, ContainsRegex(Line));
  EXPECT_THAT(Box.read("irgate-out/report.html"), HasSubstr("<html"));
  EXPECT_EQ(Box.schemaErrors("report", "irgate-out/report.json"), "");
  EXPECT_EQ(readTree(Box.path("build")), Built);
  EXPECT_EQ(readTree(Box.path("my app")), Own);
}

TEST_F(Qualifying, InitOffersTheProjectWhoseGateSeesAHeader) {
  REQUIRE_TOOLS("cmake", "ninja", "clang-19");
  configureWithCMake("clang-19", "clang++-19");
  EXPECT_THAT(Box.irgate({"init", "clang", "--dir", "."}).Out,
              HasSubstr("irgate init project"));
  std::filesystem::remove(Box.path("irgate.toml"));
  ASSERT_THAT(Box.irgate({"init", "project", "--compiler", "clang-22"}),
              ExitsWith(0));
  ASSERT_THAT(Box.cached({"bless"}), ExitsWith(0));
  EXPECT_THAT(Box.cached({"run"}), ExitsWith(0));
  Box.edit("my app/include/limit.h", "9", "8");
  EXPECT_THAT(Box.cached({"run"}), ExitsWith(1));
  EXPECT_THAT(notPassing(Box.readJson("reports/out/report.json")),
              ElementsAre(HasSubstr("a/util.c"), HasSubstr("shape.cpp")));
}

TEST_F(Qualifying, GoldensServeAnotherCheckoutWithTheBuildsOwnCompiler) {
  Sources Other;
  for (const Sources *Each : {&Box, &Other}) {
    Each->write("a.c", "const char *where = __FILE__;\n");
    Each->write("build/compile_commands.json",
                nlohmann::json::array(
                    {{{"directory", Each->path("build")},
                      {"arguments", {"clang-22", "-g", Each->path("a.c")}},
                      {"file", Each->path("a.c")}}})
                    .dump());
    Each->configure("compile_commands = 'build'");
  }
  ASSERT_THAT(Box.cached({"bless"}), ExitsWith(0));
  std::filesystem::rename(Box.path("golden"), Other.path("golden"));
  EXPECT_THAT(Other.cached({"run"}), ExitsWith(0));
  EXPECT_THAT(Other.cached({"run", "--against", "clang-22 -O1"}), ExitsWith(1));
}

TEST_F(Qualifying, AFileThatOneSideCannotCompileIsAFinding) {
  Box.write("a.c", "#if N == 1\n#error too old\n#endif\nint a;\n");
  Box.write("b.c", "#if N == 2\n#error too new\n#endif\nint b;\n");
  Box.write("c.c", "int c(void) { int unused; return 0; }\n");
  Box.describe({"gcc ../a.c", "gcc ../b.c",
                "gcc -Wall -Werror -fconserve-stack -fno-tree-vrp ../c.c"});
  ProcessResult Run = Box.qualify("clang-22 -DN=1", "clang-22 -DN=2");
  EXPECT_THAT(Run, ExitsWith(1));
  EXPECT_THAT(Box.statuses(),
              ElementsAre("a.c: new", "b.c: crash", "c.c: pass"));
  for (const char *Said :
       {"the new compiler fails on 1 file; the old compiler fails on 1 file",
        "error: too old", "error: too new", "does not know: -fconserve-stack\n",
        "'clang-22 -DN=1' 'clang-22 -DN=2' -p build --no-prove --case b.c\n"})
    EXPECT_THAT(Run.Out, HasSubstr(Said));
  EXPECT_THAT(Box.qualify("clang-22 -DN=1", "clang-22 -DN=2",
                          {"--no-prove", "--fail-on", "abi", "--case", "a.c"}),
              ExitsWith(1));
}

TEST_F(Qualifying, DebugInfoCountsOnlyWhereTheBuildHasIt) {
  Box.write("a.c", "int f(int NAME) { return NAME; }\n");
  Box.describe({"cc -O1 -o plain.o ../a.c", "cc -O1 -g -o debug.o ../a.c"});
  EXPECT_THAT(Box.qualify("clang-22 -DNAME=x", "clang-22 -DNAME=y"),
              ExitsWith(1));
  EXPECT_THAT(Box.statuses(),
              ElementsAre("a.c@plain: pass", "a.c@debug: changed"));
}

TEST_F(Qualifying, TheLayoutsOfRecordsAreCheckedWithoutDebugInfoInTheBuild) {
  Box.write("a.c", "struct S { int k; long v; };\nint any(struct S *s) { "
                   "return s != 0; }\n");
  Box.describe({"cc -O1 ../a.c"});
  ProcessResult Run = Box.qualify("clang-22", "clang-22 -fpack-struct=4");
  EXPECT_THAT(Run, ExitsWith(1));
  EXPECT_THAT(Box.read("irgate-out/report.json"), HasSubstr("from 8 to 4"));
}

TEST_F(Qualifying, TheBackEndIsBlamedOnlyIfTheIRDoesNotExplainIt) {
  Box.write("a.c", "const char *f(void) { return N ? \"one\" : \"two\"; }\n");
  Box.describe({"cc -O1 ../a.c"});
  EXPECT_THAT(Box.qualify("clang-22 -DN=0", "clang-22 -DN=1").Out,
              HasSubstr("1 cause in the front end, 1 of no single part"));
  EXPECT_THAT(
      Box.qualify("clang-22 -DN=0", "clang-22 -DN=0 -ffunction-sections").Out,
      HasSubstr("in the back end"));
}

TEST_F(Qualifying, ShardsOverTargetsMergeToTheWholeReport) {
  Box.write("a.c", "long f(long x) { return x * N; }\n");
  Box.write("b.c", "int b(void) { return sizeof(long) == 4 ? N : 0; }\n");
  Box.describe({"cc -O1 -DN=1 ../a.c", "cc -O1 -DN=1 ../b.c"});
  auto Run = [&](Arguments Options) {
    Options.insert(Options.end(), {"--no-prove", "--target", "i686-linux-gnu",
                                   "--target", "aarch64-linux-gnu"});
    return Box.qualify("clang-22", "clang-22 -DN=5", Options);
  };
  ASSERT_THAT(Run({}), ExitsWith(1));
  EXPECT_THAT(Box.statuses(), ElementsAre("a.c: changed", "a.c: changed",
                                          "b.c: pass", "b.c: changed"));
  Run({"--shard", "1/2", "--out", "shards/1"});
  Run({"--shard", "2/2", "--out", "shards/2"});
  ASSERT_THAT(Box.irgate({"report", "shards", "--out", "merged"}),
              ExitsWith(1));
  nlohmann::json Whole = Box.report(),
                 Merged = Box.readJson("merged/report.json");
  for (nlohmann::json *Each : {&Whole, &Merged}) {
    Each->erase("time");
    (*Each)["run"]["timing"].erase("seconds");
    (*Each)["run"]["timing"].erase("jobs");
  }
  EXPECT_EQ(nlohmann::json::diff(Whole, Merged), nlohmann::json::array());

  Box.describe({"cc -O2 -DN=1 ../a.c", "cc -O1 -DN=1 ../b.c"});
  Run({"--shard", "2/2", "--out", "shards/2"});
  EXPECT_THAT(Box.irgate({"report", "shards"}), ExitsWith(2));
}

TEST_F(Qualifying, BadInputIsAnErrorAndLeavesNoOldReport) {
  Box.write("a.c", "int a;\n");
  Box.describe({"gcc ../a.c"});
  Box.write("irgate-out/report.json", "{}");
  auto Refuses = [](const ProcessResult &Run, const char *Why) {
    EXPECT_THAT(Run, ExitsWith(2));
    EXPECT_THAT(Run.Err, HasSubstr(Why));
  };
  Refuses(Box.qualify("clang-0", "clang-22"), "OLD: there is no program");
  EXPECT_FALSE(std::filesystem::exists(Box.path("irgate-out/report.json")));
  Refuses(Box.qualify("clang-22", ""), "NEW: the command is empty");
  Refuses(Box.qualify("clang-22", "clang-22 -fno-such"), "-fno-such");
  Refuses(Box.qualify("clang-22", "clang-22", {"--case", "b.c"}), "matches no");
  Refuses(Box.irgate({"qualify", "clang-22", "clang-22"}), "name the project");
  Box.configure("compile_commands = 'build'");
  Refuses(Box.cached({"run"}), "name a clang with 'compiler'");
  Box.configure("compile_commands = 'build'\ncases = '*.c'");
  Refuses(Box.cached({"run"}), "irgate.toml:4:1: 'cases' means nothing here");
}
