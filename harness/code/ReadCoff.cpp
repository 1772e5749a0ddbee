#include "irgate/harness/code/Image.h"

#include <llvm/Object/COFF.h>
#include <llvm/Support/Endian.h>

using namespace llvm;

namespace irgate::code {

static Error readCoffSections(const obj::COFFObjectFile &File, Image &Into) {
  for (obj::SectionRef From : File.sections()) {
    Section &S = Into.Sections.emplace_back();
    if (Error Bad = readSection(From).moveInto(S))
      return Bad;
    uint32_t Flags = File.getCOFFSection(From)->Characteristics;
    S.Flags = "flags 0x" + utohexstr(Flags & ~COFF::IMAGE_SCN_ALIGN_MASK);
    if (S.Name.starts_with(".pdata")) {
      S.Holds = Role::UnwindTable;
      S.RecordSize = Into.Triple.isX86() ? 12 : 8;
    } else if (S.Holds == Role::Constants &&
               Flags & COFF::IMAGE_SCN_MEM_WRITE) {
      S.Holds = Role::Variables;
    }
  }
  return Error::success();
}

/// Symbols have the numbers of their records, so some are left as labels.
static Error readCoffSymbols(const obj::COFFObjectFile &File, Image &Into) {
  Into.Symbols.resize(File.getNumberOfSymbols(), {.IsLabel = true});
  std::map<uint32_t, const obj::coff_aux_section_definition *> Comdats;
  std::vector<std::pair<Symbol *, uint32_t>> Weak;
  for (const obj::SymbolRef &Each : File.symbols()) {
    obj::COFFSymbolRef From = File.getCOFFSymbol(Each);
    StringRef Name;
    if (Error Bad = File.getSymbolName(From).moveInto(Name))
      return Bad;
    Symbol &S = Into.Symbols[File.getSymbolIndex(From)];
    if (From.getSectionNumber() > 0)
      S.Section = From.getSectionNumber() - 1;
    S.Offset = From.getValue();
    if (From.isSectionDefinition() && S.Section < Into.Sections.size()) {
      if (From.getSectionDefinition()->Selection)
        Comdats[S.Section] = From.getSectionDefinition();
      continue;
    }
    if (Into.Triple.getArch() == Triple::x86)
      Name.consume_front("_");
    S.Name = Name;
    S.IsLabel = From.isFileRecord() || Name.starts_with(".weak.") ||
                From.getStorageClass() == COFF::IMAGE_SYM_CLASS_LABEL ||
                (!From.isExternal() && isLabelName(Name));
    S.Properties = From.isExternal() ? "global" : "local";
    if (auto Comdat = Comdats.find(S.Section); Comdat != Comdats.end()) {
      uint8_t Selection = Comdat->second->Selection;
      Section &In = Into.Sections[S.Section];
      if (In.Comdat.empty() &&
          Selection != COFF::IMAGE_COMDAT_SELECT_ASSOCIATIVE)
        In.Comdat = S.Name;
      if (From.isExternal() &&
          Selection != COFF::IMAGE_COMDAT_SELECT_NODUPLICATES)
        S.Properties = "weak";
    }
    if (From.isWeakExternal() && From.getWeakExternal()) {
      S.Properties = "weak external";
      Weak.emplace_back(&S, From.getWeakExternal()->TagIndex);
    } else if (S.Section == Nothing && S.Offset) {
      S.Properties += " value " + utostr(S.Offset);
    }
  }
  for (auto [S, Default] : Weak)
    if (Default < Into.Symbols.size()) {
      S->Section = Into.Symbols[Default].Section;
      S->Offset = Into.Symbols[Default].Offset;
    }
  for (auto [Index, Comdat] : Comdats) {
    Section &In = Into.Sections[Index];
    In.Flags += " selection " + utostr(Comdat->Selection);
    if (uint32_t With = Comdat->getNumber(File.getCOFFHeader() == nullptr) - 1;
        In.Comdat.empty() && With < Into.Sections.size())
      In.Comdat = Into.Sections[With].Comdat;
  }
  return Error::success();
}

/// On AArch64 the addend is in the instruction. An adrp has all of it, and the
/// instruction that completes the address only its last 12 bits.
static void takeAArch64Addend(Section &In, Reference &R, const Image &Of) {
  bool IsPage = R.Type == "PAGEBASE_REL21";
  if ((!IsPage && !R.Type.starts_with("PAGEOFFSET_12")) ||
      R.Offset + 4 > In.Bytes.size())
    return;
  uint32_t Word = Of.numberAt(In, R.Offset, 4);
  if (IsPage) {
    R.Addend = SignExtend64<21>((Word >> 29 & 3) | (Word >> 3 & 0x1FFFFC));
    Word &= ~0x60FFFFE0U;
  } else {
    unsigned Scale = R.Type.ends_with("A")             ? 0
                     : (Word & 0x4800000) == 0x4800000 ? 4
                                                       : Word >> 30;
    R.Addend = (Word >> 10 & 0xFFF) << Scale;
    Word &= ~0x3FFC00U;
    auto Earlier = reverse(In.References);
    auto Page = find_if(Earlier, [&](const Reference &Other) {
      return Other.Type == "PAGEBASE_REL21" && Other.Symbol == R.Symbol &&
             Other.Section == R.Section && (Other.Addend & 0xFFF) == R.Addend;
    });
    if (Page != Earlier.end())
      R.Addend = Page->Addend;
  }
  support::endian::write32le(&In.Bytes[R.Offset], Word);
}

static void readCoffRelocation(const obj::COFFObjectFile &File,
                               const obj::RelocationRef &From, Section &In,
                               const Image &Of) {
  const obj::coff_relocation *Raw = File.getCOFFRelocation(From);
  StringRef Type = File.getRelocationTypeName(Raw->Type);
  Type.consume_front("IMAGE_REL_");
  Type = Type.split('_').second;
  Reference R{From.getOffset(), Type.str(), Raw->SymbolTableIndex};
  if (R.Symbol < Of.Symbols.size() && Of.Symbols[R.Symbol].IsLabel &&
      Of.Symbols[R.Symbol].Name.empty())
    R.Section = Of.Symbols[std::exchange(R.Symbol, Nothing)].Section;
  if (Type.contains("32") || Type.contains("64") || Type == "SECREL")
    Of.takeField(In, R, Type.contains("64") ? 8 : Type.ends_with("T") ? 0 : 4);
  else
    takeAArch64Addend(In, R, Of);
  R.Relative = Type.starts_with("REL32");
  R.Addend -= R.Relative ? 4 : 0;
  In.References.push_back(std::move(R));
}

Error readCoff(const obj::ObjectFile &Any, Image &Into) {
  const auto &File = cast<obj::COFFObjectFile>(Any);
  if (Error Bad = readCoffSections(File, Into))
    return Bad;
  if (Error Bad = readCoffSymbols(File, Into))
    return Bad;
  markSignificantAddresses(Into);
  for (obj::SectionRef From : File.sections())
    if (Section &In = Into.Sections[From.getIndex()]; In.Holds != Role::Ignored)
      for (const obj::RelocationRef &R : From.relocations())
        readCoffRelocation(File, R, In, Into);
  return Error::success();
}

} // namespace irgate::code
