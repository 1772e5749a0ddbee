#include "irgate/harness/bench/Comparison.h"
#include "irgate/testing/Testing.h"

#include <random>

using namespace irgate;
using namespace irgate::bench;
using namespace irgate::test;

namespace {

Results counted(double Instructions, Metric Measured = Metric::Instructions) {
  Results R{{.LLVM = "22.1.8", .Machine = {"Xeon", "linux", 2}}, "valgrind"};
  R.Benchmarks = {{"emit/a"}};
  R.Benchmarks[0].Values.Values.fill(1000);
  R.Benchmarks[0].Values[Measured] = Instructions;
  return R;
}

llvm::Expected<Settings> settings(llvm::StringRef Text) {
  return readNode<Settings>(parseToml(Text, "irgate.toml"), readSettings);
}

Verdict verdict(const Results &Base, const Results &Head,
                llvm::StringRef Config = "") {
  return must(compare(Base, Head, must(settings(Config)))).Judgement;
}

TEST(Comparison, JudgesEachCountByItsThreshold) {
  for (Metric M :
       {Metric::Instructions, Metric::Allocations, Metric::OutputBytes}) {
    EXPECT_EQ(verdict(counted(1000), counted(1009, M)), Verdict::Unchanged);
    EXPECT_EQ(verdict(counted(1000), counted(1011, M)), Verdict::Regressed);
    EXPECT_EQ(verdict(counted(1000), counted(989, M)), Verdict::Improved);
    EXPECT_EQ(verdict(counted(0, M), counted(1, M)), Verdict::Regressed);
  }
  EXPECT_EQ(verdict(counted(1000), counted(1090, Metric::PeakBytes)),
            Verdict::Unchanged);
  EXPECT_EQ(verdict(counted(1000), counted(1110, Metric::PeakBytes)),
            Verdict::Regressed);
}

TEST(Comparison, ASmallCommandsResidentSetMayWobble) {
  auto Command = [](double Mebibytes) {
    Results R = counted(Mebibytes * (1 << 20), Metric::PeakBytes);
    R.Benchmarks[0].Values[Metric::Allocations].reset();
    return R;
  };
  EXPECT_EQ(verdict(Command(5.5), Command(6.5)), Verdict::Unchanged);
  EXPECT_EQ(verdict(Command(5.5), Command(8)), Verdict::Regressed);
}

Results ofCompiler(double Instructions, double OutputBytes = 1000) {
  Results R = counted(Instructions);
  R.Benchmarks[0].Name = "produce/clang/a";
  R.Benchmarks[0].Values[Metric::Allocations].reset();
  R.Benchmarks[0].Values[Metric::OutputBytes] = OutputBytes;
  return R;
}

TEST(Comparison, ACommandsOutputGatesOnlyIfAsked) {
  Results Base = ofCompiler(1000), Head = ofCompiler(900, 1030);
  Head.From.LLVM = "23.1.0";
  EXPECT_EQ(verdict(Base, Head), Verdict::Improved);
  EXPECT_EQ(verdict(Base, Head, "thresholds.output_bytes = 1"),
            Verdict::Regressed);
}

TEST(Comparison, TheMeanIsGeometricAndLeavesOutZeros) {
  Results Base = counted(1000), Head = counted(4000);
  for (auto [Name, Before, After] : {std::tuple("b", 10, 5), {"c", 0, 7}})
    for (auto [Side, Count] : {std::pair(&Base, Before), {&Head, After}})
      Side->Benchmarks.emplace_back(Result{Name}).Values[Metric::Instructions] =
          Count;
  MeanChange Mean = must(compare(Base, Head, {})).Means.at(0);
  EXPECT_EQ(Mean.Benchmarks, 2U);
  EXPECT_NEAR(Mean.Change, 41.42, 0.01);
}

TEST(Comparison, BlamesThePassThatGrewThoughAllTimersRanSlower) {
  Results Base = ofCompiler(1000), Head = ofCompiler(1200);
  Base.Benchmarks[0].Passes = {{"GVN", 10}, {"SROA", 40}, {"LICM", 50}};
  Head.Benchmarks[0].Passes = {{"GVN", 60}, {"SROA", 80}, {"LICM", 100}};
  std::vector<SlowerPass> Found =
      must(compare(Base, Head, {})).Benchmarks[0].Passes;
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found[0].Name, "GVN");
  EXPECT_NEAR(Found[0].Added, 20, 0.01);
  EXPECT_TRUE(must(compare(Head, Base, {})).Benchmarks[0].Passes.empty());
}

TEST(Comparison, AnImprovementHidesNoRegression) {
  Results Head = counted(500);
  Head.Benchmarks[0].Values[Metric::Allocations] = 1020;
  EXPECT_EQ(verdict(counted(1000), Head), Verdict::Regressed);
}

TEST(Comparison, TimesFromSeparateRunsDoNotGate) {
  EXPECT_EQ(verdict(counted(1000), counted(9000, Metric::Time)),
            Verdict::Unchanged);
}

