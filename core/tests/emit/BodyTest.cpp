#include "irgate/testing/Emitting.h"

using namespace irgate;
using namespace irgate::test;

namespace {

using Bodies = EmitTest;

/// C gives each of these expressions the meaning that we do.
constexpr const char *Expressions[] = {
    "a + b * 3 - 7", "a / b",        "a % b",
    "a >> 2",        "b << 3",       "a & 12 | b ^ 5",
    "10 - a - b",    "-a * (b + 1)", "a < b",
    "a <= -17",      "b > a",        "5 >= b",
    "a == b",        "a != b",       "!(a < b) | b == 5",
    "0x10 + 1 << b"};

TEST_F(Bodies, ExpressionsAgreeWithC) {
  REQUIRE_TOOLS("clang");
  std::string Functions, Driver = "#include <stdio.h>\nint main(void) {\n";
  for (auto [Index, Text] : llvm::enumerate(Expressions)) {
    std::string Name = "e" + std::to_string(Index);
    Functions += std::string(Index ? "," : "") + R"({"name": ")" + Name +
                 R"(", "convention": "c", "result": "i32", "parameters":
                 ["i32 a", "i32 b"], "body": [{"return": "cast(i32, )" +
                 Text + ")\"}]}";
    Driver += "int " + Name + "(int, int);\n" +
              "for (int a = -17; a < 9; ++a) for (int b = 1; b < 7; ++b) if (" +
              Name + "(a, b) != (" + Text + ")) puts(\"" + Text + "\");\n";
  }
  writeObject(programOf(oneModule("\"functions\": [" + Functions + "]",
                                  R"("module_info": false)")),
              "m.o");
  Box.write("main.c", Driver + "puts(\"done\"); }");
  Box.mustRun({"clang", "-w", "main.c", "m.o", "-o", "main"});
  EXPECT_EQ(Box.mustRun({Box.path("main")}), "done\n");
}

TEST_F(Bodies, StatementsCastsAndMemoryRun) {
  REQUIRE_TOOLS("clang");
  writeObject(programOf(oneModule(R"json(
    "variables": [{"name": "rows", "type": "{i8, i64}[2]",
                   "init": [[1, 2], [-3, 4294967296]]}],
    "functions": [
      {"name": "printf", "convention": "c", "external": true, "result": "i32",
       "parameters": ["ptr"], "variadic": true},
      {"name": "main", "convention": "c", "result": "i32", "body": [
        {"let": "i", "type": "i32"},
        {"while": "i < 9", "body": [
          {"set": "i", "value": "i + 1"},
          {"switch": "i", "cases": [
            {"values": [1, 3], "body": ["continue"]},
            {"values": [5], "body": ["break"]}],
           "default": [{"do": "printf('%d ', i)"}]},
          {"if": "i == 2", "then": [{"do": "printf('then ')"}],
           "else": [{"do": "printf('else ')"}]}]},
        {"let": "row", "value": "element({i8, i64}, &rows, 1)"},
        {"do": "printf('%d %lld ', cast(i32, load(i8, row)), load(i64, field({i8, i64}, row, 1)))"},
        {"let": "big", "type": "i32[100]"},
        {"store": 200, "type": "i8", "at": "element(i32, &big, 99)"},
        {"do": "printf('%d %d ', load(i32, element(i32, &big, 98)), load(i32, element(i32, &big, 99)))"},
        {"do": "printf('%g %d %d', cast(f64, cast(f32, i) / 2), cast(i32, -2.75), cast(i32, cast(bool, 256)))"},
        {"return": 0}]}])json",
                                  R"("module_info": false)")),
              "m.o");
  Box.mustRun({"clang", "m.o", "-o", "main"});
  EXPECT_EQ(Box.mustRun({Box.path("main")}),
            "2 then 4 else -3 4294967296 0 200 2.5 -2 1");
}

TEST_F(Bodies, VolatileAndThreadLocalAccesses) {
  EXPECT_THAT(textOf(*emit(corpusProgram("body-memory"))),
              AllOf(HasSubstr("load volatile i32, ptr @_D3app4porti"),
                    HasSubstr("store volatile i32")));
  EXPECT_THAT(textOf(*emit(corpusProgram("symbol-thread-local"))),
              HasSubstr("@llvm.threadlocal.address.p0(ptr @_D3app7generali)"));
}

TEST_F(Bodies, DeadCodeIsCheckedAndDropped) {
  EXPECT_THAT(irOf(oneBody(R"("return", {"while": true, "body": [
                              {"let": "x", "value": 4242}]})")),
              Not(HasSubstr("4242")));
  EXPECT_THAT(complaintAbout(oneBody(R"("return", {"do": "x"})")),
              HasSubstr("unknown name 'x'"));
}

