// Cells that fail with no change to show: they have no golden, or they moved
// into or out of `unsupported` or `expected-failure`.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> statusRule(const report::Cell &C) {
  if (C.Result == report::Status::New)
    return Pattern{
        .Name = "new", .Summary = "cells have no golden", .Kind = "status"};
  if (!C.Changes.empty())
    return std::nullopt;
  std::string Message = maskedMessage(C);
  return Pattern{.Name = "status",
                 .Key = Message,
                 .Summary = Message.empty() ? "cells change status" : Message,
                 .Kind = "status"};
}

} // namespace irgate::triage
