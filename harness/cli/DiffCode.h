// irgate diff on objects and archives that have no bitcode.
#pragma once

#include "irgate/harness/cli/DiffFiles.h"

#include <llvm/Support/MemoryBuffer.h>

namespace irgate::cli {

/// Null for a side that lacks the file.
using FileBytes = std::array<std::unique_ptr<llvm::MemoryBuffer>, 2>;

/// Whether a file in a folder is an object or an archive of objects.
bool holdsCode(const Path &File);

/// Whether machine code is all that the two files have in common.
bool haveOnlyCode(const FilePair &Files, const FileBytes &Bytes);

/// Fills in the rest of \p Pair from the machine code of its files.
llvm::Error compareCode(FilePair &Pair, const FileBytes &Bytes,
                        const DiffOptions &Options);

} // namespace irgate::cli
