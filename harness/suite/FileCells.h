// The cells of a suite whose IR is already on disk.
#pragma once

#include "irgate/harness/suite/Config.h"

namespace irgate::suite {

struct FileCell {
  std::string Case, Target, Variant, Input;

  auto operator<=>(const FileCell &) const = default;
};

/// Sorted. Unless the suite's path has {target}, a file's triple is its target.
llvm::Expected<std::vector<FileCell>> findFileCells(const Config &C,
                                                    const Suite &S);

/// Whether the cells of \p S take their targets from their own IR.
bool targetsAreInFiles(const Suite &S);

} // namespace irgate::suite
