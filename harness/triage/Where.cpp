// "Where" is a small set cover. A term is the targets that share up to three
// traits; a phrase is a few terms, perhaps less a few others:
//
//   all 32-bit big-endian targets
//   all Mach-O and COFF targets except x86_64 targets
//
// A phrase is exact for the targets that the report has, and says nothing of
// others. Covers are chosen greedily, which is enough for so few terms.
#include "irgate/harness/triage/Where.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/FormatVariadic.h>

#include <bit>
#include <set>

using namespace llvm;

namespace irgate::triage {

static constexpr unsigned MostTraits = 6, FewTargets = 6;

static StringRef targetFamily(StringRef Arch) {
  return StringSwitch<StringRef>(Arch)
      .Cases({"i386", "x86_64"}, "x86")
      .StartsWith("aarch64", "AArch64")
      .StartsWith("arm", "ARM")
      .StartsWith("thumb", "ARM")
      .StartsWith("mips", "MIPS")
      .StartsWith("powerpc", "PowerPC")
      .StartsWith("riscv", "RISC-V")
      .StartsWith("loongarch", "LoongArch")
      .StartsWith("sparc", "SPARC")
      .StartsWith("spir", "SPIR")
      .StartsWith("nvptx", "NVPTX")
      .StartsWith("bpf", "BPF")
      .StartsWith("wasm", "WebAssembly")
      .Default("");
}

static constexpr size_t ArchitectureWord = 2;

/// In the order in which they are said; empty where a trait says nothing.
static std::array<std::string, 7> wordsFor(const core::Traits &T) {
  std::string Format = T.ObjectFormat == "macho" ? "Mach-O"
                       : T.ObjectFormat == "wasm"
                           ? "Wasm"
                           : StringRef(T.ObjectFormat).upper();
  return {std::to_string(T.PointerBits) + "-bit",
          T.BigEndian ? "big-endian" : "little-endian",
          T.Architecture,
          targetFamily(T.Architecture).str(),
          Format,
          T.OS == "none" ? "bare" : T.OS,
          T.Environment == "none" ? "" : T.Environment};
}

/// "a", "a and b", "a, b and c".
static std::string listed(ArrayRef<std::string> Items, StringRef Last = "and") {
  if (Items.size() < 2)
    return join(Items, "");
  return join(Items.drop_back(), ", ") + " " + Last.str() + " " + Items.back();
}

TargetDescriber::TargetDescriber(const report::Report &R) {
  for (const report::Cell &C : R.Cells)
    if (Index.try_emplace(C.Target).second)
      Names.push_back(C.Target);
  sort(Names);

  // By number of traits and then by which, so that the order is the same in
  // every run.
  std::map<std::tuple<unsigned, unsigned, std::string>, BitVector> Shared;
  for (auto [I, Name] : enumerate(Names)) {
    Index[Name] = I;
    auto Known = R.Targets.find(Name);
    if (Known == R.Targets.end())
      continue;
    auto Words = wordsFor(Known->second);
    for (unsigned Chosen = 1; Chosen < 1U << Words.size(); ++Chosen) {
      unsigned Traits = std::popcount(Chosen);
      if (Traits > 3)
        continue;
      SmallVector<StringRef, 3> Said;
      for (auto [Bit, Word] : enumerate(Words))
        if (Chosen >> Bit & 1)
          Said.push_back(Word);
      if (!is_contained(Said, ""))
        Shared.try_emplace({Traits, Chosen, join(Said, " ")}, Names.size())
            .first->second.set(I);
    }
  }

  DenseSet<BitVector> Seen;
  auto AddShared = [&](auto Wanted) {
    for (auto &[Key, Members] : Shared)
      if (Wanted(std::get<0>(Key)) && Members.count() > 1 &&
          Seen.insert(Members).second)
        Terms.push_back({std::get<2>(Key), std::get<0>(Key), false, Members});
  };
  AddShared([](unsigned Traits) { return Traits == 1; });
  // A trait of one target would promise more than the report knows. So that
  // target is named, by its architecture if no other has it.
  for (auto [I, Name] : enumerate(Names)) {
    std::string Text = Name.str();
    if (auto Known = R.Targets.find(Name); Known != R.Targets.end())
      if (const std::string &Own = Known->second.Architecture;
          Shared[{1, 1 << ArchitectureWord, Own}].count() == 1)
        Text = Own;
    Terms.push_back({Text, 1, true, BitVector(Names.size()).set(I)});
  }
  AddShared([](unsigned Traits) { return Traits > 1; });
}

std::optional<TargetDescriber::Cover>
TargetDescriber::cover(const BitVector &Wanted, const BitVector &Barred) const {
  std::vector<const Term *> Fitting;
  for (const Term &T : Terms)
    if (!T.Members.anyCommon(Barred) && T.Members.anyCommon(Wanted))
      Fitting.push_back(&T);
  Cover Chosen;
  unsigned Traits = 0;
  for (BitVector Left = Wanted, Gained; Left.any();) {
    const Term *Best = nullptr;
    size_t BestGain = 0;
    for (const Term *T : Fitting) {
      Gained = Left;
      size_t Gain = (Gained &= T->Members).count();
      if (!Best || Gain * Best->Traits > BestGain * T->Traits)
        std::tie(Best, BestGain) = std::pair(T, Gain);
    }
    Traits += Best->Traits;
    if (Traits > MostTraits)
      return std::nullopt;
    Chosen.push_back(Best);
    Left.reset(Best->Members);
  }
  return Chosen;
}

TargetDescriber::Phrase TargetDescriber::phrase(const Cover &Terms,
                                                StringRef Before) {
  std::vector<std::string> Groups, Parts;
  unsigned Traits = 0;
  bool Overlap = false;
  BitVector Covered;
  for (const Term *T : Terms) {
    (T->IsName ? Parts : Groups).push_back(T->Text);
    Traits += T->Traits;
    Overlap |= Covered.anyCommon(T->Members);
    Covered |= T->Members;
  }
  if (!Groups.empty())
    Parts.insert(Parts.begin(), Before.str() +
                                    listed(Groups, Overlap ? "or" : "and") +
                                    " targets");
  // Groups that overlap fit by chance more often than by cause.
  return {listed(Parts), Traits + Overlap};
}

std::optional<TargetDescriber::Phrase>
TargetDescriber::describe(const BitVector &Struck, const BitVector &All) const {
  BitVector Spared = All;
  Spared.reset(Struck);
  if (Struck.count() == 1)
    return Phrase{Names[Struck.find_first()].str(), 1};
  if (Spared.none())
    return Phrase{"all targets", 0};

  std::optional<Phrase> Best;
  // What all but one target share is likely to be chance.
  if (std::optional<Cover> Direct = cover(Struck, Spared);
      Direct && (Spared.count() > 1 || Struck.count() < FewTargets))
    Best = phrase(*Direct, "all ");
  // An exception is harder to read than a trait, and counts as one more unless
  // it is short and all that there is to say.
  auto TryExcept = [&](const Phrase &Whole, const BitVector &Excess) {
    unsigned Limit = Best ? Best->Traits : MostTraits + 1;
    if (Whole.Traits + 1 >= Limit)
      return;
    std::optional<Cover> Less = cover(Excess, Struck);
    if (!Less)
      return;
    Phrase But = phrase(*Less, "");
    unsigned Traits =
        Whole.Traits + But.Traits + (Whole.Traits > 0 || But.Traits > 2);
    if (Traits < Limit)
      Best = {Whole.Text + " except " + But.Text, Traits};
  };
  TryExcept({"all targets", 0}, Spared);
  for (const Term &T : Terms)
    if (!Struck.test(T.Members) && T.Members.anyCommon(Spared)) {
      BitVector Excess = Spared;
      TryExcept(phrase({&T}, "all "), Excess &= T.Members);
    }
  return Best;
}

CellDescriber::CellDescriber(const report::Report &R) : Targets(R) {
  DenseMap<std::tuple<unsigned, StringRef, StringRef, StringRef>, uint32_t> Ids;
  for (const report::Cell &C : R.Cells) {
    unsigned Target = Targets.indexOf(C.Target);
    auto [Id, IsNew] =
        Ids.try_emplace({Target, C.Suite, C.Style, C.Variant}, Columns.size());
    if (IsNew)
      Columns.push_back({Target, C.Suite, C.Style, C.Variant, false});
    Columns[Id->second].Exists |= C.Result != report::Status::Unsupported;
    ColumnOf.push_back(Id->second);
  }
}

std::string CellDescriber::describe(ArrayRef<uint32_t> Cells,
                                    const BitVector &Unchanged) {
  BitVector Struck(Columns.size());
  for (uint32_t Cell : Cells)
    Struck.set(ColumnOf[Cell]);
  auto [Entry, IsNew] = Known.try_emplace({Struck, Unchanged});
  if (IsNew)
    Entry->second = describe(Struck, Unchanged);
  return Entry->second;
}

/// ", `elf` style only", unless all that there are, \p Of, are \p Struck.
static std::string restriction(const std::set<StringRef> &Struck,
                               const std::set<StringRef> &Of, StringRef Noun) {
  if (includes(Struck, Of))
    return "";
  std::vector<std::string> Names;
  for (StringRef Name : Struck)
    Names.push_back(Name.empty() ? "default" : ("`" + Name + "`").str());
  return formatv(", {0} {1}{2} only", listed(Names), Noun,
                 Names.size() > 1 ? "s" : "");
}

std::string CellDescriber::describe(const BitVector &Struck,
                                    const BitVector &Unchanged) const {
  size_t Size = Targets.names().size();
  BitVector Hit(Size), InSuites(Size), InStyles(Size);
  std::set<StringRef> Suites, Styles, Variants;
  for (unsigned I : Struck.set_bits()) {
    Hit.set(Columns[I].Target);
    Suites.insert(Columns[I].Suite);
    Styles.insert(Columns[I].Style);
    Variants.insert(Columns[I].Variant);
  }
  std::set<StringRef> AllSuites, AllStyles, AllVariants;
  for (const Column &C : Columns) {
    AllSuites.insert(C.Suite);
    if (!Suites.contains(C.Suite))
      continue;
    InSuites.set(C.Target);
    if (!C.Exists)
      continue;
    if (Styles.contains(C.Style) && Variants.contains(C.Variant))
      InStyles.set(C.Target);
    if (Hit[C.Target]) {
      AllStyles.insert(C.Style);
      AllVariants.insert(C.Variant);
    }
  }
  InStyles |= Hit;

  // A narrower set to choose among has to be explained, so it must save much.
  std::optional<TargetDescriber::Phrase> Best = Targets.describe(Hit, InSuites);
  if (!Best || Best->Traits > 3)
    if (auto Other = Targets.describe(Hit, InStyles);
        Other && (!Best || Other->Traits + 3 < Best->Traits))
      Best = {Other->Text + " (where supported)", Other->Traits};
  std::string Text =
      Best ? Best->Text
           : formatv("{0} of {1} targets{2}", Hit.count(), InSuites.count(),
                     Unchanged.anyCommon(InStyles)
                         ? ""
                         : " (the others lack the construct)")
                 .str();
  return Text + restriction(Styles, AllStyles, "style") +
         restriction(Variants, AllVariants, "variant") +
         restriction(Suites, AllSuites, "suite");
}

} // namespace irgate::triage
