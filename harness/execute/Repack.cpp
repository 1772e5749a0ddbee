#include "irgate/harness/execute/Repack.h"
#include "irgate/core/util/Message.h"

#include <llvm/Object/COFF.h>
#include <llvm/Object/ELFTypes.h>
#include <llvm/Object/MachO.h>

using namespace llvm;
using namespace llvm::object;

namespace irgate::execute {

namespace {
struct Segment {
  uint64_t Address, Size;
  StringRef Bytes; ///< The rest is zero.
  bool Writable, Executable;
};

struct Layout {
  std::vector<Segment> Segments; ///< By address.
  uint64_t Entry = 0;
};
} // namespace

static Layout layoutOf(const MachOObjectFile &File) {
  Layout Result;
  for (const auto &Command : File.load_commands()) {
    if (Command.C.cmd == MachO::LC_MAIN)
      Result.Entry = File.getEntryPointCommand(Command).entryoff;
    if (Command.C.cmd != MachO::LC_SEGMENT_64)
      continue;
    MachO::segment_command_64 S = File.getSegment64LoadCommand(Command);
    if (S.initprot && S.vmsize)
      Result.Segments.push_back({S.vmaddr, S.vmsize,
                                 File.getData().substr(S.fileoff, S.filesize),
                                 bool(S.initprot & MachO::VM_PROT_WRITE),
                                 bool(S.initprot & MachO::VM_PROT_EXECUTE)});
  }
  if (!Result.Segments.empty())
    Result.Entry += Result.Segments.front().Address;
  return Result;
}

static Layout layoutOf(const COFFObjectFile &File) {
  Layout Result;
  uint64_t Base = File.getImageBase();
  auto ReadHeader = [&](const auto *Header) {
    if (!Header)
      return;
    Result.Entry = Base + Header->AddressOfEntryPoint;
    Result.Segments.push_back({Base, Header->SizeOfHeaders,
                               File.getData().take_front(Header->SizeOfHeaders),
                               false, false});
  };
  ReadHeader(File.getPE32Header());
  ReadHeader(File.getPE32PlusHeader());
  for (SectionRef Each : File.sections()) {
    const coff_section &S = *File.getCOFFSection(Each);
    Result.Segments.push_back(
        {Base + S.VirtualAddress, S.VirtualSize,
         File.getData().substr(S.PointerToRawData, File.getSectionSize(&S)),
         bool(S.Characteristics & COFF::IMAGE_SCN_MEM_WRITE),
         bool(S.Characteristics & COFF::IMAGE_SCN_MEM_EXECUTE)});
  }
  return Result;
}

template <typename ELFT>
static std::string writeElf(const Layout &Image, uint16_t Machine) {
  constexpr uint64_t Page = 0x1000;
  typename ELFT::Ehdr Header{};
  std::copy_n(ELF::ElfMagic, 4, Header.e_ident);
  Header.e_ident[ELF::EI_CLASS] =
      ELFT::Is64Bits ? ELF::ELFCLASS64 : ELF::ELFCLASS32;
  Header.e_ident[ELF::EI_DATA] = ELF::ELFDATA2LSB;
  Header.e_version = ELF::EV_CURRENT;
  Header.e_ident[ELF::EI_VERSION] = ELF::EV_CURRENT;
  Header.e_type = ELF::ET_EXEC;
  Header.e_machine = Machine;
  Header.e_flags = Machine == ELF::EM_ARM ? ELF::EF_ARM_EABI_VER5 : 0U;
  Header.e_entry = Image.Entry;
  Header.e_phoff = sizeof Header;
  Header.e_ehsize = sizeof Header;
  Header.e_phentsize = sizeof(typename ELFT::Phdr);
  Header.e_phnum = Image.Segments.size();

  std::string Headers(reinterpret_cast<char *>(&Header), sizeof Header);
  std::string File(
      alignTo(sizeof Header + Header.e_phnum * Header.e_phentsize, Page), 0);
  for (const Segment &S : Image.Segments) {
    typename ELFT::Phdr Load{};
    Load.p_type = ELF::PT_LOAD;
    Load.p_flags = ELF::PF_R | (S.Writable ? ELF::PF_W : 0U) |
                   (S.Executable ? ELF::PF_X : 0U);
    Load.p_offset = File.size();
    Load.p_vaddr = S.Address;
    Load.p_paddr = S.Address;
    Load.p_filesz = S.Size;
    Load.p_memsz = S.Size;
    Load.p_align = Page;
    Headers.append(reinterpret_cast<char *>(&Load), sizeof Load);
    File += S.Bytes;
    File.resize(Load.p_offset + alignTo(S.Size, Page));
  }
  return File.replace(0, Headers.size(), Headers);
}

Expected<std::string> repackAsElf(StringRef Image) {
  auto File = ObjectFile::createObjectFile({Image, "the program"});
  if (!File)
    return File.takeError();
  Layout Found;
  if (const auto *MachO = dyn_cast<MachOObjectFile>(File->get()))
    Found = layoutOf(*MachO);
  if (const auto *PE = dyn_cast<COFFObjectFile>(File->get()))
    Found = layoutOf(*PE);
  if (!Found.Entry)
    return makeError("only a PE or a 64-bit Mach-O executable can be repacked");
  switch (Triple::ArchType Arch = (*File)->getArch()) {
  case Triple::x86:
    return writeElf<ELF32LE>(Found, ELF::EM_386);
  case Triple::thumb:
    return writeElf<ELF32LE>(Found, ELF::EM_ARM);
  case Triple::x86_64:
    return writeElf<ELF64LE>(Found, ELF::EM_X86_64);
  case Triple::aarch64:
    return writeElf<ELF64LE>(Found, ELF::EM_AARCH64);
  default:
    return makeError("an image for {0} cannot be repacked",
                     Triple::getArchTypeName(Arch));
  }
}

} // namespace irgate::execute
