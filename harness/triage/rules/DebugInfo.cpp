// Debug info. One moved line changes many nodes, so causes are coarse: one for
// source positions, one for what comes or goes, and one for each other field.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> debugInfoRule(const diff::Change &C) {
  bool IsFlag = C.Property == "module-flag" &&
                isOneOf(C.Item, {"Debug Info Version", "Dwarf Version",
                                 "CodeView", "DWARF64"});
  if (C.Role != "dbg" && !IsFlag && C.Item != "llvm.dbg.cu")
    return std::nullopt;
  Pattern P{.Danger = Risk::Debug, .Construct = "DICompileUnit"};
  if (C.Property == "field" &&
      isOneOf(C.Item, {"line", "column", "scopeLine"})) {
    P.Name = "debug positions";
    P.Summary = "source positions in debug info change";
  } else if (C.Property == "field" || (IsFlag && C.Kind == "changed")) {
    P.Name = words("debug", C.Item);
    P.Summary = "`" + C.Item + "` changes in debug info";
    P.Detail = IsFlag ? transition(C) : C.Opcode;
  } else {
    P.Name = words("debug info", outcome(C));
    P.Summary = words("debug info", happens(C));
    P.Detail = C.Item == "llvm.dbg.cu"  ? "a compile unit"
               : IsFlag                 ? "a module flag"
               : C.Entity == "metadata" ? "entries of lists"
                                        : "on " + C.Entity + "s";
    if (C.Kind == "added")
      P.Construct = "";
  }
  return P;
}

} // namespace irgate::triage
