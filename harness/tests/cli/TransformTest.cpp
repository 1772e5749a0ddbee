#include "irgate/testing/Modules.h"

using namespace irgate;
using namespace irgate::test;

namespace {

constexpr const char *Small = R"(target triple = "x86_64-unknown-linux-gnu"
@x = thread_local global i64 7
@text = constant [1 x i8] c"x"
define i64 @f() {
  %v = load i64, ptr @x
  ret i64 %v
}
)";

struct Transform : ModuleTest {
  Transform() { Box.write("in.ll", Small); }

  ProcessResult transform(llvm::StringRef Line) {
    return Box.irgate(splitCommand("transform " + Line.str()));
  }

  /// What the command says, which must fail and leave out.ll as it was.
  std::string refusal(const std::string &Line) {
    Box.write("out.ll", "old");
    ProcessResult Result = transform(Line + " -o out.ll");
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_EQ(Box.read("out.ll"), "old");
    return Result.Err;
  }
};

TEST_F(Transform, RunsPassesAndCountsTheirChanges) {
  ProcessResult Result = transform(
      "in.ll --passes emutls,writable-strings --passes emutls -o out.ll");
  ASSERT_THAT(Result, ExitsWith(0));
  EXPECT_EQ(Result.Err, "emutls: variables emulated: 1, accesses rewritten: 1\n"
                        "writable-strings: strings made writable: 1\n"
                        "emutls: nothing changed\n");
  EXPECT_THAT(Box.read("out.ll"),
              HasSubstr("@__emutls_t.x = constant i64 7, align 8"));
  EXPECT_THAT(Box.read("out.ll"), Not(HasSubstr("datalayout")));
  EXPECT_EQ(transform("in.ll -q --passes emutls").Err, "");
}

TEST_F(Transform, ChoosesTheFormatByExtension) {
  for (auto [File, Start] : {std::pair("a b.BC", "BC\xC0\xDE"),
                             {"a.o", "\177ELF"},
                             {"a.s", "\t.file"},
                             {"a.txt", "; ModuleID"}}) {
    ASSERT_THAT(
        Box.irgate({"transform", "in.ll", "--passes", "clone", "-o", File}),
        ExitsWith(0));
    EXPECT_THAT(Box.read(File), ::testing::StartsWith(Start));
  }
  EXPECT_THAT(transform("'a b.BC' --passes emutls").Out,
              HasSubstr("__emutls_v.x"));
  EXPECT_THAT(transform("in.ll --format asm --target aarch64-unknown-linux-gnu "
                        "--tls emulated")
                  .Out,
              HasSubstr("bl\t__emutls_get_address"));
}

TEST_F(Transform, TakesAMissingLayoutFromTheTripleAsOptDoes) {
  REQUIRE_TOOLS("opt");
  std::string Theirs = Box.mustRun({"opt", "-S", "-passes=dce", "in.ll"});
  EXPECT_THAT(Theirs, HasSubstr("ptr @x, align 8"));
  Box.write("in.ll",
            "\xEF\xBB\xBF" + llvm::join(llvm::split(Small, '\n'), "\r\n"));
  EXPECT_EQ(transform("in.ll --passes dce").Out, Theirs);
}

TEST_F(Transform, PrintsReportsApartFromTheOutput) {
  ProcessResult Result =
      transform("in.ll --passes O1 --format asm --report "
                "arguments,structure,executions,times,sizes");
  for (const char *Part :
       {"== arguments", "== structure", "instcombine on function f",
        "x86-isel on function f", "  total\n", "machine instructions"})
    EXPECT_THAT(Result.Err, HasSubstr(Part));
  EXPECT_EQ(Result.Out, transform("in.ll --passes O1 --format asm").Out);
}

TEST_F(Transform, VerifiesLiftedInputAfterItsRepair) {
  std::string Lifted =
      "define void @f(ptr %p) {\n store i8 0, ptr %p, !noalias !{!{}}\n";
  Box.write("in.ll", Lifted + "ret void }");
  EXPECT_THAT(refusal("in.ll --passes dce,prepare-mlir"),
              HasSubstr("in.ll: invalid IR"));
  ProcessResult Result = transform("in.ll --passes prepare-mlir,dce");
  EXPECT_THAT(Result, ExitsWith(0));
  EXPECT_THAT(
      Result.Err,
      HasSubstr(
          "irgate: warning: prepare-mlir: function 'f' has no entry address"));
  Box.write("in.ll", Lifted + "%x = add i8 %x, 1 ret void }");
  EXPECT_THAT(refusal("in.ll --passes prepare-mlir,dce"),
              HasSubstr("'prepare-mlir' could not repair the function 'f'"));
}

TEST_F(Transform, NamesThePassThatCrashesOrBreaksTheModule) {
  EXPECT_THAT(
      refusal("in.ll --passes dce,trigger-crash-function"),
      HasSubstr("the pass 'trigger-crash-function' on the function 'f'"));
  EXPECT_THAT(
      refusal("in.ll --passes 'function(trigger-verifier-error)'"),
      HasSubstr("the pass 'trigger-verifier-error' broke the function 'f'"));
  std::string Fatal = refusal("in.ll --target msp430-none-elf --format obj");
  EXPECT_THAT(Fatal, HasSubstr("Instruction Selection' on function '@f'"));
}

TEST_F(Transform, RefusesBadUsage) {
  EXPECT_THAT(refusal("in.ll"), HasSubstr("--passes"));
  EXPECT_THAT(refusal("in.ll --passes dce,"), HasSubstr("missing pass name"));
  EXPECT_THAT(refusal("in.ll --passes emultls"),
              HasSubstr("did you mean 'emutls'?"));
  EXPECT_THAT(refusal("gone.ll --passes clone"),
              HasSubstr("gone.ll: No such file"));
  Box.write("in.ll", "@x = thread_local global i8 1\n@p = global ptr @x\n");
  EXPECT_THAT(refusal("in.ll --passes emutls"),
              HasSubstr("emutls: in.ll: 'p' is initialised"));
  Box.write("in.ll", "\ndefine oops");
  EXPECT_THAT(refusal("in.ll --passes clone"), HasSubstr("in.ll:2:"));
}

} // namespace
