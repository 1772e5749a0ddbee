// The search that every reducer shares.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <algorithm>
#include <chrono>

namespace irgate::reduce {

/// The time left for a reduction, which then ends with the best that it has.
class Budget {
public:
  explicit Budget(double Seconds) : Seconds(Seconds) {}
  double secondsLeft() const {
    return Seconds -
           std::chrono::duration<double>(Clock::now() - Start).count();
  }
  bool spent() const { return secondsLeft() <= 0; }

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point Start = Clock::now();
  double Seconds;
};

/// Offers \p Remove ranges of a list, from all of it down to single items, and
/// the last first, since later items tend to use earlier ones. \p Remove says
/// whether it took the range out. Returns whether it ever did.
inline bool
removeRanges(llvm::function_ref<size_t()> Size,
             llvm::function_ref<bool(size_t Begin, size_t End)> Remove,
             const Budget &Time) {
  bool Removed = false;
  for (size_t Length = Size(); Length > 0;
       Length = Length == 1 ? 0 : std::min((Length + 1) / 2, Size()))
    for (size_t End = Size(); End > 0 && !Time.spent();) {
      size_t Begin = End - std::min(End, Length);
      Removed |= Remove(Begin, End);
      End = std::min(Begin, Size());
    }
  return Removed;
}

} // namespace irgate::reduce
