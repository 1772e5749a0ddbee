#include "irgate/harness/golden/Update.h"
#include "irgate/testing/Project.h"

using namespace irgate;
using namespace irgate::golden;
using namespace irgate::test;

TEST(Store, KeepsAnyKindOfArtefactAndReadsItOnDemand) {
  Sandbox Box;
  CaseName Name{"s", "a"};
  Header Head{"mips", "E"};
  CaseUpdate Update;
  Update.Set[{"mips", "O2"}] = {Record::File, {Head, "; ir\n"}};
  Update.Set[{"mips", "O2", ".s"}] = {Record::File, {Head, "nop\n"}};
  CaseGoldens Empty;
  Edits Changes;
  must(planUpdate(Name, Empty, Update, Changes));
  must(commit(Box.path("golden"), Changes));
  EXPECT_EQ(Box.read("golden/s/a/O2.mips.s"), "nop\n");

  Store Opened =
      must(openStore(Box.path(), "golden", [](auto &) { return true; }));
  auto &Files = Opened.at(Name).Files;
  must(Files.at("O2.mips.s").load());
  EXPECT_EQ(Files.at("O2.mips.s").Parts.Body, "nop\n");
  EXPECT_EQ(Files.at("O2.mips.s").Damage, "");
  EXPECT_EQ(Files.at("O2.mips.ll").Text, "");
}
