// The types and the contents of variables, and the bodies of struct types.
#include "irgate/harness/abi/Interface.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

static Pattern typeChange(const TypedChange &C) {
  if (C.Holder == Entity::Type)
    return {"struct layout", "",
            Risk::Behaviour, "struct types have other fields",
            code(C.Symbol),  ""};
  StringRef Scope = isPublic(C) ? "public" : "local";
  return {words(Scope, "variable type"),
          "",
          Risk::Behaviour,
          words(Scope, "variables have another type"),
          code(familyOf(C.Symbol)),
          constructOf(C)};
}

/// Whether \p C is to a vtable that other modules can use, or have a copy of.
static bool changesSlot(const TypedChange &C) {
  // Microsoft's vtables are aliases into a private table of the same comdat.
  bool IsShared = (isPublic(C) && abi::isVtable(C.Symbol)) ||
                  C.node().Text.contains("comdat($\"??_7");
  // The optimiser puts a destructor in place of another that only calls it.
  return IsShared && !all_of(Sides, [&](Side S) {
           std::string Named = symbolIn(C, S);
           return StringRef(Named).ends_with("D1Ev") ||
                  StringRef(Named).ends_with("D2Ev");
         });
}

/// A table such as a vtable points at another kind of generated symbol.
static std::optional<Pattern> redirection(const TypedChange &C) {
  std::string Before = symbolIn(C, Old), After = symbolIn(C, New);
  std::string From = roleOf(Before), To = roleOf(After);
  if (From.empty() || To.empty() || From == To || !roleOf(C.Symbol).empty())
    return std::nullopt;
  return Pattern{words("refers", To),
                 From,
                 changesSlot(C) ? Risk::Abi : Risk::Behaviour,
                 "tables point at `" + To + "` in place of `" + From + "`",
                 readable(Before) + " becomes " + readable(After),
                 symbolConstruct(Before)};
}

std::optional<Pattern> dataRule(const TypedChange &C) {
  if (C.Holder == Entity::Type ||
      (C.Holder == Entity::Variable && C.Property == Prop::Type))
    return typeChange(C);
  if (C.Property != Prop::Initializer)
    return std::nullopt;
  if (C.Item == diff::ManyElements && roleOf(C.Symbol).empty())
    return Pattern{words("table", familyOf(C.Symbol)),
                   "",
                   Risk::Behaviour,
                   words("more than", utostr(diff::MostItemised),
                         "elements of the table", code(familyOf(C.Symbol)),
                         "change"),
                   "",
                   constructOf(C)};
  if (std::optional<Pattern> P = C.Item.empty() ? redirection(C) : std::nullopt)
    return P;
  // What a compiler lays out, a runtime reads. The user's own data is one
  // group.
  std::string Role =
      StringRef(C.Symbol).starts_with("llvm.") ? C.Symbol : roleOf(C.Symbol);
  if (Role.empty() && changesSlot(C))
    Role = "vtable";
  if (Role.empty())
    return Pattern{
        "initializers",           "",
        Risk::Behaviour,          "the initial values of variables change",
        code(familyOf(C.Symbol)), constructOf(C)};
  return Pattern{words("contents", Role),
                 "",
                 changesSlot(C) ? Risk::Abi : Risk::Behaviour,
                 "the contents of `" + Role + "` change",
                 words(transition(C),
                       C.Happened == Verb::Changed ? "" : happens(C.Happened)),
                 constructOf(C)};
}

} // namespace irgate::triage
