#include "irgate/harness/object/Check.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/object/Image.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/GOFF.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/ConvertEBCDIC.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace irgate::object {
namespace {

constexpr StringRef Incomplete = "the object lacks what the IR has";

Triple::ObjectFormatType formatOf(StringRef Bytes) {
  switch (identify_magic(Bytes)) {
  case file_magic::elf_relocatable:
    return Triple::ELF;
  case file_magic::coff_object:
    return Triple::COFF;
  case file_magic::macho_object:
    return Triple::MachO;
  case file_magic::wasm_object:
    return Triple::Wasm;
  case file_magic::xcoff_object_32:
  case file_magic::xcoff_object_64:
    return Triple::XCOFF;
  case file_magic::goff_object:
    return Triple::GOFF;
  case file_magic::spirv_object:
    return Triple::SPIRV;
  case file_magic::dxcontainer_object:
    return Triple::DXContainer;
  default:
    return Triple::UnknownObjectFormat;
  }
}

/// A file's header does not tell Thumb from Arm, nor MIPS n32 from MIPS32.
StringRef familyOf(Triple::ArchType Arch) {
  StringRef Prefix = Triple::getArchTypePrefix(Arch);
  return Prefix.empty() ? Triple::getArchTypeName(Arch) : Prefix;
}

Triple::ArchType architectureOf(const llvm::object::ObjectFile &File) {
  // LLVM tells the two AMD architectures apart by a CPU, if one is named.
  auto *Elf = dyn_cast<llvm::object::ELFObjectFileBase>(&File);
  if (Elf && Elf->getEMachine() == ELF::EM_AMDGPU)
    return File.getBytesInAddress() == 8 ? Triple::amdgcn : Triple::r600;
  return File.getArch();
}

Error checkMachine(const llvm::object::ObjectFile &File,
                   const Contents &Wanted) {
  const Triple &T = Wanted.Triple;
  Triple::ArchType Arch = architectureOf(File);
  if (familyOf(Arch) != familyOf(T.getArch()) ||
      File.getBytesInAddress() < Wanted.PointerBytes)
    return makeError("the object is for {0}, not for {1}",
                     Triple::getArchTypeName(Arch), T.getArchName());
  if (File.isLittleEndian() != T.isLittleEndian())
    return makeError("the object is {0}-endian, and {1} is not",
                     File.isLittleEndian() ? "little" : "big", T.getArchName());
  return Error::success();
}

class Checker {
public:
  Checker(const Image &Found, const Contents &Wanted)
      : Found(Found), Wanted(Wanted) {}

  Error run() {
    for (const Contents::Symbol &Symbol : Wanted.Symbols)
      checkSymbol(Symbol);
    checkList("initialisers", Wanted.Constructors, Found.Initialisers);
    if (!registersDestructors())
      checkList("finalisers", Wanted.Destructors, Found.Finalisers);
    if (Faults.empty())
      return Error::success();
    constexpr size_t MostShown = 10;
    if (size_t All = Faults.size(); All > MostShown) {
      Faults.resize(MostShown);
      Faults.push_back(formatv("and {0} more", All - MostShown));
    }
    return makeError("{0}: {1}", Incomplete, join(Faults, "; "));
  }

private:
  template <typename... Ts>
  void fault(const char *Format, const Ts &...Values) {
    Faults.push_back(formatv(Format, Values...));
  }

  const Image::Symbol *find(StringRef Name) const {
    auto Entry = Found.Symbols.find(Name);
    return Entry == Found.Symbols.end() ? nullptr : &Entry->second;
  }

  bool pointsAt(const Image::Pointer &Pointer, StringRef Name) const {
    if (Name.empty() || Pointer.Symbol == Name)
      return true;
    const Image::Symbol *Symbol = find(Name);
    if (!Symbol) // A definition that is gone has been reported, or was
                 // optional.
      return any_of(Wanted.Symbols,
                    [&](const Contents::Symbol &S) { return S.Name == Name; });
    return Symbol->Location && Symbol->Location == Pointer.To;
  }

  /// Mach-O has attributes after the segment and the section.
  std::string sectionAsStored(StringRef Section) const {
    if (!Wanted.Triple.isOSBinFormatMachO())
      return Section.str();
    auto [Segment, Rest] = Section.split(',');
    return (Segment.trim() + "," + Rest.split(',').first.trim()).str();
  }

