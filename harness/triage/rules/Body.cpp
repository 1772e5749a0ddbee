// What a function does. Edits.cpp has told small edits from rewritten bodies.
#include "irgate/harness/triage/Edits.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// A direct call has a declaration, whose signature tells; this has none.
bool changesIndirectCall(const diff::Change &C) {
  if (!isOneOf(C.Opcode, {"call", "invoke"}) || !C.Callee.empty() ||
      StringRef(C.AfterText).contains(" asm "))
    return false;
  return C.Property == "type" ||
         (C.Property == "operand" && typeIn(C.Before) != typeIn(C.After));
}

bool isIdleCast(const diff::Change &C) {
  StringRef Text = C.Kind == "added" ? C.After : C.Before;
  return C.Property == "instruction" && Text.starts_with("bitcast ptr ") &&
         Text.split(", !").first.ends_with(" to ptr");
}

std::optional<Pattern> bodyRule(const diff::Change &C) {
  if (isIdleCast(C))
    return Pattern{words("pointer casts", C.Kind),
                   "",
                   Risk::Hint,
                   words("casts from `ptr` to `ptr` are", C.Kind),
                   "",
                   "bitcast"};
  std::string Family = familyOf(C.Symbol);
  if (changesIndirectCall(C))
    return Pattern{"indirect signature",
                   "",
                   Risk::Abi,
                   "calls through pointers have another signature",
                   "in " + code(Family),
                   symbolConstruct(C.Symbol)};
  if (!changesBody(C))
    return std::nullopt;
  if (C.Edit.empty())
    return Pattern{words("body", Family),
                   "",
                   Risk::Behaviour,
                   words("the body of", code(Family), "is rewritten"),
                   "",
                   symbolConstruct(C.Symbol),
                   "rewrite"};
  bool ShowsValues = isOneOf(C.Property, {"predicate", "operation"});
  return Pattern{C.Edit,
                 "edit",
                 Risk::Behaviour,
                 C.Edit,
                 ShowsValues ? transition(C) : "in " + code(Family),
                 symbolConstruct(C.Symbol)};
}

} // namespace irgate::triage
