// The pass prepare-mlir.
#pragma once

#include "irgate/core/passes/PassLog.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

#include <optional>

namespace irgate::core {

struct MlirOptions {
  /// The kinds of the two attachments of a function: a tuple of tags, and a
  /// tuple of one address.
  std::string TagKind = "revng.tags";
  std::string EntryKind = "revng.function.entry";
  /// Keeps tags in a string attribute named TagKind, not as name suffixes.
  bool TagsAsAttribute = false;

  /// If given, a tag in none of the three lists is an error. If not, it is
  /// kept.
  std::optional<std::vector<std::string>> Kept;
  std::vector<std::string> Ignored;
  /// Dropped from a function that has a subprogram, and kept on any other.
  std::vector<std::string> Implied;
};

/// Reads "tags=attribute;keep=a|b;ignore=c;implied=d;tag-kind=K;entry-kind=K".
llvm::Expected<MlirOptions> parseMlirOptions(llvm::StringRef Text);

/// Moves what MLIR's import of LLVM IR would drop to where it survives, and
/// repairs what would fail the import. \p M need not verify. After an error it
/// is as it was.
llvm::Expected<PassLog> prepareForMlir(llvm::Module &M,
                                       const MlirOptions &Options = {});

} // namespace irgate::core
