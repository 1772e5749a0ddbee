// Changes to bodies: each cause is one edit, and no change hides in another.
#include "irgate/harness/tests/triage/Causes.h"

#include <llvm/Support/Regex.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::UnorderedElementsAre;

/// The summaries of a module with a function for each of \p Bodies, which have
/// the arguments %a, %b and %p and give %r.
static Arguments rewritesOf(ArrayRef<StringRef> Bodies) {
  std::string Text =
      "declare i32 @x(i32)\ndeclare zeroext i32 @y(i32 signext)\n";
  for (auto [Number, Body] : enumerate(Bodies))
    Text += formatv(
        "define i32 @f{0}(i32 %a, i32 %b, ptr %p) {{ {1} ret i32 %r }\n",
        Number, Body);
  return summariesOf(triaged(Text));
}

TEST(Rewrites, SwappedOperandsAreACauseForEachOpcode) {
  EXPECT_THAT(
      rewritesOf({"%r = or i32 <%a, %b|%b, %a>", "%r = or i32 <%a, 5|5, %a>",
                  "%r = sub i32 <%a, %b|%b, %a>"}),
      ElementsAre("2 `or x, y  ->  or y, x`", "1 `sub x, y  ->  sub y, x`"));
}

TEST(Rewrites, EachEditOfAPredicateIsACause) {
  EXPECT_THAT(
      rewritesOf({"%c = icmp <ult|slt> i32 %a, %b  %r = zext i1 %c to i32",
                  "%c = icmp <ult|slt> i32 %a, 7  %r = sext i1 %c to i32",
                  "%c = icmp <sgt|slt> i32 %a, %b  %r = zext i1 %c to i32"}),
      ElementsAre("2 `icmp ult x, y  ->  icmp slt x, y`",
                  "1 `icmp sgt x, y  ->  icmp slt x, y`"));
}

TEST(Rewrites, ConstantsAreLiteralUnlessARelationHolds) {
  EXPECT_THAT(rewritesOf({"%r = <mul i32 %a, 8|shl i32 %a, 3>",
                          "%r = <mul i32 %a, 2|shl i32 %a, 1>",
                          "%r = <mul i32 %a, 8|shl i32 %a, 2>"}),
              ElementsAre("2 `mul x, C  ->  shl x, log2(C)`",
                          "1 `mul x, 8  ->  shl x, 2`"));
  EXPECT_THAT(rewritesOf({"%r = add i32 %a, <1|2>", "%r = add i32 %a, <5|6>"}),
              SizeIs(2));
}

TEST(Rewrites, AFoldIsTheSameBesideOtherEditsAndWhenItsInputStays) {
  EXPECT_THAT(
      rewritesOf(
          {"<%t = xor i32 %a, -1  %r = add i32 %t, 1|%r = sub i32 0, %a>",
           "%t = xor i32 %b, -1  store i32 %t, ptr %p  %r = <add i32 %t, 1|sub "
           "i32 0, %b>",
           "<%t = xor i32 %a, -1  %u = add i32 %t, 1|%u = sub i32 0, %a>  %r = "
           "<udiv|urem> i32 %u, %b"}),
      ElementsAre("3 `add (xor x, -1), 1  ->  sub 0, x`",
                  "1 `udiv x, y  ->  urem x, y`"));
}

TEST(Rewrites, TheHalvesOfOneFoldStayTogether) {
  EXPECT_THAT(
      rewritesOf({"%t = add i32 %a, <5|-15>  %c = icmp <ult|ugt> i32 %t, "
                  "<10|-11>  %r = zext i1 %c to i32"}),
      ElementsAre(
          "1 `icmp ult (add x, 5), 10  ->  icmp ugt (add x, -15), -11`"));
  EXPECT_THAT(rewritesOf({"%c = icmp <eq|ne> i32 %a, 0  %r = select i1 %c, "
                          "<i32 %a, i32 %b|i32 %b, i32 %a>",
                          "%c = icmp eq i32 %a, 0  %r = select i1 %c, <i32 %a, "
                          "i32 %b|i32 %b, i32 %a>"}),
              SizeIs(2));
}

TEST(Rewrites, AFlagThatTheOldCodeLackedMakesAnotherCause) {
  EXPECT_THAT(rewritesOf({"%r = <mul nsw i32 %a, 8|shl nsw i32 %a, 3>",
                          "%r = <mul i32 %a, 8|shl i32 %a, 3>",
                          "%r = <mul i32 %a, 8|shl nsw i32 %a, 3>"}),
              ElementsAre("2 `mul x, 8  ->  shl x, 3`",
                          "1 `mul x, 8  ->  shl nsw x, 3`"));
}

