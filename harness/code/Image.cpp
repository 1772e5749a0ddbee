#include "irgate/harness/code/Image.h"
#include "irgate/core/util/Message.h"

#include <llvm/Support/DataExtractor.h>

using namespace llvm;

namespace irgate::code {

ArrayRef<Reference> Section::referencesIn(uint64_t Begin, uint64_t End) const {
  auto From = [&](uint64_t Offset) {
    return partition_point(
               References,
               [&](const Reference &R) { return R.Offset < Offset; }) -
           References.begin();
  };
  return ArrayRef(References).take_front(From(End)).drop_front(From(Begin));
}

static bool hasBytes(const Section &In, uint64_t Offset, unsigned Width) {
  return Width && Offset < In.Bytes.size() && Width <= In.Bytes.size() - Offset;
}

int64_t Image::numberAt(const Section &In, uint64_t Offset,
                        unsigned Width) const {
  return hasBytes(In, Offset, Width)
             ? DataExtractor(In.Bytes, Triple.isLittleEndian(), 0)
                   .getSigned(&Offset, Width)
             : 0;
}

void Image::takeField(Section &In, Reference &R, unsigned Width) const {
  if (!hasBytes(In, R.Offset, Width))
    return;
  R.Addend += numberAt(In, R.Offset, R.Width = Width);
  std::fill_n(In.Bytes.begin() + R.Offset, Width, 0);
}

uint32_t Image::sectionAt(uint64_t Address) const {
  for (auto [Index, S] : enumerate(Sections))
    if (Address >= S.Address && Address - S.Address < S.Size)
      return Index;
  return Nothing;
}

bool isIgnoredSection(StringRef Name) {
  static constexpr StringRef Prefixes[] = {
      ".debug_",       ".debug$",          ".zdebug_",  ".comment",
      ".llvmbc",       ".llvmcmd",         ".llvm.lto", ".rmeta",
      ".llvm_addrsig", ".GCC.command.line"};
  return any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); });
}

bool isLabelName(StringRef Name) {
  return Name.starts_with(".L") || Name.starts_with("GCC_except_table");
}

Expected<Section> readSection(const obj::SectionRef &From) {
  StringRef Name, Bytes;
  if (Error Bad = From.getName().moveInto(Name))
    return Bad;
  Section S{.Name = Name.str(),
            .Address = From.getAddress(),
            .Size = From.getSize(),
            .Alignment = From.getAlignment().value()};
  if (!From.isVirtual()) {
    if (Error Bad = From.getContents().moveInto(Bytes))
      return Bad;
    S.Size = Bytes.size();
  }
  S.Holds = isIgnoredSection(Name)               ? Role::Ignored
            : Name.ends_with("eh_frame")         ? Role::Frames
            : From.isText() && !From.isVirtual() ? Role::Code
                                                 : Role::Constants;
  if (S.Holds != Role::Ignored || Name == ".llvm_addrsig")
    S.Bytes = Bytes;
  return S;
}

void markSignificantAddresses(Image &Into) {
  for (const Section &S : Into.Sections) {
    if (S.Name != ".llvm_addrsig")
      continue;
    DataExtractor Numbers(S.Bytes, true, 0);
    DataExtractor::Cursor At(0);
    while (At && !Numbers.eof(At))
      if (uint64_t Index = Numbers.getULEB128(At); Index < Into.Symbols.size())
        Into.Symbols[Index].Properties += " addrsig";
    consumeError(At.takeError());
  }
}

/// Makes true what the other files assume: that indexes and offsets are within
/// bounds, and that references are in order.
static Error checkBounds(Image &Read) {
  auto Within = [](uint32_t Index, const auto &List) {
    return Index == Nothing || Index < List.size();
  };
  for (const Symbol &S : Read.Symbols) {
    if (!Within(S.Section, Read.Sections))
      return makeError("the symbol '{0}' is in no section", S.Name);
    if (S.Section == Nothing || S.IsLabel)
      continue;
    const Section &In = Read.Sections[S.Section];
    if (In.Holds != Role::Ignored &&
        (S.Offset > In.Size || S.Size.value_or(0) > In.Size - S.Offset))
      return makeError("the symbol '{0}' lies outside its section", S.Name);
  }
  for (Section &S : Read.Sections) {
    for (const Reference &R : S.References)
      if (!Within(R.Symbol, Read.Symbols) ||
          !Within(R.Section, Read.Sections) || R.Offset > S.Size)
        return makeError("the section '{0}' has a damaged relocation", S.Name);
    stable_sort(S.References, [](const Reference &A, const Reference &B) {
      return A.Offset < B.Offset;
    });
  }
  return Error::success();
}

Expected<Image> readImage(const obj::ObjectFile &File) {
  auto *Read = File.isELF()     ? readElf
               : File.isMachO() ? readMachO
               : File.isCOFF()  ? readCoff
               : File.isWasm()  ? readWasm
                                : nullptr;
  if (!Read)
    return makeError("irgate reads the code of ELF, Mach-O, COFF and wasm "
                     "objects, and this is {0}",
                     File.getFileFormatName());
  if (!File.isRelocatableObject())
    return makeError("this file is linked; irgate compares the code of objects "
                     "and archives");
  Image Into{File.makeTriple(), File.tryGetCPUName().value_or("").str()};
  if (auto Features = expectedToOptional(File.getFeatures()))
    Into.Features = Features->getString();
  Into.Header = {".format " + File.getFileFormatName().str()};
  if (Error Bad = Read(File, Into))
    return Bad;
  if (Error Bad = checkBounds(Into))
    return Bad;
  return Into;
}

} // namespace irgate::code
