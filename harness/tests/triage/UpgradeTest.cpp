// A real upgrade: three sources on twelve triples, from clang 19 to clang 22.
#include "irgate/testing/Project.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using ::testing::ElementsAre;

namespace {
/// The same in both versions, and there to be edited afterwards.
constexpr const char *Spare =
    "define i8 @spare(i8 %a) { %spare = add i8 %a, 1 ret i8 %spare }";

struct Upgrade : testing::TestWithParam<const char *>, Project {
  /// The gate reads files, so that each compiler runs only once.
  void compile(const std::string &Compiler) {
    create_directories(path("ir"));
    for (std::string Triple :
         {"x86_64-unknown-linux-gnu", "i686-unknown-linux-gnu",
          "aarch64-unknown-linux-gnu", "arm64-apple-macosx13",
          "armv7-unknown-linux-gnueabihf", "x86_64-pc-windows-msvc",
          "riscv64-unknown-linux-gnu", "powerpc64le-unknown-linux-gnu",
          "s390x-unknown-linux-gnu", "mips64el-unknown-linux-gnuabi64",
          "loongarch64-unknown-linux-gnu", "wasm32-unknown-unknown"})
      for (Path Source : {"abi.c", "classes.cpp", "loops.c"})
        write(Path("ir") / Triple / Source.stem().concat(".ll"),
              mustRun({Compiler, "--target=" + Triple, GetParam(), "-S",
                       "-emit-llvm", "-o", "-",
                       sourcePath("harness/tests/triage/upgrade") / Source}) +
                  Spare);
  }
};

nlohmann::json causeThatSays(const nlohmann::json &Report, StringRef Words) {
  for (const nlohmann::json &Cause : Report["causes"])
    if (StringRef(Cause["summary"].get<std::string>()).contains(Words))
      return Cause;
  throw std::runtime_error("no cause says " + Words.str());
}
} // namespace

TEST_P(Upgrade, HasCausesThatCanBeAcceptedOneByOne) {
  REQUIRE_TOOLS("clang-19", "clang-22");
  configure("files = 'ir/{target}/{case}.ll'");
  compile("clang-19");
  bless();
  compile("clang-22");
  nlohmann::json Report = gate(1);
  if (GetParam() == StringRef("-O0"))
    EXPECT_EQ(Report["causes"].size(), 19U);

  nlohmann::json Layout = causeThatSays(Report, "i128");
  EXPECT_EQ(Layout["risk"], "abi");
  EXPECT_THAT(Layout["targets"].get<Arguments>(),
              ElementsAre("mips64el-unknown-linux-gnuabi64",
                          "powerpc64le-unknown-linux-gnu",
                          "wasm32-unknown-unknown"));
  nlohmann::json Destructor = causeThatSays(Report, "??_E");
  EXPECT_EQ(Destructor["risk"], "abi");
  EXPECT_THAT(Destructor["targets"].get<Arguments>(),
              ElementsAre("x86_64-pc-windows-msvc"));

  // All but the first, which leaves exactly that one.
  Arguments Others;
  for (const nlohmann::json &Cause : drop_begin(Report["causes"]))
    append_range(Others, Arguments{"--cause", Cause["id"]});
  bless(Others);
  nlohmann::json Left = gate(1)["causes"];
  ASSERT_EQ(Left.size(), 1U);
  EXPECT_EQ(Left[0]["id"], Report["causes"][0]["id"]);
  bless({"--cause", Left[0]["id"]});
  gate(0);

  edit("ir/x86_64-unknown-linux-gnu/loops.ll", "%spare = add",
       "%spare = add nuw");
  EXPECT_EQ(gate(1)["causes"][0]["id"],
            causeThatSays(Report, "`nuw` is gained")["id"]);
}

INSTANTIATE_TEST_SUITE_P(Clang, Upgrade, testing::Values("-O0", "-O2"));
