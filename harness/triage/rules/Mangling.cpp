// Another scheme of mangling changes every name, each in a way of its own, and
// is still one edit. Names also stand in metadata, such as that of alias
// scopes.
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

std::optional<Pattern> manglingRule(const TypedChange &C) {
  bool IsText = C.Holder == Entity::Metadata && C.Property == Prop::Operand;
  if (C.Property != Prop::Name && !IsText)
    return std::nullopt;
  Both<std::string> Names;
  Both<StringRef> Schemes;
  for (Side S : Sides) {
    // A scope's name goes on after the symbol's: "_Z1fPi: argument 0".
    Names[S] = StringRef(diff::plainName(C.spelled(S))).split(": ").first.str();
    Schemes[S] = diff::manglingSchemeOf(Names[S]);
  }
  if (Schemes[Old].empty() || Schemes[New].empty() ||
      Schemes[Old] == Schemes[New])
    return std::nullopt;
  return Pattern{"mangling scheme",
                 words(Schemes[Old], Schemes[New]),
                 Risk::Abi,
                 words("the mangling of symbols changes from", Schemes[Old],
                       "to", Schemes[New]),
                 "",
                 symbolConstruct(Names[Old])};
}

} // namespace irgate::triage
