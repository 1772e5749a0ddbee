// irgate diff on many files at once.
#include "irgate/harness/support/InOrder.h"
#include "irgate/testing/Testing.h"

#include <llvm/Support/FormatVariadic.h>

#include <atomic>

using namespace irgate;
using namespace irgate::test;

namespace {
struct DiffFolders : testing::Test, Sandbox {
  /// More files than may wait for their turn, on three targets. The first is
  /// the largest, so that it ends late. Every fifth is unchanged.
  DiffFolders() {
    for (unsigned N = 0; N < 100; ++N)
      for (bool IsNew : {false, true}) {
        std::string Text =
            llvm::formatv("target triple = \"{0}\"\n",
                          std::array{"mips", "sparc", "wasm32"}[N % 3]);
        for (unsigned F = 0; F < (N ? 2 : 200); ++F)
          Text += llvm::formatv(
              "define i8 @f{0}(i8 %x) {{ %y = {1} i8 %x, {2} ret i8 %y }\n", F,
              IsNew && N % 5 && N % 3 == 0 ? "add nuw" : "add",
              IsNew && N % 5 && F ? N + 1 : 1);
        write(llvm::formatv("{0}/{1:d3}.ll", IsNew ? "new" : "old", N).str(),
              Text);
      }
  }
  ProcessResult diff(const std::string &Options) const {
    return irgate(splitCommand("diff old new " + Options));
  }
};
} // namespace

TEST_F(DiffFolders, SayTheSameOnAnyNumberOfThreads) {
  for (std::string View : {"", "--stat"}) {
    ProcessResult Alone = diff(View + " -j1");
    EXPECT_THAT(Alone, ExitsWith(1));
    EXPECT_THAT(Alone.Out, HasSubstr(" in 80 of 100 files\n"));
    EXPECT_EQ(diff(View + " -j3").Out, Alone.Out);
  }
}

TEST_F(DiffFolders, HaveTheSameCausesWhenTheirChangesAreNotKept) {
  std::string Kept = diff("--stat --out out").Out;
  EXPECT_THAT(Kept, HasSubstr("nuw"));
  EXPECT_EQ(diff("--stat").Out + "Report: out/report.json\n", Kept);
}

TEST_F(DiffFolders, NameEveryBadFileInOrderAndGiveNoTotal) {
  write("new/007.ll", "nonsense");
  write("old/093.ll", "nonsense");
  ProcessResult Run = diff("-j3");
  EXPECT_THAT(Run, ExitsWith(2));
  EXPECT_THAT(Run.Err, testing::ContainsRegex("new/007.ll:1:1.*old/093.ll:1"));
  EXPECT_THAT(Run.Out, HasSubstr("+++ new/099.ll"));
  EXPECT_THAT(Run.Out, Not(HasSubstr("of 100 files")));
}

TEST(InOrder, NoJobBeginsFurtherAheadThanItsLead) {
  constexpr size_t Jobs = 500, Lead = 3;
  std::atomic<size_t> Taken = 0, TooEarly = 0;
  std::vector<size_t> Results(Jobs);
  runInOrder(
      Jobs, 4, Lead,
      [&](size_t Job) {
        TooEarly += Job > Taken + Lead;
        Results[Job] = Job + 1;
      },
      [&](size_t Job) { EXPECT_EQ(Results[Job], ++Taken); });
  EXPECT_EQ(Taken, Jobs);
  EXPECT_EQ(TooEarly, 0U);
}
