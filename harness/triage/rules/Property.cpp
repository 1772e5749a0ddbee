// Any other change is grouped by its property and what happened to it.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

Pattern propertyRule(const diff::Change &C) {
  StringRef Owner = isOneOf(C.Entity, {"module", "instruction"})
                        ? StringRef(C.Entity)
                        : "symbol";
  std::string Property = words(C.Property, C.Item);
  // What has no name could be anything, so it ranks with the worst.
  if (C.Property == "unexplained")
    return {"unexplained", "", Risk::Abi,
            "the modules differ in a way that has no name; see their hunks"};
  return {words(Property, outcome(C)),
          Owner.str(),
          Risk::Behaviour,
          words("`" + Property + "` of", Owner.str() + "s", happens(C)),
          transition(C),
          constructOf(C)};
}

} // namespace irgate::triage
