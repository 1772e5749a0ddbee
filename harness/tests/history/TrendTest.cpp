#include "irgate/harness/history/Trend.h"
#include "irgate/testing/Testing.h"

#include <random>

using namespace irgate::history;

namespace {

/// \p Size values about \p Level(index), with a relative deviation \p Noise.
template <typename Function>
std::vector<double> series(size_t Size, double Noise, unsigned Seed,
                           Function Level) {
  std::mt19937 Random(Seed);
  std::normal_distribution<double> Deviation;
  std::vector<double> Values(Size);
  for (size_t I = 0; I < Size; ++I)
    Values[I] = 1e6 * Level(I) * (1 + Noise * Deviation(Random));
  return Values;
}

double flat(size_t) { return 1; }

TEST(Trend, NoiseAloneShowsNothing) {
  for (unsigned Seed = 0; Seed < 40; ++Seed)
    for (auto [Noise, Limits] :
         {std::pair(0.0, ForCounts), std::pair(0.001, ForCounts),
          std::pair(0.01, ForCounts), std::pair(0.1, ForTimes)}) {
      SCOPED_TRACE(testing::Message()
                   << "seed " << Seed << ", noise " << Noise);
      Trend T = findTrend(series(500, Noise, Seed, flat), Limits);
      EXPECT_TRUE(T.Steps.empty());
      EXPECT_TRUE(T.Drifts.empty());
      EXPECT_TRUE(T.Spikes.empty());
      EXPECT_NEAR(T.Noise, Noise, Noise * 0.3);
    }
}

TEST(Trend, TellsAStepFromTheDriftAroundIt) {
  for (unsigned Seed = 0; Seed < 30; ++Seed)
    for (double Noise : {0.0, 0.001, 0.003}) {
      SCOPED_TRACE(testing::Message()
                   << "seed " << Seed << ", noise " << Noise);
      size_t At = 20 + 15 * Seed;
      Trend T =
          findTrend(series(500, Noise, Seed,
                           [&](size_t I) {
                             return (I < At ? 1 : 1.03) * (1 + 0.04 * I / 500);
                           }),
                    ForCounts);
      ASSERT_EQ(T.Steps.size(), 1U);
      EXPECT_EQ(T.Steps[0].First, At);
      EXPECT_NEAR(T.Steps[0].Size, 0.03, 0.005);
      ASSERT_EQ(T.Drifts.size(), 1U);
      EXPECT_NEAR(T.Drifts[0].Size, 0.04, 0.007);
    }
}

TEST(Trend, FindsAStepNoTallerThanTheNoisesRange) {
  for (unsigned Seed = 0; Seed < 20; ++Seed) {
    Trend T = findTrend(
        series(300, 0.01, Seed, [](size_t I) { return I < 100 ? 1 : 0.96; }),
        ForCounts);
    ASSERT_EQ(T.Steps.size(), 1U) << Seed;
    EXPECT_NEAR(T.Steps[0].First, 100, 1) << Seed;
    EXPECT_NEAR(T.Steps[0].Size, -0.04, 0.012) << Seed;
  }
}

TEST(Trend, SteepDriftIsNoStep) {
  for (unsigned Seed = 0; Seed < 100; ++Seed) {
    auto Level = [&](size_t I) { return 1 + 5e-6 * Seed * I; };
    EXPECT_TRUE(
        findTrend(series(500, 0.002, Seed, Level), ForCounts).Steps.empty())
        << Seed;
  }
}

TEST(Trend, SaysWhereDriftBeganAndEnded) {
  Trend T =
      findTrend(series(500, 0.001, 1,
                       [](size_t I) {
                         return 1 + std::clamp(I - 200.0, 0.0, 200.0) / 4000;
                       }),
                ForCounts);
  EXPECT_TRUE(T.Steps.empty());
  ASSERT_EQ(T.Drifts.size(), 1U);
  EXPECT_NEAR(T.Drifts[0].From, 200, 20);
  EXPECT_NEAR(T.Drifts[0].To, 400, 20);
}

TEST(Trend, ADriftThatTurnsRoundIsTwoDriftsAndNoStep) {
  for (unsigned Seed = 0; Seed < 10; ++Seed)
    for (double Noise : {0.0, 0.0002, 0.002})
      for (bool IsSmooth : {false, true}) {
        SCOPED_TRACE(testing::Message() << "seed " << Seed << ", noise "
                                        << Noise << ", smooth " << IsSmooth);
        double Turn = 50 + 10 * Seed, Height = Seed % 2 ? 0.06 : -0.06;
        Trend T = findTrend(
            series(200, Noise, Seed,
                   [&](size_t I) {
                     double Up = I < Turn ? I / Turn : (200 - I) / (200 - Turn);
                     return 1 + Height * (IsSmooth ? Up * (2 - Up) : Up);
                   }),
            ForCounts);
        EXPECT_TRUE(T.Steps.empty());
        ASSERT_EQ(T.Drifts.size(), 2U);
        EXPECT_NEAR(T.Drifts[0].Size, Height, 0.015);
        EXPECT_NEAR(T.Drifts[1].Size, -Height, 0.015);
      }
}

TEST(Trend, ALoneOutlierIsASpikeAndNoStep) {
  std::vector<double> Values = series(100, 0.001, 1, flat);
  Values[50] *= 2;
  Trend T = findTrend(Values, ForCounts);
  EXPECT_TRUE(T.Steps.empty());
  ASSERT_EQ(T.Spikes.size(), 1U);
  EXPECT_EQ(T.Spikes[0].At, 50U);
  EXPECT_NEAR(T.Spikes[0].Size, 1, 0.02);
  EXPECT_TRUE(findTrend(Values, ForTimes).Spikes.empty());
}

TEST(Trend, TheLatestCommitCanBeAStep) {
  for (size_t Size : {2, 3, 100}) {
    std::vector<double> Values(Size, 1000);
    Values.back() = 1020;
    Trend T = findTrend(Values, ForCounts);
    ASSERT_EQ(T.Steps.size(), 1U);
    EXPECT_EQ(T.Steps[0].First, Size - 1);
  }
}

TEST(Trend, TakesOneValueAndZeros) {
  EXPECT_TRUE(findTrend({5}, ForCounts).Steps.empty());
  Trend T = findTrend(std::vector<double>(50), ForTimes);
  EXPECT_TRUE(T.Steps.empty());
  EXPECT_EQ(T.Noise, 0);
}

} // namespace
