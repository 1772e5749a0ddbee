// Which cause an edit of real IR falls under, and at what risk.
#include "irgate/harness/tests/triage/Causes.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

TEST(Rules, AFlagOrAnAttributeIsOneCauseWhateverHasIt) {
  EXPECT_THAT(causesOf(R"(
    define i64 @f(i64 %a, ptr %p) {
      %b = add <|nuw> i64 %a, 1
      %c = trunc <|nuw> i64 %b to i8
      %d = getelementptr <|nuw> i8, ptr %p, i8 %c
      ret i64 %b
    })"),
              ElementsAre("hint nuw-gained"));
  EXPECT_THAT(causesOf(R"(
    declare <noundef|> i8 @g(ptr <noundef|>)
    define void @f() { call i8 @g(ptr <noundef|> null) ret void })"),
              ElementsAre("hint noundef-lost"));
}

TEST(Rules, WhatOtherModulesMustAgreeOnIsAbi) {
  for (StringRef Edit : {
           R"(target datalayout = "e<|-i128:128>")",
           R"(target triple = "x86_64-unknown-<linux-gnu|freebsd>")",
           "@g = <weak|linkonce> global i8 0",
           "@g = <|internal> global i8 0",
           "@g = <|hidden> global i8 0",
           "@g = <|thread_local> global i8 0",
           "@g = global <i8|i16> 0",
           "@g = global i8 0, align <8|4>",
           "<@g = global i8 0|>",
           "@<old|new> = global i8 0",
           "%T = type { i8, <i8|i32> }\n@g = external global %T",
           "declare <|fastcc> void @f()",
           "declare void @f(<i32|i64>)",
           "declare void @f(i8 <zeroext|signext>)",
           "declare void @f(ptr byval(<i32|i64>))",
           "declare void @f(ptr byval(i64) align <4|8>)",
           "declare void @f(ptr byval(i64) <|align 16>)",
           R"(!llvm.module.flags = !{!0}
              !0 = !{i32 1, !"wchar_size", i32 <2|4>})",
       }) {
    Arguments Causes = causesOf(Edit);
    ASSERT_FALSE(Causes.empty()) << Edit.str();
    EXPECT_THAT(Causes[0], testing::StartsWith("abi ")) << Edit.str();
  }
}

TEST(Rules, WhatNoOtherModuleReliesOnIsNoBreak) {
  for (StringRef Edit : {
           "@g = <|dllexport> global i8 0",
           R"(@g = internal global i8 0, section "<a|b>")",
           "<|define void @f() { ret void }>",
           "$g = comdat <any|nodeduplicate>\n@g = global i8 0, comdat",
       })
    EXPECT_THAT(causesOf(Edit), ElementsAre(testing::StartsWith("behaviour ")))
        << Edit.str();
}

TEST(Rules, AnAbiChangeSharesNoCauseWithAMilderOne) {
  EXPECT_THAT(causesOf("declare void @f(ptr byval(i64) align <4|8>)\n"
                       "define internal void @g(ptr align <4|8>) { ret void }"),
              ElementsAre("abi argument-alignment", "hint align-changed"));
  EXPECT_THAT(causesOf("@g = global i8 0, align <8|4>\n"
                       "@h = internal global i8 0, align <8|4>"),
              ElementsAre("abi public-alignment", "behaviour local-alignment"));
}

TEST(Rules, EachComponentOfALayoutIsACause) {
  EXPECT_THAT(
      causesOf(R"(target datalayout = "e<|-p270:32:32-p271:32:32-i128:128>")"),
      UnorderedElementsAre("abi layout-i128", "behaviour layout-spaces"));
}

TEST(Rules, FeaturesAreASet) {
  EXPECT_THAT(causesOf(R"(
    declare void @f() "target-features"="+a,<+b|+c,+d>"
    declare void @g() "target-features"="<+b|+c,+d>,+z")"),
              ElementsAre("behaviour features-c"));
}

TEST(Rules, AFlagOfAConstantIsThatOfAnInstruction) {
  EXPECT_THAT(causesOf(R"(
    @g = global [4 x i8] zeroinitializer
    @p = global ptr getelementptr inbounds <|nuw> (i8, ptr @g, i64 1)
    define i8 @f(i8 %a) {
      %b = add <|nuw> i8 %a, 1
      store i8 %b, ptr getelementptr inbounds <|nuw> (i8, ptr @g, i64 2)
      ret i8 %b
    })"),
              ElementsAre("hint nuw-gained"));
}

TEST(Rules, OneSmallEditOfManyBodiesIsOneCause) {
  for (const auto &[Body, Cause] :
       std::vector<std::pair<std::string, std::string>>{
           {"%b = <sext|zext> i8 %a to i32", "sext-becomes-zext"},
           {"%b = icmp <slt|ult> i8 %a, 1", "icmp-edited"},
           {"store i8 <1|2>, ptr %p", "store-edited"},
           {"<|call void @x()>", "a-call-of-x-is-added"},
           {"call void <@x|@y>()", "calls-go-to-y-in-place-of-x"},
           {"%b = insertvalue {i8} <undef|poison>, i8 %a, 0",
            "undef-becomes-poison"},
           {"%b = getelementptr <[4 x i16], ptr %p, i8 0|i16, ptr %p>, i8 %a",
            "getelementptr-edited"}}) {
    std::string Text = "declare void @x()\ndeclare void @y()\n";
    for (std::string Name : {"f", "g"})
      Text += "define void @" + Name + "(i8 %a, ptr %p) { " + Body +
              " ret void }\n";
    EXPECT_THAT(causesOf(Text), ElementsAre("behaviour " + Cause)) << Body;
  }
}

