#include "irgate/harness/suite/Matrix.h"
#include "irgate/harness/suite/Producer.h"
#include "irgate/testing/Testing.h"

using namespace irgate;
using namespace irgate::suite;
using namespace irgate::test;
using ::testing::ElementsAre;

namespace {
struct Cells : testing::Test {
  Sandbox Box;
  Config Project;

  llvm::Expected<Matrix> tryExpand(const std::string &Keys,
                                   const Arguments &Files) {
    for (const std::string &File : Files)
      Box.write(File, "target triple = \"wasm32\"\n");
    Project = must(
        loadConfig(Box.write("irgate.toml", "[[suite]]\nname = 's'\n" + Keys)));
    return expand(Project);
  }

  static Arguments names(const Matrix &M) {
    Arguments All;
    for (const Cell &C : M.Cells) {
      auto [Suite, Case, Target, Style, Variant] = C.name().Values;
      All.push_back((Case + " " + Target + " " + Style + Variant).str());
    }
    return All;
  }

  Arguments names(const std::string &Keys, const Arguments &Files) {
    return names(must(tryExpand(Keys, Files)));
  }
};
} // namespace

TEST_F(Cells, CasesAreNamedByTheirPathUnderTheGlob) {
  EXPECT_THAT(names("cases = 'src/**'\ncommand = 'cc {input}'",
                    {"src/a b.c", "src/x.c", "src/x.cpp", "src/deep/y.c",
                     "src/.x.c.swp"}),
              ElementsAre("a b default ", "deep/y default ", "x.c default ",
                          "x.cpp default "));
}

TEST_F(Cells, AStarStaysInItsFolder) {
  EXPECT_THAT(
      names("cases = '*.c'\ncommand = 'cc {input}'", {"a.c", "deep/b.c"}),
      ElementsAre("a default "));
}

TEST_F(Cells, AGlobThatMatchesNothingIsAnError) {
  EXPECT_THAT(errorOf(tryExpand(
                  "cases = ['*.c', '*.d']\ncommand = 'cc {input}'", {"a.c"})),
              HasSubstr("'*.d' matches no file"));
}

TEST_F(Cells, TwoFilesCannotBeOneCase) {
  EXPECT_THAT(
      errorOf(tryExpand("cases = ['a/*', 'b/*']\ncommand = 'cc {input}'",
                        {"a/x.c", "b/x.c"})),
      HasSubstr("would both be the case"));
}

TEST_F(Cells, ANameCannotLeaveTheStore) {
  for (std::string Name : {"...c", "..c", "tab\t.c"})
    EXPECT_THAT(errorOf(tryExpand(
                    "cases = '" + Name + "'\ncommand = 'cc {input}'", {Name})),
                HasSubstr("cannot be a case's"))
        << Name;
}

TEST_F(Cells, PoliciesChooseAStyleAndExclusionsRemoveCells) {
  EXPECT_THAT(
      names("cases = '*.json'\nstyles = 'classic'\n"
            "targets = ['arm64-apple-macosx', 'x86_64-unknown-linux-gnu']\n"
            "exclude = [{case = 'b', target = '*-linux-*'}]",
            {"a.json", "b.json"}),
      ElementsAre("a arm64-apple-macosx darwin",
                  "a x86_64-unknown-linux-gnu elf",
                  "b arm64-apple-macosx darwin"));
}

TEST_F(Cells, FilesNameTheirTargetByPathOrByTriple) {
  EXPECT_THAT(names("files = 'ir'", {"ir/a.ll", "ir/notes.txt"}),
              ElementsAre("a wasm32 "));
  EXPECT_THAT(names("files = 'out/{variant}/{case}.{target}.ll'",
                    {"out/O2/a.thumbv8m.main-none-eabi.ll"}),
              ElementsAre("a thumbv8m.main-none-eabi O2"));
}

TEST_F(Cells, ADotLeavesNoFileOut) {
  EXPECT_THAT(names("files = 'a/{variant}/{case}.{target}.ll'",
                    {"a/v1.2/x.mips.ll", "a/v1.2/y.mips.LL"}),
              ElementsAre("x mips v1.2", "y mips v1.2"));
  EXPECT_THAT(names("files = 'b/{case}.{variant}.ll'", {"b/x.c.O2.ll"}),
              ElementsAre("x.c wasm32 O2"));
  EXPECT_THAT(errorOf(tryExpand("files = 'c/{case}.{target}.ll'",
                                {"c/v1.2/x.mips.ll"})),
              HasSubstr("c/v1.2/x.mips.ll: a dot"));
}

TEST_F(Cells, TargetsOfFilesAreMatchedAsTheFilesSpellThem) {
  std::string Suite = "files = 'ir/{case}.{target}.ll'\ntargets = ";
  EXPECT_THAT(
      names(Suite + "'*-linux-gnu'", {"ir/a.x86_64-redhat-linux-gnu.ll",
                                      "ir/a.x86_64-pc-windows-msvc19.33.0.ll"}),
      ElementsAre("a x86_64-redhat-linux-gnu "));
  EXPECT_THAT(
      errorOf(tryExpand(Suite + "['*-gnu', 'x86_64-pc-windows-msvc']", {})),
      HasSubstr("no file has the target 'x86_64-pc-windows-msvc'; they have "
                "x86_64-pc-windows-msvc19.33.0"));
}

TEST_F(Cells, LinksAreFollowedOnceAndPipesAreLeftOut) {
  Box.write("real/b.ll", "");
  Box.write("ir/a.ll", "");
  for (auto [To, Link] : {std::pair("../real", "ir/sub"),
                          {".", "ir/self"},
                          {"../ir", "real/back"}})
    create_directory_symlink(To, Box.path(Link));
  Box.mustRun({"mkfifo", "ir/pipe.ll"});
  EXPECT_THAT(names("files = 'ir'", {}),
              ElementsAre("a default ", "sub/b default "));
}

TEST_F(Cells, ShardsAreEvenDisjointAndStable) {
  auto Shard = [&](unsigned Number, const Arguments &Files) {
    Matrix M = must(tryExpand("cases = '*.json'", Files));
    keepShard(M, Number, 7);
    return names(M);
  };
  Arguments Whole = names("cases = '*.json'", {"b.json", "c.json"}), Joined;
  for (unsigned Number = 1; Number <= 7; ++Number) {
    Arguments Part = Shard(Number, {});
    EXPECT_NEAR(Part.size(), Whole.size() / 7.0, 2);
    llvm::append_range(Joined, Part);
  }
  llvm::sort(Joined);
  llvm::sort(Whole);
  EXPECT_EQ(Joined, Whole);

  Arguments Before = Shard(3, {}), After = Shard(3, {"a.json"});
  llvm::erase_if(After,
                 [](llvm::StringRef Name) { return Name.starts_with("a "); });
  EXPECT_EQ(Before, After);
}

TEST_F(Cells, AVariantsFlagsAreSplicedOrAppended) {
  Matrix M = must(
      tryExpand("cases = '*.c'\ncommand = 'cc {input}'\nvariants = ['-O2 -g']",
                {"-a.c"}));
  EXPECT_THAT(commandFor({"cc", "{variant}", "{input}", "-o{output}"},
                         M.Cells[0], "out"),
              ElementsAre("cc", "-O2", "-g", "./-a.c", "-oout"));
  EXPECT_THAT(commandFor({"cc"}, M.Cells[0], "out"),
              ElementsAre("cc", "-O2", "-g"));
}
