// irgate report, on the reports of real runs.
#include "irgate/testing/Testing.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
namespace fs = std::filesystem;

namespace {

/// Each cell's IR is the file FOLDER/CASE.TARGET. "old" is blessed; in "new" a
/// cell of each status differs from it.
class Merge : public testing::Test {
protected:
  static constexpr const char *Targets[] = {
      "aarch64-unknown-linux-gnu", "powerpc64-unknown-linux-gnu",
      "x86_64-pc-windows-msvc", "x86_64-unknown-linux-gnu"};
  Sandbox Box;

  void SetUp() override {
    for (std::string Case : {"a", "b", "c", "d", "e", "gone"}) {
      Box.write("cases/" + Case, "");
      for (const char *Target : Targets)
        for (const char *Folder : {"old", "new"})
          produce(Folder, Case, Target,
                  Case == "a" && Target != Targets[2] ? "add" : "sub");
    }
    configure("old");
    ASSERT_THAT(Box.irgate({"bless"}), ExitsWith(0));

    configure("new");
    // The two other targets that have an add keep it, in other shards.
    produce("new", "a", Targets[0], "add nsw");
    produce("new", "b", Targets[1], "sub nuw");
    produce("new", "d", Targets[1], "sub nuw");
    produce("new", "c", Targets[3], "nonsense");
    fs::remove(Box.path("new/cases/e.x86_64-pc-windows-msvc"));
    fs::remove(Box.path("cases/gone"));
  }

  void produce(StringRef Folder, StringRef Case, StringRef Target,
               StringRef Operation) const {
    Box.write(formatv("{0}/cases/{1}.{2}", Folder, Case, Target).str(),
              formatv("target triple = \"{0}\"\ndefine i32 @{1}(i32 %x) {{\n"
                      "  %y = {2} i32 %x, 1\n  ret i32 %y\n}\n",
                      Target, Case, Operation)
                  .str());
  }

  void configure(StringRef Folder) const {
    Box.write("irgate.toml",
              formatv("[[suite]]\nname = 'own'\ncases = 'cases/*'\n"
                      "command = 'cat {0}/{{input}.{{target}'\ntargets = {1}\n",
                      Folder, nlohmann::json(Targets).dump())
                  .str());
  }

  void run(const std::string &Out, Arguments Options,
           const std::string &Commit = "abc") const {
    Options.insert(Options.begin(), {"run", "--out", Out});
    ProcessResult Result = Box.irgate(Options, {"IRGATE_COMMIT=" + Commit});
    ASSERT_THAT(Result, testing::AnyOf(ExitsWith(0), ExitsWith(1)));
  }

  void runShards(unsigned Count, const Arguments &Options = {}) const {
    for (unsigned I = 1; I <= Count; ++I) {
      Arguments All = Options;
      All.insert(All.end(), {"--shard", formatv("{0}/{1}", I, Count)});
      run("shards/" + std::to_string(I), All);
    }
  }

  nlohmann::json withoutTimes(const Path &Folder) const {
    nlohmann::json Report = Box.readJson(Folder / "report.json");
    Report.erase("time");
    Report["run"].erase("timing");
    return Report;
  }

  void expectRefusal(Arguments Inputs, const std::string &Reason) const {
    Inputs.insert(Inputs.begin(), {"report", "--out", "merged"});
    ProcessResult Result = Box.irgate(Inputs);
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr(Reason));
    EXPECT_FALSE(fs::exists(Box.path("merged")));
  }
};

