#include "irgate/harness/diff/View.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/explain/TypedChange.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Unicode.h>

using namespace llvm;

namespace irgate::diff {

std::string printable(StringRef Text) {
  return sys::unicode::columnWidthUTF8(Text) >= 0 ? Text.str() : escaped(Text);
}

/// \p Text, and after it the source name of the symbol with which it ends.
static std::string withSourceName(StringRef Text, bool Demangle) {
  size_t At = Demangle ? findOutsideStrings(Text, "@") : StringRef::npos;
  if (At == StringRef::npos || leadingName(Text.substr(At)) != Text.substr(At))
    return Text.str();
  std::string Name = demangled(plainName(Text.substr(At)));
  constexpr size_t Longest = 240;
  if (Name.size() > Longest)
    Name.replace(Longest, Name.size(), "...");
  return Name.empty() ? Text.str() : (Text + " (" + Name + ")").str();
}

std::string summaryOf(const Change &C, bool Demangle) {
  PropertyName Property = C.Property;
  if (Property == Prop::Unexplained)
    return "the modules differ in a way that no change explains";
  if (C.Entity == "code" && !C.Cause.Summary.empty())
    return printable(C.Cause.Summary);
  if (Property == Prop::File)
    return printable("file " + C.Kind + ": " + C.Item);
  // The title of its hunk names the symbol.
  if (C.Property == C.Entity && C.Block.empty())
    return C.Entity + " " + C.Kind;
  if (Property == Prop::TargetFeatures && C.Item == OtherSpelling)
    return "target features are listed differently";
  std::string Text = Property == Prop::Name ? C.Kind : C.Property;
  replace(Text, '-', ' ');
  if (!C.Index.empty() && Property == Prop::Type &&
      C.Entity != name(Entity::Variable))
    Text = "parameter";
  if (!C.Index.empty())
    Text += " " + C.Index;
  // A flag or an attribute says its own name.
  if (!C.Item.empty() && Property != Prop::Flag && !Property.isAttribute())
    Text += " " + C.Item;
  std::string Before = withSourceName(C.Before, Demangle),
              After = withSourceName(C.After, Demangle);
  if (C.Kind == name(Verb::Added) || C.Kind == name(Verb::Removed))
    return printable(Text + " " + C.Kind + ": " + Before + After);
  return printable(Text + ": " + Before + " -> " + After);
}

/// Where \p C is, as far as the title of its hunk does not say.
static std::string placeOf(const Change &C, StringRef Title) {
  SmallVector<std::string> Words;
  if (Title.starts_with("attributes of "))
    Words.push_back("@" + C.Symbol);
  if (!C.Block.empty() && C.Entity != name(Entity::Block))
    Words.push_back("%" + C.Block);
  if (!C.Instruction.empty())
    Words.push_back((C.Instruction[0] == '#' ? "" : "%") + C.Instruction);
  return Words.empty() ? "" : printable(join(Words, " ")) + ": ";
}

void writeHunks(raw_ostream &Out, const Comparison &Result, const View &Style) {
  constexpr size_t MostSummaries = 20;
  auto Line = [&](StringRef Colour, const Twine &Text) {
    if (Style.Colour)
      Out << "\33[" << Colour << "m" << Text << "\33[0m\n";
    else
      Out << Text << "\n";
  };
  std::vector<std::vector<const Change *>> Shown(Result.Hunks.size());
  for (auto [C, Index] : zip_equal(Result.Changes, Result.HunkOfChange))
    Shown[Index].push_back(&C);
  for (auto [H, Changes] : zip_equal(Result.Hunks, Shown)) {
    Line("1;36",
         "@@ " + printable(withSourceName(H.Title, Style.Demangle)) + " @@");
    for (const Change *C : ArrayRef(Changes).take_front(MostSummaries))
      Line("33", "* " + placeOf(*C, H.Title) + summaryOf(*C, Style.Demangle));
    if (Changes.size() > MostSummaries)
      Line("33", "* and " + Twine(Changes.size() - MostSummaries) + " more");
    writeLines(Out, H.Text, Style);
  }
}

} // namespace irgate::diff
