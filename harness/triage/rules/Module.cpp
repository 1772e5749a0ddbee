// What belongs to a module as a whole.
#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/TargetParser/Triple.h>

using namespace llvm;

namespace irgate::triage {

/// What the flag \p Name is taken to be where \p G leaves it out. Nothing
/// if only the places of arguments can tell what its absence means.
static std::optional<unsigned> defaultOfFlag(StringRef Name, const Graph &G) {
  if (Name == "wchar_size") {
    auto Found = find_if(G.Nodes, [](const diff::Node &N) {
      return N.Is == diff::Kind::Triple;
    });
    Triple T(Found == G.Nodes.end()
                 ? ""
                 : Found->Text.split('"').second.split('"').first);
    if (T.getArch() == Triple::xcore)
      return 1;
    return T.isOSWindows() || T.isUEFI() || T.isPS() || T.isArch16Bit() ||
                   (T.isOSAIX() && T.isArch32Bit())
               ? 2
               : 4;
  }
  if (Name == "min_enum_size")
    return 4;
  if (Name == "NumRegisterParameters" || Name == "override-stack-alignment" ||
      Name.starts_with("ptrauth") || Name.contains("pauthabi"))
    return 0;
  return std::nullopt;
}

/// Whether the module flag in \p C sets another convention.
static bool changesConvention(const TypedChange &C) {
  Side Silent = C.Happened == Verb::Added ? Old : New;
  std::optional<unsigned> Default = defaultOfFlag(C.Item, C.graph(Silent));
  if (C.Happened != Verb::Changed)
    return Default && !C.spelled(other(Silent))
                           .rtrim("}")
                           .ends_with(" " + utostr(*Default));
  // What stands before the value says how a linker merges the flag.
  auto Value = [&](Side S) {
    return C.spelled(S).rsplit(' ').second.rtrim("}");
  };
  return (Default || C.Item.contains_insensitive("abi") ||
          isOneOf(C.Item, {"long-double-type"})) &&
         (Value(Old).empty() || Value(Old) != Value(New));
}

std::optional<Pattern> moduleRule(const TypedChange &C) {
  if (C.Holder != Entity::Module)
    return std::nullopt;
  if (C.Property == Prop::Triple)
    return Pattern{"triple", "", Risk::Abi, "the triple changes",
                   transition(C)};
  if (C.Property == Prop::ModuleFlag && !repeatsAttribute(C))
    return Pattern{words("flag", C.Item, outcome(C.Happened)),
                   "module",
                   changesConvention(C) ? Risk::Abi : Risk::Behaviour,
                   words("module flag", code(C.Item), happens(C.Happened)),
                   transition(C),
                   C.Happened == Verb::Added ? "" : C.Item.str()};
  if (C.Property == Prop::Used)
    return Pattern{
        words(C.Item, outcome(C.Happened)),
        "",
        Risk::Behaviour,
        words("entries of", code(C.Item), "are", outcome(C.Happened)),
        familyOf(C.Symbol),
        constructOf(C)};
  if (C.Property == Prop::SectionOrder)
    return Pattern{"section order", "",
                   Risk::Behaviour, "symbols change places in their section",
                   C.Item.str(),    C.Item.str()};
  return std::nullopt;
}

} // namespace irgate::triage
