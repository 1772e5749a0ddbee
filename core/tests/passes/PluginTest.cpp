#include "irgate/testing/Modules.h"

using namespace irgate;
using namespace irgate::test;

namespace {

struct Plugin : ModuleTest {
  ProcessResult opt(const std::string &Passes) {
    return Box.run(
        {"opt", "-S", "in.ll", "-passes=" + Passes,
         "-load-pass-plugin=" + buildPath("irgate-passes.so").string()});
  }
};

TEST_F(Plugin, GivesWhatTransformGives) {
  REQUIRE_TOOLS("opt", "clang++");
  SKIP_IF_SANITIZED("opt");
  Box.write("in.ll", clangIR(MixedSource, "aarch64-unknown-linux-gnu", {"-g"}));
  std::string Passes = "emutls,function(sroa),writable-strings,clone,prepare-"
                       "mlir<tags=attribute>";
  ProcessResult Theirs = opt(Passes);
  ASSERT_THAT(Theirs, ExitsWith(0));
  EXPECT_THAT(Theirs.Out, HasSubstr("@__emutls_v.Depth"));
  EXPECT_THAT(Theirs.Err, HasSubstr("has no entry address"));
  EXPECT_EQ(Theirs.Out,
            Box.irgate({"transform", "in.ll", "--passes", Passes}).Out);
}

TEST_F(Plugin, FailsOptWithTheReason) {
  REQUIRE_TOOLS("opt");
  SKIP_IF_SANITIZED("opt");
  Box.write("in.ll", "@x = thread_local global i32 1\n@p = global ptr @x");
  for (auto [Passes, Why] :
       {std::pair("emutls", "'p' is initialised with the address"),
        std::pair("prepare-mlir<tag=1>", "unknown option 'tag'")}) {
    ProcessResult Result = opt(Passes);
    EXPECT_THAT(Result, ExitsWith(1));
    EXPECT_THAT(Result.Err, HasSubstr(Why));
  }
}

} // namespace
