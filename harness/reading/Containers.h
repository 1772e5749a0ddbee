// Finding the IR in objects, archives and bitcode files of several modules.
#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace irgate::reading {

struct Contents {
  struct Member {
    /// Empty if the file is the module. Otherwise it stays the same from one
    /// build to the next, as far as the file allows.
    std::string Name;
    std::string Bitcode; ///< A file of one module.
  };
  std::vector<Member> Modules;
  /// The members of an archive that hold no bitcode.
  size_t PlainObjects = 0;
};

/// Whether \p Bytes are bitcode, an object or an archive, rather than text.
bool isContainer(llvm::StringRef Bytes);

/// The bitcode in \p Bytes, of which there may be none. \p Name is the file's
/// path, from which a thin archive's members are found.
llvm::Expected<Contents> unpack(llvm::StringRef Bytes, llvm::StringRef Name);

/// Whether a file in a folder has IR by its name: .ll or .bc.
bool isNamedLikeIR(llvm::StringRef File);
/// Whether it is an object or an archive by its name.
bool isNamedLikeObject(llvm::StringRef File);
/// Whether it has IR by its name, or is an object or archive with bitcode.
bool holdsIR(llvm::StringRef File);

} // namespace irgate::reading
