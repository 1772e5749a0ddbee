// Any other change is grouped by its property and what happened to it.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

Pattern propertyRule(const TypedChange &C) {
  StringRef Owner =
      is_contained({Entity::Module, Entity::Instruction}, C.Holder)
          ? name(C.Holder)
          : "symbol";
  std::string Property = words(C.Property, C.Item);
  // An alignment of 4 that becomes 8 is not the edit that makes one of 8
  // into 1.
  bool HasFewValues =
      C.Property.isOneOf({Prop::Alignment, Prop::Ordering, Prop::SyncScope}) &&
      C.Happened == Verb::Changed;
  return {
      words(Property, outcome(C.Happened)),
      words(Owner, HasFewValues ? transition(C) : ""),
      Risk::Behaviour,
      words("`" + Property + "` of", Owner.str() + "s", happens(C.Happened)),
      transition(C),
      constructOf(C)};
}

} // namespace irgate::triage