  void checkSymbol(const Contents::Symbol &Symbol) {
    const Image::Symbol *Is = find(Symbol.Name);
    if (!Is || !Is->Defined) {
      if (!Symbol.Optional)
        fault("'{0}' is not defined", Symbol.Name);
      return;
    }
    if (Symbol.External && !Is->External)
      fault("'{0}' is not external", Symbol.Name);
    if (Symbol.ThreadLocal && Is->ThreadLocal == false)
      fault("'{0}' is not thread-local", Symbol.Name);
    if (Is->Size && *Is->Size < Symbol.Size)
      fault("'{0}' has {1} bytes, not {2}", Symbol.Name, *Is->Size,
            Symbol.Size);
    if (!Symbol.Section.empty() && Is->Section &&
        *Is->Section != sectionAsStored(Symbol.Section))
      fault("'{0}' is in the section '{1}', not in '{2}'", Symbol.Name,
            *Is->Section, Symbol.Section);
    if (!Is->Location)
      return;
    for (const Contents::Pointer &Field : Symbol.Pointers) {
      auto Entry = Found.Pointers.find(
          {Is->Location->Section, Is->Location->Offset + Field.Offset});
      if (Entry == Found.Pointers.end() || !pointsAt(Entry->second, Field.To))
        fault("byte {0} of '{1}' does not point at {2}", Field.Offset,
              Symbol.Name,
              Field.To.empty() ? "anything" : "'" + Field.To + "'");
    }
  }

  void checkList(StringRef What, ArrayRef<std::string> Functions,
                 ArrayRef<Image::Pointer> List) {
    size_t Before = Faults.size();
    for (const std::string &Name : Functions)
      if (!Name.empty() && none_of(List, [&](const Image::Pointer &Entry) {
            return pointsAt(Entry, Name);
          }))
        fault("'{0}' is not among the {1}", Name, What);
    if (Faults.size() == Before && List.size() < Functions.size())
      fault("there are {0} {1}, not {2}", List.size(), What, Functions.size());
  }

  /// On Mach-O and WebAssembly, an initialiser that LLVM adds hands the
  /// destructors to __cxa_atexit.
  bool registersDestructors() const {
    const Triple &T = Wanted.Triple;
    return (T.isOSBinFormatMachO() || T.isOSBinFormatWasm()) &&
           Found.Initialisers.size() > Wanted.Constructors.size() &&
           find(T.isOSBinFormatMachO() ? "___cxa_atexit" : "__cxa_atexit");
  }

  const Image &Found;
  const Contents &Wanted;
  std::vector<std::string> Faults;
};

/// GOFF's names are in EBCDIC, and run on from one record into the next.
std::string textOfGoff(StringRef Bytes) {
  std::string Payload;
  for (; !Bytes.empty(); Bytes = Bytes.substr(GOFF::RecordLength))
    Payload += Bytes.slice(GOFF::RecordPrefixLength, GOFF::RecordLength);
  SmallString<0> Text;
  ConverterEBCDIC::convertToUTF8(Payload, Text);
  return Text.str().str();
}

/// For the formats that LLVM cannot read back in full: whether the file has the
/// name of each external symbol, and of the table of initialisers.
Error checkNames(StringRef Bytes, const Contents &Wanted) {
  bool IsGoff = Wanted.Triple.isOSBinFormatGOFF();
  std::string Text = IsGoff ? textOfGoff(Bytes) : Bytes.str();
  auto Lacks = [&](StringRef Name) { return Text.find(Name) == Text.npos; };
  for (const Contents::Symbol &Symbol : Wanted.Symbols)
    if (Symbol.External && Lacks(Symbol.Name))
      return makeError("{0}: '{1}' is not defined", Incomplete, Symbol.Name);
  if (!Wanted.Constructors.empty() &&
      Lacks(IsGoff ? "C_@@SQINIT" : "llvm.global_ctors"))
    return makeError("{0}: there are no initialisers", Incomplete);
  return Error::success();
}

} // namespace

Error check(StringRef Bytes, const Contents &Wanted) {
  Triple::ObjectFormatType Format = formatOf(Bytes);
  if (Format != Wanted.Triple.getObjectFormat())
    return makeError(
        "the object's format is {0}, not {1}",
        Format ? Triple::getObjectFormatTypeName(Format) : "unknown",
        Triple::getObjectFormatTypeName(Wanted.Triple.getObjectFormat()));
  if (is_contained({Triple::SPIRV, Triple::DXContainer, Triple::GOFF}, Format))
    return checkNames(Bytes, Wanted);
  auto File = llvm::object::ObjectFile::createObjectFile({Bytes, "object"});
  if (!File)
    return inContext("the object is malformed", File.takeError());
  if (Error E = checkMachine(**File, Wanted))
    return E;
  Expected<Image> Found = readImage(**File);
  if (!Found)
    return inContext("the object is malformed", Found.takeError());
  return Checker(*Found, Wanted).run();
}

Expected<std::string> compileAndCheck(Module &M, core::Backend &B,
                                      const core::CodeOptions &Options) {
  auto Machine = B.machineFor(M, Options);
  if (!Machine)
    return Machine.takeError();
  M.setDataLayout((*Machine)->createDataLayout());
  Contents Wanted = contentsOf(M, **Machine);
  Expected<std::string> Bytes = B.compile(M, core::CodeFormat::Object, Options);
  if (Bytes)
    if (Error E = check(*Bytes, Wanted))
      return E;
  return Bytes;
}

} // namespace irgate::object
