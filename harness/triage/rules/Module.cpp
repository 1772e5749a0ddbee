// What belongs to a module as a whole, and files that come or go.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// Whether objects that disagree on the module flag \p Name cannot be mixed.
static bool isAbiFlag(StringRef Name) {
  return isOneOf(Name, {"wchar_size", "min_enum_size", "NumRegisterParameters",
                        "long-double-type"}) ||
         Name.contains_insensitive("abi") || Name.starts_with("ptrauth");
}

std::optional<Pattern> moduleRule(const diff::Change &C) {
  if (C.Entity == "file")
    return Pattern{words("file", C.Kind), "", Risk::Behaviour,
                   words("files are", C.Kind), C.Item};
  if (C.Entity != "module")
    return std::nullopt;
  if (C.Property == "triple")
    return Pattern{"triple", "", Risk::Abi, "the triple changes",
                   transition(C)};
  if (C.Property == "module-flag" &&
      !isOneOf(C.Item, {"frame-pointer", "uwtable"}))
    return Pattern{words("flag", C.Item, outcome(C)),
                   "module",
                   isAbiFlag(C.Item) ? Risk::Abi : Risk::Behaviour,
                   words("module flag `" + C.Item + "`", happens(C)),
                   transition(C),
                   C.Kind == "added" ? "" : C.Item};
  if (C.Property == "used")
    return Pattern{words(C.Item, outcome(C)),
                   "",
                   Risk::Behaviour,
                   words("entries of `" + C.Item + "` are", outcome(C)),
                   familyOf(C.Symbol),
                   constructOf(C)};
  if (C.Property == "section-order")
    return Pattern{"section order", "",
                   Risk::Abi,       "symbols change places in their section",
                   C.Item,          C.Item};
  return std::nullopt;
}

} // namespace irgate::triage
