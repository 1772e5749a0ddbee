// The listing: machine code as text, in which nothing depends on an address or
// on the order of the functions. It is what a golden keeps and what is
// compared.
//
//   function <greet>
//     ; 12 bytes, 0 stack, 2 instructions, 1 calls, 0 vector
//     .symbol global function in .text
//     leaq .D1@PC32(%rip), %rdi
//     jmp <puts>@PLT32
//   .D1: in .rodata.str1.1
//     .ascii "hello\00"
//
// An entry begins with a line that starts with a letter. Symbols stand in angle
// brackets. Each entry numbers its own labels (.L), and has its own copy of the
// unnamed constants (.D) and unwind tables (.U) that it uses.
#pragma once

#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/report/Cost.h"

#include <llvm/TargetParser/Triple.h>

namespace irgate::code {

inline constexpr llvm::StringRef CodeMagic = "; irgate code 1",
                                 SizeMagic = "; irgate sizes 1";

/// Whether \p Bytes are an object, or an archive that has one.
bool hasMachineCode(llvm::StringRef Bytes, llvm::StringRef Name);

/// The listing of the objects and archives \p Files together.
llvm::Expected<std::string> list(llvm::ArrayRef<llvm::MemoryBufferRef> Files);

struct Entry {
  /// "object", "function", "data", "constant", "section" or "symbol".
  std::string Kind;
  /// After the rewrites and renames, as in Lines; and as the object has it.
  std::string Name, Symbol;
  /// Without their indentation, and without the line of figures.
  std::vector<std::string> Lines;
  std::string FiguresLine;
  report::Figures Figures;
  /// What of its place in the object decides its padding and its length.
  std::string Placement;

  bool isFunction() const { return Kind == "function"; }
  /// "local", "weak" or "global"; empty if it has no symbol.
  llvm::StringRef binding() const;
  /// The symbols that it refers to, each once.
  std::vector<std::string> uses() const;
};

struct Listing {
  llvm::Triple::ArchType Architecture = llvm::Triple::UnknownArch;
  std::vector<Entry> Entries;
};

/// Reads a listing of code or of sizes, and rewrites its symbols as \p Rules
/// say, after the renames among \p InIR. \p File names it in errors.
llvm::Expected<Listing> parseListing(llvm::StringRef Text, llvm::StringRef File,
                                     const diff::Relaxations &Rules = {},
                                     llvm::ArrayRef<diff::Change> InIR = {});

/// A listing with only what the cost needs: the figures of each function, and
/// which of the functions that could be inlined away it uses.
std::string listSizes(const Listing &Code);

/// Each entry beside that of the other side, or beside null.
using EntryPair = std::array<const Entry *, 2>;
std::vector<EntryPair> pairEntries(const Listing &Before, const Listing &After);

/// \p Text with each unprintable byte, and each of \"<>, as \XX.
std::string escaped(llvm::StringRef Text);
/// \p Name in angle brackets.
std::string bracketed(llvm::StringRef Name);
std::string figuresLine(const report::Figures &F, llvm::StringRef Placement);

} // namespace irgate::code
