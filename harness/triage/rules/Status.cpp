// Cells that fail with no change to show: they have no golden, or they moved
// into or out of `unsupported` or `expected-failure`.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> statusRule(const report::Cell &C) {
  if (C.Result == report::Status::New)
    return Pattern{.Name = "new",
                   .Summary = "cells have no golden",
                   .Kind = report::StatusKind};
  if (!C.Changes.empty())
    return std::nullopt;
  Pattern P = messagePattern(C, "status",
                             C.Message.empty() ? "cells change status" : "");
  P.Kind = report::StatusKind;
  return P;
}

} // namespace irgate::triage
