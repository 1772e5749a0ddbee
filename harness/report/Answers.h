// The answers that a report opens with, one line each. Every writer shows the
// same lines.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

struct Answer {
  enum Kind : uint8_t {
    Good,      ///< It was checked, and nothing needs a person.
    Notice,    ///< Something changed that may be harmless.
    Bad,       ///< A break, a refutation or an exceeded limit.
    NotChecked ///< Some or all of the question is open.
  };
  llvm::StringRef Topic; ///< "ABI", "Behaviour", "Size", ...
  Kind Tone;
  std::string Text; ///< Names in it are the user's, and need escaping.
};

/// In the order in which they are shown. A question that the run did not ask
/// has no answer.
std::vector<Answer> answersOf(const Report &R);

} // namespace irgate::report
