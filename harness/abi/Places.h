// Where a back end puts each byte of a function's arguments and result.
#pragma once

#include "irgate/harness/abi/MachineIR.h"
#include "irgate/harness/abi/Signature.h"

namespace irgate::abi {

/// The code generator of one LLVM, set up for one module.
struct BackEnd {
  /// Its shared library; empty if that LLVM is not to be had.
  std::string Library;
  bool HasTypedPointers = false;
  std::string Triple, Layout;
  /// The module flags that choose a convention, such as "target-abi".
  std::vector<std::string> Flags;

  bool operator==(const BackEnd &) const = default;
};

/// Bytes of one value that lie together.
struct Piece {
  /// Which parameter it is of, and where in it.
  size_t Index = 0;
  uint64_t Offset = 0, Size = 0;
  /// The register, or else the offset among the arguments on the stack. A
  /// result in memory may have neither.
  std::string Register;
  std::optional<int64_t> Stack;
  /// Whether that place holds a pointer to the bytes.
  bool IsIndirect = false;
  /// The scalar that it is part of: "i128", "double", "vector" or "memory".
  std::string Kind;
  /// Whether the code that reads it counts on the value's extension.
  bool NeedsExtension = false;

  /// "rdi", "stack+8", "memory at rdi".
  std::string place() const;
};

struct Places {
  std::vector<Piece> Arguments, Result;
  CallShape Call;
};

/// For each signature its places, or null if the back end cannot lower it.
/// Answers are kept for as long as the process lives. Several threads may call
/// this at once.
std::vector<const Places *> placesOf(const BackEnd &Of,
                                     const llvm::DataLayout &Layout,
                                     llvm::ArrayRef<Signature> Signatures);

} // namespace irgate::abi
