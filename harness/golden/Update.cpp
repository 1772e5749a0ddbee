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

/// A name that is free even where letter case does not count.
static StringRef claimName(const Key &Owner, StringSet<> &Taken,
                           StringSaver &Names) {
  std::string Stem = (Owner.Form + "." + Owner.Target.take_back(120)).str();
  for (char &C : Stem)
    if (!isAlnum(C) && !StringRef("-_.+").contains(C))
      C = '_';
  std::string Name = Stem + ".ll";
  for (unsigned N = 2; !Taken.insert(StringRef(Name).lower()).second; ++N)
    Name = Stem + "." + std::to_string(N) + ".ll";
  return Names.save(Name);
}

void planUpdate(const CaseName &Name, const CaseGoldens *Old,
                const CaseUpdate &Update, Edits &Into) {
  static const CaseGoldens Nothing;
  const CaseGoldens &Was = Old ? *Old : Nothing;
  Index Entries = Was.Entries;
  for (const Key &Gone : Update.Remove)
    Entries.erase(Gone);
  for (const auto &[Cell, New] : Update.Set)
    Entries[Cell] = {New.Is, New.Text.Head, ""};

  // A damaged file stays as it is for as long as a cell is left with it, and so
  // does a stray one unless it is pruned.
  StringSet<> Taken, Kept, Named;
  auto Keep = [&](StringRef File) {
    Kept.insert(File);
    Taken.insert(File.lower());
  };
  for (const auto &[Cell, E] : Was.Entries)
    Named.insert(E.File);
  MapVector<StringRef, std::vector<Key>> CellsOfBody;
  for (const auto &[Cell, E] : Entries) {
    if (E.Is != Entry::Kind::IR)
      continue;
    if (E.File.empty())
      CellsOfBody[Update.Set.at(Cell).Text.Body].push_back(Cell);
    else if (const GoldenFile &File = Was.fileOf(E); File.Damage.empty())
      CellsOfBody[File.Parts.Body].push_back(Cell);
    else
      Keep(E.File);
  }

  Path Dir = Path(Name.first) / Name.second;
  BumpPtrAllocator Memory;
  StringSaver Names(Memory);
  for (const auto &[Body, Cells] : CellsOfBody) {
    const Key &Owner = *min_element(Cells, isBetterKnown);
    StringRef File = claimName(Owner, Taken, Names);
    Kept.insert(File);
    for (const Key &Cell : Cells)
      Entries[Cell].File = File;
    IRText Text{Entries[Owner].Head, Body};
    auto Before = Was.Files.find(File);
    if (Before == Was.Files.end() || !Before->second.Exists ||
        Before->second.Parts != Text)
      Into[Dir / File.str()] = joinIR(Text);
  }
  for (const auto &[File, Contents] : Was.Files)
    if (Contents.Exists && !Kept.contains(File) &&
        (Named.contains(File) || Update.RemoveStrayFiles))
      Into[Dir / File] = std::nullopt;

  if (Entries.empty()) {
    if (!Was.IndexText.empty())
      Into[Dir / IndexName.str()] = std::nullopt;
  } else if (std::string Text = printIndex(Entries); Text != Was.IndexText) {
    Into[Dir / IndexName.str()] = std::move(Text);
  }
}

} // namespace irgate::golden