TEST_F(Merge, EightShardsEqualOneRun) {
  run("whole", {});
  runShards(8);
  EXPECT_EQ(Box.schemaErrors("report", "shards/3/report.json"), "");
  // The machine that merges has the shards and nothing else.
  for (const char *Name : {"golden", "cases", "irgate.toml"})
    fs::remove_all(Box.path(Name));
  ProcessResult Merged = Box.irgate({"report", "shards", "--out", "merged"});
  EXPECT_THAT(Merged, ExitsWith(1));
  EXPECT_EQ(Merged.Err, "");

  nlohmann::json Whole = withoutTimes("whole");
  EXPECT_EQ(nlohmann::json::diff(Whole, withoutTimes("merged")),
            nlohmann::json::array());
  EXPECT_EQ(Whole["unused_goldens"].size(), 1U);
  ASSERT_EQ(Whole["causes"].size(), 4U);
  EXPECT_EQ(Whole["causes"].back()["unchanged"],
            nlohmann::json({Targets[1], Targets[3]}));
  for (const char *File : {"report.html", "junit.xml", "summary.md"})
    EXPECT_THAT(Box.read(Path("merged") / File), HasSubstr("unused golden"));
}

TEST_F(Merge, ShardsAgainstAnotherCompilerEqualOneRun) {
  Arguments Against{"--against", "cat old/{input}.{target}"};
  run("whole", Against);
  runShards(3, Against);
  EXPECT_THAT(Box.irgate({"report", "shards/3", "shards/1/report.json",
                          "shards/2", "--out", "merged"}),
              ExitsWith(1));
  EXPECT_EQ(nlohmann::json::diff(withoutTimes("whole"), withoutTimes("merged")),
            nlohmann::json::array());
}

TEST_F(Merge, ShardsMayBeEmpty) {
  Arguments Filter{"--case", "a", "--target", Targets[2]};
  run("whole", Filter);
  runShards(3, Filter);
  EXPECT_THAT(Box.irgate({"report", "shards", "--out", "merged"}),
              ExitsWith(0));
  EXPECT_EQ(withoutTimes("whole"), withoutTimes("merged"));
}

TEST_F(Merge, OnlyAllTheShardsOfOneRunHaveAVerdict) {
  runShards(2);
  expectRefusal({"shards/1"}, "shard 2/2 is missing");
  expectRefusal({"shards/2"}, "shard 1/2 is missing");
  expectRefusal({"shards", "shards/2"}, "shard 2/2 is repeated");
  expectRefusal({"cases"}, "no report.json");

  run("other", {"--shard", "2/2"}, "def");
  expectRefusal({"shards/1", "other"}, "another commit");
  run("other", {"--shard", "2/3"});
  expectRefusal({"shards/1", "other"}, "another number of shards");
  run("other", {"--shard", "2/2", "--case", "a"});
  expectRefusal({"shards/1", "other"}, "another filter");
  fs::remove(Box.path("cases/a"));
  run("other", {"--shard", "2/2"});
  expectRefusal({"shards/1", "other"}, "another matrix of cells");
  Box.write("other/report.json",
            Box.read("shards/2/report.json").substr(0, 500));
  expectRefusal({"shards/1", "other"}, "other/report.json:");
}

TEST_F(Merge, AnOldReportHidesNoShardBelowIt) {
  run("shards", {"--case", "a", "--target", Targets[2]});
  runShards(2);
  expectRefusal({"shards"}, "may be of different runs");
}

TEST_F(Merge, ItsOwnOutputIsNoInput) {
  runShards(2);
  for (int Time = 0; Time < 2; ++Time)
    EXPECT_THAT(Box.irgate({"report", "shards", "--out", "shards/site"}),
                ExitsWith(1));
}

TEST_F(Merge, WithoutOptionsThePageGoesBesideTheLastReport) {
  Box.write("irgate.toml", "out = 'results'\n" + Box.read("irgate.toml"));
  EXPECT_THAT(Box.irgate({"report"}).Err, HasSubstr("'irgate run' writes one"));
  ASSERT_THAT(Box.irgate({"run"}), ExitsWith(1));
  EXPECT_THAT(Box.irgate({"report"}), ExitsWith(1));
  EXPECT_THAT(Box.read("results/report.html"), HasSubstr("gate failed"));
  EXPECT_THAT(Box.irgate({"report", "--markdown", "-"}).Out,
              testing::StartsWith("## irgate: gate failed"));
}

} // namespace