TEST_F(Bodies, OnlyAReachableEndNeedsAResult) {
  auto Complaint = [](const std::string &Body) {
    return complaintAbout(oneModule(
        R"("functions": [{"name": "f", "result": "i8", "parameters": ["bool b"],
           "body": [)" +
        Body + "]}]"));
  };
  for (const char *Body :
       {R"({"while": true})", R"({"throw": 1})",
        R"({"if": "b", "then": [{"return": 1}], "else": [{"return": 2}]})",
        R"({"try": [{"return": 1}], "finally": [{"do": 0}]})"})
    EXPECT_EQ(Complaint(Body), "");
  for (const char *Body :
       {"", R"({"if": "b", "then": [{"return": 1}]})",
        R"({"while": true, "body": ["break"]})",
        R"json({"try": [{"return": "f(b)"}], "catch": [{}]})json"})
    EXPECT_THAT(Complaint(Body), HasSubstr("without returning i8")) << Body;
}

TEST_F(Bodies, ALiteralIsNotNegativeUnnoticed) {
  auto Complaint = [](const std::string &Value) {
    return complaintAbout(
        oneBody(R"({"let": "x", "type": "i8"}, {"let": "y", "value": ")" +
                Value + R"("})"));
  };
  for (const char *Value :
       {"x < 200", "x / 200", "200 >> x", "3000000000", "1 < 3000000000",
        "cast(i64, 1 + (2 + 3000000000))"})
    EXPECT_THAT(Complaint(Value), HasSubstr("which is signed")) << Value;
  for (const char *Value :
       {"x & 0xf0", "x == 200", "x * 200", "cast(i64, 3000000000)"})
    EXPECT_EQ(Complaint(Value), "") << Value;
}

TEST_F(Bodies, NegationKeepsTheSignOfZero) {
  std::string IR = irOf(oneBody(R"({"let": "x", "type": "f64"},
    {"let": "y", "value": "-x"}, {"let": "z", "value": "0 - x"})"));
  EXPECT_THAT(IR, HasSubstr("fsub double -0.0"));
  EXPECT_THAT(IR, HasSubstr("fsub double 0.0"));
}

TEST_F(Bodies, FaultsAreFound) {
  const std::pair<const char *, const char *> Faults[] = {
      {R"({"let": "count", "value": 1}, {"do": "cuont"})",
       "unknown name 'cuont'; did you mean 'count'?"},
      {R"({"let": "x"})", "needs a type or a value"},
      {R"({"let": "x", "value": 1}, {"let": "x", "value": 1})",
       "already a local called 'x'"},
      {R"({"if": true, "then": [{"let": "x", "value": 1}]}, {"do": "x"})",
       "unknown name 'x'"},
      {R"({"let": "x", "type": "i8"}, {"let": "y", "type": "i32", "value": "x"})",
       "expected i32, not i8"},
      {R"({"let": "x", "type": "i8[2]"}, {"do": "x"})", "cannot be a value"},
      {R"({"if": 1})", "expected bool, not a whole number"},
      {R"({"do": "1 / 0"})", "division by zero"},
      {R"({"do": "1.5 << 1"})", "'<<' does not work on f64"},
      {R"({"do": "true + true"})", "'+' does not work on bool"},
      {R"j({"do": "cast(ptr, 1.5)"})j", "f64 cannot be cast to ptr"},
      {R"j({"do": "field({i8}, null, 1)"})j", "{i8} has no field 1"},
      {R"j({"do": "element(i8, null)"})j", "expected 2 operands, not 1"},
      {R"j({"do": "f(1)"})j", "'f' takes 0 arguments, not 1"},
      {R"j({"let": "x", "value": "f()"})j", "'f' returns nothing"},
      {R"({"do": "f"})", "'f' is a function"},
      {R"({"do": [1]})", "a list can only initialise"},
      {R"("break")", "'break' needs a loop"},
      {R"({"return": 1})", "the function returns nothing"},
      {R"({"switch": 1.5})", "a switch needs an integer"},
      {R"({"switch": 1, "cases": [{"values": [2]}, {"values": [2]}]})",
       "two cases for 2"},
      {R"({"do": 0, "line": 1000001})", "past the limit"}};
  for (auto [Body, Message] : Faults)
    EXPECT_THAT(
        complaintAbout(oneBody(Body)),
        AllOf(HasSubstr("module 'm', symbol 'f': "), HasSubstr(Message)));
}

TEST_F(Bodies, OtherModulesNeedAnImportAndAPublicName) {
  auto Complaint = [](const std::string &Imports, const std::string &Use) {
    return complaintAbout(
        R"({"modules": [{"name": "lib", "variables": [
          {"name": "open", "type": "i8", "read_only": true, "init": 1},
          {"name": "shut", "type": "i8", "public": false}]},
        {"name": "app", "imports": [)" +
        Imports + R"(], "functions": [{"name": "f", "body": [)" + Use +
        "]}]}]}");
  };
  EXPECT_EQ(Complaint(R"("lib")", R"({"do": "lib.open"})"), "");
  EXPECT_THAT(Complaint("", R"({"do": "lib.open"})"),
              HasSubstr("needs an import of 'lib'"));
  EXPECT_THAT(Complaint(R"("lib")", R"({"do": "lib.shut"})"),
              HasSubstr("is not public"));
  EXPECT_THAT(Complaint(R"("lib")", R"({"do": "open"})"),
              HasSubstr("did you mean 'lib.open'?"));
  EXPECT_THAT(Complaint(R"("lib")", R"({"set": "lib.open", "value": 2})"),
              HasSubstr("is read-only"));
}

} // namespace
