// Guessing how the phis of two loops are related, from their first few turns.
#pragma once

#include "irgate/harness/prove/match/Record.h"

namespace irgate::prove {

/// The samples of one lane of a phi, turn after turn.
using Trace = std::vector<llvm::APInt>;
/// For each loop's header, the trace of each lane of its phis.
using Traces = std::map<unsigned, std::vector<Trace>>;

Traces traceLoops(const Record &Walked);

/// A lane of a phi in terms of a lane of another.
struct Link {
  enum Kind : uint8_t {
    Same,   ///< The other, extended or truncated.
    Affine, ///< Its own first value, plus a multiple of how far the other came.
    Fixed   ///< Its own first value.
  };
  Kind Is = Same;
  unsigned Other = 0;
  bool Signed = false;
  llvm::APInt Factor{1, 0};
};

/// The links that agree with the traces, the likeliest kinds first.
std::vector<Link> guessLinks(const Trace &Own, llvm::ArrayRef<Trace> Others);

/// What \p By makes a phi that began as \p First, when the other began as
/// \p OtherFirst and is now \p Other.
Lane follow(Terms &T, const Link &By, const Lane &First, const Lane &OtherFirst,
            const Lane &Other);

} // namespace irgate::prove
