// index.txt: the cells of one case, and what is accepted for each.
//
// After a line with the format's version comes a line for each target: its
// name, the triple and the data layout that it emitted ("-" for none), and then
// FORM=GOLDEN for each style or variant, all separated by tabs. A target whose
// forms emitted different headers has a line for each header.
#pragma once

#include "irgate/harness/golden/IRText.h"

#include <llvm/Support/Error.h>

#include <map>

namespace irgate::golden {

inline constexpr llvm::StringRef IndexName = "index.txt";

/// Names a cell within its case.
struct Key {
  llvm::StringRef Target;
  /// "elf", "O2", "elf+O2", or "default" with neither style nor variant.
  llvm::StringRef Form;

  bool operator<(const Key &Other) const {
    int Order = Target.compare(Other.Target);
    return Order ? Order < 0 : Form < Other.Form;
  }
};

std::string formName(llvm::StringRef Style, llvm::StringRef Variant);

struct Entry {
  enum class Kind : uint8_t { IR, Unsupported, ExpectedFailure };
  Kind Is = Kind::IR;
  Header Head;          ///< For IR.
  llvm::StringRef File; ///< For IR: its name in the case's folder.
};

using Index = std::map<Key, Entry>;

/// The result points into \p Text, whose lines end in LF. \p File names it in
/// errors.
llvm::Expected<Index> parseIndex(llvm::StringRef Text, llvm::StringRef File);
std::string printIndex(const Index &Entries);

/// The number of the first line that git left to mark a conflict, or 0.
unsigned findConflictMarker(llvm::StringRef Text);

} // namespace irgate::golden
