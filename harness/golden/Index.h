// index.txt: the cells of one case, and what is accepted for each.
//
// After a line with the format's version comes a line for each target: its
// name, the triple and the data layout that it emitted ("-" for none), and then
// FORM=GOLDEN for each style or variant, all separated by tabs. A target whose
// forms emitted different headers has a line for each header.
//
// Version 2 adds two things, and is written only where one is needed. A golden
// may be followed by "@" and the level at which its cell was blessed. And a
// cell may have artefacts of other kinds besides its IR, each as one more
// field.
#pragma once

#include "irgate/harness/golden/IRText.h"
#include "irgate/harness/support/Level.h"

#include <llvm/Support/Error.h>

#include <map>

namespace irgate::golden {

inline constexpr llvm::StringRef IndexName = "index.txt";

/// The kind of an artefact is the extension of its file.
inline constexpr llvm::StringRef IRKind = ".ll", CodeKind = ".code",
                                 SizeKind = ".size";

/// Names one artefact of a cell within its case.
struct Key {
  llvm::StringRef Target;
  /// "elf", "O2", "elf+O2", or "default" with neither style nor variant.
  llvm::StringRef Form;
  llvm::StringRef Kind = IRKind;

  bool operator<(const Key &Other) const {
    int Order = Target.compare(Other.Target);
    Order = Order ? Order : Form.compare(Other.Form);
    return Order ? Order < 0 : Kind < Other.Kind;
  }
};

/// What was accepted: a file, or the reason that the cell has none.
enum class Record : uint8_t { File, Unsupported, ExpectedFailure };

struct Entry {
  Record Recorded = Record::File;
  Header Head;          ///< For a file.
  llvm::StringRef File; ///< For a file: its name in the case's folder.
  /// The level that the cell reached when it was blessed.
  Level Reached = Level::IR;
};

using Index = std::map<Key, Entry>;

/// The result points into \p Text, whose lines end in LF. \p File names it in
/// errors.
llvm::Expected<Index> parseIndex(llvm::StringRef Text, llvm::StringRef File);
std::string printIndex(const Index &Entries);

/// The number of the first line that git left to mark a conflict, or 0.
unsigned findConflictMarker(llvm::StringRef Text);

} // namespace irgate::golden
