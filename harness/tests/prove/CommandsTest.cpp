// --prove as its users meet it: in diff, run, triage and bless.
#include "irgate/testing/Project.h"

using namespace llvm;
using namespace irgate;
using namespace irgate::test;

namespace {

class Proving : public testing::Test {
protected:
  /// @harmless and @harmful have the same edit, which only one of them can
  /// bear.
  static std::string module(StringRef Operands, StringRef Linkage = "") {
    return formatv(R"(target triple = "x86_64-unknown-linux-gnu"
define {1} i32 @harmless(i32 %a, i32 %b) {{
  %d = sub i32 {0}
  %r = and i32 %d, 1
  %h = call i32 @harmful(i32 %r, i32 0)
  ret i32 %h
}
define i32 @harmful(i32 %a, i32 %b) {{
  %d = sub i32 {0}
  ret i32 %d
}
)",
                   Operands, Linkage);
  }

  void SetUp() override {
    P.write("old/m.ll", module("%a, %b"));
    P.write("new/m.ll", module("%b, %a"));
  }

  ProcessResult irgate(const Arguments &Command) {
    return P.irgate(Command, {"XDG_CACHE_HOME=" + P.path("cache").native()});
  }

  void blessOldAndWrite(const std::string &New) {
    P.configure("cases = 'old/*.ll'\ntargets = ['x86_64-unknown-linux-gnu']\n"
                "command = 'cp {input} {output}'");
    P.bless();
    P.write("old/m.ll", New);
  }

  static std::map<std::string, std::string>
  marks(const nlohmann::json &Report) {
    std::map<std::string, std::string> All;
    for (const nlohmann::json &Each : Report["functions"])
      All[Each["name"]] = Each.value("proof", "");
    return All;
  }

  Project P;
  const std::map<std::string, std::string> Expected{{"harmless", "proved"},
                                                    {"harmful", "refuted"}};
};

} // namespace

TEST_F(Proving, DiffMarksEachChangedFunction) {
  ProcessResult Said = irgate({"diff", "old", "new", "--prove", "--json"});
  EXPECT_THAT(Said, ExitsWith(1));
  P.write("diff.json", Said.Out);
  EXPECT_EQ(P.schemaErrors("diff", "diff.json"), "");
  nlohmann::json Found = P.readJson("diff.json");
  EXPECT_EQ(marks(Found), Expected);
  EXPECT_EQ(Found["functions"][0]["file"], "m.ll");
  EXPECT_EQ(Found["functions"][0]["assumes"], nlohmann::json{"harmful"});

  nlohmann::json Plain =
      nlohmann::json::parse(irgate({"diff", "old", "new", "--json"}).Out);
  EXPECT_EQ(marks(Plain),
            (decltype(Expected){{"harmless", ""}, {"harmful", ""}}));
}

TEST_F(Proving, ARewriteMayHoldWhereItsFunctionIsUnknown) {
  auto Side = [](StringRef First, StringRef Second, StringRef Callee) {
    return formatv(
               "declare i32 @{2}(i32, i32)\ndefine i32 @f(i32 %a, i32 %b) {{\n"
               "%x = {0}\n%y = {1}\n%r = call i32 @{2}(i32 %x, i32 %y)\nret "
               "i32 %r\n}\n",
               First, Second, Callee)
        .str();
  };
  P.write("a.ll", Side("mul i32 %a, 8", "sdiv i32 %b, 2", "toascii"));
  P.write("b.ll", Side("shl i32 %a, 3", "ashr i32 %b, 1", "isascii"));
  std::string Said = irgate({"diff", "a.ll", "b.ll", "--prove", "--stat"}).Out;
  EXPECT_THAT(Said, HasSubstr("1 unknown"));
  EXPECT_THAT(Said, HasSubstr("holds for all inputs: `mul"));
  EXPECT_THAT(Said, HasSubstr("behaviour  `sdiv"));
}

TEST_F(Proving, MarksComeFromTheCacheUnlessItIsDamaged) {
  Arguments Command{"diff", "old", "new", "--prove", "--stat"};
  std::string First = irgate(Command).Out;
  auto EditCache = [&](function_ref<std::string(std::string)> Edit) {
    for (const auto &[Name, Text] : readTree(P.path("cache")))
      P.write(Path("cache") / Name, Edit(Text));
  };
  EditCache([](std::string Text) {
    return Text.starts_with("refuted") ? Text.replace(0, 7, "suspect") : Text;
  });
  EXPECT_THAT(irgate(Command).Out, HasSubstr("1 suspect"));
  EditCache(
      [](const std::string &Text) { return Text.substr(0, Text.size() / 2); });
  Command.push_back("-j1");
  EXPECT_EQ(irgate(Command).Out, First);
}

TEST_F(Proving, BlessAcceptsOnlyTheProvedPartOfACause) {
  blessOldAndWrite(module("%b, %a"));
  EXPECT_THAT(irgate({"run"}), ExitsWith(1));
  EXPECT_THAT(irgate({"bless", "--proved"}).Err,
              HasSubstr("irgate run --prove"));

  EXPECT_THAT(irgate({"run", "--prove"}), ExitsWith(1));
  EXPECT_EQ(P.schemaErrors("report", "reports/out/report.json"), "");
  nlohmann::json Report = P.readJson("reports/out/report.json");
  EXPECT_EQ(marks(Report), Expected);
  EXPECT_EQ(Report["causes"].front()["proof"], "refuted");
  EXPECT_EQ(Report["causes"].back()["proof"], "proved");
  EXPECT_THAT(readTree(P.path("reports/out/refutations")), testing::SizeIs(2));
  std::string Listed = irgate({"triage"}).Out;
  EXPECT_THAT(Listed, HasSubstr("refuted    @harmful"));
  EXPECT_THAT(Listed, Not(HasSubstr("@harmless")));

  EXPECT_THAT(irgate({"bless", "--proved"}), ExitsWith(0));
  nlohmann::json Left = P.gate(1)["changes"];
  for (const nlohmann::json &Change : Left)
    EXPECT_EQ(Change["symbol"], "harmful");
}

TEST_F(Proving, BlessLeavesWhatNoProofCovers) {
  blessOldAndWrite(module("%b, %a", "weak"));
  irgate({"run", "--prove"});
  irgate({"bless", "--proved"});
  nlohmann::json Left = P.gate(1)["changes"];
  EXPECT_TRUE(any_of(Left, [](const nlohmann::json &Change) {
    return Change["property"] == "linkage";
  }));
}

TEST_F(Proving, BlessDoesNotTrustAProofOfAnEarlierFunction) {
  blessOldAndWrite(module("%b, %a"));
  irgate({"run", "--prove"});
  P.edit("old/m.ll", "and i32 %d, 1", "and i32 %d, 3");
  irgate({"bless", "--proved"});
  EXPECT_FALSE(exists(P.path("golden/accepted.json")));
}
