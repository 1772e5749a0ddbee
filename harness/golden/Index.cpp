#include "irgate/harness/golden/Index.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::golden {

static constexpr StringRef Magic = "irgate-index ";
static constexpr unsigned NewestIndex = 2;
static constexpr StringRef Unsupported = "unsupported";
static constexpr StringRef ExpectedFailure = "expected-failure";

unsigned findConflictMarker(StringRef Text) {
  unsigned Number = 0;
  for (StringRef Line : split(Text, '\n'))
    if (++Number; Line.starts_with("<<<<<<<") || Line.starts_with("=======") ||
                  Line.starts_with(">>>>>>>"))
      return Number;
  return 0;
}

static Error parseVersion(StringRef Line, unsigned &Version) {
  if (!Line.consume_front(Magic) || !to_integer(Line, Version, 10) || !Version)
    return makeError("expected '{0}1'", Magic);
  if (Version > NewestIndex)
    return makeError("version {0} of the index is newer than this irgate reads "
                     "(up to {1}); upgrade irgate",
                     Version, NewestIndex);
  return Error::success();
}

static Error parseTarget(StringRef Line, unsigned Version, Index &Into) {
  SmallVector<StringRef, 8> Fields;
  Line.split(Fields, '\t');
  if (Fields.size() < 4 || is_contained(Fields, ""))
    return makeError("expected a target, a triple, a data layout and "
                     "FORM=GOLDEN, with one tab between them");
  auto OrNone = [](StringRef Field) { return Field == "-" ? "" : Field; };
  for (StringRef Field : drop_begin(Fields, 3)) {
    auto [Form, Golden] = Field.split('=');
    Key Name{Fields[0], Form};
    Entry E;
    if (Version > 1 && Golden.contains('@')) {
      StringRef Reached;
      std::tie(Golden, Reached) = Golden.rsplit('@');
      if (!is_contained(drop_begin(LevelNames), Reached))
        return makeError("'{0}' names no level after its '@'", Field);
      E.Reached = Level(find(LevelNames, Reached) - LevelNames);
    }
    if (Version > 1 && Golden.contains('.'))
      Name.Kind = Golden.substr(Golden.rfind('.'));
    if (Golden == Unsupported)
      E.Recorded = Record::Unsupported;
    else if (Golden == ExpectedFailure)
      E.Recorded = Record::ExpectedFailure;
    else if (Golden.ends_with(Name.Kind) && !Golden.contains('/') &&
             !Golden.contains('\0') && Golden != IndexName)
      E = {Record::File,
           {OrNone(Fields[1]), OrNone(Fields[2])},
           Golden,
           E.Reached};
    else
      return makeError("'{0}' names no {1} file of this folder", Field,
                       Name.Kind);
    size_t Before = Into.size();
    Into.emplace_hint(Into.end(), Name, E);
    if (Into.size() == Before)
      return makeError("{0} has '{1}' twice", Fields[0], Form);
  }
  return Error::success();
}

Expected<Index> parseIndex(StringRef Text, StringRef File) {
  if (unsigned Line = findConflictMarker(Text))
    return makeError("{0}:{1}: the index has merge conflict markers; take "
                     "either side of the whole folder, then run the gate",
                     File, Line);
  Index Entries;
  unsigned Version = 0, Number = 0;
  for (StringRef Raw : split(Text, '\n')) {
    ++Number;
    StringRef Line = Raw.rtrim();
    if (Line.empty())
      continue;
    if (Error Bad = Version ? parseTarget(Line, Version, Entries)
                            : parseVersion(Line, Version))
      return inContext(File + ":" + Twine(Number), std::move(Bad));
  }
  if (!Version)
    return makeError("{0}:1: the index is empty", File);
  return Entries;
}

static std::string printGolden(const Entry &E) {
  if (E.Recorded != Record::File)
    return (E.Recorded == Record::Unsupported ? Unsupported : ExpectedFailure)
        .str();
  return E.Reached > Level::IR ? (E.File + "@" + name(E.Reached)).str()
                               : E.File.str();
}

std::string printIndex(const Index &Entries) {
  bool FitsVersion1 = all_of(Entries, [](const auto &Cell) {
    return Cell.first.Kind == IRKind && Cell.second.Reached == Level::IR;
  });
  std::string Text = formatv("{0}{1}\n", Magic, FitsVersion1 ? 1 : 2);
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
      if (E.Recorded == Record::File && !is_contained(Headers, E.Head))
        Headers.push_back(E.Head);
    if (Headers.empty())
      Headers.emplace_back();
    for (const Header &Head : Headers) {
      Text += formatv("{0}\t{1}\t{2}", Target, OrDash(Head.Triple),
                      OrDash(Head.Layout));
      for (const auto &[Name, E] : Cells)
        if (Head == (E.Recorded == Record::File ? E.Head : Headers[0]))
          Text += formatv("\t{0}={1}", Name.Form, printGolden(E));
      Text += '\n';
    }
  }
  return Text;
}

} // namespace irgate::golden
