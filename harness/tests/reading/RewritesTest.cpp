// What LLVM's readers rewrite, drop or repair must not hide a difference.
#include "Compilers.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using testing::ElementsAre;

using Rewrites = Compilers;

TEST_F(Rewrites, OfTextThatNamesNoWriterHideNothing) {
  struct Edit {
    StringRef Text, From, To;
  };
  constexpr StringRef Lifetimes =
      "define void @f(ptr %p) {\n  %a = alloca i64\n"
      "  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %a)\n"
      "  call void @llvm.lifetime.start.p0(i64 1, ptr %p)\n  ret void\n}\n"
      "declare void @llvm.lifetime.start.p0(i64, ptr)\n";
  const Edit Edits[] = {
      {Lifetimes, "i64 8", "i64 4"},
      {Lifetimes, "nonnull ", ""},
      {Lifetimes, "  call void @llvm.lifetime.start.p0(i64 1, ptr %p)\n", ""},
      {"declare x86_mmx @f(x86_mmx)\n", "(x86_mmx)", "(<1 x i64>)"},
      {"; ModuleID = 'a'\ndeclare void @llvm.trap() cold\n", " cold", ""},
      {"declare void @llvm.trap() cold noreturn\n", " cold", ""},
      {"!llvm.module.flags = !{!0}\n!0 = !{i32 7, !\"PIC Level\", i32 2}\n",
       "i32 7", "i32 8"},
      {"target triple = \"aarch64-unknown-linux-gnu\"\n"
       "define void @f() nounwind \"branch-target-enforcement\" { ret void }\n"
       "!llvm.module.flags = !{!0}\n"
       "!0 = !{i32 8, !\"branch-target-enforcement\", i32 1}\n",
       "nounwind \"branch-target-enforcement\"", "nounwind"}};
  for (const Edit &E : Edits) {
    write("a.ll", E.Text);
    vary(E.From, E.To);
    EXPECT_THAT(diff(), ExitsWith(1)) << E.From.str();
    write("b.ll", "; a comment\r\n" + E.Text.str());
    EXPECT_THAT(diff(), ExitsWith(0)) << E.From.str();
  }
}

TEST_F(Rewrites, MasksLeaveStringsAsTheyAre) {
  write("a.ll", "@s = constant [11 x i8] c\"@llvm.trap(\"\n"
                "declare void @llvm.trap() cold\n");
  vary("c\"@llvm.", "c\"@llvm-");
  EXPECT_THAT(changes(), ElementsAre("initializer"));
}

TEST_F(Rewrites, RespellingsWithoutAWriterAreNoise) {
  constexpr StringRef Body =
      "define void @f() {\n  %a = alloca i64\n  call void "
      "@llvm.lifetime.start.p0({0}ptr %a)\n  ret void\n}\n"
      "declare void @llvm.lifetime.start.p0({1}ptr)\n"
      "declare void @llvm.trap()\n";
  std::string Old =
      join(split(join(split(Body, "{0}"), "i64 8, "), "{1}"), "i64, ");
  REQUIRE_TOOLS("opt");
  write("a.ll", Old);
  mustRun({"opt", "-S", "a.ll", "-o", "b.ll"});
  EXPECT_THAT(diff(), ExitsWith(0));
}

TEST_F(Rewrites, AnUpgradeLeavesTheSameAccessToMemory) {
  REQUIRE_TOOLS("clang-19", "clang-22");
  const char *Source = "__attribute__((pure)) int p(int); void *q = p;";
  emit("clang-19", Source, "a.ll");
  emit("clang-22", Source, "b.ll");
  EXPECT_THAT(changes(), testing::IsEmpty());
  edit("b.ll", " memory(read) \"",
       " memory(read, target_mem0: none, target_mem1: none) \"");
  EXPECT_THAT(changes(), ElementsAre("function-attribute memory"));
}

TEST_F(Rewrites, OfAClangsOwnIRHideNothing) {
  REQUIRE_TOOLS("clang-14", "clang-19", "clang-22", "opt");
  for (std::string Clang : {"clang-14 -O1", "clang-14 -O1 -g",
                            "clang-19 -O1 -g", "clang-22 -O1 -g"}) {
    SCOPED_TRACE(Clang);
    emit(Clang, Escapes, "a.ll");
    emit(Clang, Escapes, "a.bc");
    EXPECT_EQ(diff("a.ll a.bc").Out, "");
    vary(" nofree nosync", " nofree");
    EXPECT_THAT(changes(), testing::Contains("function-attribute nosync"));
    if (!Clang.starts_with("clang-22")) {
      vary("(i64 64, ", "(i64 1, ");
      EXPECT_THAT(changes(), ElementsAre("operand", "operand"));
    }
    // Its ident still names the first clang.
    mustRun({"opt", "-S", "a.ll", "-o", "b.ll"});
    if (Clang != "clang-14 -O1" && Clang != "clang-14 -O1 -g")
      EXPECT_THAT(diff(), ExitsWith(0));
    EXPECT_THAT(diff("b.ll b.ll"), ExitsWith(0));
  }
}

