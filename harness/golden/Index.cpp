#include "irgate/harness/golden/Index.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::golden {

static constexpr StringRef Magic = "irgate-index ";
static constexpr unsigned IndexVersion = 1;
static constexpr StringRef Unsupported = "unsupported";
static constexpr StringRef ExpectedFailure = "expected-failure";

std::string formName(StringRef Style, StringRef Variant) {
  if (Style.empty())
    return Variant.empty() ? "default" : Variant.str();
  return Variant.empty() ? Style.str() : (Style + "+" + Variant).str();
}

unsigned findConflictMarker(StringRef Text) {
  unsigned Number = 0;
  for (StringRef Line : split(Text, '\n'))
    if (++Number; Line.starts_with("<<<<<<<") || Line.starts_with("=======") ||
                  Line.starts_with(">>>>>>>"))
      return Number;
  return 0;
}

static Error checkVersion(StringRef Line) {
  unsigned Found = 0;
  if (!Line.consume_front(Magic) || !to_integer(Line, Found, 10) || !Found)
    return makeError("expected '{0}{1}'", Magic, IndexVersion);
  if (Found > IndexVersion)
    return makeError("version {0} of the index is newer than this irgate reads "
                     "(up to {1}); upgrade irgate",
                     Found, IndexVersion);
  return Error::success();
}

static Error parseTarget(StringRef Line, Index &Into) {
  SmallVector<StringRef, 8> Fields;
  Line.split(Fields, '\t');
  if (Fields.size() < 4 || is_contained(Fields, ""))
    return makeError("expected a target, a triple, a data layout and "
                     "FORM=GOLDEN, with one tab between them");
  auto OrNone = [](StringRef Field) { return Field == "-" ? "" : Field; };
  for (StringRef Field : drop_begin(Fields, 3)) {
    auto [Form, Golden] = Field.split('=');
    Entry E;
    if (Golden == Unsupported)
      E.Is = Entry::Kind::Unsupported;
    else if (Golden == ExpectedFailure)
      E.Is = Entry::Kind::ExpectedFailure;
    else if (Golden.ends_with(".ll") && !Golden.contains('/') &&
             !Golden.contains('\0'))
      E = {Entry::Kind::IR, {OrNone(Fields[1]), OrNone(Fields[2])}, Golden};
    else
      return makeError("'{0}' names no .ll file of this folder", Field);
    size_t Before = Into.size();
    Into.emplace_hint(Into.end(), Key{Fields[0], Form}, E);
    if (Into.size() == Before)
      return makeError("{0} has '{1}' twice", Fields[0], Form);
  }
  return Error::success();
}

Expected<Index> parseIndex(StringRef Text, StringRef File) {
  if (unsigned Line = findConflictMarker(Text))
    return makeError("{0}:{1}: the index has merge conflict markers; take "
                     "either side of the whole folder, then run 'irgate bless'",
                     File, Line);
  Index Entries;
  bool Begun = false;
  unsigned Number = 0;
  for (StringRef Raw : split(Text, '\n')) {
    ++Number;
    StringRef Line = Raw.rtrim();
    if (Line.empty())
      continue;
    if (Error Bad = std::exchange(Begun, true) ? parseTarget(Line, Entries)
                                               : checkVersion(Line))
      return inContext(File + ":" + Twine(Number), std::move(Bad));
  }
  if (!Begun)
    return makeError("{0}:1: the index is empty", File);
  return Entries;
}

std::string printIndex(const Index &Entries) {
  std::string Text = formatv("{0}{1}\n", Magic, IndexVersion);
  auto OrDash = [](StringRef Field) { return Field.empty() ? "-" : Field; };
  for (auto Next = Entries.begin(); Next != Entries.end();) {
    StringRef Target = Next->first.Target;
    auto Cells =
        make_range(Next, std::find_if(Next, Entries.end(), [&](auto &Cell) {
                     return Cell.first.Target != Target;
                   }));
    Next = Cells.end();
    SmallVector<Header> Headers;
    for (const auto &[Name, E] : Cells)
      if (E.Is == Entry::Kind::IR && !is_contained(Headers, E.Head))
        Headers.push_back(E.Head);
    if (Headers.empty())
      Headers.emplace_back();
    for (const Header &Head : Headers) {
      Text += formatv("{0}\t{1}\t{2}", Target, OrDash(Head.Triple),
                      OrDash(Head.Layout));
      for (const auto &[Name, E] : Cells) {
        bool IsIR = E.Is == Entry::Kind::IR;
        if (Head == (IsIR ? E.Head : Headers[0]))
          Text += formatv("\t{0}={1}", Name.Form,
                          IsIR                               ? E.File
                          : E.Is == Entry::Kind::Unsupported ? Unsupported
                                                             : ExpectedFailure);
      }
      Text += '\n';
    }
  }
  return Text;
}

} // namespace irgate::golden