TEST(Rewrites, AnotherValueIsACauseInEachPlace) {
  EXPECT_THAT(
      rewritesOf({"%r = add i32 <%a|%b>, 1", "%r = add i32 <%b|%a>, 1"}),
      SizeIs(2));
}

TEST(Rewrites, AStoreToAnotherPointerIsNoHint) {
  EXPECT_THAT(causesOf(R"(define void @f(ptr %a, ptr %b) {
    <%c = bitcast ptr %a to ptr|> store i32 1, ptr <%c|%b> ret void })"),
              ElementsAre(testing::StartsWith("behaviour ")));
}

TEST(Rewrites, ACallOfAnotherFunctionHasNoEditedAttributes) {
  StringRef Body = "%r = call <i32 @x(i32 %a)|zeroext i32 @y(i32 signext %a)>";
  EXPECT_THAT(rewritesOf({Body}),
              ElementsAre("1 `call @x(x)  ->  call @y(x)`"));
}

TEST(Rewrites, AnExampleHasTheOldNamesOnBothSides) {
  report::Report R = triaged(R"(define i32 @f(i32 %0, i1 %1) {
    <|call void @g()  %3 = add i32 %0, 0> br i1 %1, <label %3, label %4|label %5, label %4>
    <3|4>: ret i32 1
    <4|5>: ret i32 2 } declare void @g())");
  Arguments Examples;
  for (const report::Cause &C : R.Causes)
    Examples.push_back(R.Changes[*C.ExampleChange].Cause.Example);
  EXPECT_THAT(
      Examples,
      Contains(
          "-br i1 %1, label %3, label %4\n+br i1 %1, label %4, label %3\n"));
}

TEST(Events, InliningIsNamedBothWays) {
  REQUIRE_TOOLS("clang-22");
  StringRef Source = "void out(int); static int NO twice(int x) { out(x); "
                     "out(x + 1); return 2 * x; }\n"
                     "int f(int x) { return twice(x) + 1; } int g(int x) { "
                     "return twice(x ^ 5); }";
  std::string Apart = compiled(Source, "-O2 -DNO=__attribute__((noinline))"),
              Inlined = compiled(Source, "-O2 -DNO=");
  EXPECT_THAT(summariesOf(triaged(Apart, Inlined)),
              Contains("2 `twice` is now inlined into 2 callers: `f`, `g`"));
  EXPECT_THAT(
      summariesOf(triaged(Inlined, Apart)),
      Contains("2 `twice` is no longer inlined into 2 callers: `f`, `g`"));
}

TEST(Events, WhatHappensToALoopIsNamed) {
  REQUIRE_TOOLS("clang-22");
  StringRef Source = "void add(int *restrict a, const int *b, int n) { for "
                     "(int i = 0; i < n; i++) a[i] += b[i]; }";
  std::string Vector = compiled(Source, "-O2"),
              Unrolled =
                  compiled(Source, "-O2 -fno-vectorize -fno-slp-vectorize"),
              Plain = compiled(Source, "-O2 -fno-vectorize -fno-unroll-loops");
  auto Says = [](const char *Words) { return Contains(HasSubstr(Words)); };
  EXPECT_THAT(summariesOf(triaged(Vector, Plain)),
              Says("`add` loses vector code in a loop: "));
  EXPECT_THAT(summariesOf(triaged(Plain, Vector)),
              Says("`add` gains vector code in a loop: "));
  EXPECT_THAT(summariesOf(triaged(Plain, Unrolled)),
              Says("is unrolled more: "));
  EXPECT_THAT(summariesOf(triaged(Unrolled, Plain)),
              Says("->1 stores, 0->0 vector operations"));
}

static std::string codec() {
  return must(readFile(sourcePath("harness/tests/triage/upgrade/codec.c")));
}

static std::set<std::string> idsOf(const report::Report &R,
                                   bool WithDebug = true) {
  std::set<std::string> Ids;
  for (const report::Cause &C : R.Causes)
    if (WithDebug || C.Danger != report::Risk::Debug)
      Ids.insert(C.Id);
  return Ids;
}

TEST(OptimisedCode, DebugInfoAloneHasOnlyTheRiskDebug) {
  REQUIRE_TOOLS("clang-22");
  report::Report R =
      triaged(compiled(codec(), "-O2"), compiled(codec(), "-O2 -g"));
  EXPECT_THAT(R.Causes, Not(IsEmpty()));
  EXPECT_THAT(idsOf(R, /*WithDebug=*/false), IsEmpty());
}

TEST(OptimisedCode, DebugInfoMovesNoChangeIntoAnotherCause) {
  REQUIRE_TOOLS("clang-22");
  auto Ids = [](std::string Before, std::string After) {
    return idsOf(triaged(compiled(codec(), "-O1 " + Before),
                         compiled(codec(), "-O1 -fwrapv " + After)),
                 false);
  };
  std::set<std::string> Plain = Ids("", "");
  EXPECT_GT(Plain.size(), 1U);
  EXPECT_EQ(Ids("-g", "-g"), Plain);
  EXPECT_EQ(Ids("", "-g"), Plain);
}

