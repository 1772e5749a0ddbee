// irgate in the odd states in which a parent process can start it.
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;

namespace {

struct Surroundings : testing::Test, Project {
  Surroundings() {
    configure("cases = '*.ll'\ncommand = './compiler {input}'");
    script("compiler", "cat \"$1\"");
    write("a.ll", "@a = global i32 0\n");
    write("b.ll", "@b = global i32 0\n");
    bless();
  }

  /// In \p Script, $0 is irgate.
  ProcessResult shell(const std::string &Script) const {
    return run(
        {"timeout", "-sKILL", "60", "sh", "-c", Script, buildPath("irgate")});
  }
};

TEST_F(Surroundings, ClosedStreamsStayUnusableAndHarmNothing) {
  EXPECT_THAT(shell("\"$0\" run <&- 2>&-"), ExitsWith(0));
  EXPECT_THAT(shell("\"$0\" run --out o <&- >&- 2>&-"), ExitsWith(2));
  EXPECT_EQ(readJson("o/report.json")["summary"]["pass"], 2);
  EXPECT_THAT(shell("\"$0\" diff - a.ll <&-"), ExitsWith(2));
}

TEST_F(Surroundings, InheritedSignalSettingsDoNotStallIt) {
  EXPECT_THAT(shell("env --ignore-signal=CHLD \"$0\" run"), ExitsWith(0));
  script("compiler", "kill -TERM $$; cat \"$1\"");
  EXPECT_THAT(shell("env --block-signal \"$0\" run"), ExitsWith(1));
}

TEST_F(Surroundings, NohupIsRespected) {
  script("compiler", "kill -HUP $PPID $(cat id); cat \"$1\"");
  EXPECT_THAT(shell("echo $$ >id; exec nohup \"$0\" run"), ExitsWith(0));
}

TEST_F(Surroundings, AnInheritedChildIsLeftAlone) {
  EXPECT_THAT(
      shell(R"sh(sh -c 'setsid sleep 100 & echo $! >id; exec "$0" run' "$0" &&
                       ! grep -q zombie "/proc/$(cat id)/status" && kill $(cat id))sh"),
      ExitsWith(0));
}

TEST_F(Surroundings, ACompilerCachesDaemonServesEveryCommand) {
  script("compiler", R"sh(if ! { test -s id && kill -0 $(cat id); }; then
      rm -f id; echo started >>log
      setsid sh -c 'echo $$ >id; exec sleep 100' >/dev/null 2>&1 &
      until test -s id; do sleep 0.01; done
    fi
    cat "$1")sh");
  EXPECT_THAT(shell("\"$0\" run -j1 && kill $(cat id)"), ExitsWith(0));
  EXPECT_EQ(read("log"), "started\n");
}

TEST_F(Surroundings, StandardOutputCanBeNamedAsAFile) {
  gate(0);
  ASSERT_THAT(shell("{ \"$0\" report --junit /dev/fd/1; echo end; } >>out"),
              ExitsWith(0));
  EXPECT_THAT(read("out"), testing::AllOf(HasSubstr("<testsuite"),
                                          testing::EndsWith("end\n")));
}

} // namespace
