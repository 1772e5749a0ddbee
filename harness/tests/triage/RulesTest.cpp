// Which cause an edit of real IR falls under, and at what risk.
#include "irgate/harness/reduce/Pair.h"
#include "irgate/testing/Testing.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

/// \p Text with each "<old|new>" as one of its sides.
static std::string side(StringRef Text, bool New) {
  std::string Result;
  while (!Text.empty()) {
    auto [Same, Rest] = Text.split('<');
    auto [Choice, Tail] = Rest.split('>');
    (Result += Same) +=
        New ? Choice.split('|').second : Choice.split('|').first;
    Text = Tail;
  }
  return Result;
}

/// Each as its risk, and its id less the hash.
static Arguments causesOf(StringRef Text) {
  diff::Comparison Found =
      must(reduce::compareTexts(side(Text, false), side(Text, true), {}));
  Arguments Causes;
  for (const report::Cause &C : reduce::reportOf(Found.Changes).Causes)
    Causes.push_back(
        (name(C.Danger) + " " + StringRef(C.Id).drop_back(9)).str());
  return Causes;
}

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
           "@g = <|dllexport> global i8 0",
           "@g = <|thread_local> global i8 0",
           R"(@g = internal global i8 0, section "<a|b>")",
           "@g = global <i8|i16> 0",
           "@g = global i8 0, align <8|4>",
           "<@g = global i8 0|>",
           "<|define void @f() { ret void }>",
           "@<old|new> = global i8 0",
           "$g = comdat <any|nodeduplicate>\n@g = global i8 0, comdat",
           "%T = type { i8, <i8|i32> }\n@g = external global %T",
           "declare <|fastcc> void @f()",
           "declare void @f(<i32|i64>)",
           "declare void @f(i8 <zeroext|signext>)",
           "declare void @f(ptr byval(<i32|i64>))",
           "declare void @f(ptr byval(i64) align <4|8>)",
           "declare void @f(ptr byval(i64) <|align 16>)",
           "define void @f(ptr %p) { call <|fastcc> void %p() ret void }",
           "define void @f(ptr %p) { call void %p(i8 <|inreg> 0) ret void }",
           "define void @f(ptr %p) { call void %p(<i32|i64> 0) ret void }",
           R"(!llvm.module.flags = !{!0}
              !0 = !{i32 1, !"wchar_size", i32 <2|4>})",
       }) {
    Arguments Causes = causesOf(Edit);
    ASSERT_FALSE(Causes.empty()) << Edit.str();
    EXPECT_THAT(Causes[0], testing::StartsWith("abi ")) << Edit.str();
  }
}

TEST(Rules, AnAbiChangeSharesNoCauseWithAMilderOne) {
  EXPECT_THAT(causesOf("declare void @f(ptr byval(i64) align <4|8>)\n"
                       "declare void @g(ptr align <4|8>)"),
              ElementsAre("abi argument-alignment", "hint align-changed"));
  EXPECT_THAT(causesOf("@g = global i8 0, align <8|4>\n"
                       "@h = internal global i8 0, align <8|4>"),
              ElementsAre("abi public-alignment", "behaviour local-alignment"));
}

TEST(Rules, EachComponentOfALayoutIsACause) {
  EXPECT_THAT(
      causesOf(R"(target datalayout = "e<|-p270:32:32-p271:32:32-i128:128>")"),
      UnorderedElementsAre("abi layout-i128", "abi layout-spaces"));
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
           {"%b = icmp <slt|ult> i8 %a, 1", "icmp-has-another-predicate"},
           {"store i8 <1|2>, ptr %p", "store-takes-another-constant"},
           {"<|%b = load i8, ptr %p call void @x()>",
            "load-is-added-a-call-of-x-is"},
           {"call void <@x|@y>()", "calls-go-to-y-in-place-of-x"},
           {"%b = insertvalue {i8} <undef|poison>, i8 %a, 0",
            "undef-becomes-poison"},
           {"%b = getelementptr <[4 x i16], ptr %p, i8 0|i16, ptr %p>, i8 %a",
            "getelementptr-steps-over"}}) {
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

TEST(Rules, RewrittenBodiesAreGroupedBySymbol) {
  std::string Text;
  for (std::string Name : {"_Z1fIcEvv", "_Z1fIiEvv", "g"})
    Text += "define i8 @" + Name + R"((i8 %a) {
      <|%b = mul i8 %a, %a  %c = xor i8 %b, 1  %d = shl i8 %c, 2
        %e = sub i8 %d, %a  %f = or i8 %e, 3>
      ret i8 <%a|%f>
    })";
  EXPECT_THAT(causesOf(Text),
              UnorderedElementsAre("behaviour body-f", "behaviour body-g"));
}

TEST(Rules, OneRenamingIsOneCauseWhateverIsMangledAroundIt) {
  EXPECT_THAT(causesOf(R"(
    define i8 <@_Z4dropIcEvT_|@_Z7releaseIcEvT_>() { ret i8 1 }
    define i8 <@_Z4dropIPiEvT_|@_Z7releaseIPiEvT_>() { ret i8 2 })"),
              ElementsAre("abi renamed"));
}