TEST(Comparison, TheLastMatchingThresholdWins) {
  auto With = [](llvm::StringRef Config) {
    return verdict(counted(1000), counted(1020), Config);
  };
  EXPECT_EQ(With("thresholds.instructions = 3"), Verdict::Unchanged);
  EXPECT_EQ(With("thresholds.instructions = '3%'"), Verdict::Unchanged);
  EXPECT_EQ(With("thresholds.instructions = false"), Verdict::Unchanged);
  EXPECT_EQ(With("thresholds.allocations = 3"), Verdict::Regressed);
  EXPECT_EQ(With("thresholds.'print/*'.instructions = 3"), Verdict::Regressed);
  EXPECT_EQ(With("[thresholds]\n'emit/*'.instructions = 1\ninstructions = 3"),
            Verdict::Regressed);
}

TEST(Comparison, AThresholdTakesAPrefixAndIsMissedAloud) {
  Results Base = counted(1000), Head = counted(1005);
  std::string Stage =
      llvm::StringRef(Base.Benchmarks[0].Name).split('/').first.str();
  Comparison C = must(compare(Base, Head,
                              {{{Stage, Metric::Instructions, 0.2},
                                {"emti/*", Metric::Instructions, 9}}}));
  EXPECT_EQ(C.Judgement, Verdict::Regressed);
  EXPECT_THAT(C.Notes, testing::ElementsAre(HasSubstr("'emti/*' matches no")));
}

TEST(Comparison, RefusesBadThresholds) {
  EXPECT_THAT(errorOf(settings("thresholds.instruction = 1")),
              HasSubstr("did you mean 'instructions'"));
  for (std::string Bad : {"-1", "nan", "true", "'3'"})
    EXPECT_THAT(errorOf(settings("thresholds.time = " + Bad)),
                HasSubstr("irgate.toml:1:"));
}

TEST(Comparison, DifferentSetupsAreInconclusiveUnlessForced) {
  for (void (*Alter)(Results &) : std::initializer_list<void (*)(Results &)>{
           [](Results &R) { R.Counter = "hardware"; },
           [](Results &R) { R.From.LLVM = "22.1.9"; },
           [](Results &R) { R.From.Machine.CPU = "EPYC"; }})
    for (double Count : {1000, 1500}) {
      Results Head = counted(Count);
      Alter(Head);
      Comparison Plain = must(compare(counted(1000), Head, {}));
      EXPECT_EQ(Plain.Judgement, Verdict::Inconclusive);
      EXPECT_THAT(Plain.Notes, testing::ElementsAre(HasSubstr("different")));
      EXPECT_EQ(
          must(compare(counted(1000), Head, {}, /*Force=*/true)).Judgement,
          Count == 1000 ? Verdict::Unchanged : Verdict::Regressed);
    }
}

TEST(Comparison, WhatOneSideLacksIsInconclusive) {
  Results Blind = counted(1000);
  Blind.Benchmarks[0].Values[Metric::Instructions].reset();
  EXPECT_EQ(verdict(counted(1000), Blind), Verdict::Inconclusive);
  EXPECT_EQ(verdict(Blind, Blind), Verdict::Inconclusive);

  Results More = counted(1000), Narrow = counted(1000);
  More.Benchmarks.push_back({"print/a"});
  EXPECT_EQ(verdict(More, Narrow), Verdict::Inconclusive);
  Narrow.Filters = {"--suite=s"};
  EXPECT_EQ(verdict(More, Narrow), Verdict::Unchanged);
  More.Filters = Narrow.Filters;
  EXPECT_EQ(verdict(More, Narrow), Verdict::Inconclusive);

  Narrow.Benchmarks[0].Name = "other";
  EXPECT_THAT(errorOf(compare(More, Narrow, {})),
              HasSubstr("no benchmark is in both"));
}

/// The verdict on an interleaved job under a load that doubles and halves.
Verdict interleaved(unsigned Seed, double Head, double Noise,
                    double Control = 1) {
  std::mt19937 Random(Seed);
  std::uniform_real_distribution<double> Load(1000, 2000), Jitter(1, 1 + Noise);
  Results Before = counted(1000), After = counted(1000);
  Before.Job = After.Job = "job";
  for (int Round = 0; Round < 24; ++Round) {
    double Now = Load(Random);
    Before.Benchmarks[0].Times.push_back(Now * Jitter(Random));
    Before.Benchmarks[0].ControlTimes.push_back(Now * Control * Jitter(Random));
    After.Benchmarks[0].Times.push_back(Now * Head * Jitter(Random));
  }
  return verdict(Before, After);
}

TEST(Comparison, InterleavedTimesGateThroughAChangingLoad) {
  for (unsigned Seed = 0; Seed < 200; ++Seed) {
    EXPECT_EQ(interleaved(Seed, 1, 0.03), Verdict::Unchanged) << Seed;
    EXPECT_EQ(interleaved(Seed, 1.1, 0.03), Verdict::Regressed) << Seed;
    EXPECT_EQ(interleaved(Seed, 0.9, 0.03), Verdict::Improved) << Seed;
    EXPECT_EQ(interleaved(Seed, 1, 1), Verdict::Inconclusive) << Seed;
    EXPECT_EQ(interleaved(Seed, 1.1, 0.03, /*Control=*/1.1),
              Verdict::Inconclusive)
        << Seed;
  }
}

} // namespace
