#include "irgate/harness/golden/Transaction.h"
#include "irgate/testing/Project.h"

#include <csignal>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace irgate;
using namespace irgate::golden;
using namespace irgate::test;

namespace {
struct Commit : testing::TestWithParam<CommitMethod> {
  Sandbox Box;
  Path Root = Box.path("golden");

  /// Each side writes its own files, and removes the other's.
  static Edits side(int Which) {
    std::string Own = std::to_string(Which), Other = std::to_string(1 - Which);
    return {{"s/index.txt", Own},
            {"s/" + Own + "/a.ll", "ir"},
            {"s/" + Other + "/a.ll", std::nullopt}};
  }

  /// Commits in a child, and kills that as it enters its system call number
  /// \p Call. Returns false if the child had finished by then.
  bool killedAt(int Call, const Edits &Changes) {
    pid_t Child = fork();
    if (!Child) {
      if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) || raise(SIGSTOP))
        _exit(3);
      _exit(llvm::errorToBool(commit(Root, Changes, GetParam())));
    }
    int Status = 0;
    waitpid(Child, &Status, 0);
    // The child stops on entering each call, and again on leaving it.
    for (int Stop = 0; Stop <= 2 * Call && WIFSTOPPED(Status); ++Stop) {
      ptrace(PTRACE_SYSCALL, Child, nullptr, nullptr);
      waitpid(Child, &Status, 0);
    }
    if (!WIFSTOPPED(Status)) {
      EXPECT_EQ(Status, 0);
      return false;
    }
    kill(Child, SIGKILL);
    waitpid(Child, &Status, 0);
    return true;
  }

  /// The store as the next command finds it.
  Tree recovered() {
    FolderLock Lock = must(lockStore(Root, FolderLock::Read));
    Tree Files = readTree(Root);
    std::erase_if(Files, [](const auto &File) {
      return File.first.starts_with(".journal.draft/");
    });
    return Files;
  }
};

struct Recovery : Commit {};
} // namespace

TEST_P(Commit, KilledAtEachSystemCallLeavesOneSideWhole) {
  Box.write("golden/README", "not ours");
  std::vector<Tree> Sides;
  for (int Which : {1, 0}) {
    must(commit(Root, side(Which), GetParam()));
    Sides.push_back(readTree(Root));
  }
  int Call = 0;
  testing::internal::CaptureStderr();
  for (; killedAt(Call, side(1)); ++Call) {
    // This came with a merge, after the kill.
    Box.write("golden/s/merged/a.ll", "theirs");
    Tree Found = recovered();
    EXPECT_EQ(Found.erase("s/merged/a.ll"), 1U) << Call;
    EXPECT_THAT(Sides, testing::Contains(Found)) << Call;
    remove_all(Root / "s/merged");
    must(commit(Root, Found == Sides[1] ? Edits() : side(0), GetParam()));
    EXPECT_EQ(readTree(Box.path()).size(), Sides[1].size()) << Call;
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr().find("interrupted") !=
                std::string::npos,
            GetParam() == CommitMethod::Journal);
  EXPECT_GT(Call, 30);
  EXPECT_EQ(readTree(Root), Sides[0]);
}

TEST_P(Recovery, OverwritesNoLaterEdit) {
  must(commit(Root, side(0), GetParam()));
  for (int Call = 0; !exists(Root / ".journal"); Call += 5)
    ASSERT_TRUE(killedAt(Call, side(1)));
  Box.write("golden/s/index.txt", "merged");
  Tree Before = readTree(Box.path());
  EXPECT_THAT(errorOf(lockStore(Root, FolderLock::Write)),
              HasSubstr("s/index.txt has changed since"));
  EXPECT_EQ(readTree(Box.path()), Before);
}

TEST_P(Commit, KeepsOwnersAndModes) {
  Box.write("golden/s/keep/a.ll", "");
  // Only root can give a folder away, and only root could take one by mistake.
  uid_t Owner = geteuid() ? geteuid() : 12345;
  for (const char *Folder : {"", "s", "s/keep"})
    ASSERT_EQ(chown((Root / Folder).c_str(), Owner, getegid()), 0);
  ASSERT_EQ(chmod((Root / "s/keep").c_str(), 02775), 0);
  must(commit(Root, side(0), GetParam()));
  struct stat Found{};
  for (const char *File : {"", "s", "s/0", "s/0/a.ll", "s/keep"}) {
    ASSERT_EQ(stat((Root / File).c_str(), &Found), 0);
    EXPECT_EQ(Found.st_uid, Owner) << File;
  }
  EXPECT_EQ(Found.st_mode & 07777, 02775U);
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
                         testing::Values(CommitMethod::Exchange,
                                         CommitMethod::Journal));
INSTANTIATE_TEST_SUITE_P(Store, Recovery,
                         testing::Values(CommitMethod::Journal));
