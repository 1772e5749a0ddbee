// Changing many files of the store as one.
//
// The new store is put together beside the old, from hard links and new files,
// and the two folders are exchanged in one system call. So whenever the process
// dies or the disk fills, the store is the old one or the new one.
//
// Some file systems cannot exchange folders (NFS; an overlay's lower layer).
// There the new store is renamed to mark it complete and then copied in. While
// that mark exists it is the store, and the next commit ends the copying first.
#pragma once

#include "irgate/harness/support/Files.h"

#include <map>
#include <optional>

namespace irgate::golden {

/// Keeps writers of a store apart from each other and from readers. It locks
/// the folder that holds the store, and so leaves no file behind.
class StoreLock {
public:
  enum Mode { Read, Write };
  /// Waits for its turn.
  StoreLock(const Path &Root, Mode Wanted);
  StoreLock(const StoreLock &) = delete;
  ~StoreLock();

private:
  int Descriptor = -1;
};

/// The folder in which to read the store whose place is \p Root.
Path readableRoot(const Path &Root);

/// New contents by path in the store; nothing removes the file.
using Edits = std::map<Path, std::optional<std::string>>;

enum class Swap { Exchange, Copy };

/// Needs the write lock. Folders left empty go too.
llvm::Error commit(const Path &Root, const Edits &Changes,
                   Swap Preferred = Swap::Exchange);

} // namespace irgate::golden
