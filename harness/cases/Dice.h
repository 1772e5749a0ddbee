// Random choices that are the same with every standard library, which the
// standard promises of its engines but not of its distributions.
#pragma once

#include <random>

namespace irgate::cases {

class Dice {
public:
  explicit Dice(uint64_t Seed) : Engine(Seed) {}

  uint64_t bits() { return Engine(); }
  uint64_t below(uint64_t Limit) { return Engine() % Limit; }
  bool oneIn(uint64_t Chances) { return below(Chances) == 0; }

  template <typename RangeT> const auto &pick(const RangeT &From) {
    return From[below(std::size(From))];
  }
  template <typename T> T pick(std::initializer_list<T> From) {
    return From.begin()[below(From.size())];
  }

private:
  std::mt19937_64 Engine;
};

} // namespace irgate::cases
