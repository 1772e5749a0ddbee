#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Attributes.h>

using namespace llvm;

namespace irgate::diff {

size_t stringLength(StringRef Text) {
  return std::min(Text.find('"', 1), Text.size() - 1) + 1;
}

StringRef leadingName(StringRef Text) {
  if (Text.size() > 1 && Text[1] == '"')
    return Text.take_front(1 + stringLength(Text.drop_front()));
  size_t End = 1;
  // Only the names of metadata have escapes without quotes.
  while (End < Text.size() &&
         (isAlnum(Text[End]) || Text[End] == '.' || Text[End] == '_' ||
          Text[End] == '$' || Text[End] == '-' || Text[End] == '\\'))
    ++End;
  return Text.take_front(End);
}

size_t findOutsideStrings(StringRef Text, StringRef Word) {
  for (size_t At = 0; At < Text.size(); ++At) {
    if (Text[At] == Word.front() && Text.substr(At).starts_with(Word))
      return At;
    if (Text[At] == '"')
      At += stringLength(Text.substr(At)) - 1;
  }
  return StringRef::npos;
}

static std::string unescaped(StringRef Text) {
  std::string Plain;
  for (size_t At = 0; At < Text.size(); ++At) {
    uint8_t Byte = Text[At];
    if (Text.substr(At).starts_with("\\\\"))
      ++At;
    else if (Byte == '\\' && At + 2 < Text.size() &&
             tryGetHexFromNibbles(Text[At + 1], Text[At + 2], Byte))
      At += 2;
    Plain += char(Byte);
  }
  return Plain;
}

std::string unquoted(StringRef Text) {
  if (Text.size() < 2 || Text.front() != '"' || Text.back() != '"')
    return Text.str();
  return unescaped(Text.drop_front().drop_back());
}

std::string plainName(StringRef Printed) {
  if (!Printed.empty() && StringRef("@%$!").contains(Printed.front()))
    Printed = Printed.drop_front();
  return Printed.starts_with("\"") ? unquoted(Printed) : unescaped(Printed);
}

std::string escaped(StringRef Text) {
  std::string Result;
  raw_string_ostream Out(Result);
  printEscapedString(Text, Out);
  return Result;
}

bool isConstantWord(StringRef Word) {
  return is_contained<StringRef>(
      {"null", "true", "false", "none", "undef", "poison", "zeroinitializer"},
      Word);
}

StringRef attributeName(StringRef Text) {
  return Text.starts_with("\"") ? Text.slice(1, stringLength(Text) - 1)
                                : Text.take_front(Text.find_first_of("(= "));
}

bool isAttributeName(StringRef Name) {
  return Attribute::isExistingAttribute(Name) || Name == "nocapture";
}

bool standsForType(StringRef Before, StringRef After) {
  auto Follows = [&](std::initializer_list<StringRef> Words) {
    return any_of(Words,
                  [&](StringRef Word) { return Before.ends_with(Word); });
  };
  if (Follows({"label ", "within ", "from ", "blockaddress(\1, "}) ||
      After.starts_with("("))
    return false;
  if (After.starts_with("*"))
    return true;
  if (After.starts_with(" "))
    return !is_contained<StringRef>({"]", "to", "syncscope", "unordered",
                                     "monotonic", "acquire", "release",
                                     "acq_rel", "seq_cst"},
                                    After.drop_front().take_until([](char C) {
                                      return StringRef(" ,(").contains(C);
                                    }));
  // Only the second operand of an operator or comparison has no type before it.
  if (Before.ends_with(", "))
    return Before.starts_with("va_arg ") ||
           !(After.empty() || After.starts_with(", !"));
  return Follows({"(", "{ ", " x ", " to ", "alloca ", "alloca swifterror ",
                  "load ", "volatile ", "atomic ", "getelementptr ",
                  "inbounds ", "nuw ", "nusw ", "landingpad "});
}

std::string editLines(StringRef Text,
                      function_ref<std::string(StringRef)> Edit) {
  std::string Result;
  Result.reserve(Text.size());
  for (StringRef Line : split(Text, '\n'))
    if (std::string Edited = Line.empty() ? "" : Edit(Line);
        !Edited.empty() || Line.empty())
      (Result += Edited) += '\n';
  return Result;
}

static bool opens(char C) {
  return C == '(' || C == '[' || C == '{' || C == '<';
}
static bool closes(char C) {
  return C == ')' || C == ']' || C == '}' || C == '>';
}

/// Removes from the front of \p S what comes before the first place outside
/// brackets and strings at which \p EndsAt holds.
template <typename Test> static Span takeUntil(Span &S, Test EndsAt) {
  size_t At = 0, Marks = 0;
  for (int Depth = 0; At < S.Text.size(); ++At) {
    char C = S.Text[At];
    if (Depth == 0 && At > 0 && EndsAt(S.Text.take_front(At), C))
      break;
    if (C == '"')
      At += stringLength(S.Text.substr(At)) - 1;
    Marks += isMark(C);
    Depth += opens(C) - closes(C);
  }
  Span Taken{S.Text.take_front(At), S.Refs.take_front(Marks)};
  S = {S.Text.substr(At), S.Refs.drop_front(Marks)};
  return Taken;
}

Terms splitTerms(Span S) {
  auto EndsTerm = [](StringRef Term, char Next) {
    if (Next == '(')
      return StringRef("\1\")@").contains(Term.back()) || isConstantWord(Term);
    return Next == ' ' || Next == ',' || Term == ",";
  };
  Terms All;
  while (!(S.Text = S.Text.ltrim(' ')).empty())
    All.push_back(takeUntil(S, EndsTerm));
  return All;
}

Terms splitList(Span S) {
  Terms All;
  while (!(S.Text = S.Text.ltrim(", ")).empty())
    All.push_back(takeUntil(S, [](StringRef, char C) { return C == ','; }));
  return All;
}

Span joined(ArrayRef<Span> Run) {
  if (Run.empty())
    return {};
  const Span &First = Run.front(), &Last = Run.back();
  return {{First.Text.begin(), size_t(Last.Text.end() - First.Text.begin())},
          {First.Refs.begin(), Last.Refs.end()}};
}

Span inside(Span S) {
  size_t Open = std::min(S.Text.find_if(opens), S.Text.size());
  size_t Width = S.Text.substr(Open).starts_with("<{") ? 2 : 1;
  return {S.Text.slice(Open + Width, S.Text.size() - Width).trim(' '), S.Refs};
}

} // namespace irgate::diff
