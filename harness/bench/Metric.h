// What a benchmark measures. Less is better for every metric.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <array>

namespace irgate::bench {

/// Each is measured for one iteration. Time is in nanoseconds.
enum class Metric : uint8_t {
  Instructions,
  Allocations,
  PeakBytes,
  OutputBytes,
  Time
};
inline constexpr Metric Metrics[] = {Metric::Instructions, Metric::Allocations,
                                     Metric::PeakBytes, Metric::OutputBytes,
                                     Metric::Time};
/// As irgate.toml and the JSON files spell them.
inline constexpr llvm::StringRef MetricNames[] = {
    "instructions", "allocations", "peak_bytes", "output_bytes", "time"};
inline llvm::StringRef name(Metric M) { return MetricNames[size_t(M)]; }

template <typename T> struct PerMetric {
  std::array<T, std::size(Metrics)> Values{};

  T &operator[](Metric M) { return Values[size_t(M)]; }
  const T &operator[](Metric M) const { return Values[size_t(M)]; }
};

} // namespace irgate::bench
