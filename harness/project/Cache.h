// Results of earlier runs, kept by what they were made from.
//
// An entry is found by a key: the command, its folder, the whole environment
// and the processor. It lists every file that the command looked at, the
// compiler and its libraries included, and every file that it looked for in
// vain. It is used only if each of those is still what it was. An entry that
// cannot be read or written only costs time.
#pragma once

#include "irgate/harness/project/Inputs.h"

namespace irgate::project {

class Cache {
public:
  Cache(Path Folder, uint64_t MostBytes)
      : Folder(std::move(Folder)), MostBytes(MostBytes) {}

  /// The key of \p Words under this process's environment.
  static std::string keyOf(const Arguments &Words);

  /// The strings that were kept under \p Key, if their inputs are unchanged.
  std::optional<Arguments> find(llvm::StringRef Key);
  /// Does nothing unless \p Read is complete.
  void keep(llvm::StringRef Key, const Inputs &Read,
            llvm::ArrayRef<llvm::StringRef> Strings);

  /// As runProcess, for a command that writes only into the empty folder
  /// \p Scratch, and whose environment is settled. If its result is known, the
  /// files are put there again.
  llvm::Expected<ProcessResult> run(const Arguments &Command,
                                    const ProcessOptions &Options,
                                    const Path &Scratch);

  /// The inputs of all that was found or run since the last call.
  Inputs takeInputs() { return std::exchange(Used, {}); }

  /// A folder that counts as one entry. Its user checks what is in it, and
  /// holds a lock on the file "lock" there.
  Path folderFor(llvm::StringRef Key) const;

  /// Removes the entries that were used longest ago, down to the size limit.
  void prune() const;

private:
  Path Folder;
  uint64_t MostBytes;
  uint64_t WrittenSincePruning = 0;
  Inputs Used;
};

/// Gives fixed values to the variables that a shell changes as it goes, which
/// the key leaves out, and has temporary files go to \p Scratch.
void settleEnvironment(ProcessOptions &Options, const Path &Scratch);

} // namespace irgate::project
