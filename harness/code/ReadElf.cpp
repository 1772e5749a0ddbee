#include "irgate/harness/code/Image.h"

#include <llvm/Object/ELFObjectFile.h>

using namespace llvm;

namespace irgate::code {

/// As an assembler takes them, and as a number where it has no letter.
static std::string elfFlags(const obj::ELFSectionRef &From) {
  static constexpr std::pair<uint64_t, char> Letters[] = {
      {ELF::SHF_ALLOC, 'a'},      {ELF::SHF_WRITE, 'w'},
      {ELF::SHF_EXECINSTR, 'x'},  {ELF::SHF_MERGE, 'M'},
      {ELF::SHF_STRINGS, 'S'},    {ELF::SHF_TLS, 'T'},
      {ELF::SHF_LINK_ORDER, 'o'}, {ELF::SHF_GROUP, 'G'}};
  uint64_t Flags = From.getFlags();
  std::string Text = "\"";
  for (auto [Bit, Letter] : Letters)
    if (std::exchange(Flags, Flags & ~Bit) & Bit)
      Text += Letter;
  Text += '"';
  if (Flags)
    Text += " flags 0x" + utohexstr(Flags);
  if (From.getType() != ELF::SHT_PROGBITS)
    Text += " " + obj::getELFSectionTypeName(From.getObject()->getEMachine(),
                                             From.getType())
                      .lower();
  return Text;
}

static Error readElfSections(const obj::ELFObjectFileBase &File, Image &Into) {
  for (obj::ELFSectionRef From : File.sections()) {
    Section &S = Into.Sections.emplace_back();
    if (Error Bad = readSection(From).moveInto(S))
      return Bad;
    S.Flags = elfFlags(From);
    if (is_contained<unsigned>({ELF::SHT_NULL, ELF::SHT_SYMTAB, ELF::SHT_STRTAB,
                                ELF::SHT_REL, ELF::SHT_RELA, ELF::SHT_CREL,
                                ELF::SHT_GROUP, ELF::SHT_SYMTAB_SHNDX},
                               From.getType())) {
      S.Holds = Role::Ignored;
    } else if (S.Name.starts_with(".ARM.exidx")) {
      S.Holds = Role::UnwindTable;
      S.RecordSize = 8;
    } else if (S.Holds == Role::Constants && From.getFlags() & ELF::SHF_WRITE &&
               !S.Name.starts_with(".data.rel.ro")) {
      S.Holds = Role::Variables;
    }
  }
  return Error::success();
}

static std::string elfProperties(const obj::ELFSymbolRef &From) {
  static constexpr StringRef Visibilities[] = {"", " internal", " hidden",
                                               " protected"};
  std::string Text = From.getBinding() == ELF::STB_LOCAL    ? "local"
                     : From.getBinding() == ELF::STB_GLOBAL ? "global"
                     : From.getBinding() == ELF::STB_WEAK   ? "weak"
                                                            : "weak unique";
  Text += Visibilities[From.getOther() & 3];
  if (From.getELFType() != ELF::STT_NOTYPE)
    Text += " " + From.getELFTypeName().lower();
  if (From.getOther() > 3)
    Text += " other 0x" + utohexstr(From.getOther() & ~3);
  return Text;
}

static Error readElfSymbol(const obj::ELFSymbolRef &From, Image &Into) {
  StringRef Name;
  uint32_t Flags = 0;
  obj::section_iterator In = From.getObject()->section_end();
  Symbol &S = Into.Symbols.emplace_back();
  if (Error Bad = joinErrors(joinErrors(From.getName().moveInto(Name),
                                        From.getFlags().moveInto(Flags)),
                             joinErrors(From.getSection().moveInto(In),
                                        From.getValue().moveInto(S.Offset))))
    return Bad;
  S.Name = Name;
  S.Properties = elfProperties(From);
  if (From.getELFType() != ELF::STT_NOTYPE || From.getSize())
    S.Size = From.getSize();
  if (In != From.getObject()->section_end())
    S.Section = In->getIndex();
  else if (Flags & obj::SymbolRef::SF_Common)
    S.Properties += formatv(" common, {0} bytes, align {1}", From.getSize(),
                            From.getAlignment());
  else if (Flags & obj::SymbolRef::SF_Absolute)
    S.Properties += " absolute " + utostr(S.Offset);

  bool IsLocal = From.getBinding() == ELF::STB_LOCAL;
  bool IsMapping = IsLocal && !S.Size && Name.starts_with("$");
  S.IsLabel =
      IsMapping || Name.empty() || From.getELFType() == ELF::STT_SECTION ||
      From.getELFType() == ELF::STT_FILE || (IsLocal && isLabelName(Name));
  if (IsMapping && S.Section < Into.Sections.size() && Name.size() > 1 &&
      StringRef("adtx").contains(Name[1]) && !Into.Triple.isMIPS())
    Into.Sections[S.Section].Modes[S.Offset] = Name[1] == 'd' ? Mode::Data
                                               : Name[1] == 't'
                                                   ? Mode::Thumb
                                                   : Mode::Instructions;
  return Error::success();
}

/// The width of the field of a relocation that stores a plain address, or 0.
static unsigned elfWidth(const Image &Of, const Section &In, StringRef Type) {
  if (Of.Triple.isX86())
    return is_contained({"NONE", "TLSDESC_CALL", "TLS_DESC_CALL"}, Type) ? 0
           : Type.ends_with("64")                                        ? 8
           : Type.ends_with("16")                                        ? 2
           : Type.ends_with("8")                                         ? 1
                                                                         : 4;
  if (In.Holds == Role::Code && !Of.Triple.isARM() && !Of.Triple.isThumb())
    return 0;
  Type = Type.split('/').first;
  return Type.contains("64") ? 8
         : Type.contains("32") ||
                 is_contained({"PREL31", "TARGET1", "TARGET2", "GOT_PREL"},
                              Type)
             ? 4
             : 0;
}

static void readElfRelocation(const obj::ELFRelocationRef &From, Section &In,
                              Image &Into) {
  SmallString<32> Name;
  From.getTypeName(Name);
  StringRef Type = Name;
  if (!Type.consume_front("R_X86_64_"))
    Type = Type.substr(2).split('_').second;
  Reference R{From.getOffset(), Type.str()};
  R.Relative = Type.contains("PC") || Type.contains("REL") || Type == "PLT32" ||
               is_contained({"TLSGD", "TLSLD", "GOTTPOFF"}, Type);
  std::optional<int64_t> Addend = expectedToOptional(From.getAddend());
  R.Addend = Addend.value_or(0);
  if (unsigned Width = elfWidth(Into, In, Type);
      !Addend || !Into.numberAt(In, R.Offset, Width))
    Into.takeField(In, R, Width);
  if (obj::symbol_iterator To = From.getSymbol();
      To != From.getObject()->symbol_end()) {
    R.Symbol = To->getRawDataRefImpl().d.b;
    if (R.Symbol < Into.Symbols.size() &&
        obj::ELFSymbolRef(*To).getELFType() == ELF::STT_SECTION)
      R.Section = Into.Symbols[std::exchange(R.Symbol, Nothing)].Section;
  }
  In.References.push_back(std::move(R));
}

template <typename Elf>
static void readElfGroups(const obj::ObjectFile &Any, Image &Into) {
  const auto *File = dyn_cast<Elf>(&Any);
  if (!File)
    return;
  for (obj::SectionRef From : File->sections()) {
    const auto *Header = File->getSection(From.getRawDataRefImpl());
    if (Header->sh_type != ELF::SHT_GROUP ||
        Header->sh_info >= Into.Symbols.size())
      continue;
    const Section &Group = Into.Sections[From.getIndex()];
    for (uint64_t At = 4; At + 4 <= Group.Size; At += 4)
      if (uint64_t Member = Into.numberAt(Group, At, 4);
          Member < Into.Sections.size())
        Into.Sections[Member].Comdat = Into.Symbols[Header->sh_info].Name;
  }
}

Error readElf(const obj::ObjectFile &Any, Image &Into) {
  const auto &File = cast<obj::ELFObjectFileBase>(Any);
  Into.Header.push_back(formatv(".flags {0:x}, ABI version {1}",
                                File.getPlatformFlags(),
                                unsigned(File.getEIdentABIVersion())));
  if (Error Bad = readElfSections(File, Into))
    return Bad;
  // LLVM leaves out the symbol with the number 0.
  Into.Symbols.push_back({.IsLabel = true});
  for (obj::ELFSymbolRef From : File.symbols())
    if (Error Bad = readElfSymbol(From, Into))
      return Bad;
  markSignificantAddresses(Into);
  readElfGroups<obj::ELF32LEObjectFile>(File, Into);
  readElfGroups<obj::ELF32BEObjectFile>(File, Into);
  readElfGroups<obj::ELF64LEObjectFile>(File, Into);
  readElfGroups<obj::ELF64BEObjectFile>(File, Into);
  for (obj::SectionRef List : File.sections()) {
    Expected<obj::section_iterator> For = List.getRelocatedSection();
    if (!For)
      return For.takeError();
    if (*For == File.section_end())
      continue;
    if (Section &In = Into.Sections[(*For)->getIndex()];
        In.Holds != Role::Ignored)
      for (obj::ELFRelocationRef From : List.relocations())
        readElfRelocation(From, In, Into);
  }
  return Error::success();
}

} // namespace irgate::code
