// What belongs to a module as a whole.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// Whether objects that disagree on the module flag \p Name cannot be mixed.
static bool isAbiFlag(StringRef Name) {
  return isOneOf(Name, {"wchar_size", "min_enum_size", "NumRegisterParameters",
                        "long-double-type"}) ||
         Name.contains_insensitive("abi") || Name.starts_with("ptrauth");
}

std::optional<Pattern> moduleRule(const TypedChange &C) {
  if (C.Holder != Entity::Module)
    return std::nullopt;
  if (C.Property == Prop::Triple)
    return Pattern{"triple", "", Risk::Abi, "the triple changes",
                   transition(C)};
  if (C.Property == Prop::ModuleFlag && !repeatsAttribute(C))
    return Pattern{words("flag", C.Item, outcome(C.Happened)),
                   "module",
                   isAbiFlag(C.Item) ? Risk::Abi : Risk::Behaviour,
                   words("module flag", code(C.Item), happens(C.Happened)),
                   transition(C),
                   C.Happened == Verb::Added ? "" : C.Item.str()};
  if (C.Property == Prop::Used)
    return Pattern{
        words(C.Item, outcome(C.Happened)),
        "",
        Risk::Behaviour,
        words("entries of", code(C.Item), "are", outcome(C.Happened)),
        familyOf(C.Symbol),
        constructOf(C)};
  if (C.Property == Prop::SectionOrder)
    return Pattern{"section order", "",
                   Risk::Abi,       "symbols change places in their section",
                   C.Item.str(),    C.Item.str()};
  return std::nullopt;
}

} // namespace irgate::triage
