// Printed IR in two parts. The index records the header of each cell, and cells
// with the same body share one golden.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace irgate::golden {

/// As they stand between the quotes in text; empty if the module has none.
struct Header {
  llvm::StringRef Triple, Layout;

  bool operator==(const Header &) const = default;
};

/// How a body begins that is as a compiler wrote it. The major follows.
inline constexpr llvm::StringRef DialectLine = "; Dialect: LLVM ";

struct IRText {
  Header Head;
  /// All that follows the header, from its first line that is not blank. The
  /// module's id and source_filename are noise, and in neither part.
  llvm::StringRef Body;

  bool operator==(const IRText &) const = default;
};

/// The result points into \p Text, whose lines end in LF.
IRText splitIR(llvm::StringRef Text);
std::string joinIR(const IRText &Parts);

} // namespace irgate::golden
