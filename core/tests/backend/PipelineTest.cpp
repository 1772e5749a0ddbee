#include "irgate/core/backend/Pipeline.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/testing/Modules.h"

#include <llvm/IR/Instructions.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;
using ::testing::Contains;
using ::testing::ElementsAre;

namespace {

constexpr StringRef Small = R"(
  @text = constant [1 x i8] c"x"
  define i32 @f(i32 %x) {
    %slot = alloca i32
    store i32 %x, ptr %slot
    %y = load i32, ptr %slot
    %z = add i32 %y, 0
    ret i32 %z
  }
  define void @g() { ret void })";

struct Pipeline : ModuleTest {
  std::string run(StringRef Passes, StringRef Text = Small,
                  PassWatch Watch = {}) {
    LLVMContext Fresh; // Struct names would be numbered on in the shared one.
    std::string Whole = Text.str();
    auto M = must(ir::parse({Whole, "in.ll"}, Fresh));
    Watch.Report = &(Report = {});
    must(runPipeline(*M, Passes, B, Watch));
    return textOf(*M);
  }

  std::string printed(ReportPart Part) const {
    std::string Text;
    raw_string_ostream Out(Text);
    print(Report, Part, Out);
    return Text;
  }

  Backend B;
  PassReport Report;
};

TEST_F(Pipeline, GivesWhatOptGives) {
  REQUIRE_TOOLS("opt", "clang++");
  for (StringRef Triple : {Linux, StringRef("aarch64-pc-windows-msvc")}) {
    std::string Text = clangIR(MixedSource, Triple, {"-g"});
    Box.write("in.ll", Text);
    for (auto [Ours, Theirs] :
         {std::pair("O0", "-O0"),
          {"O1", "-O1"},
          {"-O2", "-O2"},
          {"default<O3>", "-O3"},
          {"sroa,instcombine,loop-mssa(licm)",
           "-passes=sroa,instcombine,loop-mssa(licm)"},
          {"sroa, inline, gvn, globaldce",
           "-passes=function(sroa),cgscc(inline),function(gvn),globaldce"}})
      EXPECT_EQ(run(Ours, Text), Box.mustRun({"opt", "-S", "in.ll", Theirs}))
          << Triple.str() << " " << Ours;
  }
}

TEST_F(Pipeline, GivesWhatOptGivesUnderTheLegacyManager) {
  REQUIRE_TOOLS("opt", "clang++");
  std::string Text = clangIR(MixedSource, Linux);
  Box.write("in.ll", Text);
  std::string Ours = run(
      "legacy(sroa,loop-simplify,lcssa,licm,lowerinvoke,simplifycfg)", Text);
  EXPECT_NE(Ours, run("verify", Text));
  EXPECT_EQ(Ours,
            Box.mustRun({"opt", "-S", "in.ll", "-bugpoint-enable-legacy-pm",
                         "-sroa", "-loop-simplify", "-lcssa", "-licm",
                         "-lowerinvoke", "-simplifycfg"}));
}

TEST_F(Pipeline, MixesOurPassesWithLlvmsUnderBothManagers) {
  std::string New = run("mem2reg,writable-strings,instcombine");
  EXPECT_THAT(New, HasSubstr("@text = global"));
  EXPECT_THAT(New, HasSubstr("ret i32 %x"));
  EXPECT_EQ(run("legacy(basic-aa,tbaa,mem2reg,writable-strings,instcombine)"),
            New);
  EXPECT_EQ(run("legacy(mem2reg),clone,legacy(writable-strings),instcombine"),
            New);
}

TEST_F(Pipeline, SchedulesKeepsAndFreesLegacyAnalyses) {
  // mem2reg preserves the dominator tree, and simplifycfg does not.
  run("legacy(mem2reg,early-cse,simplifycfg,mem2reg)",
      "define void @g() { ret void }");
  std::vector<std::string> Order;
  for (const PassReport::Execution &Run : Report.Executions)
    Order.push_back(Run.Pass);
  EXPECT_THAT(Order, ElementsAre("domtree", "mem2reg", "early-cse",
                                 "simplifycfg", "domtree", "mem2reg"));
  EXPECT_THAT(Report.Executions[1].Required, Contains("domtree"));
  EXPECT_THAT(Report.Executions[1].Preserved, Contains("domtree"));
  EXPECT_THAT(Report.Executions[1].Freed, Not(Contains("domtree")));
  EXPECT_THAT(Report.Executions[2].Freed, Contains("domtree"));
  EXPECT_THAT(
      printed(ReportPart::Arguments),
      HasSubstr("domtree,mem2reg,early-cse,simplifycfg,domtree,mem2reg"));
  EXPECT_THAT(printed(ReportPart::Structure),
              HasSubstr("  Module Pass Manager\n    Function Pass Manager\n"
                        "      Dominator Tree Construction\n"));
}

