// Each component of the data layout is a cause of its own.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> layoutRule(const TypedChange &C) {
  if (C.Property != Prop::DataLayout)
    return std::nullopt;
  if (C.Item == diff::OtherSpelling)
    return Pattern{"layout spelling", "", Risk::Hint,
                   "the data layout is spelled in another order"};
  // A target's further address spaces come and go together.
  StringRef Space = C.Item;
  bool IsSpace = Space.consume_front("p") && !Space.empty() && Space != "0" &&
                 all_of(Space, isDigit);
  return Pattern{words("layout", IsSpace ? "spaces" : C.Item),
                 words(name(C.Happened), IsSpace ? "" : C.Item), Risk::Abi,
                 C.Happened == Verb::Added     ? "the data layout gains"
                 : C.Happened == Verb::Removed ? "the data layout loses"
                                               : "the data layout changes",
                 transition(C)};
}

} // namespace irgate::triage
