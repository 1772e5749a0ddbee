// What a symbol's header says: how it is linked, placed and called.
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// Whether modules that were built against the old symbol no longer find it, or
/// take it for what it is not. The ABI check judges how it is called.
static bool breaksLinking(const TypedChange &C) {
  switch (C.Property.id()) {
  case Prop::Linkage:
  case Prop::Definition:
    return isExported(C, Old) && !isExported(C, New);
  case Prop::Visibility:
    return isExported(C, Old) && C.spelled(New) == "hidden";
  case Prop::DllStorage:
    return isExported(C, Old) && C.spelled(Old) == "dllexport";
  case Prop::Partition:
    return isExported(C, Old);
  case Prop::ThreadLocal:
    return C.Happened != Verb::Changed && isAtBoundary(C, Old) &&
           isAtBoundary(C, New);
  case Prop::AddressSpace:
    return isAtBoundary(C, Old) && isAtBoundary(C, New);
  case Prop::Kind:
    // An alias or an ifunc can stand for either.
    return isAtBoundary(C, Old) && all_of(Sides, [&](Side S) {
             return is_contained({diff::Kind::Function, diff::Kind::Variable},
                                 C.graph(S)[C.Found->At[S]].Is);
           });
  default:
    return false;
  }
}

std::optional<Pattern> symbolPropertyRule(const TypedChange &C) {
  bool IsCallingConvention = C.Property == Prop::CallingConvention;
  if (is_contained({Entity::Instruction, Entity::Block, Entity::Module},
                   C.Holder) &&
      !IsCallingConvention)
    return std::nullopt;
  Pattern P{.Name = words(C.Property, outcome(C.Happened)),
            .Danger = breaksLinking(C) ? Risk::Abi : Risk::Behaviour,
            .Construct = constructOf(C)};
  std::string Noun = C.Property.str();
  replace(Noun, '-', ' ');
  P.Summary = words(Noun, happens(C.Happened));

  if (IsCallingConvention ||
      C.Property.isOneOf({Prop::Section, Prop::Visibility})) {
    // One edit gives these another value on each kind of target. A call and its
    // callee change together.
    P.Name = C.Property.str();
    P.Summary = Noun + " changes";
    P.Detail = C.Happened == Verb::Changed
                   ? transition(C)
                   : words(transition(C), happens(C.Happened));
  } else if (C.Property.isOneOf({Prop::Linkage, Prop::DllStorage,
                                 Prop::ThreadLocal, Prop::Kind, Prop::Selection,
                                 Prop::AddressSpace})) {
    P.Key = C.spelled(New);
    P.Detail = transition(C);
  } else if (C.Property.isOneOf(
                 {Prop::Comdat, Prop::Definition, Prop::Partition})) {
    P.Detail = code(familyOf(C.Symbol));
  } else if (C.Property == Prop::Alignment) {
    StringRef Of = C.Holder != Entity::Variable ? "function"
                   : isPublic(C)                ? "public"
                                                : "local";
    P.Name = words(Of, "alignment");
    P.Summary = words("the alignment of",
                      Of == "function" ? "functions" : words(Of, "variables"),
                      "changes");
    P.Detail = C.Happened == Verb::Changed ? transition(C) : "";

  } else if (C.Property == Prop::UnnamedAddr) {
    P.Summary = words("`unnamed_addr`", happens(C.Happened));
    P.Danger = Risk::Hint;
  } else {
    return std::nullopt;
  }
  return P;
}

} // namespace irgate::triage
