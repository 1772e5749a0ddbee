// One instance of a rewrite: the lines that show it, and a hash of all of it.
#pragma once

#include "irgate/harness/triage/rewrites/Rewrite.h"

namespace irgate::triage {

/// Lines that begin with '-' or '+', or with a space for those of \p Context. A
/// value has its old name on both sides, so that only the edit differs. Of a
/// large rewrite, the lines from \p From on are shown.
std::string exampleOf(const BodyPair &Bodies, const Rewrite &R,
                      const Both<std::vector<NodeId>> &Context = {},
                      Both<NodeId> From = {NoNode, NoNode});

/// A hash of all that \p R does, and of where in its function. Names, debug
/// info and the function's other changes do not affect it.
uint64_t hashOfInstance(const BodyPair &Bodies, const Rewrite &R);

} // namespace irgate::triage
