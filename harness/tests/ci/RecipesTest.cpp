// Runs the scripts inside ci/github/action.yml and ci/gitlab/irgate.yml, with
// the variables that each service would set. The services' own part, moving
// artifacts between jobs, is played by one shared folder.
#include "irgate/testing/Testing.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
namespace fs = std::filesystem;

namespace {

/// A repository whose compiler copies its input, after counting to the number
/// in the file "effort". Building it copies it from compiler.in.
class Recipes : public testing::Test {
protected:
  static constexpr const char *Build = "install compiler.in compiler";
  Sandbox Box;

  void SetUp() override {
    REQUIRE_TOOLS("git", "valgrind", "yq");
    Box.write(".gitignore", "/compiler\n/irgate-out/\n/reports/\n/step-*\n");
    Box.mustRun({"git", "init"});
    commit();
    Box.write("irgate.toml", "[[suite]]\nname = 'own'\ncases = '*.ll'\n"
                             "command = './compiler {input}'\n");
    Box.write("a.ll", "@a = global i32 0\n");
    Box.write("b.ll", "@b = global i32 0\n");
    setEffort(1);
    Box.mustRun({"sh", "-c", Build});
    ASSERT_THAT(Box.irgate({"bless"}), ExitsWith(0));
    fs::remove(Box.path("compiler"));
    commit();
  }

  void setEffort(unsigned Loops) const {
    Box.write("compiler.in", "#!/bin/sh\ni=0; while [ $i -lt " + utostr(Loops) +
                                 " ]; do i=$((i + 1)); done\nread -r line < "
                                 "\"$1\"; echo \"$line\"\n");
  }

  void commit(const std::string &Repository = ".") const {
    Box.mustRun({"git", "-C", Repository, "add", "."});
    Box.mustRun({"git", "-C", Repository, "-c", "user.name=test", "-c",
                 "user.email=test@example.invalid", "commit", "--no-gpg-sign",
                 "--message=change"});
  }

  /// Moves the compiler's source into a submodule, and then commits a slower
  /// version of that submodule.
  void slowDownASubmodule() const {
    Box.mustRun({"git", "init", "sub"});
    fs::rename(Box.path("compiler.in"), Box.path("sub/compiler.in"));
    fs::create_symlink("sub/compiler.in", Box.path("compiler.in"));
    commit("sub");
    Box.mustRun({"git", "submodule", "add", "./sub", "sub"});
    commit();
    setEffort(500);
    commit("sub");
    commit();
  }

  nlohmann::json recipe(const Path &File) const {
    return nlohmann::json::parse(Box.mustRun({"yq", ".", sourcePath(File)}));
  }

