#include "irgate/harness/cases/Generate.h"
#include "Trial.h"
#include "irgate/harness/cases/CaseWriter.h"
#include "irgate/harness/execute/Predict.h"

using namespace llvm;
using namespace irgate::cases;

namespace irgate::test {
namespace {

std::string textOf(const Case &C) {
  std::string Text;
  raw_string_ostream Out(Text);
  writeCase(Out, C);
  return Text;
}

core::Target linux64() {
  return must(core::findTarget("x86_64-unknown-linux-gnu"));
}

/// The IR, or why there is none.
std::string irOf(const Case &C, const core::Target &T = linux64()) {
  LLVMContext Context;
  auto M = produceModule(C, T, std::nullopt, Context);
  if (!M)
    return toString(M.takeError());
  std::string Text;
  raw_string_ostream(Text) << **M;
  return Text;
}

TEST(Generate, DependsOnSeedAndSizeAlone) {
  EXPECT_EQ(textOf(generateCase(7, 5)), textOf(generateCase(7, 5)));
  EXPECT_NE(irOf(generateCase(7, 5)), irOf(generateCase(8, 5)));
}

TEST(Generate, GrowsWithItsSize) {
  for (unsigned Size : {1, 4, 40}) {
    size_t Most = 0;
    for (uint64_t Seed = 0; Seed < 10; ++Seed)
      Most = std::max(Most, generateCase(Seed, Size).Program.Modules.size());
    EXPECT_LE(Most, Size);
    EXPECT_GT(Most, Size / 2);
  }
}

TEST(Generate, MakesCasesWhoseEveryFunctionCanBeFollowed) {
  core::Target Narrow = must(core::findTarget("avr-unknown-unknown"));
  for (uint64_t Seed = 0; Seed < 100; ++Seed) {
    Case C = generateCase(Seed, 4);
    ASSERT_EQ(errorOf(core::checkProgram(C.Program)), "") << Seed;
    size_t Plain = 0;
    for (const core::ModuleDecl &M : C.Program.Modules)
      Plain += count_if(M.Functions,
                        [](auto &F) { return F.Does == core::Role::None; });
    for (const core::Target &T : {linux64(), Narrow}) {
      execute::Prediction Plan = execute::predict(C, core::Style::List, T);
      EXPECT_EQ(Plan.Obstacle, "") << Seed;
      EXPECT_EQ(Plan.Calls.size(), Plain) << Seed;
    }
  }
}

TEST(Generate, MakesProgramsThatDoWhatTheyImply) {
  REQUIRE_TOOLS("clang", "lld", "qemu-mips");
  Trial Cell;
  for (uint64_t Seed = 0; Seed < 40; ++Seed) {
    execute::Outcome Result =
        Cell.run(generateCase(Seed, 4),
                 Seed % 2 ? linux64().Name : "mips-unknown-linux-gnu",
                 core::AllStyles[Seed % 3]);
    EXPECT_THAT(Result, Is(execute::Outcome::Passed, "")) << Seed;
  }
}

TEST(CaseWriter, KeepsAllOfAGeneratedCase) {
  for (uint64_t Seed = 0; Seed < 40; ++Seed) {
    Case C = generateCase(Seed, 3);
    EXPECT_EQ(irOf(must(parseCase(textOf(C), "saved.json"))), irOf(C)) << Seed;
  }
}

TEST(CaseWriter, WritesADeepExpression) {
  std::string Type = "i8", Deep = "1";
  for (int I = 0; I < 60; ++I) {
    Type += "[1]";
    Deep = "cast(i32, " + Deep + ")";
  }
  Deep = "element(" + Type + ", null, " + Deep + ")";
  Case C = must(parseCase(R"({"modules": [{"name": "m", "functions": [
    {"name": "f", "body": [{"do": ")" +
                              Deep + "\"}]}]}]}",
                          "deep.json"));
  EXPECT_THAT(textOf(C), HasSubstr(Deep));
}

TEST(CaseWriter, KeepsAllOfTheCorpus) {
  core::Target Windows = must(core::findTarget("x86_64-pc-windows-msvc"));
  unsigned Checked = 0;
  for (const Path &File :
       std::filesystem::recursive_directory_iterator(sourcePath("corpus"))) {
    if (File.extension() != ".json")
      continue;
    Case C = must(loadCase(File));
    if (C.Program.Options.Profile)
      continue;
    Case Again = must(parseCase(textOf(C), "saved.json"));
    for (const core::Target &T : {linux64(), Windows})
      EXPECT_EQ(irOf(Again, T), irOf(C, T)) << File;
    ++Checked;
  }
  EXPECT_GT(Checked, 10U);
}

} // namespace
} // namespace irgate::test
