#include "irgate/harness/triage/rules/Rules.h"
#include "irgate/harness/abi/Interface.h"

using namespace llvm;

namespace irgate::triage {

StringRef outcome(Verb Happened) {
  return Happened == Verb::Added     ? "gained"
         : Happened == Verb::Removed ? "lost"
                                     : "changed";
}

StringRef happens(Verb Happened) {
  return Happened == Verb::Added     ? "is gained"
         : Happened == Verb::Removed ? "is lost"
                                     : "changes";
}

std::string shortened(StringRef Text, size_t Most) {
  if (Text.size() <= Most)
    return Text.str();
  // Cut between the characters of UTF-8.
  while (Most > 0 && (Text[Most] & 0xC0) == 0x80)
    --Most;
  return Text.take_front(Most).str() + "...";
}

std::string code(StringRef Name) { return "`" + shortened(Name) + "`"; }

std::string readable(StringRef Symbol) {
  constexpr size_t Longest = 40;
  return code(Symbol.size() > Longest && roleOf(Symbol).empty()
                  ? familyOf(Symbol)
                  : Symbol.str());
}

std::string transition(const TypedChange &C) {
  StringRef Before = C.spelled(Old), After = C.spelled(New);
  // The summary has the name of a string attribute.
  for (StringRef *Value : {&Before, &After})
    Value->consume_front('"' + C.Item.str() + "\"=");
  if (Before.empty() || After.empty())
    return shortened((Before + After).str());
  // Of long values, show where they part.
  constexpr size_t Lead = 12;
  size_t Same = mismatch(Before, After).first - Before.begin();
  size_t From = Same > 3 * Lead ? Same - Lead : 0;
  while (From > 0 && Same - From < 3 * Lead && isAlnum(Before[From - 1]))
    --From;
  auto Shown = [&](StringRef Value) {
    return (From ? "..." : "") + shortened(Value.substr(From));
  };
  return Shown(Before) + " becomes " + Shown(After);
}

bool isPublic(const TypedChange &C) {
  return !isOneOf(C.Linkage, {"private", "internal", "appending"});
}

/// The symbol of \p C as side \p S has it; nothing if it has none.
static std::optional<abi::Symbol> symbolOn(const TypedChange &C, Side S) {
  NodeId N = C.Found->At[S];
  if (N == NoNode || !C.graph(S)[N].isSymbol())
    return std::nullopt;
  return abi::symbolIn(C.graph(S)[N].Text);
}

bool isAtBoundary(const TypedChange &C, Side S) {
  std::optional<abi::Symbol> Found = symbolOn(C, S);
  return Found && abi::isAtBoundary(Found->Linkage, Found->Name);
}

bool isExported(const TypedChange &C, Side S) {
  std::optional<abi::Symbol> Found = symbolOn(C, S);
  return Found && Found->IsDefined &&
         Found->Linkage != "available_externally" && isAtBoundary(C, S);
}

std::string constructOf(const TypedChange &C) {
  if (C.Holder == Entity::Instruction)
    return C.Opcode.str();
  return C.Symbol.empty() ? "" : symbolConstruct(C.Symbol);
}

std::string symbolIn(const TypedChange &C, Side S) {
  for (NodeId N : C.Found->value(S).Refs)
    if (C.graph(S)[N].isSymbol())
      return diff::plainName(C.graph(S)[N].Name);
  return "";
}

std::optional<diff::Facet> parameterOf(const TypedChange &C, Side S) {
  size_t Index = 0;
  if (!to_integer(C.Found->Index[S], Index))
    return std::nullopt;
  for (const diff::Facet &F : facetsOf(C.graph(S), C.Found->At[S]))
    if (F.Place == diff::Facet::Listed &&
        F.Property.isOneOf({Prop::Type, Prop::Operand}) && Index-- == 0)
      return F;
  return std::nullopt;
}

} // namespace irgate::triage
