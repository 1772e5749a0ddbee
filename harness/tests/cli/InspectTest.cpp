#include "irgate/testing/Modules.h"

using namespace irgate;
using namespace irgate::test;

using Inspect = ModuleTest;

TEST_F(Inspect, PrintsTheSameValidJsonEachTime) {
  REQUIRE_TOOLS("clang++");
  for (const char *Triple : {"x86_64-unknown-linux-gnu",
                             "x86_64-pc-windows-msvc", "armv7-apple-ios10"}) {
    Box.write("in.ll", clangIR(MixedSource, Triple, {"-g"}));
    ASSERT_THAT(Box.irgate({"inspect", "in.ll", "-o", "facts.json", "--object",
                            "in.o"}),
                ExitsWith(0));
    EXPECT_EQ(Box.irgate({"inspect", "in.ll"}).Out, Box.read("facts.json"));
    EXPECT_TRUE(Box.irgate({"transform", "in.ll", "--format", "obj"}).Out ==
                Box.read("in.o"));
    EXPECT_THAT(Box.readJson("facts.json")["functions"][0]["name"].dump(),
                HasSubstr("guarded"));
    EXPECT_EQ(Box.schemaErrors("facts", "facts.json"), "");
  }
}

TEST_F(Inspect, WorksWithoutObjectsAndWithAnyName) {
  Box.write("in.ll", "define internal void @\"a\\FF\\22\"() { ret void "
                     "}\ndefine void @0() { ret void }");
  for (const char *Triple :
       {"xcore-unknown-unknown", "x86_64-unknown-linux-gnu"}) {
    ASSERT_THAT(Box.irgate({"inspect", "in.ll", "--target", Triple, "-o",
                            "facts.json"}),
                ExitsWith(0));
    EXPECT_EQ(Box.readJson("facts.json")["functions"][0]["name"], "a\\FF\"");
  }
}

TEST_F(Inspect, SaysWhyItCannot) {
  for (auto [Text, Why] :
       {std::pair("target triple = \"spir64-unknown-unknown\"",
                  "no back end for spir64"),
        {"define void @f() { %x = add i8 %x, 1 ret void }",
         "in.ll: invalid IR"},
        {"target triple = \"arm64-apple-macosx\" $c = comdat any @c = global "
         "i8 0, comdat",
         "COMDAT"}}) {
    ProcessResult Result = Box.irgate({"inspect", Box.write("in.ll", Text)});
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr(Why));
    EXPECT_EQ(Result.Out, "");
  }
}
