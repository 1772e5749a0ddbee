// Which LLVM reads a file, and what happens between two of them.
#include "Compilers.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;

using Versions = Compilers;

TEST_F(Versions, NewerTextIsVerifiedByItsLlvmOrSaysThatItWasNot) {
  REQUIRE_NEWER_CLANG();
  emit(NewerClang + " -O2 -g", Floats, "a.ll");
  vary("+inf", "-inf");
  EXPECT_THAT(changes(WithNewer + "a.ll b.ll"), ElementsAre("operand"));
  EXPECT_THAT(diff(WithNewer + "a.ll b.ll").Out,
              Not(HasSubstr("not verified")));
  EXPECT_EQ(
      irgate({"diff", "a.ll", "a.ll"}, {"IRGATE_LLVM=:" + NewerPrefix}).Out,
      "");
  vary("add nsw i32 %1, 1", "add nsw i32 %2, 1");
  EXPECT_THAT(diff(WithNewer + "a.ll b.ll"), EndsSaying(2, "b.ll: invalid IR"));
  vary("add nsw", "plus nsw");
  EXPECT_THAT(
      diff(WithNewer + "a.ll b.ll"),
      AllOf(EndsSaying(2, "(LLVM 23)\n"), EndsSaying(2, "%2 = plus nsw")));

  // A major that does not exist, saved on Windows.
  edit("a.ll", "!{!\"clang version 23", "!{!\"clang version 99");
  write("b.ll", "\xEF\xBB\xBF" + join(split(read("a.ll"), '\n'), " \r\n"));
  EXPECT_THAT(diff(), EndsSaying(0, "not verified: text from LLVM 99"));
  vary("+inf", "-inf");
  EXPECT_THAT(changes(), ElementsAre("operand"));
  write("b.ll", read("a.ll").substr(0, read("a.ll").find("  ret ")));
  EXPECT_THAT(diff(), EndsSaying(2, "ends inside a function"));
}

TEST_F(Versions, NewerBitcodeIsNeverReadByOurLlvm) {
  REQUIRE_NEWER_CLANG();
  emit(NewerClang, "float f(int x) { return x; }", "a.bc");
  emit(NewerClang,
       "#pragma clang fp reassociate(on)\nfloat f(int x) { return x; }",
       "b.bc");
  EXPECT_THAT(changes(WithNewer + "a.bc b.bc"), ElementsAre("flag reassoc"));
  EXPECT_THAT(irgate({"inspect", "a.bc"}),
              EndsSaying(2, "too old for IR of LLVM 23"));
  EXPECT_THAT(irgate({"blame", "a.bc", "--passes", "O1"}),
              EndsSaying(2, "too old for IR of LLVM 23"));
}

TEST_F(Versions, AnUpgradeToANewerLlvmKeepsDebugInfo) {
  REQUIRE_NEWER_CLANG();
  REQUIRE_TOOLS("clang-22");
  emit("clang-22 --target=x86_64-pc-linux-gnu -g", Floats, "a.ll");
  emit(NewerClang + " -g", Floats, "b.ll");
  for (const char *File : {"a.ll", "b.ll"})
    edit(File, "!llvm.ident", "!llvm.linker.options = !{}\n!llvm.ident");
  EXPECT_THAT(changes(WithNewer + "a.ll b.ll"),
              ElementsAre("module-flag wchar_size"));
  EXPECT_THAT(changes(WithNewer + "b.ll a.ll"),
              ElementsAre("module-flag wchar_size"));
  EXPECT_THAT(diff(WithNewer + "a.ll b.ll"),
              EndsSaying(1, "upgraded: IR of LLVM 22"));
}

TEST_F(Versions, AnUpgradeInventsNothingAtLifetimeCalls) {
  REQUIRE_TOOLS("clang-19", "clang-22");
  std::string Source = "void g(char *, int *, int *);\n"
                       "static void h(int *restrict a, int *restrict b) {\n"
                       "  char t[9]; g(t, a, b); *a = *b; }\n"
                       "void f(int *a, int *b) { h(a, b); }\n";
  emit("clang-19 -O2", Source, "a.ll");
  emit("clang-22 -O2", Source, "b.ll");
  ASSERT_THAT(read("a.ll"),
              testing::ContainsRegex("lifetime.*nonnull.*!noalias"));
  EXPECT_THAT(diff("a.ll b.ll -U0").Out, Not(HasSubstr("lifetime")));
  edit("b.ll", "  call void @llvm.lifetime.end", "  ; ");
  EXPECT_THAT(diff("a.ll b.ll -U0"),
              EndsSaying(1, "-  call void @llvm.lifetime.end"));
}

TEST_F(Versions, AnUpgradeKeepsTheTypesOfIntrinsics) {
  REQUIRE_TOOLS("clang-19", "clang-22");
  emit("clang-19", "int f(void) { return 0; }", "a.ll");
  emit("clang-22", "int f(int a) { return __builtin_add_overflow(a, a, &a); }",
       "b.ll");
  EXPECT_THAT(
      diff(),
      EndsSaying(
          1, "+declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)\n"));
}

