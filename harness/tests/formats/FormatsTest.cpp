// What a release stored, every later one opens.
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;

namespace {
struct Version1 : testing::Test, Project {
  Version1() {
    copy(sourcePath("harness/tests/formats/v1"), path(),
         std::filesystem::copy_options::recursive);
  }

  void expectRefusal(const char *File, const char *Version,
                     const Arguments &Command) {
    std::string Stored = read(File), Newer = Version;
    Newer.back() = '9';
    edit(File, Version, Newer);
    ProcessResult Result = irgate(Command);
    EXPECT_THAT(Result, ExitsWith(2)) << File;
    EXPECT_THAT(Result.Err,
                testing::AllOf(HasSubstr(File), HasSubstr("newer")));
    write(File, Stored);
  }
};
} // namespace

TEST_F(Version1, GoldensPassAndAcceptancesHold) {
  nlohmann::json Report = gate(1, {"--suite", "files", "--out", "reports/out"});
  EXPECT_THAT(notPassing(Report),
              ElementsAre("broken mips O0: expected-failure",
                          "edited mips O0: changed"));
  // The file also gained nuw, which is accepted.
  ASSERT_EQ(Report["changes"].size(), 1U);
  EXPECT_EQ(Report["changes"][0]["symbol"], "g");
  EXPECT_THAT(irgate({"run", "--suite", "command"}), ExitsWith(0));
}

TEST_F(Version1, CausesKeepTheirIds) {
  irgate({"run", "--suite", "files"});
  EXPECT_EQ(readJson("out/report.json")["causes"][0]["id"],
            readJson("report.json")["causes"][0]["id"]);
}

TEST_F(Version1, TheCaseIsEmitted) {
  bless({"--suite", "core"});
  EXPECT_THAT(irgate({"emit", "cases/app.json", "--target", "mips"}).Out,
              HasSubstr("@_D3app4base5counti = thread_local global i32 3"));
}

TEST_F(Version1, TheReportOpensWhole) {
  EXPECT_THAT(irgate({"report", "report.json", "--out", "out"}), ExitsWith(1));
  nlohmann::json Stored = readJson("report.json").flatten(),
                 Read = readJson("out/report.json").flatten();
  Stored.erase("/version");
  for (const auto &[Field, Value] : Stored.items())
    EXPECT_EQ(Read[Field], Value) << Field;
}

TEST_F(Version1, BenchmarksAreComparedAndDrawn) {
  EXPECT_THAT(irgate({"compare", "bench.json", "bench.json"}), ExitsWith(0));
  EXPECT_THAT(irgate({"report", "--history", "."}), ExitsWith(0));
  std::string Name = readJson("bench.json")["benchmarks"][0]["name"];
  EXPECT_THAT(read("history.html"), HasSubstr(Name));
}

TEST_F(Version1, ANewerVersionIsRefused) {
  expectRefusal("irgate.toml", "version = 1", {"run"});
  expectRefusal("cases/app.json", "\"version\": 1", {"run"});
  expectRefusal("golden/files/same/index.txt", "irgate-index 1", {"run"});
  expectRefusal("golden/accepted.json", "\"version\": 1", {"bless"});
  expectRefusal("report.json", "\"version\": 1", {"report", "report.json"});
  expectRefusal("bench.json", "\"version\": 1",
                {"compare", "bench.json", "bench.json"});
}
