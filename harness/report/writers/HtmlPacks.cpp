#include "irgate/harness/report/writers/HtmlPacks.h"
#include "irgate/harness/report/writers/HtmlSymbols.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/Compression.h>

static_assert(LLVM_ENABLE_ZLIB, "the page needs an LLVM built with zlib");

using namespace llvm;

namespace irgate::report::html {

std::string pageText(StringRef Text, size_t MostBytes) {
  std::string Plain;
  for (size_t Start = 0; (Start = Text.find("\x1b[")) != StringRef::npos;) {
    StringRef Rest = Text.drop_front(Start + 2).ltrim("0123456789;");
    // Compilers set a colour with m, and gcc also clears the line with K.
    bool IsColour = Rest.consume_front("m") || Rest.consume_front("K");
    Plain += IsColour ? Text.take_front(Start) : Text.drop_back(Rest.size());
    Text = Rest;
  }
  return wording::printable(Plain.append(Text), MostBytes);
}

json::Array pageTexts(ArrayRef<std::string> All) {
  return json::Array(
      map_range(All, [](StringRef Text) { return pageText(Text); }));
}

std::string packed(StringRef Json) {
  SmallVector<uint8_t, 0> Small;
  compression::zlib::compress(arrayRefFromStringRef(Json), Small);
  return encodeBase64(Small);
}

CauseIndexes causesOfChanges(const Report &R) {
  CauseIndexes CauseOf(R.Changes.size());
  for (auto [Index, C] : enumerate(R.Causes))
    for (uint32_t Change : C.Changes)
      CauseOf[Change] = Index;
  return CauseOf;
}

namespace {
/// A pack is an array of [table, index, value] records. What a record refers to
/// is in the same pack or an earlier one.
class Packer {
public:
  Packer(const Report &R, size_t Room)
      : R(R), Room(Room), CauseOf(causesOfChanges(R)),
        Symbols(changedSymbols(R)), Changes(R.Changes.size()),
        Hunks(R.Hunks.size()), Diffs(R.Cells.size()) {}

  Packs packAll() && {
    // A few records of one kind are worth more than the last of another, so
    // each table has a share of the room before any takes what is left.
    struct Table {
      void (Packer::*Add)(size_t);
      size_t Count, Share, Next = 0;
    } Tables[] = {{&Packer::addExample, R.Causes.size(), Room / 3},
                  {&Packer::addFacts, R.Cells.size(), Room / 6},
                  {&Packer::addSymbol, Symbols.All.size(), Room / 4},
                  {&Packer::addExampleDiff, R.Causes.size(), Room / 8},
                  {&Packer::addDiff, R.Cells.size(), Room},
                  {&Packer::addBody, Symbols.All.size(), Room}};
    auto &[Examples, Facts, Rows, ExampleDiffs, CellDiffs, Bodies] = Tables;
    for (; Rows.Next < Symbols.Leading; ++Rows.Next)
      addSymbol(Rows.Next);
    flush();
    for (; Bodies.Next < Symbols.Leading && !Full; ++Bodies.Next)
      addBody(Bodies.Next);
    for (Table *T : {&Examples, &Facts, &Rows, &ExampleDiffs, &Examples, &Facts,
                     &Rows, &ExampleDiffs, &CellDiffs, &Bodies}) {
      size_t Limit = Room - std::min(Room, std::exchange(T->Share, SIZE_MAX));
      while (T->Next < T->Count && !Full && Room > Limit)
        (this->*T->Add)(T->Next++);
      flush();
    }
    Result.Symbols = Symbols.All.size();
    Result.LeadingSymbols = std::min(Symbols.Leading, Result.KeptSymbols);
    return std::move(Result);
  }

private:
  void addExample(size_t Index) {
    const Cause &C = R.Causes[Index];
    const Cell &Example = R.Cells[C.ExampleCell];
    if (C.ExampleChange)
      addChange(*C.ExampleChange);
    add("examples", Index,
        json::Object{
            {"cell", C.ExampleCell},
            {"change", C.ExampleChange},
            {"message", pageText(Example.Message)},
            {"reproduce", pageText(quoteCommand(R.reproduce(Example)))},
            {"accept", pageText(wording::acceptCommand(R, C))}});
  }

