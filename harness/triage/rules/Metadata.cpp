// Metadata other than debug info is grouped by what it serves: the kind of
// attachment, or the named metadata, that leads to it.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// LLVM-VERSION: what this list does not name counts as behaviour.
static bool isHint(StringRef Kind) {
  return Kind.contains("tbaa") || Kind.starts_with("dereferenceable") ||
         Kind.starts_with("invariant.") || Kind.starts_with("noalias") ||
         isOneOf(Kind,
                 {"align", "alias.scope", "annotation", "callees", "callback",
                  "captures", "llvm.access.group", "llvm.loop", "nofpclass",
                  "nonnull", "nontemporal", "noundef", "prof", "range",
                  "section_prefix", "srcloc", "unpredictable"});
}

std::optional<Pattern> metadataRule(const diff::Change &C) {
  bool IsNode = C.Entity == "metadata";
  if (!IsNode && !isOneOf(C.Property, {"attachment", "named-metadata"}))
    return std::nullopt;
  const std::string &Kind = IsNode ? C.Role : C.Item;
  StringRef Outcome = IsNode ? "changed" : outcome(C);
  Pattern P{words(Kind, Outcome), "metadata",
            isHint(Kind) ? Risk::Hint : Risk::Behaviour,
            words("metadata `!" + Kind + "`", IsNode ? "changes" : happens(C))};
  if (Kind == "module-flag")
    P.Summary = "the value of a module flag changes";
  else if (Kind == "argument")
    P.Summary = "metadata that calls pass changes";
  if (P.Danger != Risk::Hint && Outcome == "changed")
    P.Detail = transition(C);
  P.Construct = Outcome == "gained" ? constructOf(C) : Kind;
  return P;
}

} // namespace irgate::triage