  ProcessResult bash(const std::string &Script,
                     const Arguments &Environment) const {
    return Box.run({"bash", "-eo", "pipefail", "-c", Script}, Environment);
  }
};

class GitHub : public Recipes {
protected:
  ProcessResult step(const std::string &Id,
                     std::map<std::string, std::string> With = {}) {
    if (Action.is_null())
      Action = recipe("ci/github/action.yml");
    With.insert({{"irgate", buildPath("irgate")}, {"build", Build}});
    for (const auto &[Name, Input] : Action["inputs"].items())
      With.emplace(Name, Input.value("default", ""));
    const nlohmann::json &Step =
        *find_if(Action["runs"]["steps"], [&](const nlohmann::json &Each) {
          return Each.value("id", "") == Id;
        });
    Arguments Environment{"GITHUB_OUTPUT=" + Box.write("step-output", ""),
                          "GITHUB_STEP_SUMMARY=" +
                              Box.write("step-summary", "")};
    // Each value is "${{ inputs.NAME }}".
    for (const auto &[Name, Value] : Step["env"].items())
      Environment.push_back(Name + "=" +
                            With.at(StringRef(Value.get<std::string>())
                                        .split('.')
                                        .second.split(' ')
                                        .first.str()));
    return bash(Step["run"], Environment);
  }

private:
  nlohmann::json Action;
};

class GitLab : public Recipes {
protected:
  ProcessResult job(const std::string &Name, const Arguments &Predefined = {}) {
    if (Template.is_null())
      Template = recipe("ci/gitlab/irgate.yml");
    Template["variables"].update(
        {{"IRGATE", buildPath("irgate")}, {"IRGATE_BUILD", Build}});
    Arguments Environment = Predefined;
    for (const auto &[Variable, Value] : Template["variables"].items())
      Environment.push_back(Variable + "=" + Value.get<std::string>());
    return bash(join(Template[Name]["script"].get<Arguments>(), "\n"),
                Environment);
  }

private:
  nlohmann::json Template;
};

TEST_F(GitHub, TheMergeGivesTheVerdict) {
  EXPECT_THAT(step("merge"), ExitsWith(2));
  EXPECT_THAT(step("shard", {{"shard", "1/2"}}), ExitsWith(0));
  EXPECT_EQ(Box.read("step-output"), "number=1\n");
  EXPECT_THAT(step("merge"), ExitsWith(2));
  EXPECT_EQ(Box.read("step-output"), "");
  EXPECT_THAT(step("shard", {{"shard", "2/2"}}), ExitsWith(0));
  EXPECT_THAT(step("merge"), ExitsWith(0));

  Box.write("b.ll", "@b = weak global i32 0\n");
  for (const char *Shard : {"1/2", "2/2"})
    EXPECT_THAT(step("shard", {{"shard", Shard}}), ExitsWith(0));
  ProcessResult Merged = step("merge");
  EXPECT_THAT(Merged, ExitsWith(1));
  EXPECT_THAT(Merged.Out, testing::StartsWith("::error file=b.ll,"));
  EXPECT_THAT(Box.read("step-summary"), HasSubstr("gate failed"));
  EXPECT_EQ(Box.read("step-output"), "written=true\n");
}

TEST_F(GitHub, AShardFailsIfItCannotRun) {
  EXPECT_FALSE(step("shard", {{"config", "missing.toml"}}).ok());
  EXPECT_FALSE(step("shard", {{"build", std::string("false; ") + Build}}).ok());
}

TEST_F(GitHub, TheBuildGetsNoVariableThatItMightUse) {
  nlohmann::json Definition = recipe("ci/github/action.yml");
  for (const nlohmann::json &Step : Definition["runs"]["steps"])
    if (nlohmann::json Variables = Step.value("env", nlohmann::json());
        Variables.contains("IRGATE_BUILD"))
      for (const auto &Variable : Variables.items())
        EXPECT_THAT(Variable.key(), testing::StartsWith("IRGATE"));
  EXPECT_EQ(recipe("ci/github/workflow.yml")["env"].dump(),
            R"({"IRGATE_BUILD":""})");
}

TEST_F(GitHub, SpeedIsComparedWithTheBase) {
  ProcessResult First = step("speed");
  EXPECT_THAT(First, ExitsWith(0));
  EXPECT_THAT(First.Out, HasSubstr("speed is not compared"));
  EXPECT_FALSE(step("speed", {{"base", "no-such-branch"}}).ok());
  slowDownASubmodule();
  EXPECT_THAT(step("speed"), ExitsWith(1));
  EXPECT_THAT(Box.read("step-summary"), HasSubstr("own"));
}

TEST_F(GitLab, TheMergeGivesTheVerdict) {
  Box.write("b.ll", "@b = weak global i32 0\n");
  EXPECT_THAT(job("irgate-shard", {"CI_NODE_INDEX=1", "CI_NODE_TOTAL=2"}),
              ExitsWith(0));
  EXPECT_THAT(job("irgate-gate"), ExitsWith(2));
  EXPECT_THAT(job("irgate-shard", {"CI_NODE_INDEX=2", "CI_NODE_TOTAL=2"}),
              ExitsWith(0));
  EXPECT_THAT(job("irgate-gate"), ExitsWith(1));
  std::string JUnit = recipe(
      "ci/gitlab/irgate.yml")["irgate-gate"]["artifacts"]["reports"]["junit"];
  EXPECT_THAT(Box.read(JUnit), HasSubstr("failures=\"1\""));
  EXPECT_THAT(job("irgate-pages"), ExitsWith(0));
  EXPECT_THAT(Box.read("public/index.html"), HasSubstr("gate failed"));
}

/// The services are played by a program in the place of gh and curl.
TEST_F(Recipes, AQualificationIsShardedMergedAndCommented) {
  REQUIRE_TOOLS("clang-22");
  for (const char *Name : {"a.c", "b.c"})
    Box.write(Name, "int f(int x) { return x + 1; }");
  const std::string Entries =
      R"([{"directory": "..", "file": "a.c", "command": "cc -c a.c"},
          {"directory": "..", "file": "b.c", "command": "cc -c b.c"}])";
  for (std::string Tool : {"gh", "curl"})
    fs::permissions(Box.write("bin/" + Tool, "#!/bin/sh\necho \"$@\" > posted"),
                    fs::perms::owner_all);
  Arguments Environment{
      "PATH=" + Box.path("bin").native() + ":" + std::getenv("PATH"),
      "IRGATE=" + buildPath("irgate").native(),
      "IRGATE_OLD=clang-22",
      "IRGATE_NEW=clang-22 -O1",
      "IRGATE_QUALIFY=-p build --no-prove",
      "IRGATE_CONFIGURE=mkdir -p build; " + quoteCommand({"echo", Entries}) +
          " > build/compile_commands.json",
      "IRGATE_TOKEN=t",
      "CI_MERGE_REQUEST_IID=7",
      "CI_NODE_TOTAL=2",
      "IRGATE_REQUEST=7",
      "GITHUB_STEP_SUMMARY=step-summary"};
  nlohmann::json Hub = recipe("ci/github/qualify.yml")["jobs"],
                 Lab = recipe("ci/gitlab/qualify.yml");
  for (const auto &[Shard, Merge] :
       {std::pair(Hub["shard"]["steps"][1]["run"],
                  Hub["summary"]["steps"][1]["run"]),
        {Lab["irgate-qualify-shard"]["script"][0],
         Lab["irgate-qualify"]["script"][0]}}) {
    fs::remove_all(Box.path("irgate-out"));
    Box.write("posted", "");
    for (std::string Number : {"1", "2"}) {
      EXPECT_THAT(bash(Merge, Environment), ExitsWith(2));
      Arguments Own = Environment;
      Own.insert(Own.end(),
                 {"CI_NODE_INDEX=" + Number, "IRGATE_SHARD=" + Number + "/2"});
      EXPECT_THAT(bash(Shard, Own), ExitsWith(0));
    }
    EXPECT_EQ(Box.read("posted"), "");
    EXPECT_LE(bash(Merge, Environment).Code, 1);
    EXPECT_THAT(Box.read("posted"),
                HasSubstr("irgate-out/qualified/summary.md"));
    EXPECT_THAT(Box.read("irgate-out/qualified/summary.md"),
                HasSubstr("| Size |"));
  }
}

