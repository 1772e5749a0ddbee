// Debug info. One moved line changes many nodes, so causes are coarse: one for
// source positions, one for what comes or goes, and one for each other field.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> debugInfoRule(const TypedChange &C) {
  if (!C.IsDebug)
    return std::nullopt;
  bool IsFlag = C.Property == Prop::ModuleFlag;
  Pattern P{.Danger = Risk::Debug, .Construct = "DICompileUnit"};
  if (isSourcePosition(*C.Found)) {
    P.Name = "debug positions";
    P.Summary = "source positions in debug info change";
  } else if (C.Property == Prop::Field ||
             (IsFlag && C.Happened == Verb::Changed)) {
    P.Name = words("debug", C.Item);
    P.Summary = words(code(C.Item), "changes in debug info");
    P.Detail = IsFlag ? transition(C) : C.Opcode.str();
  } else {
    P.Name = words("debug info", outcome(C.Happened));
    P.Summary = words("debug info", happens(C.Happened));
    P.Detail = C.Item == diff::CompileUnits ? "a compile unit"
               : IsFlag                     ? "a module flag"
               : C.Holder == Entity::Metadata
                   ? "entries of lists"
                   : "on " + name(C.Holder).str() + "s";
    if (C.Happened == Verb::Added)
      P.Construct = "";
  }
  return P;
}

} // namespace irgate::triage