namespace {
/// An edit of one line. In Text, "%t" is a new value.
struct LineEdit {
  const char *Pattern, *Text;
};
} // namespace

static const char *const Flags = "(nuw |nsw |disjoint )*";

TEST(OptimisedCode, TenFoldsMadeThroughoutAreTenCauses) {
  REQUIRE_TOOLS("clang-22");
  // In the patterns, \1 is the result, \3 the type, and \4 and \5 the operands.
  const LineEdit Folds[] = {
      {"sub", "%t = sub \\3 0, \\5\n\\1 = add \\3 \\4, %t"},
      {"xor",
       "%t = or \\3 \\4, \\5\n%t.2 = and \\3 \\4, \\5\n\\1 = sub \\3 %t, %t.2"},
      {"icmp sgt", "\\1 = icmp slt \\3 \\5, \\4"},
      {"icmp eq", "%t = icmp ne \\3 \\4, \\5\n\\1 = xor i1 %t, true"},
      {"mul", "%t = freeze \\3 \\5\n\\1 = mul \\3 %t, \\4"},
      {"fsub", "%t = fneg \\3 \\5\n\\1 = fadd \\3 \\4, %t"},
      {"or", "\\1 = add \\3 \\4, \\5"},
      {"lshr", "\\1 = ashr \\3 \\4, \\5"},
      {"urem", "\\1 = srem \\3 \\4, \\5"},
      {"shl", "%t = shl \\3 1, \\5\n\\1 = mul \\3 \\4, %t"}};
  std::string Before =
                  compiled(codec(), "-O2 -fno-vectorize -fno-slp-vectorize"),
              After;
  std::vector<size_t> Counts(std::size(Folds));
  for (StringRef Line : split(Before, '\n')) {
    std::string Edited = Line.str();
    for (auto [Fold, Count] : zip_equal(Folds, Counts)) {
      Regex Matches(
          formatv(
              "^  (%[0-9]+) = {0} {1}([a-z0-9]+) (%[0-9]+), (%[0-9]+|[0-9]+)$",
              Fold.Pattern, Flags)
              .str());
      if (!Matches.match(Line))
        continue;
      Edited = join(split(Matches.sub(Fold.Text, Line), "%t"),
                    "%t" + utostr(After.size()));
      ++Count;
    }
    After += Edited + "\n";
  }
  ASSERT_THAT(Counts, Not(Contains(0)));
  std::vector<size_t> Places;
  report::Report R = triaged(Before, After);
  for (const report::Cause &C : R.Causes)
    if (C.Danger == report::Risk::Behaviour)
      Places.push_back(C.Places);
  EXPECT_THAT(Places, testing::UnorderedElementsAreArray(Counts))
      << join(summariesOf(R), "\n");
}

TEST(OptimisedCode, ABugPlantedInAnUpgradeIsANewCause) {
  REQUIRE_TOOLS("clang-19", "clang-22");
  const LineEdit Bugs[] = {{"icmp sgt", "icmp slt"},
                           {"= sext ", "= zext "},
                           {"= add ", "= sub "},
                           {"(= (add|shl|and) .*, [0-9]+)$", "\\g<1>1"},
                           {"(= sub [^%]*)(%[0-9]+), (%[0-9]+)", "\\1\\3, \\2"},
                           {"(label %[0-9]+), (label %[0-9]+)", "\\2, \\1"},
                           {"(phi i[0-9]+ \\[ )0,", "\\g<1>9,"},
                           {"^  store .*", ""}};
  std::string Before = compiled(codec(), "-O2", "clang-19"),
              Clean = compiled(codec(), "-O2");
  std::set<std::string> Known = idsOf(triaged(Before, Clean));
  std::mt19937 Dice(1); // NOLINT(bugprone-random-generator-seed)
  for (const LineEdit &Bug : Bugs) {
    Regex Matches(Bug.Pattern);
    std::vector<StringRef> Lines;
    copy_if(split(Clean, '\n'), std::back_inserter(Lines),
            [&](StringRef Line) { return Matches.match(Line); });
    ASSERT_THAT(Lines, Not(IsEmpty())) << Bug.Pattern;
    std::shuffle(Lines.begin(), Lines.end(), Dice);
    for (StringRef Line : ArrayRef(Lines).take_front(4)) {
      std::string After = Clean;
      After.replace(Line.data() - Clean.data(), Line.size(),
                    Matches.sub(Bug.Text, Line));
      EXPECT_FALSE(includes(Known, idsOf(triaged(Before, After))))
          << Bug.Pattern << " in " << Line.str();
    }
  }
}