TEST_F(GitLab, NoJobStartsAMergeRequestPipeline) {
  nlohmann::json Jobs = recipe("ci/gitlab/irgate.yml");
  // This job's only rule asks for a branch, which a merge request's pipeline
  // lacks.
  Jobs.erase("irgate-pages");
  for (const auto &[Name, Job] : Jobs.items())
    EXPECT_FALSE(Job.contains("rules") || Job.contains("only")) << Name;
}

TEST_F(GitLab, ABranchIsComparedWithWhereItLeftTheDefaultBranch) {
  Box.mustRun({"git", "remote", "add", "origin", Box.path()});
  slowDownASubmodule();
  Box.mustRun({"git", "branch", "older", "HEAD^"});
  Box.mustRun({"git", "branch", "same"});
  EXPECT_THAT(job("irgate-speed", {"CI_DEFAULT_BRANCH=same"}).Out,
              HasSubstr("speed is not compared"));
  ProcessResult Compared = job("irgate-speed", {"CI_DEFAULT_BRANCH=older"});
  EXPECT_THAT(Compared, ExitsWith(1));
  EXPECT_THAT(Compared.Out, HasSubstr("regressed"));
}

TEST_F(GitLab, SpeedIsComparedWithTheBase) {
  Box.write("notes.txt", "");
  commit();
  EXPECT_THAT(job("irgate-speed", {"CI_MERGE_REQUEST_DIFF_BASE_SHA=HEAD^"}),
              ExitsWith(0));
  for (const char *Side : {"base", "head"})
    EXPECT_EQ(
        Box.readJson(Path("irgate-out/speed") / Side / "bench.json")["commit"]
                .get<std::string>() +
            "\n",
        Box.mustRun({"git", "rev-parse",
                     Side == StringRef("base") ? "HEAD^" : "HEAD"}));
}

} // namespace
