// A history is noise, a few lone outliers, steps made by one commit, and drift
// made by many. They are taken apart in that order, on logarithms, so that
// sizes are relative:
//
// 1. The differences between neighbours are almost all noise, whatever the
//    level does, so their median deviation measures it.
// 2. A value far from both its neighbours, on the same side, is set aside
//    as a spike.
// 3. A difference far beyond the noise is a step. Between those, a smaller step
//    is where the means of the values just before and just after differ most,
//    provided that a sloping line, even with a bend, does not explain that
//    difference.
// 4. With the steps taken out, a level, a ramp and a level are fitted to the
//    medians of a fixed number of blocks. A tall enough ramp is drift. Where
//    the blocks turn round, each side of the turn is fitted alone.
#include "irgate/harness/history/Trend.h"
#include "irgate/harness/bench/Results.h"

#include <cmath>
#include <numeric>
#include <optional>

using namespace llvm;

namespace irgate::history {

using bench::median;
using Signal = std::vector<double>;

/// The values on each side of a step that are compared.
static constexpr size_t Window = 20;
/// How many standard errors make a finding. It is high because a page tests
/// hundreds of series at hundreds of commits.
static constexpr double Sure = 6.5, FairlySure = 5;

static double mean(ArrayRef<double> Y) {
  return std::accumulate(Y.begin(), Y.end(), 0.0) / Y.size();
}

static double measureNoise(const Signal &Y) {
  // With only a few differences, their median could be a step and not noise.
  if (Y.size() < 5)
    return 0;
  Signal Moves;
  for (size_t I = 1; I < Y.size(); ++I)
    Moves.push_back(Y[I] - Y[I - 1]);
  double Usual = median(Moves);
  for (double &Move : Moves)
    Move = std::abs(Move - Usual);
  return median(Moves) / (0.6745 * std::sqrt(2));
}

static Signal withoutOutliers(const Signal &Y, double Noise) {
  Signal Clean = Y;
  for (size_t I = 1; I + 1 < Y.size(); ++I) {
    auto [Low, High] = std::minmax(Clean[I - 1], Y[I + 1]);
    if (std::abs(Y[I] - std::clamp(Y[I], Low, High)) > 4 * Noise)
      Clean[I] = std::clamp(Y[I], Low, High);
  }
  return Clean;
}

static std::vector<Trend::Spike> findSpikes(const Signal &Y,
                                            const Signal &Clean, double Noise,
                                            const Sensitivity &Limits) {
  std::vector<Trend::Spike> Found;
  double Least = std::max(Sure * Noise, std::log1p(Limits.LeastStep));
  for (size_t I = 1; I < Y.size() && Limits.LeastRun == 1; ++I)
    if (std::abs(Y[I] - Clean[I]) >= Least)
      Found.push_back({I, std::expm1(Y[I] - Clean[I - 1])});
  return Found;
}

namespace {
struct LineFit {
  double Slope = 0;
  double Explained = 0; ///< The part of the sum of squares.
};
} // namespace

/// The least-squares line of \p Y against \p XAt(index).
template <typename Function>
static LineFit fitLine(ArrayRef<double> Y, Function XAt) {
  double MeanY = mean(Y), SumX = 0, SumXX = 0, SumXY = 0;
  for (size_t I = 0; I < Y.size(); ++I) {
    double X = XAt(I);
    SumX += X;
    SumXX += X * X;
    SumXY += X * (Y[I] - MeanY);
  }
  double Slope = SumXY / (SumXX - SumX * SumX / Y.size());
  return {Slope, Slope * SumXY};
}

static double dot(const Signal &A, const Signal &B) {
  return std::inner_product(A.begin(), A.end(), B.begin(), 0.0);
}

/// Takes out of \p Y all that a multiple of \p Shape explains.
static void takeOut(Signal &Y, const Signal &Shape) {
  if (double Size = dot(Shape, Shape); Size > 1e-9) {
    double Times = dot(Y, Shape) / Size;
    for (auto [Value, Part] : zip_equal(Y, Shape))
      Value -= Times * Part;
  }
}

/// The sum of squares around \p At that a step there explains, and a sloping
/// line with one bend anywhere does not.
static double explainedBeyondSlope(ArrayRef<double> Y, size_t At) {
  size_t Before = std::min(At, 2 * Window);
  Signal Near = Y.drop_front(At - Before).take_front(Before + 2 * Window);
  auto Shape = [&](auto ValueAt) {
    Signal Made;
    for (size_t I : seq(Near.size()))
      Made.push_back(ValueAt(double(I)));
    return Made;
  };
  Signal Level = Shape([](double) { return 1; }),
         Slope = Shape([](double I) { return I; }),
         Step = Shape([&](double I) { return I >= Before; });
  takeOut(Slope, Level);
  auto TakeOutLine = [&](Signal &From) {
    takeOut(From, Level);
    takeOut(From, Slope);
  };
  TakeOutLine(Near);
  TakeOutLine(Step);

  double LeftWithout = INFINITY, LeftWith = INFINITY;
  for (size_t Corner : seq(Near.size())) {
    Signal Bend = Shape([&](double I) { return std::max(I - Corner, 0.0); });
    TakeOutLine(Bend);
    Signal Rest = Near, RestOfStep = Step;
    takeOut(Rest, Bend);
    takeOut(RestOfStep, Bend);
    LeftWithout = std::min(LeftWithout, dot(Rest, Rest));
    takeOut(Rest, RestOfStep);
    LeftWith = std::min(LeftWith, dot(Rest, Rest));
  }
  return LeftWithout - LeftWith;
}

/// Adds the steps that only a window's mean shows to \p Into. \p Y begins at
/// index \p Offset and has no evident step.
static void findFaintSteps(ArrayRef<double> Y, size_t Offset, double Noise,
                           const Sensitivity &Limits,
                           std::vector<size_t> &Into) {
  auto Before = [&](size_t At) { return Y.take_front(At).take_back(Window); };
  auto After = [&](size_t At) { return Y.drop_front(At).take_front(Window); };
  Signal Explained(Y.size());
  for (size_t At = Limits.LeastRun; At + Limits.LeastRun <= Y.size(); ++At) {
    double Gap = mean(After(At)) - mean(Before(At));
    Explained[At] =
        Gap * Gap / (1.0 / Before(At).size() + 1.0 / After(At).size());
  }
  for (size_t At = 1; At < Y.size(); ++At) {
    if (Explained[At] <= std::pow(Sure * Noise, 2))
      continue;
    ArrayRef<double> Near = ArrayRef(Explained).slice(
        At - Before(At).size(), Before(At).size() + After(At).size());
    if (max_element(Near) == &Explained[At] &&
        explainedBeyondSlope(Y, At) > std::pow(FairlySure * Noise, 2))
      Into.push_back(Offset + At);
  }
}

/// The places where the level may have moved, between 0 and the size of \p Y.
static std::vector<size_t> findBreaks(const Signal &Y, double Noise,
                                      const Sensitivity &Limits) {
  double Evident = std::max(Sure * std::sqrt(2) * Noise, Limits.LeastStep / 2);
  std::vector<size_t> Breaks{0};
  for (size_t At = 1; At <= Y.size(); ++At) {
    // Where a level must last for several values, one large difference does not
    // prove a step.
    if (At < Y.size() &&
        (Limits.LeastRun > 1 || std::abs(Y[At] - Y[At - 1]) < Evident))
      continue;
    size_t First = Breaks.back();
    findFaintSteps(ArrayRef(Y).slice(First, At - First), First, Noise, Limits,
                   Breaks);
    Breaks.push_back(At);
  }
  return Breaks;
}

/// Measured over as few values as the noise allows, so that drift stays out.
static double stepHeight(ArrayRef<double> Before, ArrayRef<double> After,
                         double Noise) {
  auto Over = [&](size_t Count) {
    return median(After.take_front(Count)) - median(Before.take_back(Count));
  };
  double Rough = Over(Window);
  if (Rough == 0)
    return 0;
  return Over(
      std::clamp<double>(2 * std::pow(50 * Noise / Rough, 2), 1, Window));
}

namespace {
/// Some values as the medians of a fixed number of blocks.
struct Blocked {
  Blocked(ArrayRef<double> Y, double Noise, const Sensitivity &Limits)
      : Values(Y.size()),
        Blocks(std::min<size_t>(25, Values / (Limits.LeastRun + 2))),
        Variance(1.6 * Noise * Noise * Blocks / Values) {
    for (size_t B = 0; B < Blocks; ++B)
      Levels.push_back(median(Y.slice(start(B), start(B + 1) - start(B))));
  }
  size_t start(size_t Block) const { return Block * Values / Blocks; }

