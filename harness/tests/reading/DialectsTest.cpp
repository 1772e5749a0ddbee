// The gate on compilers whose LLVM is not ours.
#include "Compilers.h"

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamWriter.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using testing::ElementsAre;

namespace {
struct Dialects : Compilers {
  static constexpr const char *Golden = "golden/s/a/default.default.ll";

  static std::string bitcodeOfTheFuture() {
    SmallString<128> Bytes("BC\xC0\xDE");
    {
      BitstreamWriter Out(Bytes);
      Out.EnterSubblock(bitc::IDENTIFICATION_BLOCK_ID, 5);
      Out.EmitRecord(bitc::IDENTIFICATION_CODE_STRING,
                     arrayRefFromStringRef("LLVM99.0.0"));
      Out.ExitBlock();
      Out.EnterSubblock(bitc::MODULE_BLOCK_ID, 3);
      Out.EmitRecord(bitc::MODULE_CODE_VERSION, ArrayRef<unsigned>{99});
      Out.ExitBlock();
    }
    return Bytes.str().str();
  }

  static Arguments notesOf(const nlohmann::json &Report) {
    Arguments Kinds;
    for (const nlohmann::json &Note :
         Report.value("notes", nlohmann::json::array()))
      Kinds.push_back(
          StringRef(Note.get<std::string>()).split(':').first.str());
    return Kinds;
  }
};
} // namespace

TEST_F(Dialects, ACommandsOwnLibraryIsFoundBehindAScript) {
  REQUIRE_NEWER_CLANG();
  write("cases/a.c", Floats);
  script("cc", "exec " + NewerClang + " -O2 -g -fno-ident \"$@\"");
  suiteOn("./cc");
  bless();
  EXPECT_THAT(read(Golden), testing::AllOf(HasSubstr("; Dialect: LLVM 23\n"),
                                           HasSubstr("+inf")));
  nlohmann::json Report = gate(0, {"--level", "object"});
  EXPECT_THAT(notesOf(Report), ElementsAre("not compiled"));
  EXPECT_EQ(Report["cells"][0]["level"], "ir");
  EXPECT_THAT(Report["cells"][0]["message"].get<std::string>(),
              HasSubstr("too old for IR of LLVM 23"));

  edit("cases/a.c", "3.14", "2.14");
  EXPECT_EQ(gate(1)["changes"][0]["property"], "operand");
  EXPECT_THAT(irgate({"reduce", "-o", "small"}), ExitsWith(0));
  EXPECT_LT(StringRef(read("small/reduced.after.ll")).count('\n'), 24U);

  suiteOn("./cc", "pipeline = 'O1'");
  EXPECT_THAT(gate(1)["cells"][0]["message"].get<std::string>(),
              HasSubstr("a pipeline runs on LLVM 22"));
}

TEST_F(Dialects, ANewerToolInTheCommandIsNotTakenForTheWriter) {
  REQUIRE_TOOLS("clang-14", "llvm-as-22");
  write("cases/a.c", "void g(int *); void f(void) { g(0); }");
  script("cc", "clang-14 \"$@\" && llvm-as-22 \"$5\" -o /dev/null");
  suiteOn("./cc");
  bless();
  edit("cases/a.c", "int *", "long *");
  gate(1);
}

TEST_F(Dialects, ASuiteNamesTheLlvmOfItsFiles) {
  REQUIRE_NEWER_CLANG();
  emit(NewerClang, Floats, "ir/a.bc");
  std::filesystem::create_directory_symlink(NewerPrefix, path("newer"));
  configure("files = 'ir'\nllvm = 'newer'");
  bless();
  gate(0);
  configure("files = 'ir'");
  emit(NewerClang, Escapes, "ir/a.bc");
  gate(1, {"--llvm", "newer"});
  EXPECT_EQ(schemaErrors("report", "reports/out/report.json"), "");
  EXPECT_THAT(irgate({"run", "--llvm", "newer"}),
              EndsSaying(1, "irgate run --llvm newer"));
  configure("files = 'ir'\nllvm = 'nowhere'");
  EXPECT_THAT(irgate({"run"}), EndsSaying(2, "nowhere"));
}

TEST_F(Dialects, WithoutItsLlvmTextIsGatedAndBitcodeEndsTheRun) {
  REQUIRE_NEWER_CLANG();
  emit(NewerClang, Floats, "ir/a.ll");
  edit("ir/a.ll", "!{!\"clang version 23", "!{!\"clang version 99");
  configure("files = 'ir'");
  EXPECT_THAT(irgate({"bless"}), EndsSaying(0, "not verified"));
  EXPECT_THAT(notesOf(gate(0)), ElementsAre("not verified"));
  edit("ir/a.ll", "+inf", "-inf");
  EXPECT_EQ(gate(1)["changes"].size(), 1U);

  write("ir/b.bc", bitcodeOfTheFuture());
  EXPECT_THAT(irgate({"run"}), EndsSaying(2, "--llvm"));
  EXPECT_THAT(diff("ir/b.bc ir/b.bc"), EndsSaying(2, "too new: LLVM 99"));
}

TEST_F(Dialects, GoldensKeepWhatOurLlvmWouldErase) {
  REQUIRE_TOOLS("clang-19");
  emit("clang-19 -O1", Escapes, "ir/a.ll");
  configure("files = 'ir'");
  bless();
  gate(0, {"--level", "object"});
  edit("ir/a.ll", "(i64 64, ", "(i64 1, ");
  EXPECT_EQ(gate(1)["changes"].size(), 1U);
}

TEST_F(Dialects, GoldensWithoutADialectPassAndBlessingRenewsThem) {
  REQUIRE_TOOLS("clang-19", "opt");
  write("cases/a.c", Escapes);
  suiteOn("clang-19 -O1");
  bless();
  std::string Exact = read(Golden);
  write(Golden, mustRun({"opt", "-S", Golden}));
  ASSERT_THAT(read(Golden), Not(HasSubstr("i64 64")));
  EXPECT_THAT(notesOf(gate(0)), ElementsAre("older goldens"));
  EXPECT_THAT(irgate({"run"}), EndsSaying(0, "'irgate bless' stores"));
  bless();
  EXPECT_EQ(read(Golden), Exact);
  EXPECT_THAT(notesOf(gate(0)), ElementsAre());
}

TEST_F(Dialects, AnUpgradeGivesTheSameChangesAgainstGoldensAndACompiler) {
  REQUIRE_NEWER_CLANG();
  REQUIRE_TOOLS("clang-19");
  write("cases/a.c", Floats.str() + Escapes.str());
  suiteOn("clang-19 -O2 -g");
  bless();
  script("cc", "exec " + NewerClang + " \"$@\"");
  suiteOn("./cc -O2 -g");
  nlohmann::json Report = gate(1);
  EXPECT_THAT(notesOf(Report), ElementsAre("upgraded"));
  EXPECT_EQ(gate(1, {"--against", "clang-19"})["changes"], Report["changes"]);
}

TEST_F(Dialects, OutputWithoutIRCannotBeBlessed) {
  REQUIRE_TOOLS("clang-22", "opt-22");
  write("cases/a.c", Escapes);
  for (const char *Command : {"echo '; done' >\"$5\"", "opt-22 -S -o \"$5\"",
                              "echo >\"$5\"", "clang-22 -c \"$3\" -o \"$5\""}) {
    script("cc", Command);
    suiteOn("./cc");
    EXPECT_THAT(irgate({"bless"}), EndsSaying(1, "no IR")) << Command;
  }
}
