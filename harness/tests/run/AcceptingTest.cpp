// A command that irgate suggests accepts what runs have shown, and no more; and
// no old result passes for a new one.
#include "irgate/testing/Project.h"

#include <random>
#include <set>

using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;

namespace {
/// Three things that can change in a case, each for a cause of its own.
using State = std::array<int, 3>;

/// The compiler is a script that copies the case, and logs that it did.
struct Accepting : testing::Test, Project {
  Accepting() {
    write("cc.sh", "echo \"$1\" >>compiled; cat \"$1\"");
    configure("cases = 'ir/*.ll'\ncommand = ['sh', 'cc.sh', '{input}']");
    for (const char *Case : {"a", "b", "c"})
      set(Case, {});
    bless();
  }

  void set(const std::string &Case, State S) {
    write("ir/" + Case + ".ll",
          llvm::formatv("@g = global i32 {0}\n"
                        "define {1}i8 @f(i8 %a) {{\n  %b = add {2}i8 %a, 1\n"
                        "  ret i8 %b\n}\n",
                        S[0], S[1] ? "hidden " : "", S[2] ? "nuw " : "")
              .str());
  }

  std::string onlyCause(const Arguments &Options = {}) {
    nlohmann::json Causes = gate(1, Options)["causes"];
    EXPECT_EQ(Causes.size(), 1U);
    return Causes[0]["id"];
  }

  /// The commands that the summary of the report in \p Folder suggests.
  std::vector<Arguments> suggestions(const std::string &Folder) {
    std::vector<Arguments> All;
    std::string Summary = irgate({"report", Folder, "--markdown", "-"}).Out;
    for (llvm::StringRef Line : llvm::split(Summary, '\n'))
      if (Line.consume_front("irgate ") &&
          (Line.starts_with("bless") || Line.starts_with("prune")))
        All.push_back(splitCommand(Line));
    return All;
  }
};
} // namespace

TEST_F(Accepting, AReportElsewhereVouchesForItsOwnChangesOnly) {
  gate(0);
  set("a", {0, 0, 1});
  irgate({"run", "--out", "o"});
  set("b", {0, 0, 1});
  EXPECT_THAT(irgate(suggestions("o").at(0)), ExitsWith(0));
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("b default: changed"));
}

TEST_F(Accepting, ANarrowRunDoesNotShrinkACause) {
  set("a", {0, 0, 1});
  set("b", {0, 0, 1});
  std::string Id = onlyCause();
  gate(1, {"--case", "a"});
  remove(path("compiled"));
  EXPECT_THAT(irgate({"bless", "--cause", Id, "-j1"}).Out,
              HasSubstr(Id + ", 2 changes"));
  EXPECT_EQ(read("compiled"), "ir/a.ll\nir/b.ll\n");
  gate(0);
}

TEST_F(Accepting, ACauseThatNoRunShowedIsRefused) {
  set("a", {0, 0, 1});
  std::string Id = onlyCause();
  rename(path("reports/out"), path("from-ci"));
  remove_all(path("from-ci/.shown"));
  ProcessResult Result = irgate({"bless", "--cause", Id});
  EXPECT_THAT(Result, ExitsWith(2));
  EXPECT_THAT(Result.Err, HasSubstr("no run has shown"));
  bless({"--cause", Id, "--out", "from-ci"});
  gate(0);
}

TEST_F(Accepting, ANewCellIsAcceptedOnlyAsItWasShown) {
  set("d", {1});
  set("e", {1});
  std::string Id = onlyCause();
  set("d", {2});
  EXPECT_THAT(irgate({"bless", "--cause", Id}), ExitsWith(1));
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("d default: new"));
}

