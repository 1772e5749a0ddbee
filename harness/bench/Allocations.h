// Counting what operator new hands out, to irgate and to LLVM.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>

namespace irgate::bench {

struct Allocations {
  uint64_t Count = 0;
  /// The most bytes held at once, beyond those held at the start.
  int64_t PeakBytes = 0;
};

/// Counts what this thread allocates while \p Work runs.
Allocations countAllocations(llvm::function_ref<void()> Work);

} // namespace irgate::bench
