#include "irgate/testing/Testing.h"

using namespace irgate;
using namespace irgate::test;

namespace {
struct Example {
  const char *Kind, *Tool, *Sample;
  const char *From, *To; ///< An edit to the sample that changes its IR.
};

struct Examples : testing::TestWithParam<Example> {};
} // namespace

TEST_P(Examples, WorkAtOnceAndCatchAnEdit) {
  const Example &E = GetParam();
  REQUIRE_TOOLS(E.Tool);
  if (llvm::StringRef(E.Kind) == "opt")
    SKIP_IF_SANITIZED("opt");
  Sandbox Box;
  ASSERT_THAT(Box.irgate({"init", E.Kind}), ExitsWith(0));
  ASSERT_THAT(Box.irgate({"bless"}), ExitsWith(0));
  // In another folder, as on another machine.
  Sandbox Moved;
  std::filesystem::copy(Box.path(), Moved.path(),
                        std::filesystem::copy_options::recursive);
  ASSERT_THAT(Moved.irgate({"run", "--level", "object"}), ExitsWith(0));
  nlohmann::json Cells = Moved.readJson("reports/out/report.json")["cells"];
  EXPECT_GE(Cells.size(), 12U);
  for (const auto &Cell : Cells)
    EXPECT_EQ(Cell["level"], "object") << Cell;

  std::string Source = Box.read(E.Sample);
  Box.write(E.Sample,
            Source.replace(Source.find(E.From), strlen(E.From), E.To));
  EXPECT_THAT(Box.irgate({"run", "--target", "x86_64-unknown-linux-gnu"}),
              ExitsWith(1));
  EXPECT_EQ(Box.readJson("reports/out/report.json")["summary"]["changed"], 2);
}

INSTANTIATE_TEST_SUITE_P(
    Init, Examples,
    testing::Values(
        Example{"clang", "clang-22", "cases/sample.c", "hello", "jello"},
        Example{"rustc", "rustc", "cases/sample.rs", "x: p.y", "x: p.x"},
        Example{"ldc", "ldc2", "cases/sample.d", "total += ", "total -= "},
        Example{"opt", "opt-22", "cases/sample.ll", "i64 2", "i64 3"}),
    [](const auto &Info) { return Info.param.Kind; });

TEST(Init, RustcGatesSmallFunctionsAsStableShipsThem) {
  REQUIRE_TOOLS("rustc");
  Sandbox Box;
  ASSERT_THAT(Box.irgate({"init", "rustc"}), ExitsWith(0));
  // An async function needs a later edition than 2015.
  std::string Source = "pub async fn wait() {}\n"
                       "pub fn add(a: u32, b: u32) -> u32 { a.wrapping_";
  auto Irgate = [&](const char *Command) {
    return Box.irgate(
        {Command, "--target", "x86_64-unknown-linux-gnu", "--variant", "O2"});
  };
  Box.write("cases/sample.rs", Source + "add(b) }");
  ASSERT_THAT(Irgate("bless"), ExitsWith(0));
  std::string Shipped =
      Box.mustRun({"rustc", "--edition=2021", "--crate-type=lib",
                   "--emit=llvm-ir=/dev/stdout", "cases/sample.rs"});
  EXPECT_THAT(Box.read("golden/rustc/sample/O2.x86_64-unknown-linux-gnu.ll"),
              HasSubstr(llvm::StringRef(Shipped).contains("@_R")
                            ? "@_R"
                            : "@_ZN4case3add"));
  Box.write("cases/sample.rs", Source + "sub(b) }");
  EXPECT_THAT(Irgate("run"), ExitsWith(1));
}

TEST(Init, TakesWhicheverCompilerItFinds) {
  Sandbox Box;
  std::string OnlyOurs = "PATH=" + Box.path("bin").string();
  ProcessResult None = Box.irgate({"init"}, {OnlyOurs});
  EXPECT_THAT(None, ExitsWith(2));
  EXPECT_THAT(None.Err, HasSubstr("--compiler"));
  EXPECT_TRUE(is_empty(Box.path()));

  permissions(Path(Box.write("bin/ldc2", "")),
              std::filesystem::perms::owner_all);
  ASSERT_THAT(Box.irgate({"init"}, {OnlyOurs}), ExitsWith(0));
  EXPECT_THAT(Box.read("irgate.toml"), HasSubstr("[\"ldc2\", "));
}

TEST(Init, NamesAGivenCompilerFromTheProjectsFolder) {
  Sandbox Box;
  permissions(Path(Box.write("my \"own\"/clang-23", "")),
              std::filesystem::perms::owner_all);
  ASSERT_THAT(Box.irgate({"init", "--compiler", "my \"own\"/clang-23", "--dir",
                          "gate"}),
              ExitsWith(0));
  EXPECT_THAT(Box.read("gate/irgate.toml"),
              HasSubstr(R"(["./../my \"own\"/clang-23", )"));
}

TEST(Init, OverwritesNothing) {
  REQUIRE_TOOLS("clang-22");
  Sandbox Box;
  Box.write("cases/sample.c", "mine");
  ASSERT_THAT(Box.irgate({"init", "clang"}), ExitsWith(0));
  EXPECT_EQ(Box.read("cases/sample.c"), "mine");
  Box.write("irgate.toml", "mine");
  EXPECT_THAT(Box.irgate({"init", "clang"}), ExitsWith(2));
  EXPECT_EQ(Box.read("irgate.toml"), "mine");
}
