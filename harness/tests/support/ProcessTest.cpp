#include "irgate/testing/Testing.h"

#include <sstream>

using namespace irgate;
using namespace irgate::test;

TEST(Process, KeepsStreamsAndStatusApart) {
  ProcessResult R =
      must(runProcess({"sh", "-c", "echo $A; echo err >&2; exit 3"},
                      {.Environment = {"A=out"}}));
  EXPECT_THAT(R, ExitsWith(3));
  EXPECT_EQ(R.Out, "out\n");
  EXPECT_EQ(R.Err, "err\n");
}

TEST(Process, ArgumentsMeetNoShell) {
  EXPECT_EQ(must(runProcess({"echo", "$(echo a); *"})).Out, "$(echo a); *\n");
}

TEST(Process, MissingProgramIsAnError) {
  EXPECT_THAT(errorOf(runProcess({"no-such-program"})),
              HasSubstr("'no-such-program'"));
}

TEST(Process, LimitsEndIt) {
  EXPECT_EQ(must(runProcess({"sleep", "100"}, {.TimeoutSeconds = 0.05})).End,
            ProcessResult::TimedOut);
  EXPECT_EQ(must(runProcess({"yes"}, {.OutputBytes = 1000})).End,
            ProcessResult::Flooded);
  Sandbox Box;
  EXPECT_EQ(must(runProcess({"cp", "/dev/zero", "file"},
                            {.Directory = Box.path(), .OutputBytes = 1000}))
                .End,
            ProcessResult::Flooded);
}

TEST(Process, NoDaemonOutlivesIt) {
  Sandbox Box;
  Box.mustRun({"sh", "-c",
               "setsid sh -c 'sleep 100 & echo $! $$ >ids; wait' & "
               "until test -s ids; do sleep 0.01; done"});
  std::istringstream Ids(Box.read("ids"));
  std::string Sleeper, Shell;
  ASSERT_TRUE(Ids >> Sleeper >> Shell);
  EXPECT_FALSE(exists(Path("/proc") / Sleeper));
  EXPECT_FALSE(exists(Path("/proc") / Shell));
}

TEST(Process, PlaceholdersAreFilledOnce) {
  EXPECT_EQ(
      fillPlaceholders({"-o{a}", "{b}{c}", "{"}, {{"a", "{b}"}, {"b", "x y"}}),
      (Arguments{"-o{b}", "x y{c}", "{"}));
}

TEST(Process, AShellReadsBackWhatIsQuoted) {
  Arguments Words{"a b",  "it's",      "$HOME", "", "*",
                  "\"\\", "new\nline", "~",     "#"};
  std::string Wanted;
  for (const std::string &Word : Words)
    Wanted += "<" + Word + ">";
  EXPECT_EQ(
      must(runProcess({"sh", "-c", "printf '<%s>' " + quoteCommand(Words)}))
          .Out,
      Wanted);
}

TEST(Files, AFailedWriteNamesTheFile) {
  EXPECT_THAT(errorOf(writeFile("/dev/full", "text")),
              HasSubstr("/dev/full: cannot write"));
}

TEST(Files, CleanTextKeepsALoneCarriageReturn) {
  EXPECT_EQ(cleanText("\xEF\xBB\xBF"
                      "a\r\nb\rc\r\n"),
            "a\nb\rc\n");
}
