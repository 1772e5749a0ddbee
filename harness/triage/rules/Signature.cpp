// The types of a function's result and parameters.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// A direct call has a declaration, whose signature tells; this has none.
static bool isInIndirectCall(const TypedChange &C) {
  return isOneOf(C.Opcode, {"call", "invoke"}) && C.Callee.empty() &&
         diff::findOutsideStrings(C.node().Label, " asm ") == StringRef::npos;
}

bool changesIndirectCall(const TypedChange &C) {
  return isInIndirectCall(C) &&
         (C.Property == Prop::Type ||
          (C.Property == Prop::Operand &&
           !C.Matched->same(C.Found->type(Old), C.Found->type(New))));
}

bool changesIndirectConvention(const TypedChange &C) {
  return changesIndirectCall(C) ||
         (isInIndirectCall(C) &&
          (C.Property == Prop::CallingConvention || placesArgument(C) ||
           (C.Property.isOneOf(
                {Prop::ParameterAttribute, Prop::ReturnAttribute}) &&
            riskOfAttribute(C.Item) != Risk::Hint)));
}

/// Whether \p C is part of a result's move to an sret parameter, or back. If
/// so, gives the side that has the parameter.
static std::optional<Side> sideWithResultPointer(const TypedChange &C) {
  auto Has = [&](Side S) {
    return any_of(facetsOf(C.graph(S), C.Found->At[S]), diff::isResultPointer);
  };
  if (Has(Old) == Has(New))
    return std::nullopt;
  Side S = Has(Old) ? Old : New;
  bool IsResult = C.Found->Index[S].empty() && C.Happened == Verb::Changed;
  std::optional<diff::Facet> Parameter = parameterOf(C, S);
  if (IsResult || (Parameter && isResultPointer(*Parameter)))
    return S;
  return std::nullopt;
}

std::optional<Pattern> signatureRule(const TypedChange &C) {
  std::string Function = code(familyOf(C.Symbol));
  if (changesIndirectCall(C))
    return Pattern{
        "indirect signature", "",
        Risk::Behaviour,      "calls through pointers have another signature",
        "in " + Function,     symbolConstruct(C.Symbol)};
  if (C.Property != Prop::Type || !isSymbol(C.Holder) ||
      C.Holder == Entity::Variable)
    return std::nullopt;
  StringRef Scope = isPublic(C) ? "" : "local";
  StringRef Functions = isPublic(C) ? "public functions" : "local functions";
  Pattern P{words(Scope, "signature"),
            "",
            Risk::Behaviour,
            words("signatures of", Functions, "change"),
            Function,
            constructOf(C)};
  if (std::optional<Side> S = sideWithResultPointer(C)) {
    P.Name = words(Scope, "sret", *S == New ? "inserted" : "removed");
    P.Summary = words(
        Functions,
        *S == New
            ? "return their result through an inserted `sret` parameter"
            : "return their result directly, and lose their `sret` parameter");
  } else if (C.Happened != Verb::Changed) {
    bool IsNew = C.Happened == Verb::Added;
    P.Key = C.spelled(IsNew ? New : Old);
    P.Name = words(Scope, "parameter", IsNew ? "inserted" : "removed");
    P.Summary = words("a parameter", code(P.Key),
                      IsNew ? "is inserted in" : "is removed from", Functions);
  }
  return P;
}

} // namespace irgate::triage
