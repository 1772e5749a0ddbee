// An LLVM that reads IR: the one in this process, or any other, in a process of
// its own.
#pragma once

#include "irgate/harness/reading/Unit.h"
#include "irgate/harness/reading/server/Protocol.h"

namespace irgate::reading {

struct Llvm {
  /// Its shared library; empty for the LLVM in this process.
  std::string Library;
  unsigned Major = OwnMajor;

  /// Parses \p Bytes, and does what \p Asked wants. An error means that the
  /// library cannot be used, or that it died.
  llvm::Expected<Answer> read(const Question &Asked, llvm::StringRef Name,
                              llvm::StringRef Bytes) const;

  bool operator==(const Llvm &) const = default;
};

/// Llvm::read for a shared library. The process that has loaded it is kept for
/// the next call. Several threads may call this at once.
llvm::Expected<Answer> askServer(const std::string &Library,
                                 const Question &Asked, llvm::StringRef Name,
                                 llvm::StringRef Bytes);

} // namespace irgate::reading
