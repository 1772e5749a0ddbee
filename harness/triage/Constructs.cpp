#include "irgate/harness/triage/Constructs.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/triage/Names.h"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace irgate::triage {

std::string symbolConstruct(StringRef Symbol) { return "@" + familyOf(Symbol); }

namespace {

class Scanner {
public:
  using Hits = SmallPtrSet<BitVector *, 8>;

  /// Gives the targets of a construct, or null if it is not wanted.
  using Lookup = function_ref<BitVector *(StringRef)>;

  explicit Scanner(Lookup Wanted) : Wanted(Wanted) {}

  Hits scan(StringRef Text) {
    Hits Result;
    while (!Text.empty()) {
      BitVector *Hit = nullptr;
      if (Text.consume_front("@"))
        Hit = symbol(takeName(Text));
      else if (isNameCharacter(Text.front()) || Text.front() == '"')
        Hit = word(takeName(Text));
      else if (Text.consume_front("%"))
        takeName(Text);
      else if (Text.front() == ';')
        Text = Text.substr(Text.find('\n'));
      else
        Text = Text.drop_front();
      if (Hit)
        Result.insert(Hit);
    }
    return Result;
  }

private:
  BitVector *word(StringRef Word) {
    return Word.empty() ? nullptr : Wanted(Word);
  }

  BitVector *symbol(StringRef Printed) {
    auto [Entry, IsNew] = Symbols.try_emplace(Printed);
    if (IsNew)
      Entry->second =
          word(symbolConstruct(diff::unquoted('"' + Printed.str() + '"')));
    return Entry->second;
  }

  Lookup Wanted;
  StringMap<BitVector *> Symbols;
};

} // namespace

static bool wasCompared(const report::Cell &C) {
  return C.Passed != report::Level::None || C.Result == report::Status::Changed;
}

static std::string hashOf(StringRef Construct) {
  return utohexstr(xxh3_64bits(Construct), /*LowerCase=*/true);
}

static void scanBaselines(const report::Report &R, BaselineText Baseline,
                          const CellDescriber &Cells, Scanner::Lookup Wanted) {
  Scanner Reader(Wanted);
  DenseMap<std::pair<const char *, StringRef>, Scanner::Hits> Scanned;
  for (auto [Index, C] : enumerate(R.Cells)) {
    StringRef Text = wasCompared(C) ? Baseline(C) : "";
    if (Text.empty())
      continue;
    auto [Entry, IsNew] = Scanned.try_emplace({Text.data(), C.Case});
    if (IsNew)
      Entry->second = Reader.scan(Text);
    for (BitVector *Targets : Entry->second)
      Targets->set(Cells.targetOf(Index));
  }
}

void findConstructs(const report::Report &R, BaselineText Baseline,
                    const CellDescriber &Cells, StringMap<BitVector> &Found) {
  StringMap<BitVector *> ByHash;
  for (auto &[Construct, Targets] : Found)
    if (!Construct.empty())
      ByHash[hashOf(Construct)] = &Targets;
    else
      for (auto [Index, C] : enumerate(R.Cells))
        if (wasCompared(C))
          Targets.set(Cells.targetOf(Index));
  if (ByHash.empty())
    return;
  scanBaselines(R, Baseline, Cells, [&](StringRef Construct) {
    auto Entry = Found.find(Construct);
    return Entry == Found.end() ? nullptr : &Entry->second;
  });
  for (const report::ConstructGroup &Group : R.Constructs)
    for (const std::string &Hash : Group.Hashes)
      if (BitVector *Targets = ByHash.lookup(Hash))
        for (const std::string &Name : Group.Targets)
          Targets->set(Cells.targets().indexOf(Name));
}

std::vector<report::ConstructGroup> listConstructs(const report::Report &R,
                                                   BaselineText Baseline) {
  CellDescriber Cells(R);
  ArrayRef<StringRef> Names = Cells.targets().names();
  StringMap<BitVector> All;
  scanBaselines(R, Baseline, Cells, [&](StringRef Construct) {
    return &All.try_emplace(Construct, Names.size()).first->second;
  });
  std::map<std::vector<unsigned>, std::vector<std::string>> ByTargets;
  for (const auto &[Construct, Targets] : All)
    ByTargets[{Targets.set_bits_begin(), Targets.set_bits_end()}].push_back(
        hashOf(Construct));
  std::vector<report::ConstructGroup> Groups;
  for (auto &[Targets, Hashes] : ByTargets) {
    sort(Hashes);
    Groups.push_back({{}, std::move(Hashes)});
    for (unsigned Target : Targets)
      Groups.back().Targets.push_back(Names[Target].str());
  }
  return Groups;
}

} // namespace irgate::triage
