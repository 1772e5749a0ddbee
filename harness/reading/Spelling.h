// What IR itself says about the LLVM that wrote it.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace irgate::reading {

/// What the text of a module shows.
struct Spelling {
  /// The dialect that a golden records; else 0.
  unsigned Recorded = 0;
  /// The major of the clang in llvm.ident. It is 0 for other compilers, and if
  /// the text has syntax that came later, as after a pass through a newer opt.
  unsigned Named = 0;
  /// No older LLVM knows all its syntax.
  unsigned AtLeast = 0;
  /// No newer LLVM could have printed it.
  unsigned AtMost = ~0U;
  /// Whether it begins like a golden, or like what LLVM's printer writes.
  bool IsPrinted = false;
  /// Whether it comes from a clang whose version numbers are not LLVM's.
  bool IsFromFork = false;
};
Spelling spellingOf(llvm::StringRef Text);

/// The last major in which clang's pointers had types, as in "i8*".
inline constexpr unsigned TypedPointersMajor = 14;

/// Whether the calls of llvm.lifetime have a size, as they did before LLVM 22.
bool hasSizedLifetimes(llvm::StringRef Text);

/// Whether two texts spell intrinsics in ways that no one LLVM would.
bool spellIntrinsicsDifferently(llvm::StringRef A, llvm::StringRef B);

} // namespace irgate::reading
