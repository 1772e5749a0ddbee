// An object file in the terms that ELF, Mach-O, COFF and wasm share: sections,
// symbols, and the references that a linker will fill in.
#pragma once

#include <llvm/Object/ObjectFile.h>
#include <llvm/TargetParser/Triple.h>

#include <map>

namespace irgate::code {

namespace obj = llvm::object;

/// In place of the index of a section or a symbol.
inline constexpr uint32_t Nothing = ~uint32_t(0);

/// A relocation. It leads to a symbol, to the start of a section, or nowhere.
struct Reference {
  uint64_t Offset = 0;
  std::string Type; ///< Without the format's prefix: "PLT32".
  uint32_t Symbol = Nothing, Section = Nothing;
  /// As in ELF: the field gets the target plus this, less the field's own
  /// address if it is Relative.
  int64_t Addend = 0;
  /// The bytes of a field that holds nothing but the address. The reader has
  /// moved what they held into Addend. 0 for any other field.
  uint8_t Width = 0;
  bool Relative = false;
};

enum class Role : uint8_t {
  Code,
  Constants,
  Variables,
  Frames,      ///< DWARF's .eh_frame.
  UnwindTable, ///< Records of one size, each beginning with its function.
  Ignored      ///< Debug info, the compiler's name, and the file's own tables.
};

/// What the bytes of a code section are, from some offset on.
enum class Mode : uint8_t { Instructions, Thumb, Data };

struct Section {
  std::string Name, Flags;
  std::string Comdat; ///< The symbol of its group, if it is in one.
  Role Holds = Role::Ignored;
  uint64_t Address = 0, Size = 0, Alignment = 1;
  unsigned RecordSize = 0; ///< Of an unwind table.
  std::string Bytes;       ///< Empty if the file stores none.
  std::vector<Reference> References;
  std::map<uint64_t, Mode> Modes;

  /// The references from \p Begin up to \p End.
  llvm::ArrayRef<Reference> referencesIn(uint64_t Begin, uint64_t End) const;
};

struct Symbol {
  std::string Name; ///< As the IR spells it.
  /// "local", "weak" or "global", and then whatever else the format records.
  std::string Properties;
  uint32_t Section = Nothing;
  uint64_t Offset = 0;
  std::optional<uint64_t> Size;
  /// The compiler made up its name, which therefore means nothing.
  bool IsLabel = false;
  /// A wasm function's local variables, and the bytes that they and the
  /// function's length take before its first instruction.
  std::string Locals;
  unsigned Preamble = 0;
};

struct Image {
  llvm::Triple Triple;
  std::string Cpu, Features;
  /// What the file says about itself, a line each.
  std::vector<std::string> Header;
  std::vector<Section> Sections;
  std::vector<Symbol> Symbols;

  /// The signed number that \p Width bytes of \p In hold; 0 outside its bytes.
  int64_t numberAt(const Section &In, uint64_t Offset, unsigned Width) const;
  /// Makes \p Width bytes the field of \p R, moving their value to its addend.
  void takeField(Section &In, Reference &R, unsigned Width) const;
  /// The section that has \p Address, in a format that numbers them as one.
  uint32_t sectionAt(uint64_t Address) const;
};

/// An error if \p File is damaged, or is linked already.
llvm::Expected<Image> readImage(const obj::ObjectFile &File);

// The readers of the four formats, and what they share.

llvm::Error readElf(const obj::ObjectFile &File, Image &Into);
llvm::Error readMachO(const obj::ObjectFile &File, Image &Into);
llvm::Error readCoff(const obj::ObjectFile &File, Image &Into);
llvm::Error readWasm(const obj::ObjectFile &File, Image &Into);

/// The name, the size, the bytes and a first guess at the role of \p From.
llvm::Expected<Section> readSection(const obj::SectionRef &From);
/// Whether a section of this name has no bearing on what the program does.
bool isIgnoredSection(llvm::StringRef Name);
/// Whether a local symbol of this name is one that the compiler made up. Mach-O
/// has a prefix of its own.
bool isLabelName(llvm::StringRef Name);
/// Marks the symbols that the section .llvm_addrsig lists by their numbers.
void markSignificantAddresses(Image &Into);

} // namespace irgate::code
