// All that can decide where a back end puts the arguments of a function.
#pragma once

#include "irgate/harness/abi/Types.h"

namespace irgate::abi {

struct Passed {
  llvm::Type *Type = nullptr;
  /// Its attributes, less the promises to the optimiser and the extension.
  std::string Attributes;
  /// "signext", "zeroext" or nothing.
  llvm::StringRef Extension;
  /// If it points at memory that is passed in its place: "byval", "sret", ...
  llvm::StringRef Memory;
  uint64_t MemoryBytes = 0;
  bool MemoryIsArray = false;

  /// As a parameter, for an LLVM with or without \p TypedPointers.
  std::string text(bool TypedPointers, bool WithExtension = true) const;
  /// What stands for the type in memory: only its size and its being an array
  /// matter to a back end.
  std::string memoryText() const;
  std::string typeText(bool TypedPointers) const;
};

struct Signature {
  Passed Result;
  std::vector<Passed> Parameters;
  /// If it is variadic, how many of Parameters it declares. Any others are the
  /// arguments of one call.
  std::optional<size_t> Declared;
  std::string Convention, Settings;

  /// Whether our LLVM knows all its types.
  bool isKnown() const;
  /// As a person reads it: "fastcc i32 (ptr, i8 signext)".
  std::string text() const;
};

Signature signatureOf(const Header &H, Types &Known);
/// The same for a call of a variadic function with these \p Arguments.
Signature signatureOf(const Header &H, llvm::ArrayRef<Value> Arguments,
                      Types &Known);

} // namespace irgate::abi
