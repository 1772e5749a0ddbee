#include "irgate/harness/golden/Index.h"
#include "irgate/testing/Testing.h"

using namespace irgate::golden;
using namespace irgate::test;

TEST(Index, PrintsWhatItReadsSorted) {
  llvm::StringRef Text = "irgate-index 1\n"
                         "a\t-\t-\tO0=expected-failure\n"
                         "b\tb-none\te-p:16:16\tO0=x.ll\tO2=unsupported\n"
                         "b\tb-none\tE\tO1=x.ll\n";
  Index Entries = must(parseIndex(Text, "index.txt"));
  EXPECT_EQ(Entries.at({"b", "O1"}).Head, (Header{"b-none", "E"}));
  EXPECT_EQ(Entries.at({"b", "O2"}).Recorded, Record::Unsupported);
  EXPECT_EQ(printIndex(Entries), Text);
}

TEST(Index, Version2HasLevelsAndOtherKindsOfArtefact) {
  llvm::StringRef Text = "irgate-index 2\na\t-\t-\tO0=x.ll@link\tO0=x.s\n";
  Index Entries = must(parseIndex(Text, "index.txt"));
  EXPECT_EQ(Entries.at({"a", "O0"}).Reached, irgate::Level::Link);
  EXPECT_EQ(Entries.at({"a", "O0", ".s"}).File, "x.s");
  EXPECT_EQ(printIndex(Entries), Text);
}

TEST(Index, DamageHasItsLine) {
  for (const auto &[Text, Says] : std::map<std::string, std::string>{
           {"", "f:1: the index is empty"},
           {"a\t-\t-\tO0=x.ll\n", "f:1: expected 'irgate-index 1'"},
           {"irgate-index 1\n\na - - O0=x.ll\n", "f:3: expected a target"},
           {"irgate-index 1\na\t-\t-\tO0=../x.ll\n",
            "f:2: 'O0=../x.ll' names no .ll file"},
           {"irgate-index 1\na\t-\t-\tO0=x.ll\tO0=y.ll\n",
            "f:2: a has 'O0' twice"},
           {"irgate-index 2\na\t-\t-\tO0=x.ll@moon\n",
            "f:2: 'O0=x.ll@moon' names no level"},
           {"irgate-index 1\n<<<<<<< HEAD\n",
            "f:2: the index has merge conflict markers"}})
    EXPECT_THAT(errorOf(parseIndex(Text, "f")), testing::StartsWith(Says));
}

TEST(IRText, TheHeaderIsSplitOffAndNoiseDropped) {
  IRText Parts = splitIR("; ModuleID = 'm'\nsource_filename = \"m\"\n"
                         "target datalayout = \"E\"\ntarget triple = "
                         "\"mips\"\n\n@g = global i8 0\n");
  EXPECT_EQ(Parts, (IRText{{"mips", "E"}, "@g = global i8 0\n"}));
  EXPECT_EQ(splitIR(joinIR(Parts)), Parts);
}

TEST(IRText, CodeOnAHeadersLineStaysInTheBody) {
  for (llvm::StringRef Text :
       {"source_filename = \"m\" module asm \"nop\"\n",
        "; comment\r@g = global i8 0\ntarget triple = \"mips\"\n",
        "; ModuleID = 'm'\r@g = global i8 0\n"})
    EXPECT_EQ(splitIR(Text).Body, Text);
}
