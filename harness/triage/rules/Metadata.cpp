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

std::optional<Pattern> metadataRule(const TypedChange &C) {
  bool IsNode = C.Holder == Entity::Metadata;
  if (!IsNode && !C.Property.isOneOf({Prop::Attachment, Prop::NamedMetadata}))
    return std::nullopt;
  std::string Kind = IsNode ? C.Role : C.Item.str();
  Verb Happened = IsNode ? Verb::Changed : C.Happened;
  Pattern P{words(Kind, outcome(Happened)), "metadata",
            isHint(Kind) ? Risk::Hint : Risk::Behaviour,
            words("metadata `!" + Kind + "`", happens(Happened))};
  if (Kind == diff::FlagRole)
    P.Summary = "the value of a module flag changes";
  else if (Kind == diff::ArgumentRole)
    P.Summary = "metadata that calls pass changes";
  if (P.Danger != Risk::Hint && Happened == Verb::Changed)
    P.Detail = transition(C);
  P.Construct = Happened == Verb::Added ? constructOf(C) : Kind;
  return P;
}

} // namespace irgate::triage