TEST_F(Pipeline, ReportsTheNewManagersAnalyses) {
  run("function(mem2reg,instcombine),globaldce");
  const PassReport::Execution &First = Report.Executions[0],
                              &Second = Report.Executions[1];
  EXPECT_EQ(First.Pass + " on " + First.Unit, "mem2reg on function f");
  EXPECT_THAT(First.Required, Contains("domtree"));
  EXPECT_THAT(First.Preserved, Contains("domtree"));
  EXPECT_THAT(Second.Required, Not(Contains("domtree")));
  EXPECT_THAT(printed(ReportPart::Structure),
              ::testing::MatchesRegex(
                  "function\n  mem2reg\n  instcombine.*\nglobaldce\n"));
  EXPECT_THAT(printed(ReportPart::Executions),
              HasSubstr("globaldce on module\n"));
}

TEST_F(Pipeline, ReportsTimesAndSizes) {
  for (const char *Passes :
       {"mem2reg,instcombine", "legacy(mem2reg,instcombine)"}) {
    run(Passes);
    EXPECT_EQ(printed(ReportPart::Sizes),
              "mem2reg: f: 5 -> 2 instructions\ninstcombine: f: 2 -> 1 "
              "instructions\n");
    EXPECT_THAT(printed(ReportPart::Times), HasSubstr(" 2  instcombine\n"));
    EXPECT_GT(Report.Executions[0].Seconds, 0);
  }
  run("globaldce", "define internal void @dead() { ret void }");
  EXPECT_EQ(printed(ReportPart::Sizes),
            "globaldce: dead: 1 -> 0 instructions\n");
}

TEST_F(Pipeline, NamesThePassThatBreaksAFunction) {
  for (const char *Passes :
       {"mem2reg,instcombine", "legacy(mem2reg,instcombine)"}) {
    auto M = parse(Small);
    auto Break = [&](const PassEvent &Event) {
      if (Event.Pass == "mem2reg" && Event.Function == "g")
        M->getFunction("g")->front().getTerminator()->eraseFromParent();
      return true;
    };
    EXPECT_THAT(errorOf(runPipeline(*M, Passes, B,
                                    {.VerifyEach = true, .AfterPass = Break})),
                HasSubstr("the pass 'mem2reg' broke the function 'g'"));
  }
}

TEST_F(Pipeline, StopsWhenTheWatcherHasSeenEnough) {
  for (const char *Passes :
       {"mem2reg,instcombine", "legacy(mem2reg,instcombine)"})
    EXPECT_THAT(run(Passes, Small,
                    {.AfterPass =
                         [](const PassEvent &Event) {
                           return Event.Pass != "mem2reg";
                         }}),
                HasSubstr("%z = add i32 %x, 0"));
}

TEST_F(Pipeline, RefusesABadListBeforeAnythingRuns) {
  for (auto [Passes, Why] :
       {std::pair("mem2reg,instcombin", "did you mean 'instcombine'?"),
        {"mem2reg,emultls", "did you mean 'emutls'?"},
        {"mem2reg,legacy(mem2rge)",
         "the legacy pass manager has no pass 'mem2rge'"},
        {"mem2reg,legacy(machine-cse)", "runs only in code generation"},
        {"mem2reg,emutls<fast>", "has no options"},
        {"mem2reg,,dce", "missing pass name"},
        {"mem2reg,function(dce", "missing ')'"}}) {
    auto M = parse(Small);
    std::string Before = textOf(*M);
    EXPECT_THAT(errorOf(checkPipeline(Passes)), HasSubstr(Why));
    EXPECT_THAT(errorOf(runPipeline(*M, Passes, B)), HasSubstr(Why));
    EXPECT_EQ(textOf(*M), Before);
  }
  EXPECT_THAT(errorOf(checkPipeline(std::string(100000, '('))),
              HasSubstr("nests more than"));
}

} // namespace
