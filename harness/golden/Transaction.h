// Changing many files of the store as one.
//
// Where it can, commit puts the new store together beside the old one, from
// hard links and new files, and exchanges the two folders in one system call.
// So whenever the process dies, the store is the old one or the new one.
//
// That is impossible if the store is a mount of its own, if its file system
// cannot exchange folders, or if it has files of another user. Then the edits
// go through a journal, which Journal.h describes.
#pragma once

#include "irgate/harness/support/Files.h"

#include <map>
#include <optional>

namespace irgate::golden {

/// Keeps writers apart from each other and from readers. It locks a folder, and
/// so leaves no file behind.
class FolderLock {
public:
  enum Mode { Read, Write };
  /// Waits for its turn. A writer makes \p Folder if need be.
  FolderLock(const Path &Folder, Mode Wanted);
  FolderLock(FolderLock &&Other) noexcept
      : Descriptor(std::exchange(Other.Descriptor, -1)) {}
  ~FolderLock();

private:
  int Descriptor = -1;
};

/// Locks the store at \p Root, and finishes a commit that was interrupted.
llvm::Expected<FolderLock> lockStore(const Path &Root, FolderLock::Mode Wanted);

/// New contents by path in the store; nothing removes the file.
using Edits = std::map<Path, std::optional<std::string>>;

enum class CommitMethod { Exchange, Journal };

/// Needs the write lock. Folders left empty go too. The other folders keep
/// their owner and mode, and what is new gets the owner of its folder.
llvm::Error commit(const Path &Root, const Edits &Changes,
                   CommitMethod Preferred = CommitMethod::Exchange);

} // namespace irgate::golden
