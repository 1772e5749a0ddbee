// The reducers, in process.
#include "irgate/harness/reduce/Pair.h"
#include "irgate/harness/reduce/ShrinkJson.h"
#include "irgate/testing/Testing.h"

#include <numeric>

using namespace llvm;
using namespace irgate;
using namespace irgate::reduce;
using namespace irgate::test;
using ::testing::ElementsAre;

static const Budget Ample(1e6);

TEST(Search, FindsFewAmongManyInFewTries) {
  std::vector<int> List(10000);
  std::iota(List.begin(), List.end(), 0);
  unsigned Tries = 0;
  auto Remove = [&](size_t Begin, size_t End) {
    ++Tries;
    ArrayRef<int> Gone = ArrayRef(List).slice(Begin, End - Begin);
    if (is_contained(Gone, 17) || is_contained(Gone, 9001))
      return false;
    List.erase(List.begin() + Begin, List.begin() + End);
    return true;
  };
  EXPECT_FALSE(removeRanges([&] { return List.size(); }, Remove, Budget(0)));
  EXPECT_TRUE(removeRanges([&] { return List.size(); }, Remove, Ample));
  EXPECT_THAT(List, ElementsAre(17, 9001));
  EXPECT_LT(Tries, 100U);
}

TEST(ShrinkJson, RemovesUnwrapsAndHoists) {
  Node Tree = must(parseJson(R"({"name": "x", "body": [
    {"a": 1}, {"if": 1, "then": [{"b": 2}, {"return": {"add": [1, "needle"]}}]}
  ]})",
                             "tree"));
  shrinkJson(
      Tree,
      [](const Node &Smaller) {
        using nlohmann::json;
        json J = json::parse(toJson(Smaller));
        return J.contains("body") && J["body"].is_array() &&
               StringRef(J.dump()).contains("\"return\"") &&
               StringRef(J.dump()).contains("needle") &&
               all_of(J["body"], [](const json &S) { return S.is_object(); });
      },
      Ample);
  EXPECT_EQ(toJson(Tree), R"({"body":[{"return":"needle"}]})");
}

static std::string loop(const std::string &Flag, const std::string &Linkage) {
  return "@table = " + Linkage + R"( global [2 x ptr] [ptr @f, ptr @g]
    declare void @g(i32 noundef)
    define i32 @f(i32 %n) nounwind {
    entry:
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      call void @g(i32 %i), !note !0
      %next = add )" +
         Flag + R"( i32 %i, 1
      %more = icmp ult i32 %next, %n
      br i1 %more, label %loop, label %done
    done:
      ret i32 %next
    }
    !0 = !{})";
}

TEST(ReducePair, KeepsEachCauseAlone) {
  Texts Whole{loop("", "weak"), loop("nuw", "linkonce")};
  report::Report R =
      reportOf(must(compareTexts(Whole[0], Whole[1], {})).Changes);
  ASSERT_EQ(R.Causes.size(), 2U);
  for (const report::Cause &C : R.Causes) {
    Texts Pair = Whole;
    must(reducePair(Pair, C.Id, {}, Ample));
    report::Report Left =
        reportOf(must(compareTexts(Pair[0], Pair[1], {})).Changes);
    ASSERT_EQ(Left.Causes.size(), 1U) << Pair[1];
    EXPECT_EQ(Left.Causes[0].Id, C.Id);
    EXPECT_LE(count(Pair[1], '\n'), 6) << Pair[1];
    EXPECT_THAT(Pair[1], Not(HasSubstr("nounwind")));
  }
}
