// LLVM is replacing undef with poison, in whichever instruction has it.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> undefRule(const TypedChange &C) {
  StringRef Before = C.spelled(Old), After = C.spelled(New);
  if (C.Property != Prop::Operand || !Before.consume_back("undef") ||
      !After.consume_back("poison") || Before != After)
    return std::nullopt;
  std::string Edit = "`undef` becomes `poison`";
  return Pattern{Edit,
                 "edit",
                 Risk::Behaviour,
                 Edit,
                 "in " + code(familyOf(C.Symbol)),
                 symbolConstruct(C.Symbol)};
}

} // namespace irgate::triage