  void addFacts(size_t Index) {
    const Cell &C = R.Cells[Index];
    add("facts", Index,
        json::Array{name(C.Passed), pageText(C.Stage), pageText(C.Golden),
                    pageText(C.Loader),
                    pageText(quoteCommand(R.reproduce(C)))});
  }

  void addSymbol(size_t Index) {
    const ChangedSymbol &S = Symbols.All[Index];
    std::set<uint32_t> Causes;
    for (uint32_t Change : S.Changes)
      if (std::optional<uint32_t> Cause = CauseOf[Change])
        Causes.insert(*Cause);
    json::Object Row = describe(S);
    Row["causes"] = json::Array(Causes);
    SymbolsAdded = Index + 1;
    add("symbols", Index, std::move(Row));
  }

  void addBody(size_t Index) {
    const ChangedSymbol &S = Symbols.All[Index];
    addParts(S.Changes, S.Hunks);
    add("bodies", Index,
        json::Object{{"changes", json::Array(S.Changes)},
                     {"hunks", json::Array(S.Hunks)}});
  }

  void addExampleDiff(size_t Cause) { addDiff(R.Causes[Cause].ExampleCell); }

  void addDiff(size_t Index) {
    if (!isNew(Diffs, Index))
      return;
    const Cell &C = R.Cells[Index];
    addParts(C.Changes, C.Hunks);
    add("diffs", Index,
        json::Array{pageText(C.Message), json::Array(C.Changes),
                    json::Array(C.Hunks)});
  }

  void addParts(ArrayRef<uint32_t> OfChanges, ArrayRef<uint32_t> OfHunks) {
    for (uint32_t Change : OfChanges)
      addChange(Change);
    for (uint32_t Hunk : OfHunks)
      if (isNew(Hunks, Hunk))
        add("hunks", Hunk,
            json::Array{pageText(R.Hunks[Hunk].Title),
                        pageText(R.Hunks[Hunk].Text)});
  }

  void addChange(uint32_t Index) {
    if (!isNew(Changes, Index))
      return;
    json::Object Fields{{"cause", CauseOf[Index]}};
    diff::Change::recordFields(
        R.Changes[Index], [&](StringRef Key, StringRef Field) {
          if (!Field.empty() && is_contained(ShownFields, Key))
            Fields[Key] = pageText(Field);
        });
    Fields["example"] = pageText(wording::example(R.Changes[Index]));
    add("changes", Index, std::move(Fields));
  }

  static bool isNew(BitVector &Seen, size_t Index) {
    bool WasSeen = Seen.test(Index);
    Seen.set(Index);
    return !WasSeen;
  }

  void add(StringRef Table, size_t Index, const json::Value &Value) {
    raw_string_ostream(Open) << (Open.empty() ? "[[\"" : ",[\"") << Table
                             << "\"," << Index << ',' << Value << ']';
    if (Open.size() >= PackBytes)
      flush();
  }

  void flush() {
    if (!Open.empty() && !Full) {
      std::string Pack = packed(Open += ']');
      Full = Pack.size() > Room;
      if (!Full) {
        Room -= Pack.size();
        Result.All.push_back(std::move(Pack));
        Result.KeptSymbols = SymbolsAdded;
      }
    }
    Open.clear();
  }

  /// The most bytes in a pack before compression.
  static constexpr size_t PackBytes = 1'000'000;
  static constexpr StringRef ShownFields[] = {
      "kind", "entity", "symbol", "block", "instruction", "property", "item"};

  const Report &R;
  size_t Room;
  bool Full = false;
  CauseIndexes CauseOf;
  SymbolList Symbols;
  size_t SymbolsAdded = 0;
  BitVector Changes, Hunks, Diffs;
  std::string Open;
  Packs Result;
};
} // namespace

Packs packReport(const Report &R, size_t Room) {
  return Packer(R, Room).packAll();
}

} // namespace irgate::report::html
