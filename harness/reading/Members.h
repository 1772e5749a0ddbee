// Which module of one file is which of another.
#pragma once

#include "irgate/harness/reading/Unit.h"

#include <array>

namespace irgate::reading {

struct MemberPair {
  /// Empty if each file is one module.
  std::string Member;
  /// The old and the new. Null for a side that lacks it.
  std::array<Unit *, 2> Units{};
};

/// Pairs the modules by their names in the files. Two files of one module each
/// are a pair, whatever holds them.
std::vector<MemberPair> pairMembers(Reading &Before, Reading &After);

} // namespace irgate::reading
