// The lines of a hunk are ASCII, since LLVM's printer escapes all else, so a
// byte is a column.
#include "irgate/harness/diff/Align.h"
#include "irgate/harness/diff/View.h"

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

/// Writes the sign and at most \p Width columns, from \p From on.
static size_t writePiece(raw_ostream &Out, const Line &L, size_t From,
                         size_t Width, bool Colour) {
  StringRef Piece = StringRef(L.Text).substr(From, Width);
  if (!L.Sign || (From > 0 && Piece.empty()))
    return 0;
  Colour &= L.Sign != ' ';
  if (Colour)
    Out << (L.Sign == '-' ? "\33[31m" : "\33[32m");
  Out << L.Sign;
  bool Marking = false;
  for (auto [At, C] : enumerate(Piece)) {
    if (Colour && L.Marked[From + At] != Marking) {
      Marking = !Marking;
      Out << (Marking ? "\33[7m" : "\33[27m");
    }
    Out << C;
  }
  if (Colour)
    Out << "\33[0m";
  return 1 + Piece.size();
}

static void writeSideBySide(raw_ostream &Out, ArrayRef<Both<Line>> Rows,
                            const View &Style) {
  constexpr StringRef Divider = " |";
  size_t Width = (std::max(Style.Width, 24U) - Divider.size() - 1) / 2 - 1;
  for (const auto &[Left, Right] : Rows) {
    // Lines that differ are folded, and context is cut.
    size_t Length =
        Left.Sign == ' '
            ? 1
            : std::max({Left.Text.size(), Right.Text.size(), size_t(1)});
    for (size_t From = 0; From < Length; From += Width) {
      Out.indent(1 + Width - writePiece(Out, Left, From, Width, Style.Colour));
      Out << Divider << (From < Right.Text.size() ? " " : "");
      writePiece(Out, Right, From, Width, Style.Colour);
      Out << "\n";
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
        if (writePiece(Out, Row[S], 0, StringRef::npos, Style.Colour))
          Out << "\n";
    Rest = Rest.drop_front(std::max<size_t>(Run.size(), 1));
  }
}

} // namespace irgate::diff
