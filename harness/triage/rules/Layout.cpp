// Each component of the data layout is a cause of its own.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> layoutRule(const diff::Change &C) {
  if (C.Property != "data-layout")
    return std::nullopt;
  if (C.Item == "spelling")
    return Pattern{"layout spelling", "", Risk::Hint,
                   "the data layout is spelled in another order"};
  // A target's further address spaces come and go together.
  StringRef Space = C.Item;
  bool IsSpace = Space.consume_front("p") && !Space.empty() && Space != "0" &&
                 all_of(Space, isDigit);
  return Pattern{words("layout", IsSpace ? "spaces" : C.Item),
                 IsSpace ? C.Kind : words(C.Kind, C.Item), Risk::Abi,
                 C.Kind == "added"     ? "the data layout gains"
                 : C.Kind == "removed" ? "the data layout loses"
                                       : "the data layout changes",
                 transition(C)};
}

} // namespace irgate::triage
