// A caller and a callee with random signatures, which find out by running
// whether the two agree on how values are passed.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace irgate::test {

struct Programs {
  /// The callee's function "f_N" copies its arguments to variables, which the
  /// caller checks, as it does the result. The names of all their types and
  /// variables end in "_N".
  std::string Caller, Callee, RustCallee;
};

struct Dialect {
  bool HasInt128 = false;
  /// Whether to use only types that Rust has too.
  bool FitsRust = false;
};

/// The program prints a dot for each function that agrees, and ends at the
/// first that does not. It begins with the function whose number stands, in
/// five digits, after this text in its image.
inline constexpr llvm::StringRef FirstFunction = "begin with ";

Programs generatePrograms(unsigned Seed, unsigned Functions, Dialect In);

} // namespace irgate::test
