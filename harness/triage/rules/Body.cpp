#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> bodyRule(const diff::Change &C) {
  if (!isOneOf(C.Entity, {"instruction", "block"}) ||
      isOneOf(C.Property, {"alignment", "ordering", "sync-scope", "bundle"}))
    return std::nullopt;
  std::string Family = familyOf(C.Symbol);
  return Pattern{words("body", Family),
                 "",
                 Risk::Behaviour,
                 "the body of `" + shortened(Family) + "` is rewritten",
                 "",
                 symbolConstruct(C.Symbol),
                 "rewrite"};
}

} // namespace irgate::triage
