#include "irgate/harness/suite/Config.h"
#include "irgate/testing/Testing.h"

using namespace irgate;
using namespace irgate::suite;
using namespace irgate::test;

static const std::string CoreSuite =
    "[[suite]]\nname = \"a\"\ncases = \"*.json\"\n";

static Suite onlySuite(const std::string &Text) {
  return must(parseConfig(Text, "irgate.toml")).Suites.at(0);
}

TEST(Config, TheCoreGetsEveryTargetAndStyle) {
  Suite S = onlySuite(CoreSuite);
  EXPECT_EQ(S.Targets.size(), core::catalog().size());
  EXPECT_EQ(S.Styles.size(), 4U);
}

TEST(Config, TargetsAreGlobsTriplesOrAProducersOwnNames) {
  Suite Core = onlySuite(
      CoreSuite +
      R"(targets = ["wasm32-*", "wasm32-unknown-unknown", "x86_64-scei-freebsd13"])");
  EXPECT_GT(Core.Targets.size(), 2U);
  EXPECT_EQ(llvm::count_if(
                Core.Targets,
                [](auto &T) { return T.Name == "wasm32-unknown-unknown"; }),
            1);
  EXPECT_EQ(Core.Targets.back().Name, "x86_64-scei-freebsd13");
  Suite Other =
      onlySuite(CoreSuite + "command = 'cc {input} {target}'\ntargets = "
                            "'riscv64gc-unknown-none-elf'");
  EXPECT_EQ(Other.Targets.at(0).Name, "riscv64gc-unknown-none-elf");
}

TEST(Config, VariantsTakeNamesFromTheirFlags) {
  Suite S = onlySuite(
      CoreSuite + "command = ['cc', '{input}']\nvariants = ['-O2 -g', '-O0']");
  ASSERT_EQ(S.Variants.size(), 2U);
  EXPECT_EQ(S.Variants[0].Name, "O0");
  EXPECT_EQ(S.Variants[1].Name, "O2-g");
  EXPECT_EQ(S.Variants[1].Flags, (Arguments{"-O2", "-g"}));
}

TEST(Config, ASuiteAddsToTheRelaxationsOfTheFile) {
  Suite S = onlySuite("relax.ignore_attributes = ['a']\n" + CoreSuite +
                      "relax.ignore_attributes = 'b'");
  EXPECT_EQ(S.Relax.IgnoredAttributes, (Arguments{"a", "b"}));
}

TEST(Config, EachFaultHasItsPlaceAndARemedy) {
  struct Row {
    std::string Added, Place, Says;
  };
  for (const Row &R : std::vector<Row>{
           {"tragets = []", "4:1", "did you mean 'targets'?"},
           {"targets = ['x86_64-unknown-linxu-gnu']", "4:12",
            "did you mean 'x86_64-unknown-linux-gnu'?"},
           {"targets = ['z80-*']", "4:12", "matches no target"},
           {"targets = []", "4:1", "is empty"},
           {"styles = ['darwen']", "4:11", "did you mean 'darwin'?"},
           {"timeout = 0", "4:1", "seconds"},
           {"timeout = '5'", "4:1", "number"},
           {"command = 'cc {imput}'", "4:1", "did you mean 'input'?"},
           {"command = 'cc'", "4:1", "needs {input}"},
           {"command = 'cc {input} {target}'", "4:1", "needs 'targets'"},
           {"command = 'cc {input}'\ntargets = ['a', 'b']", "4:1",
            "needs {target}"},
           {"env = {A = 'b'}", "4:1", "no 'command'"},
           {"files = 'ir'", "3:1", "means nothing here"},
           {"variants = {'../up' = ''}", "4:13", "cannot be a name"},
           {"exclude = [{}]", "4:12", "every cell"},
           {"relax.presets = ['rust-hashes']", "4:1", "rustc-hashes"},
           {"[[suite]]\nname = 'A'\nfiles = 'ir'", "5:1", "two suites"},
           {"[[expected_failure]]\nlevel = 'ir'", "4:", "'reason'"},
           {"[[expected_failure]]\nlevel = 'objekt'\nreason = 'r'", "5:1",
            "did you mean 'object'?"}}) {
    std::string Said = errorOf(parseConfig(CoreSuite + R.Added, "irgate.toml"));
    EXPECT_THAT(Said, testing::StartsWith("irgate.toml:" + R.Place)) << R.Added;
    EXPECT_THAT(Said, HasSubstr(R.Says)) << R.Added;
  }
}
