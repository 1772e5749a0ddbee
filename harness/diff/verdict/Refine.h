// Ordering the vertices of a graph by nothing but its structure.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace irgate::diff {

struct Link {
  uint32_t From, To;
  uint32_t Place; ///< Among those of From, from 1; 0 if they have no order.
};

/// The vertices, in an order that follows from \p Colours and \p Links and not
/// from their numbers, apart from the limit that Refine.cpp explains.
std::vector<uint32_t> orderByRefinement(std::vector<uint64_t> Colours,
                                        llvm::ArrayRef<Link> Links);

} // namespace irgate::diff