TEST_F(Accepting, ManyCausesGoAtOnceAndAnAcceptedOneStopsNone) {
  set("a", {1, 1, 1});
  Arguments All;
  nlohmann::json Report = gate(1);
  for (const auto &Cause : Report["causes"])
    All.insert(All.end(), {"--cause", Cause["id"]});
  bless({"--risk", "hint"});
  Report = gate(1);
  EXPECT_EQ(Report["causes"].size(), 2U);
  EXPECT_THAT(Report["causes"].dump(), Not(HasSubstr("\"hint\"")));
  bless(All);
  gate(0);
}

TEST_F(Accepting, PruningAcceptsNothingAndLeavesTheUsersFiles) {
  remove(path("ir/b.ll"));
  set("a", {1});
  write("golden/s/b/mine.ll", "");
  EXPECT_THAT(irgate({"run"}).Out, HasSubstr("to remove: irgate prune\n"));
  remove(path("compiled"));
  ProcessResult Result = irgate({"prune"});
  EXPECT_THAT(Result, ExitsWith(0));
  EXPECT_THAT(Result.Out,
              HasSubstr("Removed golden/s/b\nLeft golden/s/b/mine.ll,"));
  EXPECT_FALSE(exists(path("compiled")));
  EXPECT_THAT(readTree(path("golden/s/b")),
              ElementsAre(testing::Key("mine.ll")));
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("a default: changed"));
}

TEST_F(Accepting, ARunThatDidNotFinishLeavesNoReport) {
  gate(0);
  EXPECT_THAT(irgate({"run", "--case", "absent"}), ExitsWith(2));
  for (const char *Command : {"report", "triage"}) {
    ProcessResult Result = irgate({Command});
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr("did not finish"));
  }
  set("a", {1});
  gate(1);
  irgate({"run", "--case", "absent"});
  EXPECT_EQ(gate(1, {"--failed"})["summary"]["cells"], 1);
}

TEST_F(Accepting, ShardsOfDifferentTreesDoNotMerge) {
  auto Shard = [&](const std::string &Number) {
    irgate({"run", "--shard", Number + "/2", "--out", "shards/" + Number});
  };
  auto Merge = [&] { return irgate({"report", "shards", "--out", "all"}); };
  Shard("1");
  for (auto [File, Comment] : {std::pair("ir/a.ll", "\n; x"),
                               {"cc.sh", "\n# x"},
                               {"irgate.toml", "\n# x"}}) {
    write(File, read(File) + Comment);
    Shard("2");
    EXPECT_THAT(Merge().Err, HasSubstr("another tree")) << File;
    Shard("1");
    EXPECT_THAT(Merge(), ExitsWith(0));
  }
  irgate({"run", "--shard", "1/2", "--out", "shards/1"}, {"TMPDIR=/absent"});
  EXPECT_THAT(Merge().Err, HasSubstr("did not finish"));
}

TEST_F(Accepting, ShardsDifferByAnyUncommittedChangeButNotByAModuleId) {
  REQUIRE_TOOLS("git");
  write("header.h", "1");
  mustRun({"git", "init", "-q"});
  mustRun({"git", "add", "header.h"});
  mustRun({"git", "-c", "user.name=dev", "-c", "user.email=dev@example.com",
           "commit", "-qm", "Start"});
  irgate({"run", "--shard", "1/2", "--out", "shards/1"});
  write("ir/a.ll", "; ModuleID = '/elsewhere/a.c'\n" + read("ir/a.ll"));
  for (auto [Header, Status] : {std::pair("2", 2), {"1", 0}}) {
    write("header.h", Header);
    irgate({"run", "--shard", "2/2", "--out", "shards/2"});
    EXPECT_THAT(irgate({"report", "shards", "--out", "all"}),
                ExitsWith(Status));
  }
}

TEST_F(Accepting, ACopyLeftByTheFirstReleaseStopsEveryCommand) {
  copy(path("golden"), path(".golden.complete"),
       std::filesystem::copy_options::recursive);
  remove_all(path(".golden.complete/s/b"));
  Tree Before = readTree(path());
  for (const char *Command : {"run", "bless", "prune"}) {
    ProcessResult Result = irgate({Command});
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr(".golden.complete"));
  }
  EXPECT_EQ(readTree(path()), Before);
}

