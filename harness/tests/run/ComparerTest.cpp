// The comparer's short cuts find what the differ finds in the whole modules.
#include "irgate/harness/run/Comparer.h"
#include "irgate/harness/reduce/Pair.h"
#include "irgate/testing/Testing.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

TEST(Comparer, AHeaderAndABodyThatBothChange) {
  // The load's alignment is written out, or left to the layout.
  auto Body = [](StringRef Linkage, StringRef Align) {
    return ("define " + Linkage + "i64 @f(ptr %p) {\n  %v = load i64, ptr %p" +
            Align + "\n  ret i64 %v\n}\n")
        .str();
  };
  diff::Relaxations Rules;
  run::Comparer Shared;
  for (StringRef Align : {", align 4", ""})
    for (StringRef Layout : {"e-i64:32", "E-i64:16", "e-i64:64"}) {
      std::string Old = Body("weak ", Align), New = Body("", ", align 8");
      golden::IRText Before{{"", Layout}, Old}, After{{"", "e-i64:64"}, New};
      diff::Comparison Found =
                           Shared.compare(Before, "g", After, Rules).Difference,
                       Whole = must(reduce::compareTexts(joinIR(Before),
                                                         joinIR(After), Rules));
      EXPECT_TRUE(Found.Changes == Whole.Changes) << (Layout + Align).str();
      EXPECT_TRUE(Found.Hunks == Whole.Hunks);
      EXPECT_EQ(Found.HunkOfChange, Whole.HunkOfChange);
    }
}

TEST(Comparer, AVerdictAloneIgnoresNoiseAndListsNoChange) {
  diff::Relaxations Rules;
  run::Comparer Quick(run::Detail::VerdictOnly);
  golden::IRText Old{{}, "@a = private global i8 1\n"};
  EXPECT_TRUE(
      Quick.compare(Old, "g", {{}, "@b = private global i8 1\n"}, Rules).Equal);
  const run::Verdict &Other =
      Quick.compare(Old, "g", {{}, "@a = private global i8 2\n"}, Rules);
  EXPECT_FALSE(Other.Equal);
  EXPECT_TRUE(Other.Difference.Changes.empty());
}

TEST(Comparer, AVerdictOnAssemblyHoldsForOneTarget) {
  auto Body = [](StringRef First, StringRef Second) {
    return ("module asm \".quad .Lfoo\"\n\n@" + First +
            " = private global i8 1\n@" + Second + " = private global i8 2\n")
        .str();
  };
  std::string Old = Body("foo", "bar"), New = Body("bar", "foo");
  diff::Relaxations Rules;
  run::Comparer Shared;
  for (auto [Layout, Equal] : {std::pair("m:o", true), {"m:e", false}})
    EXPECT_EQ(
        Shared.compare({{"", Layout}, Old}, "g", {{"", Layout}, New}, Rules)
            .Equal,
        Equal);
}
