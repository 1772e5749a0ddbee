// irgate blame, as a user runs it.
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;

namespace {
struct Blame : testing::Test, Project {
  std::string blame(int Status, Arguments Options) {
    Options.insert(Options.begin(), "blame");
    ProcessResult Result = irgate(Options);
    EXPECT_THAT(Result, ExitsWith(Status));
    return Result.Out + Result.Err;
  }
};

/// The size of a pointer, which instcombine folds.
constexpr const char *Sized = R"(
  define i64 @size() {
    %end = getelementptr ptr, ptr null, i32 1
    %size = ptrtoint ptr %end to i64
    ret i64 %size
  }
)";
constexpr const char *Plain = R"(
  define i32 @plain(i32 %x) {
    %y = add i32 %x, 0
    ret i32 %y
  }
)";
} // namespace

TEST_F(Blame, NamesThePassThatBreaksTheModule) {
  // LLVM's own lowering gives the control variable an invalid linkage.
  write("tls.ll", "@t = common thread_local global i32 0");
  EXPECT_THAT(blame(1, {"tls.ll", "--passes", "sroa,lower-emutls,globalopt"}),
              HasSubstr("the pass 'lower-emutls' broke the module"));
  EXPECT_THAT(blame(0, {"tls.ll", "--passes", "O2"}),
              HasSubstr("valid after every pass"));
}

TEST_F(Blame, NamesThePassThatSetsTwoTargetsApart) {
  write("size.ll", std::string(Plain) + Sized);
  Arguments Options{"size.ll",
                    "--passes",
                    "sroa,instcombine,gvn",
                    "--target",
                    "x86_64-unknown-linux-gnu",
                    "--target"};
  Options.emplace_back("i686-unknown-linux-gnu");
  std::string Said = blame(1, Options);
  EXPECT_THAT(Said, HasSubstr("stop being equal after the pass 'instcombine' "
                              "on the function 'size'"));
  EXPECT_THAT(Said, HasSubstr("ret i64 4"));
  Options.back() = "aarch64-unknown-linux-gnu";
  EXPECT_THAT(blame(0, Options), HasSubstr("equal after every pass"));
}

TEST_F(Blame, TheOrderOfFunctionsIsNoDivergence) {
  write("a.ll", std::string(Plain) + Sized);
  write("b.ll", std::string(Sized) + Plain);
  blame(0, {"a.ll", "b.ll", "--passes", "O2"});
}

TEST_F(Blame, InputsThatDifferAtTheStartAreBlamedForWhatIsNew) {
  write("a.ll", R"(define i1 @f(i32 %x) {
    %y = add i32 %x, 1
    %c = icmp sgt i32 %y, %x
    ret i1 %c
  })");
  write("b.ll", read("a.ll"));
  edit("b.ll", "add", "add nsw");
  EXPECT_THAT(blame(1, {"a.ll", "b.ll", "--passes", "sroa,instsimplify,dce"}),
              HasSubstr("in a new way after the pass 'instsimplify'"));
  EXPECT_THAT(blame(1, {"a.ll", "b.ll", "--passes", "sroa"}),
              HasSubstr("no pass adds a cause"));
}

TEST_F(Blame, TakesThePipelineOfACell) {
  write("ir/tls.ll", "@t = common thread_local global i32 0");
  configure("files = 'ir'\npipeline = 'sroa,lower-emutls'");
  EXPECT_THAT(blame(1, {"--case", "tls"}), HasSubstr("'lower-emutls'"));
}

TEST_F(Blame, SaysWhatIsMissing) {
  write("a.ll", Plain);
  EXPECT_THAT(blame(2, {"a.ll"}), HasSubstr("--passes"));
  EXPECT_THAT(blame(2, {"a.ll", "--passes", "instcombin"}),
              HasSubstr("'instcombine'"));
  EXPECT_THAT(blame(2, {"a.ll", "a.ll", "a.ll"}), HasSubstr("one or two"));
  EXPECT_THAT(blame(2, {"none.ll", "--passes", "O2"}), HasSubstr("none.ll"));
}