TEST_F(Accepting, LetterCaseCountsInANameButNotInAnExtension) {
  write("ir/D.LL", read("ir/a.ll"));
  EXPECT_THAT(notPassing(gate(1)), ElementsAre("D default: new"));
  set("d", {});
  EXPECT_THAT(irgate({"bless"}).Err,
              HasSubstr("'D' and 'd' of the suite 's' differ only in letter"));
}

// The test keeps its own account of what each finished run had to show, and
// reads the goldens after each suggested command.
TEST_F(Accepting, NoSuggestedCommandEverAcceptsWhatNoRunShowed) {
  using Cases = std::map<std::string, State>;
  auto Blessed = [&] {
    Cases Found;
    for (const auto &[File, Text] : goldens())
      if (File.ends_with(".ll"))
        Found[File.substr(2, 1)] = {Text[Text.find("i32 ") + 4] - '0',
                                    Text.find("hidden") != std::string::npos,
                                    Text.find("nuw") != std::string::npos};
    return Found;
  };
  // A part that changed, with its old and new value; or all of a new cell.
  using Change = std::pair<std::string, std::vector<int>>;
  auto ChangesTo = [](const Cases &Old, const std::string &Name, State New) {
    if (!Old.contains(Name))
      return std::set<Change>{{Name, {-1, New[0], New[1], New[2]}}};
    std::set<Change> All;
    for (int Part = 0; Part < 3; ++Part)
      if (Old.at(Name)[Part] != New[Part])
        All.insert({Name, {Part, Old.at(Name)[Part], New[Part]}});
    return All;
  };

  std::mt19937 Random(7); // NOLINT(bugprone-random-generator-seed)
  Cases Now = Blessed();
  std::set<Change> Shown;
  std::vector<Arguments> Suggested;
  size_t Accepted = 0, Refusals = 0;
  for (int Step = 0; Step < 160; ++Step) {
    std::string Name(1, char('a' + Random() % 4));
    Cases Before = Blessed();
    if (unsigned Action = Random() % 20; Action < 8) {
      unsigned Part = Random() % 3;
      Now[Name][Part] = Part ? !Now[Name][Part] : int(Random() % 4);
      set(Name, Now[Name]);
    } else if (Action == 8 && Name != "a") {
      Now.erase(Name);
      remove(path("ir/" + Name + ".ll"));
    } else if (Action < 13) {
      std::string Out = Random() % 2 ? "reports/out" : "o";
      bool Narrow = Random() % 3 == 0, Breaks = Random() % 6 == 0;
      Arguments Run{"run", "--out", Out};
      if (Narrow)
        Run.insert(Run.end(), {"--case", Name});
      if (irgate(Run, Breaks ? Arguments{"TMPDIR=/absent"} : Arguments())
              .Code == 2) {
        ASSERT_THAT(irgate({"triage", Out}), ExitsWith(2)) << Step;
        continue;
      }
      for (const auto &[Case, S] : Now)
        if (!Narrow || Case == Name)
          Shown.merge(ChangesTo(Before, Case, S));
      llvm::append_range(Suggested, suggestions(Out));
    } else if (!Suggested.empty()) {
      size_t Age = Random() % std::min<size_t>(Suggested.size(), 6);
      Refusals += irgate(Suggested.rbegin()[Age]).Code != 0;
      for (const auto &[Case, S] : Blessed())
        for (const Change &C : ChangesTo(Before, Case, S)) {
          ++Accepted;
          ASSERT_TRUE(Shown.contains(C))
              << "case " << Case << ", step " << Step;
        }
    }
  }
  EXPECT_GT(Accepted, 5U);
  EXPECT_GT(Refusals, 2U);
}
