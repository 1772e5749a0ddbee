// The lines of a hunk are ASCII, since LLVM's printer escapes all else, so a
// byte is a column.
#include "irgate/harness/diff/View.h"
#include "irgate/harness/diff/match/Align.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {
namespace {

struct Line {
  char Sign = '\0'; ///< None where one side has no line.
  std::string Text;
  std::vector<bool> Marked;
};

} // namespace

static std::vector<StringRef> wordsOf(StringRef Text) {
  constexpr size_t Longest = 200;
  std::vector<StringRef> Words;
  while (!Text.empty()) {
    size_t Length =
        Text.take_front(Longest)
            .take_while([](char C) {
              return isAlnum(C) || StringRef("%@!#$._-").contains(C);
            })
            .size();
    Words.push_back(Text.take_front(std::max<size_t>(Length, 1)));
    Text = Text.drop_front(Words.back().size());
  }
  return Words;
}

/// In a very long line, cuts short the long stretches that are not marked.
static void shorten(Line &L) {
  constexpr size_t LongLine = 500, Around = 80;
  if (L.Text.size() <= LongLine)
    return;
  std::vector<bool> Kept = withContext(
      L.Text.size(), [&](size_t At) { return At == 0 || L.Marked[At]; },
      Around);
  Line Short{L.Sign};
  for (size_t At : seq(L.Text.size())) {
    if (Kept[At] || Kept[At - 1])
      Short.Text += Kept[At] ? StringRef(&L.Text[At], 1) : " [...] ";
    Short.Marked.resize(Short.Text.size(), L.Marked[At]);
  }
  L = std::move(Short);
}

static void markWords(Both<Line> &Lines) {
  Both<std::vector<StringRef>> Words{wordsOf(Lines[Old].Text),
                                     wordsOf(Lines[New].Text)};
  Alignment Lined(Words[Old].size(), Words[New].size());
  Lined.pairBy([&](Side S, uint32_t At) { return hashText(Words[S][At]); });
  for (Alignment::Pair Row : Lined.rows())
    for (Side S : Sides)
      if (Row[other(S)] == Alignment::Missing) {
        StringRef Word = Words[S][Row[S]];
        std::fill_n(Lines[S].Marked.begin() +
                        (Word.data() - Lines[S].Text.data()),
                    Word.size(), true);
      }
  for_each(Lines, shorten);
}

/// A run of removed lines stands beside the run of added ones that follows it.
static std::vector<Both<Line>> rowsOf(StringRef Text) {
  std::vector<Both<Line>> Rows;
  size_t Waiting = 0;
  char Last = ' ';
  for (StringRef Each : split(Text.rtrim('\n'), '\n')) {
    if (Each.empty())
      continue;
    Line L{Each.front(), Each.drop_front().str(),
           std::vector<bool>(Each.size() - 1)};
    if (L.Sign == ' ' || (L.Sign == '-' && Last != '-'))
      Waiting = 0;
    Last = L.Sign;
    if (L.Sign == '+' && Waiting > 0) {
      Rows[Rows.size() - Waiting][New] = std::move(L);
      markWords(Rows[Rows.size() - Waiting--]);
    } else {
      Waiting += L.Sign == '-';
      Rows.push_back({L.Sign == '+' ? Line() : L, L.Sign == '-' ? Line() : L});
    }
  }
  return Rows;
}

/// Writes the sign, \p Indent spaces and \p Piece, which is part of the line.
static void writePiece(raw_ostream &Out, const Line &L, StringRef Piece,
                       size_t Indent, bool Colour) {
  Colour &= L.Sign != ' ';
  if (Colour)
    Out << (L.Sign == '-' ? "\33[31m" : "\33[32m");
  (Out << L.Sign).indent(Indent);
  bool Marking = false;
  for (const char &C : Piece) {
    if (Colour && L.Marked[&C - L.Text.data()] != Marking) {
      Marking = !Marking;
      Out << (Marking ? "\33[7m" : "\33[27m");
    }
    Out << C;
  }
  if (Colour)
    Out << "\33[0m";
}

constexpr size_t FoldIndent = 6;

/// Lines that differ are folded, between words if they can be. Context is cut.
static SmallVector<StringRef> fold(const Line &L, size_t Width) {
  SmallVector<StringRef> Pieces;
  if (L.Sign == ' ')
    return {StringRef(L.Text).take_front(Width)};
  for (StringRef Rest = L.Text; !Rest.empty();) {
    size_t Room = Width - (Pieces.empty() ? 0 : FoldIndent);
    size_t Space = Rest.take_front(Room + 1).rfind(' ');
    bool AtSpace =
        Rest.size() > Room && Space != StringRef::npos && Space > Room / 2;
    Pieces.push_back(Rest.take_front(AtSpace ? Space : Room));
    Rest = Rest.drop_front(Pieces.back().size() + AtSpace);
  }
  return Pieces;
}

static void writeSideBySide(raw_ostream &Out, ArrayRef<Both<Line>> Rows,
                            const View &Style) {
  constexpr StringRef Divider = " |";
  size_t Width =
      (std::clamp(Style.Width, 40U, 1000U) - Divider.size() - 1) / 2 - 1;
  for (const Both<Line> &Row : Rows) {
    size_t Indent = 0;
    for (auto [Left, Right] :
         zip_longest(fold(Row[Old], Width), fold(Row[New], Width))) {
      if (Left)
        writePiece(Out, Row[Old], *Left, Indent, Style.Colour);
      Out.indent(Left ? Width - Indent - Left->size() : Width + 1) << Divider;
      if (Right)
        writePiece(Out << " ", Row[New], *Right, Indent, Style.Colour);
      Out << "\n";
      Indent = FoldIndent;
    }
  }
}

void writeLines(raw_ostream &Out, StringRef Text, const View &Style) {
  std::vector<Both<Line>> Rows = rowsOf(Text);
  if (Style.SideBySide)
    return writeSideBySide(Out, Rows, Style);
  for (ArrayRef Rest = Rows; !Rest.empty();) {
    auto Run = Rest.take_while([](auto &Row) { return Row[Old].Sign != ' '; });
    for (Side S : Sides)
      for (const Both<Line> &Row : Run.empty() ? Rest.take_front(S) : Run)
        if (Row[S].Sign) {
          writePiece(Out, Row[S], Row[S].Text, 0, Style.Colour);
          Out << "\n";
        }
    Rest = Rest.drop_front(std::max<size_t>(Run.size(), 1));
  }
}

} // namespace irgate::diff
