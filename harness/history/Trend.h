// What a series of measurements did: its noise, its steps, spikes and drifts.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace irgate::history {

/// Sizes are fractions: 0.02 is a growth of 2%.
struct Trend {
  struct Step {
    size_t First = 0; ///< The first value at the new level.
    double Size = 0;
  };
  struct Spike {
    size_t At = 0;
    double Size = 0; ///< From the value before.
  };
  struct Drift {
    size_t From = 0, To = 0; ///< Its first and last value, roughly.
    double Size = 0;
  };
  /// The standard deviation of one value about its level.
  double Noise = 0;
  std::vector<Step> Steps;
  /// Lone values. There are none where a level must last for several.
  std::vector<Spike> Spikes;
  /// What many commits added up to, apart from the steps.
  std::vector<Drift> Drifts;
};

struct Sensitivity {
  double LeastStep, LeastDrift;
  /// How many values a level must last.
  size_t LeastRun;
};
inline constexpr Sensitivity ForCounts{0.005, 0.01, 1}, ForTimes{0.1, 0.15, 8};

/// \p Values are in the order of their commits, and not negative. Takes linear
/// time.
Trend findTrend(llvm::ArrayRef<double> Values, const Sensitivity &Limits);

} // namespace irgate::history
