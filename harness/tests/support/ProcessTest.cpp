#include "irgate/testing/Testing.h"

#include <csignal>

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

/// Runs \p Script, and returns the process whose id it writes to "id".
static pid_t startedBy(const std::string &Script, ProcessOptions Options) {
  Sandbox Box;
  Options.Directory = Box.path();
  must(runProcess({"sh", "-c", Script}, Options));
  return std::stoi(Box.read("id"));
}

static const std::string StartDaemon =
    "setsid sh -c 'sleep 100 & echo $! >id; wait' & "
    "until test -s id; do sleep 0.01; done";

TEST(Process, ADaemonEndsOnlyOnRequest) {
  EXPECT_NE(kill(startedBy(StartDaemon, {.EndsDaemons = true}), 0), 0);

  pid_t Spared = startedBy(StartDaemon, {});
  must(runProcess({"true"}, {.EndsDaemons = true}));
  EXPECT_EQ(kill(Spared, SIGKILL), 0);
}

TEST(Process, WhatAKilledCommandStartedEndsWithIt) {
  EXPECT_NE(kill(startedBy(StartDaemon + "; wait", {.TimeoutSeconds = 2}), 0),
            0);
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

TEST(Files, AWriteGoesThroughLinksAndKeepsTheMode) {
  namespace fs = std::filesystem;
  Sandbox Box;
  fs::permissions(Box.write("100%/real", "old"), fs::perms::owner_all);
  fs::create_symlink("real", Box.path("100%/near"));
  fs::create_symlink("100%/near", Box.path("far"));
  fs::create_symlink("new/file", Box.path("dangling"));
  fs::create_symlink("loop", Box.path("loop"));
  for (const char *Link : {"far", "dangling"}) {
    Box.write(Link, Link);
    EXPECT_TRUE(is_symlink(Box.path(Link)));
  }
  EXPECT_EQ(Box.read("100%/real"), "far");
  EXPECT_EQ(Box.read("new/file"), "dangling");
  EXPECT_EQ(status(Box.path("far")).permissions(), fs::perms::owner_all);
  EXPECT_THAT(errorOf(writeFile(Box.path("loop"), "")),
              HasSubstr("symbolic links"));
}

TEST(Files, CleanTextKeepsALoneCarriageReturn) {
  EXPECT_EQ(cleanText("\xEF\xBB\xBF"
                      "a\r\nb\rc\r\n"),
            "a\nb\rc\n");
}
