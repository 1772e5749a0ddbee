// The commands emit and targets.
#include "irgate/core/target/Target.h"
#include "irgate/testing/Emitting.h"
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::test;

namespace {

class Emit : public ::testing::Test {
protected:
  Emit() {
    Box.write("a case.json", R"({"modules": [
      {"name": "app.base", "functions": [{"name": "setUp", "role": "shared_ctor"}]},
      {"name": "app.main", "imports": ["app.base"]}]})");
  }
  ProcessResult emit(Arguments Options, llvm::StringRef Triple = Linux) {
    Options.insert(Options.begin(),
                   {"emit", "a case.json", "--target", Triple.str()});
    return Box.irgate(Options);
  }

  Sandbox Box;
};

TEST_F(Emit, WritesFourFormatsOfOneModule) {
  REQUIRE_TOOLS("opt", "llc", "ld.lld");
  for (const char *Format : {"ll", "bc", "asm", "obj"})
    ASSERT_THAT(emit({"--format", Format, "-o", Format}), ExitsWith(0));
  EXPECT_EQ(emit({}).Out, Box.read("ll"));
  EXPECT_THAT(Box.irgate({"diff", "ll", "bc"}), ExitsWith(0));
  for (const char *Format : {"asm", "obj"})
    EXPECT_EQ(Box.read(Format),
              Box.mustRun({"llc", "-O0", "-relocation-model=pic", "ll", "-o",
                           "-", std::string("-filetype=") + Format}));
  Box.mustRun({"ld.lld", "-shared", "obj", "-o", "library.so"});
}

TEST_F(Emit, LetsAStyleOverrideThePolicy) {
  EXPECT_THAT(emit({}).Out, HasSubstr("@ldc.register_dso"));
  EXPECT_EQ(emit({"--policy", "modern"}).Out, emit({"--style", "section"}).Out);
  EXPECT_THAT(emit({"--policy", "modern", "--style", "list"}).Out,
              HasSubstr("@_Dmodule_ref"));
}

TEST_F(Emit, WritesAFileForEachModule) {
  EXPECT_EQ(emit({"--format", "obj", "--output-dir", "o", "--qualified-names"},
                 "x86_64-pc-windows-msvc")
                .Out,
            "o/app.base.obj\no/app.main.obj\n");
  EXPECT_EQ(readTree(Box.path("o")).size(), 2U);
}

TEST_F(Emit, WritesNothingAfterAnError) {
  const std::tuple<Arguments, const char *, const char *> Errors[] = {
      {{}, "x86_64-unknown-linx-gnu", "'x86_64-unknown-linux-gnu'?"},
      {{"--style", "darwin"}, "x86_64-linux-gnu", "needs Mach-O"},
      {{"--format", "obj"}, "nvptx64-nvidia-cuda", "assembly only"},
      {{"--format", "asm"}, "spir64-unknown-unknown", "no back end"},
      {{"--profile", "absent"}, "x86_64-linux-gnu", "profile file 'absent'"},
      // LLVM crashes here.
      {{"--format", "obj"}, "powerpc-apple-macosx", "powerpc-apple-macosx"}};
  for (auto [Options, Triple, Message] : Errors) {
    Options.insert(Options.end(), {"-o", "out"});
    ProcessResult Result = emit(Options, Triple);
    EXPECT_THAT(Result, ExitsWith(2));
    EXPECT_THAT(Result.Err, HasSubstr(Message));
    EXPECT_EQ(Result.Err.find('\0'), std::string::npos);
    EXPECT_EQ(readTree(Box.path()).size(), 1U);
  }
}

TEST(Targets, AreListedWithTheirTraits) {
  auto List =
      nlohmann::json::parse(Sandbox().irgate({"targets", "--json"}).Out);
  ASSERT_EQ(List.size(), core::catalog().size());
  auto Found = llvm::find_if(
      List, [](const auto &T) { return T["triple"] == "powerpc64-ibm-aix"; });
  ASSERT_NE(Found, List.end());
  EXPECT_EQ((*Found)["object_format"], "xcoff");
  EXPECT_EQ((*Found)["pointer_bits"], 64);
  EXPECT_EQ((*Found)["big_endian"], true);
}

} // namespace
