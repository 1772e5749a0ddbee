// Code is matched as it would be without its debug info.
//
// Locations and debug records make instructions look different, and would steer
// the matching of a body that has changed much. The same change would then be
// told in one way with -g and in another without it.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/diff/match/Matching.h"

#include <llvm/ADT/StringMap.h>

namespace irgate::diff {

class WithoutDebugInfo {
public:
  /// If the two functions have debug info, gives their blocks and instructions
  /// the partners that they have without it, and returns true. The first such
  /// call reads and matches both modules again.
  bool matchCode(Matching &M, Both<NodeId> Functions);

private:
  void matchModules(Matching &M);

  bool HasTried = false;
  Both<Snapshot> Graphs;
  Both<llvm::StringMap<NodeId>> Symbols;
  std::optional<Matching> Plain;
};

} // namespace irgate::diff
