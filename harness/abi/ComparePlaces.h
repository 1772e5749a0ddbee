// Whether two signatures put the same bytes in the same places.
#pragma once

#include "irgate/harness/abi/Places.h"

namespace irgate::abi {

struct Lowered {
  const Signature &Of;
  const Places &At;
  /// What messages call each parameter, in backticks or in words.
  std::vector<std::string> Names;
};

struct Difference {
  /// Equal for differences that come from one change of convention.
  std::string Key;
  /// "the high half of `x` moves from stack+0 to stack+8".
  std::string Text;
  enum Certainty : uint8_t {
    /// Bytes arrive wrong.
    Certain,
    /// The places agree and the types do not. That is a break, unless they are
    /// two ways to spell one type of the source.
    Likely,
    /// The same, where the IR looks like a record that was packed into
    /// registers, which front ends pad as they like.
    Possible
  } How = Certain;
};

/// The most certain difference, if there is any.
std::optional<Difference> comparePlaces(const Lowered &Old, const Lowered &New,
                                        const BackEnd &On, bool IsBigEndian);
/// The same for one variadic call, of which only the outline is known.
std::optional<Difference> compareCalls(const CallShape &Old,
                                       const CallShape &New, const BackEnd &On);

/// A line for each piece: "`x` bytes 8-15: stack+0".
std::vector<std::string> describe(const Lowered &Side);

} // namespace irgate::abi
