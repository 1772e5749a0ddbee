#include "irgate/harness/golden/Transaction.h"
#include "irgate/testing/Project.h"

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace irgate;
using namespace irgate::golden;
using namespace irgate::test;

namespace {
struct Commit : testing::TestWithParam<Swap> {
  Sandbox Box;
  Path Root = Box.path("golden");

  /// Each side writes its own files, and removes the other's.
  static Edits side(int Which) {
    Edits All;
    for (int I = 0; I < 6; ++I) {
      std::string Case = "s/" + std::to_string(I);
      All[Case + "/index.txt"] = std::to_string(Which);
      All[Case + "/" + std::to_string(Which) + "/a.ll"] = "ir";
      All[Case + "/" + std::to_string(1 - Which) + "/a.ll"] = std::nullopt;
    }
    return All;
  }
};
} // namespace

TEST_P(Commit, KilledAtAnyMomentLeavesOneSideWhole) {
  Box.write("golden/README", "not ours");
  std::vector<Tree> Sides;
  for (int Which : {0, 1}) {
    must(commit(Root, side(Which), GetParam()));
    Sides.push_back(readTree(Root));
  }
  ASSERT_EQ(Sides[1].size(), 13U);
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Kill = 0; Kill < 100; ++Kill) {
    pid_t Child = fork();
    if (!Child)
      for (int Turn = 0;; ++Turn)
        if (commit(Root, side(Turn % 2), GetParam()))
          _exit(1);
    usleep(Random() % 20'000);
    kill(Child, SIGKILL);
    int Status = 0;
    waitpid(Child, &Status, 0);
    ASSERT_TRUE(WIFSIGNALED(Status)) << "a commit failed after a kill";
    ASSERT_THAT(Sides, testing::Contains(readTree(readableRoot(Root))));
  }
  must(commit(Root, side(0), GetParam()));
  EXPECT_EQ(readTree(Root), Sides[0]);
  EXPECT_EQ(readTree(Box.path()).size(), Sides[0].size()) << "a draft is left";
}

TEST_P(Commit, WritesNothingOutsideTheStore) {
  Box.write("outside/keep", "");
  Box.write("golden/s/keep", "");
  create_directory_symlink(Box.path("outside"), Root / "s/link");
  Tree Before = readTree(Box.path());
  for (const Path &File :
       {Path("s/../../a.ll"), Path("s/link/a.ll"), Box.path("a.ll")})
    EXPECT_THAT(errorOf(commit(Root, {{File, "ir"}}, GetParam())),
                HasSubstr("leads out of the store"));
  EXPECT_EQ(readTree(Box.path()), Before);
}

INSTANTIATE_TEST_SUITE_P(Store, Commit,
                         testing::Values(Swap::Exchange, Swap::Copy));
