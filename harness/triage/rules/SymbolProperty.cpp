// What a symbol's header says: how it is linked, placed and called.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> symbolPropertyRule(const diff::Change &C) {
  bool IsCallingConvention = C.Property == "calling-convention";
  if (isOneOf(C.Entity, {"instruction", "block", "module"}) &&
      !IsCallingConvention)
    return std::nullopt;
  Pattern P{.Name = words(C.Property, outcome(C)),
            .Danger = Risk::Abi,
            .Construct = constructOf(C)};
  std::string Noun = C.Property;
  replace(Noun, '-', ' ');
  P.Summary = words(Noun, happens(C));

  if (IsCallingConvention || isOneOf(C.Property, {"section", "visibility"})) {
    // One edit gives these another value on each kind of target. A call and its
    // callee change together.
    P.Name = C.Property;
    P.Summary = Noun + " changes";
    P.Detail =
        C.Kind == "changed" ? transition(C) : words(transition(C), happens(C));
  } else if (isOneOf(C.Property, {"linkage", "dll-storage", "thread-local",
                                  "kind", "selection", "address-space"})) {
    P.Key = C.After;
    P.Detail = transition(C);
  } else if (isOneOf(C.Property, {"comdat", "definition", "partition"})) {
    P.Detail = code(familyOf(C.Symbol));
  } else if (C.Property == "type" && C.Entity != "variable") {
    P.Name = isPublic(C) ? "signature" : "local signature";
    P.Summary = isPublic(C) ? "signatures of public functions change"
                            : "signatures of local functions change";
    P.Detail = code(familyOf(C.Symbol));
    P.Danger = isPublic(C) ? Risk::Abi : Risk::Behaviour;
  } else if (C.Property == "alignment") {
    StringRef Of = C.Entity != "variable" ? "function"
                   : isPublic(C)          ? "public"
                                          : "local";
    P.Name = words(Of, "alignment");
    P.Summary = words("the alignment of",
                      Of == "function" ? "functions" : words(Of, "variables"),
                      "changes");
    P.Detail = C.Kind == "changed" ? transition(C) : "";
    P.Danger = Of == "public" ? Risk::Abi : Risk::Behaviour;
  } else if (C.Property == "unnamed-addr") {
    P.Summary = words("`unnamed_addr`", happens(C));
    P.Danger = Risk::Hint;
  } else {
    return std::nullopt;
  }
  return P;
}

} // namespace irgate::triage
