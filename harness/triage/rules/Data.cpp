// The types and the contents of variables, and the bodies of struct types.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

static Pattern typeChange(const TypedChange &C) {
  if (C.Holder == Entity::Type)
    return {"struct layout", "", Risk::Abi, "struct types have other fields",
            code(C.Symbol),  ""};
  StringRef Scope = isPublic(C) ? "public" : "local";
  return {words(Scope, "variable type"),
          "",
          isPublic(C) ? Risk::Abi : Risk::Behaviour,
          words(Scope, "variables have another type"),
          code(familyOf(C.Symbol)),
          constructOf(C)};
}

/// A table such as a vtable points at another kind of generated symbol, which
/// other modules then have to agree on.
static std::optional<Pattern> redirection(const TypedChange &C) {
  std::string Before = symbolIn(C, Old), After = symbolIn(C, New);
  std::string From = roleOf(Before), To = roleOf(After);
  if (From.empty() || To.empty() || From == To || !roleOf(C.Symbol).empty())
    return std::nullopt;
  return Pattern{words("refers", To),
                 From,
                 Risk::Abi,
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
  if (Role.empty())
    return Pattern{
        "initializers",           "",
        Risk::Behaviour,          "the initial values of variables change",
        code(familyOf(C.Symbol)), constructOf(C)};
  return Pattern{words("contents", Role),
                 "",
                 isPublic(C) ? Risk::Abi : Risk::Behaviour,
                 "the contents of `" + Role + "` change",
                 words(transition(C),
                       C.Happened == Verb::Changed ? "" : happens(C.Happened)),
                 constructOf(C)};
}

} // namespace irgate::triage
