#include "irgate/harness/triage/Constructs.h"
#include "irgate/harness/triage/Names.h"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::triage {

std::string symbolConstruct(StringRef Symbol) { return "@" + familyOf(Symbol); }

namespace {

class Scanner {
public:
  using Hits = SmallPtrSet<BitVector *, 8>;

  explicit Scanner(StringMap<BitVector> &Wanted) : Wanted(Wanted) {}

  Hits scan(StringRef Text) {
    Hits Result;
    while (!Text.empty()) {
      BitVector *Hit = nullptr;
      if (Text.consume_front("@"))
        Hit = symbol(takeName(Text));
      else if (isNameCharacter(Text.front()))
        Hit = word(takeName(Text));
      else if (Text.consume_front("%"))
        takeName(Text);
      else if (Text.front() == '"')
        Hit = word(takeName(Text));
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
    auto Entry = Wanted.find(Word);
    return Word.empty() || Entry == Wanted.end() ? nullptr : &Entry->second;
  }

  BitVector *symbol(StringRef Printed) {
    auto [Entry, IsNew] = Symbols.try_emplace(Printed);
    if (IsNew)
      Entry->second = word(symbolConstruct(unescaped(Printed)));
    return Entry->second;
  }

  StringMap<BitVector> &Wanted;
  StringMap<BitVector *> Symbols;
};

} // namespace

void findConstructs(const report::Report &R, BaselineText Baseline,
                    const CellDescriber &Cells, StringMap<BitVector> &Found) {
  auto Always = Found.find("");
  bool NeedsText = Found.size() > size_t(Always != Found.end());
  Scanner Reader(Found);
  DenseMap<const char *, Scanner::Hits> Scanned;
  for (auto [Index, C] : enumerate(R.Cells)) {
    if (C.Passed == report::Level::None && C.Result != report::Status::Changed)
      continue;
    unsigned Target = Cells.targetOf(Index);
    if (Always != Found.end())
      Always->second.set(Target);
    StringRef Text = NeedsText ? Baseline(C) : "";
    if (Text.empty())
      continue;
    auto [Entry, IsNew] = Scanned.try_emplace(Text.data());
    if (IsNew)
      Entry->second = Reader.scan(Text);
    for (BitVector *Targets : Entry->second)
      Targets->set(Target);
  }
}

} // namespace irgate::triage
