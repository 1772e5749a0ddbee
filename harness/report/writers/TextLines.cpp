#include "irgate/harness/report/writers/TextLines.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Unicode.h>

using namespace llvm;

namespace irgate::report::text {

static constexpr StringRef Ellipsis = "...";
static constexpr size_t QuotedWidth = Width - 8;

std::string safe(StringRef Text, size_t Most) {
  std::string Result;
  size_t Length = 0, RoomForEllipsis = 0;
  for (const UTF8 *At = Text.bytes_begin(); At != Text.bytes_end();) {
    const UTF8 *Next = At;
    UTF32 Point = 0;
    if (convertUTF8Sequence(&Next, Text.bytes_end(), &Point,
                            strictConversion) == conversionOK &&
        sys::unicode::isPrintable(Point)) {
      Result.append(At, Next);
      At = Next;
      ++Length;
    } else {
      Result += '\\' + toHex(ArrayRef(*At++));
      Length += 3;
    }
    if (Length > Most)
      return Result.substr(0, RoomForEllipsis) + Ellipsis.str();
    if (Length + Ellipsis.size() <= Most)
      RoomForEllipsis = Result.size();
  }
  return Result;
}

std::string counted(size_t Number, StringRef Noun) {
  return formatv("{0} {1}{2}", Number, Noun, Number == 1 ? "" : "s");
}

std::string paint(const TextOptions &Options, Paint With, StringRef Text) {
  static constexpr StringRef Codes[] = {"", "1", "31", "32", "33", "36"};
  if (!Options.Colour || With == Paint::Plain)
    return Text.str();
  return formatv("\x1b[{0}m{1}\x1b[0m", Codes[size_t(With)], Text);
}

std::string causeCount(const Report &R) {
  size_t Bodies =
      count_if(R.Causes, [](const Cause &C) { return C.Kind == BodyKind; });
  std::string Causes = counted(R.Causes.size() - Bodies, "cause");
  if (Bodies == 0)
    return Causes;
  return formatv("{0}, and {1} rewritten {2}", Causes, Bodies,
                 Bodies == 1 ? "body" : "bodies");
}

Lines causeLines(const Cause &C, const TextOptions &Options) {
  static constexpr Paint Paints[] = {Paint::Red, Paint::Yellow, Paint::Cyan,
                                     Paint::Plain};
  constexpr size_t Indent = 13;
  std::string Id = safe(C.Id, 48), Size = counted(C.Cells, "cell");
  if (!C.Changes.empty())
    Size = counted(C.Count, "change") + " in " + Size;
  if (C.Places > 1 && C.Places < C.Count)
    Size = counted(C.Places, "place") + ", " + Size;
  return {formatv("  {0}  {1}",
                  paint(Options, Paints[size_t(C.Danger)],
                        formatv("{0,-9}", name(C.Danger)).str()),
                  safe(C.Summary, Width - Indent)),
          formatv("{0}{1}  {2}", std::string(Indent, ' '),
                  paint(Options, Paint::Bold, Id),
                  safe(Size + "; " + wording::where(C),
                       Width - Indent - 2 - Id.size()))};
}

/// The bar keeps a user's line from being read as a command by a CI system.
static std::string quoted(StringRef Line, Paint With,
                          const TextOptions &Options) {
  std::string Text = Line.rtrim('\r').take_front(4 * Width).str();
  replace(Text, '\t', ' ');
  return "    | " + paint(Options, With, safe(Text, QuotedWidth));
}

/// Where a pair of long lines should begin so that their difference shows. If
/// one has \p Wanted, that is the difference.
static size_t windowStart(StringRef Before, StringRef After, StringRef Wanted) {
  size_t Same = mismatch(Before, After).first - Before.begin();
  if (size_t At =
          std::min(Before.find(Wanted, Same - std::min(Same, Wanted.size())),
                   After.find(Wanted, Same - std::min(Same, Wanted.size())));
      !Wanted.empty() && At != StringRef::npos && At > Same)
    Same = At;
  return Same > QuotedWidth - 30 ? Same - 40 : 0;
}

static std::string diffLine(char Sign, StringRef Line, size_t From,
                            const TextOptions &Options) {
  Paint With = Sign == '-'   ? Paint::Red
               : Sign == '+' ? Paint::Green
                             : Paint::Plain;
  return quoted(
      (Twine(Sign) + (From ? Ellipsis : "") + Line.substr(From)).str(), With,
      Options);
}

/// Appends a run of removed lines and the added lines that follow it.
static void addRun(Lines &Into, ArrayRef<StringRef> Removed,
                   ArrayRef<StringRef> Added, size_t Most,
                   const TextOptions &Options, StringRef Wanted = "") {
  for (char Sign : {'-', '+'})
    for (auto [I, Line] :
         enumerate((Sign == '-' ? Removed : Added).take_front(Most))) {
      bool Paired = I < Removed.size() && I < Added.size();
      Into.push_back(diffLine(
          Sign, Line, Paired ? windowStart(Removed[I], Added[I], Wanted) : 0,
          Options));
    }
}

Lines changeLines(const diff::Change &C, const TextOptions &Options) {
  constexpr size_t MostOfSide = 9;
  std::string Text = wording::example(C);
  SmallVector<StringRef> Removed, Added;
  Lines Result;
  for (StringRef Line : split(Text, '\n'))
    if (Line.starts_with(" "))
      Result.push_back(quoted(Line, Paint::Plain, Options));
    else if (!Line.empty())
      (Line.front() == '-' ? Removed : Added).push_back(Line.drop_front());
  addRun(Result, Removed, Added, C.Cause.Example.empty() ? 4 : MostOfSide,
         Options, C.After.empty() ? C.Before : C.After);
  return Result;
}

static void addHunk(Lines &Into, const diff::Hunk &H, size_t Most,
                    const TextOptions &Options) {
  Into.push_back(quoted("@@ " + H.Title, Paint::Cyan, Options));
  SmallVector<StringRef> Removed, Added;
  auto EndRun = [&] {
    addRun(Into, Removed, Added, std::max<size_t>(1, (Most - 1) / 2), Options);
    Removed.clear();
    Added.clear();
  };
  for (StringRef Line : split(H.Text, '\n')) {
    if (Into.size() > Most)
      return;
    if (Line.consume_front("+")) {
      Added.push_back(Line);
      continue;
    }
    if (!Added.empty() || !Line.starts_with("-"))
      EndRun();
    if (Line.consume_front("-"))
      Removed.push_back(Line);
  }
  EndRun();
}

Lines cellLines(const Report &R, const Cell &C, size_t Most,
                const TextOptions &Options) {
  Lines Result;
  for (StringRef Line : split(C.Message, '\n'))
    if (Result.size() <= Most && !Line.trim().empty())
      Result.push_back(quoted(Line, Paint::Plain, Options));
  for (uint32_t Index : C.Hunks)
    if (Result.size() <= Most)
      addHunk(Result, R.Hunks[Index], Most, Options);
  if (C.Hunks.empty())
    for (uint32_t Index : ArrayRef(C.Changes).take_front(Most))
      append_range(Result, changeLines(R.Changes[Index], Options));
  if (Result.size() > Most) {
    Result.resize(Most);
    if (Most > 3)
      Result.back() = quoted(Ellipsis, Paint::Plain, Options);
  }
  return Result;
}

std::string commandLine(const Report &R, const Cell &C) {
  return "    " + safe(quoteCommand(R.reproduce(C)), CommandWidth);
}

void print(raw_ostream &Out, const Lines &All) {
  for (const std::string &Line : All)
    Out << Line << '\n';
}

} // namespace irgate::report::text
