#include "irgate/core/backend/Backend.h"
#include "irgate/core/backend/PassWatch.h"
#include "irgate/testing/Modules.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;

namespace {

struct Compile : ModuleTest {
  Backend B;
};

TEST_F(Compile, GivesWhatLlcGives) {
  REQUIRE_TOOLS("llc", "clang++");
  for (StringRef Triple :
       {"x86_64-unknown-linux-gnu", "i686-pc-windows-msvc",
        "arm64-apple-macosx13", "armv7-unknown-linux-android21",
        "powerpc64-ibm-aix", "wasm32-unknown-wasip1"}) {
    std::string Text = clangIR(MixedSource, Triple);
    Box.write("in.ll", Text);
    for (auto [Level, Format] : {std::pair(0U, CodeFormat::Object),
                                 {2U, CodeFormat::Object},
                                 {2U, CodeFormat::Assembly}})
      EXPECT_TRUE(must(B.compile(*parse(Text), Format,
                                 {.Reloc = Relocation::TargetDefault,
                                  .OptLevel = Level})) ==
                  Box.mustRun({"llc", "in.ll", "-o", "-", "-O" + utostr(Level),
                               Format == CodeFormat::Object ? "-filetype=obj"
                                                            : "-filetype=asm"}))
          << Triple.str() << " at O" << Level;
  }
}

TEST_F(Compile, IsPositionIndependentUnlessToldOtherwise) {
  auto Assembly = [&](CodeOptions Options) {
    return must(B.compile(
        *parse("@x = external global i32\ndefine ptr @f() { ret ptr @x }",
               "riscv64-unknown-linux-gnu"),
        CodeFormat::Assembly, Options));
  };
  EXPECT_THAT(Assembly({}), HasSubstr("%got_pcrel_hi(x)"));
  EXPECT_THAT(Assembly({.Reloc = Relocation::Static}), HasSubstr("%hi(x)"));
}

TEST_F(Compile, ReportsTheLegacyPassesThatLlcRuns) {
  REQUIRE_TOOLS("llc");
  auto M = parse("define i32 @f(i32 %x) { ret i32 %x }", Linux);
  Box.write("in.ll", textOf(*M));
  PassReport Report;
  PassWatch Watch{.VerifyEach = true, .Report = &Report};
  EXPECT_EQ(must(B.compile(*M, CodeFormat::Assembly, {.OptLevel = 2}, &Watch)),
            Box.mustRun({"llc", "in.ll", "-relocation-model=pic", "-o", "-"}));

  // The report is a subsequence of llc's, which also lists what runs on demand.
  std::string Listing =
      Box.run({"llc", "in.ll", "-disable-verify", "-debug-pass=Structure"}).Err;
  size_t At = Listing.find("ModulePass Manager"), Passes = 0;
  for (const PassReport::Node &Line : Report.Structure)
    if (Line.Depth > 1 && !StringRef(Line.Name).ends_with("Pass Manager")) {
      At = Listing.find(
          "\n" + std::string(2 * Line.Depth, ' ') + Line.Name + "\n", At + 1);
      ASSERT_NE(At, std::string::npos) << Line.Name;
      ++Passes;
    }
  EXPECT_GT(Passes, 100U);
  std::string Sizes;
  raw_string_ostream Out(Sizes);
  print(Report, ReportPart::Sizes, Out);
  EXPECT_THAT(Sizes, HasSubstr("x86-isel: f: 0 -> 3 machine instructions"));
}

TEST_F(Compile, TurnsDiagnosticsIntoErrorsAndRecovers) {
  StringRef Good = "define void @f() { ret void }";
  std::string Before = must(B.compile(*parse(Good, Linux), CodeFormat::Object));
  EXPECT_THAT(
      errorOf(B.compile(
          *parse(
              R"(define void @f() { call void asm "nonsense", ""() ret void })",
              Linux),
          CodeFormat::Object)),
      HasSubstr("nonsense"));
  EXPECT_EQ(must(B.compile(*parse(Good, Linux), CodeFormat::Object)), Before);
}

TEST_F(Compile, SaysWhatItCannotMake) {
  auto Refusal = [&](StringRef Triple, const CodeOptions &Options = {}) {
    return errorOf(B.compile(*parse("", Triple), CodeFormat::Object, Options));
  };
  EXPECT_THAT(Refusal("nvptx64-nvidia-cuda"), HasSubstr("assembly only"));
  EXPECT_THAT(Refusal("spir64-unknown-unknown"),
              HasSubstr("no back end for spir64"));
  EXPECT_THAT(Refusal(Linux, {.CPU = "skylak"}),
              HasSubstr("did you mean 'skylake'?"));
  EXPECT_THAT(Refusal(Linux, {.Features = "+avx2,+nosuch"}),
              HasSubstr("has no feature 'nosuch'"));
  EXPECT_THAT(Refusal(Linux, {.Features = "avx2"}),
              HasSubstr("must begin with + or -"));
}

} // namespace
