#include "irgate/harness/object/Image.h"

#include <llvm/IR/Mangler.h>
#include <llvm/Object/COFF.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/MachO.h>
#include <llvm/Object/Wasm.h>
#include <llvm/Object/XCOFFObjectFile.h>
#include <llvm/Support/DataExtractor.h>

using namespace llvm;
using namespace llvm::object;

namespace irgate::object {
namespace {

/// WebAssembly has segments where others have sections, and a list of
/// initialisers of its own.
Image readWasm(const WasmObjectFile &File) {
  Image Read;
  for (const SymbolRef &Entry : File.symbols()) {
    const WasmSymbol &Symbol = File.getWasmSymbol(Entry);
    Image::Symbol &Made = Read.Symbols[Symbol.Info.Name];
    Made = {.Defined = Symbol.isDefined(),
            .External = !Symbol.isBindingLocal()};
    if (!Made.Defined || !Symbol.isTypeData())
      continue;
    const WasmSegment &Segment =
        File.dataSegments()[Symbol.Info.DataRef.Segment];
    Made.Location = {0, Segment.SectionOffset + Symbol.Info.DataRef.Offset};
    Made.Section = Segment.Data.Name.str();
    Made.Size = Symbol.Info.DataRef.Size;
  }
  auto PointerTo = [&](uint32_t Index) {
    return Image::Pointer{
        File.getWasmSymbol(*std::next(File.symbol_begin(), Index)).Info.Name};
  };
  for (const SectionRef &Section : File.sections())
    if (const WasmSection &Data = File.getWasmSection(Section);
        Data.Type == wasm::WASM_SEC_DATA)
      for (const wasm::WasmRelocation &Fixup : Data.Relocations)
        Read.Pointers[{0, Fixup.Offset}] = PointerTo(Fixup.Index);
  for (const wasm::WasmInitFunc &Entry : File.linkingData().InitFunctions)
    Read.Initialisers.push_back(PointerTo(Entry.Symbol));
  return Read;
}

class ImageReader {
public:
  explicit ImageReader(const ObjectFile &File)
      : File(File), MachO(dyn_cast<MachOObjectFile>(&File)) {}

  Expected<Image> read() {
    for (const SymbolRef &Symbol : File.symbols())
      readSymbol(Symbol);
    for (const SectionRef &Section : File.sections())
      if (!Section.relocations().empty())
        readPointers(Section);
    if (!Problem.empty())
      return createStringError(Problem);
    return std::move(Read);
  }

private:
  /// Goes on with \p Otherwise after a fault, which read() reports.
  template <typename T> T get(Expected<T> Field, T Otherwise = {}) {
    if (Field)
      return *Field;
    Problem = toString(Field.takeError());
    return Otherwise;
  }

  std::optional<SectionRef> sectionOf(const SymbolRef &Symbol) {
    section_iterator Found = get(Symbol.getSection(), File.section_end());
    return Found == File.section_end() ? std::nullopt : std::optional(*Found);
  }

  std::optional<Image::Place> placeOf(const SymbolRef &Symbol) {
    std::optional<SectionRef> Section = sectionOf(Symbol);
    if (!Section)
      return std::nullopt;
    return Image::Place{Section->getIndex(),
                        get(Symbol.getAddress()) - Section->getAddress()};
  }

  /// On XCOFF an explicit section is a csect, which is a symbol itself.
  std::string sectionName(const SymbolRef &Symbol, const SectionRef &Section) {
    if (MachO)
      return (MachO->getSectionFinalSegmentName(Section.getRawDataRefImpl()) +
              "," + get(Section.getName()))
          .str();
    auto *Aix = dyn_cast<XCOFFObjectFile>(&File);
    if (!Aix)
      return get(Section.getName()).str();
    auto Csect = expectedToOptional(
        Aix->toSymbolRef(Symbol.getRawDataRefImpl()).getXCOFFCsectAuxRef());
    return get(Csect && Csect->isLabel()
                   ? Aix->getSymbolNameByIndex(Csect->getSectionOrLength())
                   : Symbol.getName())
        .str();
  }

