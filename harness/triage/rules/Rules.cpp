#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

StringRef outcome(const diff::Change &C) {
  return C.Kind == "added"     ? "gained"
         : C.Kind == "removed" ? "lost"
                               : "changed";
}

StringRef happens(const diff::Change &C) {
  return C.Kind == "added"     ? "is gained"
         : C.Kind == "removed" ? "is lost"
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

std::string transition(const diff::Change &C) {
  StringRef Before = C.Before, After = C.After;
  // The summary has the name of a string attribute.
  for (StringRef *Value : {&Before, &After})
    Value->consume_front('"' + C.Item + "\"=");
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

bool isPublic(const diff::Change &C) {
  return !isOneOf(C.Linkage, {"private", "internal", "appending"});
}

std::string constructOf(const diff::Change &C) {
  if (C.Entity == "instruction")
    return C.Opcode;
  return C.Symbol.empty() ? "" : symbolConstruct(C.Symbol);
}

/// \p Name with one '#' for each number, and for each hash.
static std::string withoutNumbers(StringRef Name) {
  constexpr size_t ShortestHash = 8;
  std::string Result;
  while (!Name.empty()) {
    size_t Length = Name.take_while(isHexDigit).size();
    if (Length < ShortestHash)
      Length = Name.take_while(isDigit).size();
    Result += Length ? '#' : Name.front();
    Name = Name.drop_front(std::max<size_t>(Length, 1));
  }
  return Result;
}

std::string nameEdit(StringRef Before, StringRef After) {
  std::string Old = withoutNumbers(Before), New = withoutNumbers(After);
  StringRef A = Old, B = New;
  while (!A.empty() && !B.empty() && A.back() == B.back())
    std::tie(A, B) = std::pair(A.drop_back(), B.drop_back());
  while (!A.empty() && !B.empty() && A.front() == B.front())
    std::tie(A, B) = std::pair(A.drop_front(), B.drop_front());
  if (!A.empty() && !B.empty())
    return (A + "\n" + B).str();
  // Text that only comes or goes is found rotated where its neighbours repeat
  // it, so its letters count and their order does not.
  std::string Letters = (A + B).str();
  sort(Letters);
  return (A.empty() ? "+" : "-") + Letters;
}

std::string symbolIn(StringRef Text) {
  if (Text.contains("c\""))
    Text = Text.take_front(std::min(Text.find(" c\""), Text.size()));
  if (Text.starts_with("c\"") || !Text.contains('@'))
    return "";
  Text = Text.split('@').second;
  return unescaped(takeName(Text));
}

StringRef typeIn(StringRef Text) {
  int Depth = 0;
  bool InQuotes = false;
  return Text.take_while([&](char C) {
    InQuotes ^= C == '"';
    if (!InQuotes)
      Depth += StringRef("<[{(").contains(C) - StringRef(">]})").contains(C);
    return InQuotes || Depth > 0 || (C != ' ' && C != ',');
  });
}

} // namespace irgate::triage