TEST_F(Versions, OldTextWithVtablesIsReadAndUpgraded) {
  REQUIRE_TOOLS("clang-14", "clang-22");
  std::string Source =
      "struct A { virtual int f(); }; A *make() { return new A; }\n"
      "int A::f() { return ";
  emit("clang-14 -x c++", Source + "1; }", "a.ll");
  emit("clang-14 -x c++", Source + "2; }", "b.ll");
  EXPECT_THAT(changes(), ElementsAre("operand"));
  emit("clang-22 -x c++", Source + "1; }", "b.ll");
  EXPECT_THAT(diff(), EndsSaying(1, "upgraded: IR of LLVM 14"));
  EXPECT_THAT(irgate({"transform", "a.ll", "--passes", "O1", "-o", "c.ll"}),
              ExitsWith(0));
}

TEST_F(Versions, WhatAnOlderLlvmCannotTakeGoesToOursWithANote) {
  REQUIRE_TOOLS("clang-14");
  emit("clang-14 -mllvm -opaque-pointers", Escapes, "a.bc");
  EXPECT_THAT(diff("a.bc a.bc"), EndsSaying(0, "not verified"));
  write("a.ll", "define i32 @f() { ret i32 0 }\n!llvm.ident = !{!0}\n"
                "!0 = !{!\"clang version 3.9\"}\n");
  EXPECT_THAT(diff("a.ll a.ll"), EndsSaying(0, "not verified"));
}

TEST_F(Versions, InvalidIRIsInvalidInAnOldLlvmToo) {
  REQUIRE_TOOLS("clang-14");
  for (std::string Flags : {"", " -g"}) {
    emit("clang-14 -O1" + Flags, "int f(int x) { return x + 1; }", "a.ll");
    vary("i32 %0, 1", "i32 %2, 1");
    EXPECT_THAT(diff(), AllOf(EndsSaying(2, "b.ll: invalid IR"),
                              EndsSaying(2, "may reference their own value")));
  }
  vary("spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0",
       "spFlags: DISPFlagDefinition");
  EXPECT_THAT(diff(), EndsSaying(2, "b.ll: invalid IR"));
}

TEST_F(Versions, RelaxationsWorkOnTextAsTheyDoOnModules) {
  REQUIRE_TOOLS("clang-14", "clang-19");
  REQUIRE_NEWER_CLANG();
  std::string Source = Escapes.str() + Floats.str() +
                       "void h(int *p, int n) { while (n--) g((char *)p++); }\n"
                       "int k(int *p) { for (;;) if (*p++) return 1; }";
  for (const std::string &Clang :
       {std::string("clang-14"), std::string("clang-19"), NewerClang}) {
    SCOPED_TRACE(Clang);
    emit(Clang + " -O1", Source, "a.ll");
    emit(Clang + " -O1 -g", Source, "b.ll");
    EXPECT_THAT(diff(), ExitsWith(1));
    EXPECT_THAT(changes("a.ll b.ll --ignore-debug-info"), IsEmpty());
    emit(Clang +
             " -O1 -fno-asynchronous-unwind-tables -fno-omit-frame-pointer "
             "-Xclang " +
             (Clang == "clang-14" ? "-disable-noundef-analysis"
                                  : "-no-enable-noundef-analysis"),
         Source, "b.ll");
    EXPECT_THAT(
        changes("a.ll b.ll --ignore-attribute uwtable,frame-pointer,noundef"),
        testing::Each(testing::StartsWith("module-flag")));
  }
}

TEST_F(Versions, ErrorsNameTheirCause) {
  write("a.ll", "");
  write("b.ll", "define void @f() {\n  ret i9 oops\n}\n");
  EXPECT_THAT(diff(),
              AllOf(EndsSaying(2, "b.ll:2:10: "), EndsSaying(2, "ret i9 oops"),
                    Not(EndsSaying(2, "too ")), Not(EndsSaying(2, "bitcode"))));
  write("b.ll", "; *** IR Dump After InstCombinePass on f ***\n"
                "define void @f() #0 {\n  ret void\n}\n");
  EXPECT_THAT(diff(), EndsSaying(2, "-print-module-scope"));
  write("b.ll", "define void @f() {\n  call void @g()\n  ret void\n}\n");
  EXPECT_THAT(diff(), EndsSaying(2, "-print-module-scope"));
  EXPECT_THAT(diff("--llvm . a.ll a.ll"), EndsSaying(2, "has no libLLVM.so"));
  EXPECT_THAT(diff("--llvm a.ll a.ll a.ll"),
              EndsSaying(2, "cannot read IR with"));
}

TEST_F(Versions, ReduceKeepsTheDialect) {
  REQUIRE_NEWER_CLANG();
  emit(NewerClang + " -O2 -g", Floats.str() + Escapes.str(), "a.ll");
  vary("+inf", "-inf");
  ASSERT_THAT(
      irgate(splitCommand("reduce " + WithNewer + "a.ll b.ll -o small")),
      ExitsWith(0));
  EXPECT_LT(StringRef(read("small/reduced.after.ll")).count('\n'), 24U);
  EXPECT_THAT(
      changes(WithNewer + "small/reduced.before.ll small/reduced.after.ll"),
      ElementsAre("operand"));
  mustRun(splitCommand(NewerClang + " -c small/reduced.after.ll -o small.o"));
}