TEST(Rules, CastsLeftFromTypedPointersAreAHint) {
  EXPECT_THAT(causesOf(R"(define void @f(ptr %p) {
    <%q = bitcast ptr %p to ptr|> store i8 0, ptr <%q|%p> ret void })"),
              ElementsAre("hint pointer-casts-removed"));
}

TEST(Rules, ALargeRewriteIsKnownByItsFunctionAndAllItsCode) {
  auto Function = [](StringRef Name, int Last) {
    std::string Text = formatv("define i8 @{0}(i8 %v0) {{<|", Name);
    for (int Step : seq(1, 21))
      Text += formatv("%v{0} = xor i8 %v{1}, {2}\n", Step, Step - 1,
                      Step < 20 ? Step : Last);
    return Text + "> ret i8 <%v0|%v20> }";
  };
  EXPECT_THAT(causesOf(Function("_Z1fIcEvv", 1) + Function("_Z1fIiEvv", 1) +
                       Function("_Z1fIlEvv", 2) + Function("g", 1)),
              UnorderedElementsAre("behaviour body-f", "behaviour body-f",
                                   "behaviour body-g"));
}

TEST(Rules, LosingMusttailOrNotailIsNoHint) {
  for (std::string Edit : {"<musttail|tail>", "<notail|tail>", "<musttail|>"})
    EXPECT_THAT(
        causesOf("define void @f() { " + Edit + " call void @f() ret void }"),
        ElementsAre(testing::StartsWith("behaviour ")));
}

TEST(Rules, OppositeEditsOfAValueAreTwoCauses) {
  for (StringRef Text :
       {"declare void @f(i8 <zeroext|signext>) declare void @g(i8 "
        "<signext|zeroext>)",
        "declare void @f() memory(<read|none>) declare void @g() "
        "memory(<none|read>)",
        "declare void @f(ptr align <4|8>) declare void @g(ptr align <8|4>)",
        "define void @f(ptr %p) { load i8, ptr %p, align <4|8> load i16, ptr "
        "%p, align <8|4> ret void }"})
    EXPECT_EQ(causesOf(Text).size(), 2U) << Text.str();
}

TEST(Rules, AnInsertedParameterLeavesTheOthersUnchanged) {
  EXPECT_THAT(causesOf("declare <i64|void> @f(<|ptr sret(i64), >ptr "
                       "<|noundef>, ptr <|noundef>)"),
              ElementsAre("abi signature", "hint noundef-gained"));
  report::Report R =
      triaged(R"(define internal void @f(ptr %0, ptr %1<|, ptr %2>) {
    store i8 1, ptr <%0|%1>  store i8 2, ptr <%1|%2>  ret void })");
  ASSERT_EQ(R.Changes.size(), 1U);
  EXPECT_EQ(R.Changes[0].Index, "0");
  EXPECT_THAT(R.Causes[0].Summary, HasSubstr("a parameter `ptr` is inserted"));
}

TEST(Rules, AnotherManglingSchemeIsOneCause) {
  EXPECT_THAT(causesOf(R"(
    define i8 <@_ZN1u4show17ha961f03cfbf3459eE|@_RNvCs1_1u4show>() { ret i8 1 }
    define internal i8 <@"_ZN1u10P$LT$T$GT$3fmt17h0123456789abcdefE"|@_RINvCs1_1u3fmthE>() { ret i8 2 })"),
              ElementsAre("abi mangling-scheme"));
}

TEST(Rules, ManyChangedElementsAreOneChangeThatStandsForAll) {
  auto Table = [](int Offset, int Last) {
    std::string Text = "@t = global [300 x i32] [";
    for (int Number : seq(299))
      Text += formatv("i32 {0}, ", Number * Offset);
    return Text + formatv("i32 {0}]", Last).str();
  };
  report::Report R = triaged(Table(7, 1), Table(1000, 1));
  ASSERT_EQ(R.Changes.size(), 1U);
  EXPECT_THAT(R.Causes[0].Summary, HasSubstr("the table `t`"));
  EXPECT_NE(R.Changes[0].Fingerprint,
            triaged(Table(7, 1), Table(1000, 2)).Changes[0].Fingerprint);
  EXPECT_EQ(triaged(Table(7, 1), Table(7, 2)).Changes.at(0).Index, "299");
}

TEST(Rules, ShiftedLinesAreOneChangeThatStandsForAll) {
  REQUIRE_TOOLS("clang-22");
  std::string Source;
  for (int Number : seq(40))
    Source += formatv("int f{0}(int a) {{\n return a * {0};\n}\n", Number);
  auto Shifted = [&](StringRef End) {
    return compiled("\n\n" + Source + End.str(), "-gdwarf-4");
  };
  std::string Before = compiled(Source + "int last;", "-gdwarf-4");
  auto Positions = [&](StringRef End) {
    return triaged(Before, Shifted(End)).Changes;
  };
  std::vector<diff::Change> Once = Positions("int last;");
  ASSERT_EQ(Once.size(), 1U);
  EXPECT_EQ(Once[0].Cause.Risk, "debug");
  EXPECT_NE(Once[0].Fingerprint, Positions("\nint last;").at(0).Fingerprint);
}

TEST(Rules, OneRenamingIsOneCauseWhateverIsMangledAroundIt) {
  EXPECT_THAT(causesOf(R"(
    define i8 <@_Z4dropIcEvT_|@_Z7releaseIcEvT_>() { ret i8 1 }
    define i8 <@_Z4dropIPiEvT_|@_Z7releaseIPiEvT_>() { ret i8 2 })"),
              ElementsAre("abi renamed"));
}
