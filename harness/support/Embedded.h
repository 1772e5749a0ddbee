// Files that the build puts into the binary; harness/CMakeLists.txt says which.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

namespace irgate {

struct EmbeddedFile {
  llvm::StringRef Name; ///< Its path in the source tree, or "chart.js".
  llvm::StringRef Text;
};

llvm::ArrayRef<EmbeddedFile> embeddedFiles();

/// The text of the file called \p Name, which must be one of them.
llvm::StringRef embeddedFile(llvm::StringRef Name);

} // namespace irgate