  size_t Values, Blocks;
  double Variance; ///< Of a level, by the noise alone.
  Signal Levels;
};
} // namespace

/// The value at which the levels rise and then fall the most, or the reverse.
static std::optional<size_t> findTurn(const Blocked &Of,
                                      const Sensitivity &Limits) {
  std::optional<size_t> Turn;
  double Most = std::max(Limits.LeastDrift, Sure * std::sqrt(Of.Variance));
  for (auto Here = Of.Levels.begin() + 1; Here + 1 < Of.Levels.end(); ++Here) {
    auto [LowBefore, HighBefore] = std::minmax_element(Of.Levels.begin(), Here);
    auto [LowAfter, HighAfter] = std::minmax_element(Here, Of.Levels.end());
    double Depth = std::max(*Here - std::max(*LowBefore, *LowAfter),
                            std::min(*HighBefore, *HighAfter) - *Here);
    if (size_t B = Here - Of.Levels.begin(); Depth > Most) {
      Most = Depth;
      Turn = (Of.start(B) + Of.start(B + 1)) / 2;
    }
  }
  return Turn;
}

static std::optional<Trend::Drift> findRamp(const Blocked &Of,
                                            const Sensitivity &Limits) {
  const Signal &Levels = Of.Levels;
  size_t Blocks = Of.Blocks;
  LineFit Best;
  Trend::Drift Found;
  for (size_t From = 0; From < Blocks; ++From)
    for (size_t To = From + 2; To <= Blocks; ++To) {
      LineFit Ramp = fitLine(Levels, [&](size_t B) {
        return std::clamp((B + 0.5 - From) / (To - From), 0.0, 1.0);
      });
      if (Ramp.Explained > Best.Explained) {
        Best = Ramp;
        Found = {Of.start(From), Of.start(To) - 1, std::expm1(Ramp.Slope)};
      }
    }

  // The blocks' scatter about the ramp also holds noise that comes in waves.
  double Scatter = -Best.Explained, Middle = mean(Levels);
  for (double Level : Levels)
    Scatter += std::pow(Level - Middle, 2);
  double Variance = std::max(Scatter / (Blocks - 4), Of.Variance);
  if (std::abs(Found.Size) < Limits.LeastDrift ||
      Best.Explained < Sure * Sure * Variance)
    return std::nullopt;
  return Found;
}

/// \p Y begins at index \p Offset.
static void findDrifts(ArrayRef<double> Y, size_t Offset,
                       const Sensitivity &Limits, Trend &Into) {
  constexpr size_t FewestBlocks = 5;
  if (Y.size() < FewestBlocks * (Limits.LeastRun + 2))
    return;
  Blocked Of(Y, Into.Noise, Limits);
  size_t Known = Into.Drifts.size();
  if (std::optional<size_t> Turn = findTurn(Of, Limits)) {
    findDrifts(Y.take_front(*Turn), Offset, Limits, Into);
    findDrifts(Y.drop_front(*Turn), Offset + *Turn, Limits, Into);
  }
  if (Into.Drifts.size() > Known)
    return;
  if (std::optional<Trend::Drift> Ramp = findRamp(Of, Limits))
    Into.Drifts.push_back({Offset + Ramp->From, Offset + Ramp->To, Ramp->Size});
}

Trend findTrend(ArrayRef<double> Values, const Sensitivity &Limits) {
  if (Values.empty())
    return {};
  Signal Y;
  for (double Value : Values)
    Y.push_back(std::log(std::max(Value, 0.5)));
  Trend T{.Noise = measureNoise(Y)};
  Signal Raw = std::exchange(Y, withoutOutliers(Y, T.Noise));
  T.Spikes = findSpikes(Raw, Y, T.Noise, Limits);

  std::vector<size_t> Breaks = findBreaks(Y, T.Noise, Limits);
  auto Stretch = [&](size_t I) {
    return ArrayRef(Y).slice(Breaks[I], Breaks[I + 1] - Breaks[I]);
  };
  Signal WithoutSteps;
  double Climbed = 0;
  for (size_t I = 0; I + 1 < Breaks.size(); ++I) {
    double Height = I ? stepHeight(Stretch(I - 1), Stretch(I), T.Noise) : 0;
    if (std::abs(std::expm1(Height)) >= Limits.LeastStep) {
      T.Steps.push_back({Breaks[I], std::expm1(Height)});
      Climbed += Height;
    }
    for (double Value : Stretch(I))
      WithoutSteps.push_back(Value - Climbed);
  }
  findDrifts(WithoutSteps, 0, Limits, T);
  return T;
}

} // namespace irgate::history
