#include "irgate/core/passes/WritableStrings.h"
#include "irgate/testing/Modules.h"

#include <llvm/TargetParser/Host.h>

using namespace irgate;
using namespace irgate::test;

using WritableStrings = ModuleTest;

TEST_F(WritableStrings, ChangesByteArraysOutsideExplicitSections) {
  auto M = parse(R"(
    @text = private unnamed_addr constant [3 x i8] c"hi\00"
    @zeros = constant [2 x i8] zeroinitializer
    @outside = external constant [0 x i8]
    @placed = constant [1 x i8] c"x", section "names"
    @wide = constant [1 x i16] [i16 1]
    @nested = constant {[1 x i8]} {[1 x i8] c"x"}
    @byte = constant i8 1
    @buffer = global [1 x i8] c"x")");
  EXPECT_EQ(core::makeStringsWritable(*M).Counts[0].Number, 3U);
  for (const char *Name : {"text", "zeros", "outside", "buffer"})
    EXPECT_FALSE(M->getNamedGlobal(Name)->isConstant()) << Name;
  for (const char *Name : {"placed", "wide", "nested", "byte"})
    EXPECT_TRUE(M->getNamedGlobal(Name)->isConstant()) << Name;

  std::string Once = textOf(*M);
  EXPECT_EQ(core::makeStringsWritable(*M).Counts[0].Number, 0U);
  EXPECT_EQ(textOf(*M), Once);
}

TEST_F(WritableStrings, LetsAProgramWriteToALiteral) {
  REQUIRE_TOOLS("clang", "clang++");
  auto M = parse(clangIR(R"(
    extern "C" int puts(const char *);
    int main() { char *Text = (char *) "cold"; Text[0] = 'b'; puts(Text); })",
                         llvm::sys::getProcessTriple()));
  auto Run = [&] {
    Box.mustRun({"clang", Box.write("main.ll", textOf(*M)), "-o", "main"});
    return Box.run({Box.path("main")});
  };
  EXPECT_EQ(Run().End, ProcessResult::Signalled);
  core::makeStringsWritable(*M);
  EXPECT_EQ(Run().Out, "bold\n");
}