  void readSymbol(const SymbolRef &Entry) {
    SymbolRef Symbol = definitionOf(Entry);
    uint32_t Flags = get(Symbol.getFlags());
    SymbolRef::Type Type = get(Symbol.getType());
    if (Type == SymbolRef::ST_File || Type == SymbolRef::ST_Debug)
      return;
    Image::Symbol Made{.Location = placeOf(Symbol),
                       .Defined = !(Flags & SymbolRef::SF_Undefined),
                       .External = bool(Flags & SymbolRef::SF_Global)};
    if (std::optional<SectionRef> Section = sectionOf(Symbol))
      Made.Section = sectionName(Symbol, *Section);
    StringRef Name = get(Entry.getName());
    if (File.isELF()) {
      Made.Size = ELFSymbolRef(Symbol).getSize();
      Made.ThreadLocal = ELFSymbolRef(Symbol).getELFType() == ELF::STT_TLS;
    } else if (File.isXCOFF()) {
      // AIX's linker collects initialisers by the names of their aliases.
      if (Name.starts_with("__sinit") || Name.starts_with("__sterm"))
        (Name.starts_with("__sinit") ? Read.Initialisers : Read.Finalisers)
            .push_back({Name, Made.Location});
      // An entry in the table of contents has the name of what it points at.
      auto Csect =
          expectedToOptional(XCOFFSymbolRef(Symbol.getRawDataRefImpl(),
                                            cast<XCOFFObjectFile>(&File))
                                 .getXCOFFCsectAuxRef());
      if (Csect && is_contained({XCOFF::XMC_TC, XCOFF::XMC_TE},
                                Csect->getStorageMappingClass()))
        return;
    }
    // Arm64EC marks the names of native functions.
    if (auto Plain = File.isCOFF() ? getArm64ECDemangledFunctionName(Name)
                                   : std::nullopt)
      Read.Symbols.try_emplace(*Plain, Made);
    Read.Symbols[Name] = std::move(Made);
  }

  /// On COFF a weak definition is an undefined symbol that names a default.
  SymbolRef definitionOf(const SymbolRef &Symbol) {
    auto *Coff = dyn_cast<COFFObjectFile>(&File);
    const coff_aux_weak_external *Weak =
        Coff ? Coff->getCOFFSymbol(Symbol).getWeakExternal() : nullptr;
    if (!Weak)
      return Symbol;
    COFFSymbolRef Default = get(Coff->getSymbol(Weak->TagIndex));
    if (Default.getSectionNumber() <= 0)
      return Symbol;
    DataRefImpl Entry;
    Entry.p = reinterpret_cast<uintptr_t>(Default.getRawPtr());
    return {Entry, &File};
  }

  /// Mach-O and XCOFF give all sections of a file one range of addresses.
  std::optional<Image::Place> placeAt(uint64_t Address) const {
    for (const SectionRef &Section : File.sections())
      if (Address - Section.getAddress() < Section.getSize())
        return Image::Place{Section.getIndex(), Address - Section.getAddress()};
    return std::nullopt;
  }

  /// A local symbol's address is often written as its section plus a number.
  Image::Pointer follow(const RelocationRef &Fixup, const DataExtractor &Data) {
    uint64_t Offset = Fixup.getOffset();
    uint64_t InPlace = Data.getAddress(&Offset);
    symbol_iterator Symbol = Fixup.getSymbol();
    if (Symbol == File.symbol_end())
      return {"",
              placeAt(InPlace & ~uint64_t(File.getArch() == Triple::arm ||
                                          File.getArch() == Triple::thumb))};
    Image::Pointer Made{get(Symbol->getName()), placeOf(*Symbol)};
    if (Made.To && File.isXCOFF())
      Made.To = placeAt(InPlace);
    else if (Made.To && File.isELF())
      Made.To->Offset += expectedToOptional(ELFRelocationRef(Fixup).getAddend())
                             .value_or(InPlace);
    return Made;
  }

  std::vector<Image::Pointer> *listFor(StringRef Section) {
    auto Is = [&](std::initializer_list<StringRef> Prefixes) {
      return any_of(Prefixes, [&](StringRef Prefix) {
        return Section.starts_with(Prefix);
      });
    };
    if (Is({".init_array", ".ctors", ".CRT$XC", "__mod_init_func",
            "__constructor"}))
      return &Read.Initialisers;
    if (Is({".fini_array", ".dtors", ".CRT$XT", "__mod_term_func",
            "__destructor"}))
      return &Read.Finalisers;
    return nullptr;
  }

  void readPointers(const SectionRef &Holder) {
    section_iterator Section =
        get(Holder.getRelocatedSection(), File.section_end());
    if (Section == File.section_end() || Section->isDebugSection())
      return;
    std::vector<Image::Pointer> *List = listFor(get(Section->getName()));
    DataExtractor Data(get(Section->getContents()), File.isLittleEndian(),
                       File.getBytesInAddress());
    for (const RelocationRef &Fixup : Holder.relocations()) {
      auto [Entry, IsNew] = Read.Pointers.try_emplace(
          {Section->getIndex(), Fixup.getOffset()}, follow(Fixup, Data));
      if (List && IsNew)
        List->push_back(Entry->second);
    }
  }

  const ObjectFile &File;
  const MachOObjectFile *MachO;
  Image Read;
  std::string Problem;
};

} // namespace

Expected<Image> readImage(const ObjectFile &File) {
  if (auto *Wasm = dyn_cast<WasmObjectFile>(&File))
    return readWasm(*Wasm);
  return ImageReader(File).read();
}

} // namespace irgate::object
