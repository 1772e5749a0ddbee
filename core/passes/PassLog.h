// What irgate's passes have to say.
#pragma once

#include <string>
#include <vector>

namespace irgate::core {

struct PassLog {
  /// How many things of one kind a run of a pass changed.
  struct Count {
    std::string Pass, What;
    unsigned Number = 0;
  };
  std::vector<Count> Counts;
  std::vector<std::string> Warnings;
};

} // namespace irgate::core
