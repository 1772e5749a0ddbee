#include "irgate/harness/golden/Update.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::golden {

/// Readers know these targets best, so they lend their names to shared files.
static constexpr StringRef BestKnown[] = {
    "x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",   "arm64-apple-macosx",
    "i686-unknown-linux-gnu",   "armv7-unknown-linux-gnueabihf",
    "i686-pc-windows-msvc",     "aarch64-pc-windows-msvc",
    "wasm32-unknown-unknown",   "powerpc64-unknown-linux-gnu",
    "powerpc-unknown-linux-gnu"};

static bool isBetterKnown(const Key &A, const Key &B) {
  return find(BestKnown, A.Target) < find(BestKnown, B.Target);
}

static std::string stemOf(const Key &Owner) {
  std::string Stem = (Owner.Form + "." + Owner.Target.take_back(120)).str();
  for (char &C : Stem)
    if (!isAlnum(C) && !StringRef("-_.+").contains(C))
      C = '_';
  return Stem;
}

bool isNamedAfterACell(StringRef File, const Index &Entries) {
  return any_of(make_first_range(Entries), [&](const Key &Cell) {
    return File == stemOf(Cell) + Cell.Kind.str();
  });
}

/// A name that is free even where letter case does not count.
static StringRef claimName(const Key &Owner, StringSet<> &Taken,
                           StringSaver &Names) {
  std::string Stem = stemOf(Owner);
  std::string Name = Stem + Owner.Kind.str();
  for (unsigned N = 2; !Taken.insert(StringRef(Name).lower()).second; ++N)
    Name = Stem + "." + std::to_string(N) + Owner.Kind.str();
  return Names.save(Name);
}

Error planUpdate(const CaseName &Name, CaseGoldens &Old,
                 const CaseUpdate &Update, Edits &Into) {
  for (GoldenFile &File : make_second_range(Old.Files))
    if (Error Unread = File.load())
      return Unread;
  Index Entries = Old.Entries;
  for (const Key &Gone : Update.Remove)
    Entries.erase(Gone);
  for (const auto &[Cell, New] : Update.Set)
    Entries[Cell] = {New.Recorded, New.Text.Head, "", New.Reached};

  // A damaged file stays as it is for as long as a cell still uses it.
  StringSet<> Taken, Kept;
  MapVector<std::pair<StringRef, StringRef>, std::vector<Key>> CellsOfBody;
  for (const auto &[Cell, E] : Entries) {
    if (E.Recorded != Record::File)
      continue;
    if (E.File.empty()) {
      CellsOfBody[{Cell.Kind, Update.Set.at(Cell).Text.Body}].push_back(Cell);
    } else if (const GoldenFile &File = Old.Files.find(E.File)->second;
               File.Damage.empty()) {
      CellsOfBody[{Cell.Kind, File.Parts.Body}].push_back(Cell);
    } else {
      Kept.insert(E.File);
      Taken.insert(E.File.lower());
    }
  }

  Path Dir = Path(Name.first) / Name.second;
  BumpPtrAllocator Memory;
  StringSaver Names(Memory);
  for (const auto &[KindAndBody, Cells] : CellsOfBody) {
    const Key &Owner = *min_element(Cells, isBetterKnown);
    StringRef File = claimName(Owner, Taken, Names);
    Kept.insert(File);
    for (const Key &Cell : Cells)
      Entries[Cell].File = File;
    IRText Text{Owner.Kind == IRKind ? Entries[Owner].Head : Header(),
                KindAndBody.second};
    auto Before = Old.Files.find(File);
    if (Before == Old.Files.end() || Before->second.Location.empty() ||
        Before->second.Parts != Text)
      Into[Dir / File.str()] = joinIR(Text);
  }
  for (const auto &[File, Contents] : Old.Files)
    if (!Contents.Location.empty() && !Kept.contains(File) &&
        (!Contents.UsedWith.empty() || is_contained(Update.RemoveFiles, File)))
      Into[Dir / File] = std::nullopt;

  if (Entries.empty()) {
    if (!Old.IndexText.empty())
      Into[Dir / IndexName.str()] = std::nullopt;
  } else if (std::string Text = printIndex(Entries); Text != Old.IndexText) {
    Into[Dir / IndexName.str()] = std::move(Text);
  }
  return Error::success();
}

} // namespace irgate::golden
