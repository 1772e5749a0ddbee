#include "irgate/harness/execute/Predict.h"
#include "Trial.h"
#include "irgate/harness/execute/Transcript.h"

using namespace llvm;
using namespace irgate::execute;

namespace irgate::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

Prediction predictFor(const cases::Case &C) {
  return predict(C, core::Style::Elf,
                 must(core::findTarget("x86_64-unknown-linux-gnu")));
}

/// One module, with these functions.
cases::Case caseOf(const std::string &Functions) {
  return must(cases::parseCase(R"({"modules": [{"name": "m", "functions": [)" +
                                   Functions + "]}]}",
                               "case.json"));
}

TEST(Predict, FollowsTheAbi) {
  EXPECT_EQ(join(predictFor(sampleCase()).Transcript, "\n"),
            R"(register, version 1
module app, flags 0x80000f20, index 0, import lib.base, class app.Window
module lib.base, flags 0x80000178, index 0
module plain, flags 0x80000104, index 0
order-independent constructors
shared constructors
call lib.base.open
call app.start
thread constructors
call lib.base.enter
unit tests
call app.check
main
call app.halves
app.halves returns 0xfffffffffffffffd
second thread's constructors
call lib.base.enter
second thread's destructors
call lib.base.gated
call lib.base.first
lib.base.total holds 0x0000000000000028
lib.base.own holds 0x0000000000000010
thread destructors
call lib.base.gated
call lib.base.first
shared destructors
call lib.base.close
lib.base.total holds 0x0000000000000028
lib.base.own holds 0x0000000000000010
coverage of app.d, 70 lines, 70 bits, minimum 10
line 2, count 1
line 5, count 1
line 6, count 4
line 7, count 3
line 8, count 3
line 70, count 1
coverage of lib/base.d, 4 lines, 4 bits, minimum 10
line 1, count 1
line 2, count 2
line 4, count 2
coverage of plain.d, 1 lines, 1 bits, minimum 10
unregister, version 1
end)");
}

TEST(Predict, EndsAtACycle) {
  cases::Case C = must(cases::parseCase(R"({"modules": [
    {"name": "a", "imports": ["b"], "functions": [{"name": "f", "role": "ctor"}]},
    {"name": "b", "imports": ["a"], "functions": [{"name": "f", "role": "dtor"}]}]})",
                                        "case.json"));
  EXPECT_EQ(predictFor(C).Transcript.back(), "cycle of a and b");
}

TEST(Predict, LeavesOutOfMainWhatItCannotKnow) {
  cases::Case C = caseOf(R"json(
    {"name": "outside", "external": true},
    {"name": "callsOut", "body": [{"do": "outside()"}]},
    {"name": "endless", "body": [{"while": true}]},
    {"name": "deep", "body": [{"do": "deep()"}]},
    {"name": "throws", "body": [{"throw": 1}]},
    {"name": "shifts", "parameters": ["i8 n"], "body": [{"do": "n << (n + 3)"}]},
    {"name": "strays", "body": [{"let": "x", "value": 1},
                                {"store": 2, "at": "element(i32, &x, 1)"}]},
    {"name": "fine", "result": "i8", "body": [{"return": "100 + 100"}]})json");
  Prediction Plan = predictFor(C);
  ASSERT_EQ(Plan.Calls.size(), 1U);
  EXPECT_THAT(Plan.Transcript, Contains("m.fine returns 0xffffffffffffffc8"));
}

TEST(Predict, NamesAConstructorThatItCannotFollow) {
  cases::Case C = caseOf(R"json({"name": "outside", "external": true},
    {"name": "setUp", "role": "ctor", "body": [{"do": "outside()"}]})json");
  EXPECT_EQ(predictFor(C).Obstacle,
            "the effect of m.setUp is not known: it calls m.outside, which the "
            "case does not define");
}

TEST(Transcript, IgnoresWhatASimulatorAdds) {
  EXPECT_THAT(readTranscript("Loaded 2 .text\n\33[32m«one»..\n\33[0m\33[32m«t\n"
                             "\33[0m\33[32mwo».\n"),
              ElementsAre("one", "two"));
}

TEST(Transcript, NamesTheFirstDifference) {
  std::vector<std::string> Wanted = {"a", "b"};
  EXPECT_EQ(compareTranscripts(Wanted, {"a", "b"}), "");
  EXPECT_EQ(compareTranscripts(Wanted, {"a"}),
            "after 'a' the case implies 'b', but the program printed nothing");
  EXPECT_THAT(compareTranscripts(Wanted, {"a", "b", "c"}),
              HasSubstr("implies nothing more, but the program printed 'c'"));
}

} // namespace
} // namespace irgate::test