TEST_F(Rewrites, OfBitcodeHideNothing) {
  REQUIRE_TOOLS("clang-19");
  for (auto [Size, File] : {std::pair{"64", "a.bc"}, {"1", "b.bc"}}) {
    emit("clang-19 -O1", Escapes, "a.ll");
    vary("(i64 64, ", "(i64 " + std::string(Size) + ", ");
    mustRun({"clang-19", "-c", "-emit-llvm", "b.ll", "-o", File});
  }
  EXPECT_THAT(changes("a.bc b.bc"), ElementsAre("operand", "operand"));

  REQUIRE_TOOLS("clang-22");
  for (std::string File : {"a.ll", "a.bc"})
    emit("clang-22 --target=aarch64-linux -mbranch-protection=standard -fPIC",
         "int f(void) { return 1; }", File);
  EXPECT_THAT(diff("a.ll a.bc"), ExitsWith(0));
}

TEST_F(Rewrites, StrictFpStaysOnACallInAnOrdinaryFunction) {
  REQUIRE_TOOLS("clang-19", "llvm-as");
  write("a.ll",
        "declare void @g() \"size\"=\"512\"\n"
        "define void @f() {\n  call void @g() cold strictfp\n  ret void\n}\n"
        "!llvm.ident = !{!0}\n!0 = !{!\"clang version 19\"}\n");
  vary("clang version 19", "clang version 22");
  mustRun({"llvm-as", "b.ll"});
  EXPECT_THAT(diff("b.ll b.bc"), ExitsWith(0));
  EXPECT_THAT(diff(), ExitsWith(0));
  edit("b.ll", "strictfp", "nobuiltin");
  EXPECT_THAT(diff(), ExitsWith(1));
}

TEST_F(Rewrites, ShortConstructorEntriesAreNotCompleted) {
  REQUIRE_TOOLS("llvm-as");
  write("a.ll",
        "declare void @f()\n@llvm.global_ctors = appending global [1 x { i32, "
        "ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }]");
  vary(", ptr }", " }");
  edit("b.ll", ", ptr null", "");
  mustRun({"llvm-as", "-disable-verify", "b.ll"});
  EXPECT_THAT(diff("a.ll b.bc"), Not(ExitsWith(0)));
}

TEST_F(Rewrites, ModulesOfOneNameAllCount) {
  write("a.ll", "; Dialect: LLVM 22\n@a = global i32 1\n"
                "; Dialect: LLVM 22\n@b = global i32 0\n");
  vary("i32 1", "i32 2");
  EXPECT_THAT(changes(), ElementsAre("initializer"));
}

TEST_F(Rewrites, PointeeTypesCountWhereTheWriterHadThem) {
  REQUIRE_TOOLS("clang-14");
  emit("clang-14", "void f(char *); void *p = f;", "a.ll");
  emit("clang-14", "void f(int *); void *p = f;", "b.ll");
  EXPECT_THAT(diff(), EndsSaying(1, "i32*"));
  // Without an ident, nothing says which LLVM could verify it.
  for (const char *File : {"a.ll", "b.ll"})
    edit(File, "clang version", "other compiler");
  EXPECT_THAT(diff(), EndsSaying(1, "not verified"));
}

TEST_F(Rewrites, BitcodeThatTheReaderRepairsIsInvalid) {
  REQUIRE_TOOLS("llvm-as");
  struct Fault {
    StringRef Body, Rest, Said;
  };
  const Fault Faults[] = {
      {"br i1 %c, label %a, label %a, !prof !0\na:",
       "!0 = !{!\"branch_weights\", i32 1, i32 2, i32 3}", "!prof in @f"},
      {"%v = load i32, ptr %p, !tbaa !0", "!0 = !{!1, !1, i64 4}\n!1 = !{i8 0}",
       "!tbaa in @f"},
      {"call void @g(i1 nonnull %c)", "declare void @g(i1)", "attribute of a"},
      {"", "declare zeroext ptr @g()", "result in @g"}};
  for (const Fault &F : Faults) {
    write("bad.ll", ("define void @f(i1 %c, ptr %p) {\n" + F.Body +
                     "\nret void\n}\n" + F.Rest)
                        .str());
    mustRun({"llvm-as", "-disable-verify", "bad.ll", "-o", "bad.bc"});
    EXPECT_THAT(diff("bad.bc bad.bc"),
                testing::AllOf(EndsSaying(2, "bad.bc: invalid IR"),
                               EndsSaying(2, F.Said)));
  }
}
