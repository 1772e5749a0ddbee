// The two sides are compared ever more loosely: without their registers, then
// as bags of instructions. If the bags differ, the sides are lined up, and each
// gap is an edit. An instruction that only moved is in both bags, so it is left
// out of the gaps, and the same edit looks the same under any schedule.
#include "irgate/harness/code/Edits.h"
#include "irgate/harness/diff/match/Align.h"

#include <llvm/Support/xxhash.h>

#include <set>

using namespace llvm;
using irgate::diff::Alignment;

namespace irgate::code {

static constexpr size_t LongestEdit = 4, MostKindsOfEdit = 8;

/// \p Line with each word, and each symbol with its brackets, replaced by what
/// \p Replace gives for it, unless that is empty.
static std::string mapWords(StringRef Line,
                            function_ref<StringRef(StringRef)> Replace) {
  auto InWord = [](char C) { return isAlnum(C) || C == '_'; };
  std::string Mapped;
  while (!Line.empty()) {
    size_t Length = 1;
    if (Line[0] == '<')
      Length = Line.take_until([](char C) { return C == '>'; }).size() + 1;
    else if (InWord(Line[0]) || StringRef("%$.@").contains(Line[0]))
      Length += Line.drop_front().take_while(InWord).size();
    StringRef Word = Line.take_front(Length);
    StringRef Other = Length > 1 || InWord(Word[0]) ? Replace(Word) : "";
    Mapped += Other.empty() ? Word : Other;
    Line = Line.substr(Length);
  }
  return Mapped;
}

std::string withoutLabelNumbers(StringRef Line) {
  if (!Line.contains('.'))
    return Line.str();
  return mapWords(Line, [](StringRef Word) {
    StringRef Stem = Word.rtrim("0123456789");
    return is_contained({".L", ".D", ".U"}, Stem) ? Stem : "";
  });
}

static std::string withoutRegisters(StringRef Line, const Machine &Traits) {
  auto [Mnemonic, Operands] = Line.split(' ');
  // The locals of wasm are its registers.
  if (Mnemonic.starts_with("local.") || Mnemonic == ".locals")
    return Mnemonic.str();
  if (!Traits.RegisterClass || Operands.empty() || Mnemonic.starts_with("."))
    return Line.str();
  return Mnemonic.str() + " " + mapWords(Operands, Traits.RegisterClass);
}

/// A symbol that both sides have is not what changed, and is left out too.
static std::string shapeOf(const Edit &E, size_t Side, const Machine &Traits) {
  std::vector<std::string> Shapes;
  for (StringRef Line : E.Lines[Side])
    Shapes.push_back(mapWords(
        withoutRegisters(withoutLabelNumbers(Line), Traits),
        [&](StringRef Word) -> StringRef {
          if (Word.starts_with("<"))
            return any_of(E.Lines[!Side],
                          [&](StringRef Other) { return Other.contains(Word); })
                       ? "<S>"
                       : "";
          return isDigit(Word[0])                     ? "N"
                 : Word[0] == '$' && isDigit(Word[1]) ? "$N"
                                                      : "";
        }));
  return join(Shapes, "; ");
}

namespace {
/// The instructions of one side, and a hash of each at two strengths.
struct Hashed {
  std::vector<StringRef> Lines;
  std::vector<uint64_t> Plain, Loose;

  Hashed(ArrayRef<StringRef> All, const Machine &Traits) {
    for (StringRef Line : All) {
      if (Line.ends_with(":"))
        continue;
      std::string Text = withoutLabelNumbers(Line);
      Lines.push_back(Line);
      Plain.push_back(xxh3_64bits(Text));
      Loose.push_back(xxh3_64bits(withoutRegisters(Text, Traits)));
    }
  }
};
} // namespace

static bool areSameBag(std::vector<uint64_t> A, std::vector<uint64_t> B) {
  sort(A);
  sort(B);
  return A == B;
}

static Difference findEdits(const std::array<Hashed, 2> &Sides,
                            const Machine &Traits) {
  // How many more of each instruction the new side has.
  DenseMap<uint64_t, int> Surplus;
  for (size_t S : {0, 1})
    for (uint64_t Hash : Sides[S].Loose)
      Surplus[Hash >> 1] += S ? 1 : -1;
  Alignment Lined(Sides[0].Lines.size(), Sides[1].Lines.size());
  Lined.pairBy([&](diff::Side S, uint32_t N) { return Sides[S].Plain[N]; });
  Lined.pairBy([&](diff::Side S, uint32_t N) { return Sides[S].Loose[N]; });

  std::vector<Edit> Edits(1);
  auto IsEmpty = [](const Edit &E) {
    return E.Lines[0].empty() && E.Lines[1].empty();
  };
  for (Alignment::Pair Row : Lined.rows()) {
    if (!is_contained(Row, Alignment::Missing)) {
      if (!IsEmpty(Edits.back()))
        Edits.emplace_back();
      continue;
    }
    size_t S = Row[0] == Alignment::Missing;
    if (int &More = Surplus[Sides[S].Loose[Row[S]] >> 1];
        S ? More > 0 : More < 0) {
      More += S ? -1 : 1;
      Edits.back().Lines[S].push_back(Sides[S].Lines[Row[S]]);
    }
  }
  erase_if(Edits, IsEmpty);

  std::vector<Edit> Split;
  std::set<std::array<std::string, 2>> Kinds;
  auto WithShapes = [&](Edit E) {
    E.Shapes = {shapeOf(E, 0, Traits), shapeOf(E, 1, Traits)};
    return E;
  };
  for (const Edit &E : Edits) {
    // A run of instructions that keep their shapes, such as one with other
    // stack offsets, is an edit of each.
    if (Edit Whole = WithShapes(E); Whole.Shapes[0] == Whole.Shapes[1])
      for (auto [Old, New] : zip(E.Lines[0], E.Lines[1]))
        Split.push_back(WithShapes({{std::vector{Old}, std::vector{New}}}));
    else if (std::max(E.Lines[0].size(), E.Lines[1].size()) > LongestEdit)
      return {Difference::Rewritten};
    else
      Split.push_back(std::move(Whole));
  }
  for (const Edit &E : Split)
    if (E.Shapes[0] != E.Shapes[1])
      Kinds.insert(E.Shapes);
  if (Split.empty() || Kinds.size() > MostKindsOfEdit)
    return {Difference::Rewritten};
  return {Difference::Edited, std::move(Split)};
}

Difference
compareInstructions(const std::array<std::vector<StringRef>, 2> &Sides,
                    const Machine &Traits) {
  if (Sides[0] == Sides[1])
    return {};
  std::array<Hashed, 2> Both{{{Sides[0], Traits}, {Sides[1], Traits}}};
  // Two loads that swap also look like the same loads with other registers.
  if (Both[0].Plain != Both[1].Plain &&
      areSameBag(Both[0].Plain, Both[1].Plain))
    return {Difference::Order};
  if (std::ranges::equal(Sides[0], Sides[1], [&](StringRef A, StringRef B) {
        return A == B ||
               withoutRegisters(A, Traits) == withoutRegisters(B, Traits);
      }))
    return {Difference::Registers};
  if (Both[0].Loose == Both[1].Loose)
    return {Difference::Targets};
  if (areSameBag(Both[0].Loose, Both[1].Loose))
    return {Difference::RegistersAndOrder};
  return findEdits(Both, Traits);
}

} // namespace irgate::code
