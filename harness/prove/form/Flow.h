// What can be told of a function without a solver: its loops, and which of its
// stack objects stay private.
#pragma once

#include "irgate/harness/prove/form/Form.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/DenseSet.h>

namespace irgate::prove {

struct Loop {
  unsigned Header;
  llvm::BitVector Blocks;
};

struct Flow {
  /// The blocks that can be reached, each before its successors unless the edge
  /// goes back to the header of a loop.
  std::vector<unsigned> Order;
  /// A loop comes after those around it.
  std::vector<Loop> Loops;
  /// For each block, the innermost loop that it is in, or null.
  std::vector<const Loop *> Innermost;
  /// Whether some cycle can be entered at two places. Loops is then incomplete.
  bool IsIrreducible = false;

  /// For each value, the one pointer that it is always derived from, which may
  /// be itself.
  std::vector<const Value *> Root;
  /// In the order of their first use.
  std::vector<const Value *> Allocas;
  /// The allocas whose address is used for more than loads and stores.
  llvm::DenseSet<const Value *> Escaping;
  /// The allocas that have lifetime markers, and those of them that may be
  /// written outside their lifetime.
  llvm::DenseSet<const Value *> Marked, WrittenWhileDead;

  explicit Flow(const Function &F);
  Flow(const Flow &) = delete;

  const Loop *loopHeadedBy(unsigned Block) const {
    const Loop *Around = Innermost[Block];
    return Around && Around->Header == Block ? Around : nullptr;
  }
};

bool isLifetimeMarker(const Value &I);
/// Whether \p I is a memset, memcpy or memmove that is not volatile.
bool isBulkWrite(const Value &I);
/// The pointer that a store, a bulk write or a lifetime marker writes through,
/// or null for other instructions.
const Value *writtenPointer(const Value &I);

} // namespace irgate::prove
