#include "irgate/harness/code/Image.h"

#include <llvm/Object/MachO.h>

using namespace llvm;

namespace irgate::code {

static Error readMachOSections(const obj::MachOObjectFile &File, Image &Into) {
  for (obj::SectionRef From : File.sections()) {
    Section &S = Into.Sections.emplace_back();
    if (Error Bad = readSection(From).moveInto(S))
      return Bad;
    obj::DataRefImpl Raw = From.getRawDataRefImpl();
    StringRef Segment = File.getSectionFinalSegmentName(Raw);
    S.Flags =
        "flags 0x" + utohexstr(File.is64Bit() ? File.getSection64(Raw).flags
                                              : File.getSection(Raw).flags);
    if (Segment == "__DWARF" || Segment == "__LLVM") {
      S.Holds = Role::Ignored;
    } else if (S.Name == "__compact_unwind") {
      S.Holds = Role::UnwindTable;
      S.RecordSize = File.is64Bit() ? 32 : 20;
    } else if (S.Holds == Role::Constants && Segment != "__TEXT" &&
               S.Name != "__const") {
      S.Holds = Role::Variables;
    }
    S.Name = (Segment + "," + S.Name).str();
  }
  for (const obj::DiceRef &Data :
       make_range(File.begin_dices(), File.end_dices())) {
    MachO::data_in_code_entry Range = File.getDice(Data.getRawDataRefImpl());
    if (uint32_t In = Into.sectionAt(Range.offset); In != Nothing) {
      Section &S = Into.Sections[In];
      S.Modes[Range.offset - S.Address] = Mode::Data;
      S.Modes.try_emplace(Range.offset - S.Address + Range.length,
                          Into.Triple.isThumb() ? Mode::Thumb
                                                : Mode::Instructions);
    }
  }
  return Error::success();
}

static Error readMachOSymbol(const obj::MachOObjectFile &File,
                             const obj::SymbolRef &From, Image &Into) {
  StringRef Name;
  if (Error Bad = From.getName().moveInto(Name))
    return Bad;
  MachO::nlist Entry = File.getSymbolTableEntry(From.getRawDataRefImpl());
  uint64_t Value = File.getNValue(From.getRawDataRefImpl());
  bool IsLocal = !(Entry.n_type & MachO::N_EXT);
  Symbol &S = Into.Symbols.emplace_back();
  S.IsLabel = (Entry.n_type & MachO::N_STAB) ||
              (IsLocal && (Name.starts_with_insensitive("l") ||
                           Name.starts_with("GCC_except_table")));
  Name.consume_front("_");
  S.Name = Name;
  S.Properties = IsLocal ? "local"
                 : Entry.n_desc & (MachO::N_WEAK_DEF | MachO::N_WEAK_REF)
                     ? "weak"
                     : "global";
  if (Entry.n_type & MachO::N_PEXT)
    S.Properties += " hidden";
  if (Entry.n_desc)
    S.Properties += " flags 0x" + utohexstr(uint16_t(Entry.n_desc));
  if ((Entry.n_type & MachO::N_TYPE) == MachO::N_SECT && Entry.n_sect &&
      Entry.n_sect <= Into.Sections.size()) {
    Section &In = Into.Sections[S.Section = Entry.n_sect - 1];
    S.Offset = Value - In.Address;
    if (In.Holds == Role::Code && !S.IsLabel)
      In.Modes[S.Offset] = Entry.n_desc & MachO::N_ARM_THUMB_DEF
                               ? Mode::Thumb
                               : Mode::Instructions;
  } else if (Value) {
    S.Properties += " value " + utostr(Value);
  }
  return Error::success();
}

static Reference readMachORelocation(const obj::MachOObjectFile &File,
                                     const obj::RelocationRef &From,
                                     Section &In, const Image &Of) {
  MachO::any_relocation_info Raw = File.getRelocation(From.getRawDataRefImpl());
  SmallString<32> Name;
  From.getTypeName(Name);
  Reference R{From.getOffset(), Name.str().split("RELOC_").second.str()};
  R.Relative = File.getAnyRelocationPCRel(Raw);
  if (R.Type == "PAIR") {
    // Its offset is half of an address, and its place that of the one before.
    R.Type += " " + utostr(File.isRelocationScattered(Raw)
                               ? File.getScatteredRelocationValue(Raw)
                               : R.Offset);
    R.Offset = In.References.empty() ? 0 : In.References.back().Offset;
    return R;
  }
  if (File.isRelocationScattered(Raw)) {
    uint64_t Address = File.getScatteredRelocationValue(Raw);
    R.Section = Of.sectionAt(Address);
    R.Addend =
        Address - (R.Section == Nothing ? 0 : Of.Sections[R.Section].Address);
    R.Relative = false;
    return R;
  }
  uint32_t Number = File.getPlainRelocationSymbolNum(Raw);
  if (R.Type == "ADDEND") {
    R.Addend = SignExtend64<24>(Number);
    return R;
  }
  bool IsExternal = File.getPlainRelocationExternal(Raw);
  (IsExternal ? R.Symbol : R.Section) = Number - !IsExternal;
  if (R.Type == "SUBTRACTOR" ||
      (!Of.Triple.isX86() &&
       !is_contained<StringRef>({"UNSIGNED", "VANILLA", "POINTER_TO_GOT"},
                                R.Type)))
    return R;
  Of.takeField(In, R, 1U << File.getAnyRelocationLength(Raw));
  if (R.Type == "POINTER_TO_GOT")
    R.Addend = 0;
  else if (R.Relative && IsExternal && File.is64Bit())
    R.Addend -= 4;
  else if (R.Relative)
    R.Addend += In.Address + R.Offset;
  if (R.Section < Of.Sections.size())
    R.Addend -= Of.Sections[R.Section].Address;
  return R;
}

/// Adds \p R to \p In, as one with the relocation before it if that one only
/// gives an addend or says that the address is relative.
static void addMachOReference(Reference R, uint32_t In, Image &Into) {
  std::vector<Reference> &All = Into.Sections[In].References;
  if (!All.empty() && All.back().Offset == R.Offset) {
    const Reference &First = All.back();
    if (First.Type == "ADDEND") {
      R.Addend += First.Addend;
      All.pop_back();
    } else if (First.Type == "SUBTRACTOR" &&
               First.Symbol < Into.Symbols.size() &&
               Into.Symbols[First.Symbol].Section == In) {
      R.Addend += R.Offset - Into.Symbols[First.Symbol].Offset;
      R.Type = "DELTA";
      R.Relative = true;
      All.pop_back();
    }
  }
  All.push_back(std::move(R));
}

static void readMachOHeader(const obj::MachOObjectFile &File, Image &Into) {
  Into.Header.push_back(formatv(".flags {0:x}, CPU subtype {1:x}",
                                File.getHeader().flags,
                                File.getHeader().cpusubtype));
  for (const obj::MachOObjectFile::LoadCommandInfo &Load : File.load_commands())
    if (is_contained<unsigned>(
            {MachO::LC_BUILD_VERSION, MachO::LC_VERSION_MIN_MACOSX,
             MachO::LC_VERSION_MIN_IPHONEOS, MachO::LC_VERSION_MIN_TVOS,
             MachO::LC_VERSION_MIN_WATCHOS, MachO::LC_LINKER_OPTION},
            Load.C.cmd))
      Into.Header.push_back(
          formatv("{0} {1:x} {2}",
                  Load.C.cmd == MachO::LC_LINKER_OPTION ? ".linker_option"
                                                        : ".platform",
                  Load.C.cmd,
                  toHex(StringRef(Load.Ptr, Load.C.cmdsize).substr(8), true)));
}

Error readMachO(const obj::ObjectFile &Any, Image &Into) {
  const auto &File = cast<obj::MachOObjectFile>(Any);
  if (Triple Own = File.getArchTriple(); Own.getArch() != Triple::UnknownArch)
    Into.Triple = Own;
  readMachOHeader(File, Into);
  if (Error Bad = readMachOSections(File, Into))
    return Bad;
  for (const obj::SymbolRef &From : File.symbols())
    if (Error Bad = readMachOSymbol(File, From, Into))
      return Bad;
  for (obj::SectionRef From : File.sections())
    if (Section &In = Into.Sections[From.getIndex()]; In.Holds != Role::Ignored)
      for (const obj::RelocationRef &R : From.relocations())
        addMachOReference(readMachORelocation(File, R, In, Into),
                          From.getIndex(), Into);
  return Error::success();
}

} // namespace irgate::code
