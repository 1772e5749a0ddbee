#include "irgate/testing/Testing.h"

using namespace irgate;
using namespace irgate::test;

TEST(CommandLine, EveryCommandsHelpHasAnExample) {
  Sandbox Box;
  std::string Overview = Box.irgate({"--help"}).Out;
  for (std::string Name :
       {"run", "bless", "diff", "triage", "reduce", "emit", "transform",
        "inspect", "targets", "bench", "compare", "report", "init"}) {
    EXPECT_THAT(Overview, HasSubstr("  " + Name + " "));
    ProcessResult Help = Box.irgate({Name, "--help"});
    EXPECT_THAT(Help, ExitsWith(0));
    EXPECT_THAT(Help.Out.substr(Help.Out.find("Example") + 1),
                HasSubstr("irgate " + Name));
    EXPECT_THAT(Help.Out, HasSubstr("Example"));
  }
}

TEST(CommandLine, VersionNamesLLVM) {
  EXPECT_THAT(Sandbox().irgate({"--version"}).Out,
              testing::ContainsRegex("^irgate [0-9.]+ .*LLVM 22"));
}

TEST(CommandLine, MisuseIsStatusTwo) {
  Sandbox Box;
  for (const Arguments &Misuse : std::vector<Arguments>{{},
                                                        {"rnu"},
                                                        {"run", "--jbos", "1"},
                                                        {"run", "-j", "many"},
                                                        {"run", "-j", "-1"},
                                                        {"run"},
                                                        {"diff", "a"}})
    EXPECT_THAT(Box.irgate(Misuse), ExitsWith(2)) << quoteCommand(Misuse);
  EXPECT_THAT(Box.irgate({"rnu"}).Err, HasSubstr("did you mean 'run'?"));
  EXPECT_THAT(Box.irgate({"run", "--traget", "x"}).Err,
              HasSubstr("did you mean '--target'?"));
}

TEST(CommandLine, OutputThatCannotBeWrittenIsAnErrorAndAClosedPipeIsNot) {
  Sandbox Box;
  EXPECT_THAT(
      Box.run({"sh", "-c", "\"$0\" targets >/dev/full", buildPath("irgate")}),
      ExitsWith(2));
  EXPECT_THAT(Box.run({"bash", "-o", "pipefail", "-c",
                       "\"$0\" targets --json | true", buildPath("irgate")}),
              ExitsWith(0));
}

TEST(CommandLine, TargetsAsJson) {
  auto Targets =
      nlohmann::json::parse(Sandbox().irgate({"targets", "--json"}).Out);
  EXPECT_GE(Targets.size(), 250U);
  for (const auto &Target : Targets)
    EXPECT_TRUE(Target["triple"].is_string());
}
