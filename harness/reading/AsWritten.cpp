#include "irgate/harness/reading/AsWritten.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/support/Encoding.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::reading {

/// \p Line without comments, and with one space between its words. Nothing if a
/// string does not end.
static std::optional<std::string> codeOf(StringRef Line) {
  std::string Code;
  while (!Line.empty() && Line[0] != ';') {
    size_t Length = 1;
    if (Line[0] == '"') {
      if (!Line.drop_front().contains('"'))
        return std::nullopt;
      Length = diff::stringLength(Line);
      // The differ keeps these bytes for itself.
      for (char C : Line.take_front(Length))
        Code += diff::isMark(C) ? diff::escaped({&C, 1}) : std::string(1, C);
    } else if (Line.starts_with("/*") && Line.contains("*/")) {
      Length = Line.find("*/") + 2;
    } else if (uint8_t(Line[0]) > ' ') {
      Code += Line[0];
    } else if (!Code.empty() && Code.back() != ' ') {
      Code += ' ';
    }
    Line = Line.drop_front(Length);
  }
  Code.resize(StringRef(Code).rtrim(' ').size());
  return Code;
}

bool hasCode(StringRef Text) {
  return any_of(split(withoutByteOrderMark(Text), '\n'),
                [](StringRef Line) { return codeOf(Line) != ""; });
}

namespace {
class Tidier {
public:
  explicit Tidier(size_t Size) : MostNumbered(Size) {}

  std::string Result;
  bool InFunction = false;

  /// Returns what is wrong with \p Code, or nothing.
  StringRef add(StringRef Code) {
    if (Code.starts_with("uselistorder") || Code.starts_with("^"))
      return "";
    StringRef Problem = Code.empty() ? ""
                        : InFunction ? addToBody(Code)
                                     : addAtTop(Code);
    (Result += Code) += '\n';
    return Problem;
  }

private:
  StringRef addAtTop(StringRef Code) {
    if (Code.starts_with("\"")) {
      Result += "    ";
    } else if (Code.starts_with("define ") || Code.starts_with("declare ")) {
      StringRef Rest = Code.substr(diff::findOutsideStrings(Code, "@"));
      InFunction = Code.starts_with("define ");
      Locals.clear();
      Started = false;
      if (!Rest.substr(diff::leadingName(Rest).size()).starts_with("(") ||
          InFunction != Code.ends_with(" {"))
        return "expected the whole header of a function on one line";
    } else if (Code.consume_front("attributes ") ||
               StringRef("@%$!").contains(Code[0])) {
      return define(diff::leadingName(Code), Code, Globals);
    } else if (!isAlpha(Code[0]) || Code.size() < 2 ||
               Code.split(' ').first.contains(':')) {
      return "expected a definition";
    }
    return "";
  }

  StringRef addToBody(StringRef Code) {
    bool Continues = InCases || Code.starts_with("to label ") ||
                     Code.split(',').first == "cleanup" ||
                     Code.starts_with("catch ") || Code.starts_with("filter ");
    if (Code == "}") {
      InFunction = false;
      return Started && !InCases ? "" : "expected an instruction";
    }
    if (Code.starts_with("define "))
      return "the function before this one does not end";
    if (Continues && !Started)
      return "expected an instruction";
    bool IsLabel = !Continues && Code.ends_with(":");
    // The differ takes an indented first line for a block without a label.
    if (!Started)
      Result.resize(StringRef(Result).rtrim('\n').size() + 1);
    Started = true;
    if (IsLabel)
      return Locals.insert("%" + Code.drop_back().str()).second
                 ? ""
                 : "this name is defined twice";
    Result += Code[0] == ']'                         ? "  "
              : InCases || Code.starts_with("#dbg_") ? "    "
              : Continues                            ? "          "
                                                     : "  ";
    InCases = Code.ends_with("[") || (InCases && Code[0] != ']');
    return Code[0] == '%' ? define(diff::leadingName(Code), Code, Locals) : "";
  }

  StringRef define(StringRef Name, StringRef Code, StringSet<> &Defined) const {
    if (!Code.substr(Name.size()).starts_with(" = ") || Name.size() < 2)
      return "expected a name and '='";
    if (uint64_t Number = 0;
        StringRef("!#").contains(Name[0]) && isDigit(Name[1]) &&
        (!to_integer(Name.drop_front(), Number, 10) || Number > MostNumbered))
      return "this number is too large for a file of this size";
    return Defined.insert(Name).second ? "" : "this name is defined twice";
  }

  /// The differ keeps numbered nodes in a table of this size.
  size_t MostNumbered;
  bool Started = false, InCases = false;
  StringSet<> Globals, Locals;
};
} // namespace

Expected<std::string> takeAsWritten(StringRef Text, StringRef Name) {
  constexpr size_t SpareNumbers = 100'000, MostQuoted = 200;
  Tidier Tidy(Text.size() + SpareNumbers);
  unsigned Number = 0;
  for (StringRef Line : split(Text.rtrim(), '\n')) {
    ++Number;
    std::optional<std::string> Code = codeOf(Line);
    if (Code == "" && !Line.trim().empty())
      continue;
    if (StringRef Problem = Code ? Tidy.add(*Code) : "a string does not end";
        !Problem.empty())
      return makeError("{0}:{1}: {2}\n  {3}", Name, Number, Problem,
                       Line.trim().take_front(MostQuoted));
  }
  if (Tidy.InFunction)
    return makeError("{0}:{1}: the text ends inside a function", Name, Number);
  return std::move(Tidy.Result);
}

} // namespace irgate::reading
