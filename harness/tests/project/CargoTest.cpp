#include "irgate/harness/tests/project/Sources.h"

using namespace irgate;
using namespace irgate::test;
using testing::ElementsAre;

namespace {
/// A workspace of a library and a program, and a dependency outside it.
class Workspace : public testing::Test {
protected:
  Sources Box;

  void SetUp() override {
    REQUIRE_TOOLS("cargo", "rustc");
    auto Package = [](const std::string &Name) {
      return "[package]\nname = '" + Name +
             "'\nversion = '0.1.0'\nedition = '2021'\n[dependencies]\n";
    };
    Box.write("ws/Cargo.toml", Package("tiny-sum") +
                                   "step = { path = '../step' }\n"
                                   "[workspace]\nmembers = ['tool']\n");
    Box.write("ws/src/lib.rs",
              "#![no_std]\npub fn total(v: &[u32]) -> u32 { v[0] + "
              "step::step() }\npub fn home() -> &'static str { "
              "env!(\"CARGO_MANIFEST_DIR\") }\n");
    Box.write("ws/tool/Cargo.toml",
              Package("tool") + "tiny-sum = { path = '..' }\n");
    Box.write("ws/tool/src/main.rs", "fn main() { tiny_sum::home(); }\n");
    Box.write("step/Cargo.toml", Package("step"));
    Box.write("step/src/lib.rs", "#![no_std]\n#[inline] pub fn step() -> u32 { "
                                 "if cfg!(more) { 2 } else { 1 } }\n");
  }

  ProcessResult qualify(const std::string &New) const {
    return Box.cached({"qualify", "rustc", New, "--cargo", "ws", "--no-prove"});
  }
};
} // namespace

TEST_F(Workspace, PairsCratesAndWritesNothingIntoIt) {
  Tree Before = readTree(Box.path("ws"));
  EXPECT_THAT(qualify("rustc -Cmetadata=other"), ExitsWith(0));
  EXPECT_THAT(Box.statuses(), ElementsAre("tiny-sum: pass", "tool/tool: pass"));
  // The flag changes only what the dependency gives the library to inline.
  EXPECT_THAT(qualify("rustc --cfg more"), ExitsWith(1));
  EXPECT_THAT(Box.report()["functions"].dump(), HasSubstr("total"));
  EXPECT_EQ(readTree(Box.path("ws")), Before);
}

TEST_F(Workspace, ItsGateSeesADependencyWhoseTimeIsUnchanged) {
  Box.script("rustc", "echo >> \"$(dirname \"$0\")/runs\"\nexec rustc \"$@\"");
  ASSERT_THAT(
      Box.irgate({"init", "project", "--dir", "ws", "--compiler", "./rustc"}),
      ExitsWith(0));
  auto Gate = [&](const char *Command) {
    return Box.cached(
        {Command, "--config", "ws/irgate.toml", "--case", "tiny-sum"});
  };
  ASSERT_THAT(Gate("bless"), ExitsWith(0));
  Box.write("runs", "");
  EXPECT_THAT(Gate("run"), ExitsWith(0));
  EXPECT_EQ(Box.read("runs"), "");
  Path Source = Box.path("step/src/lib.rs");
  auto Time = last_write_time(Source);
  Box.edit(Source, "{ 1 }", "{ 3 }");
  last_write_time(Source, Time);
  EXPECT_THAT(Gate("run"), ExitsWith(1));
}

TEST_F(Workspace, ADependencyThatDoesNotCompileIsAFinding) {
  Box.edit("step/src/lib.rs", "#[inline]",
           "#[cfg(more)] compile_error!(\"too new\");\n#[inline]");
  ProcessResult Run = qualify("rustc --cfg more");
  EXPECT_THAT(Run, ExitsWith(1));
  EXPECT_THAT(Run.Out, HasSubstr("error: too new"));
}
