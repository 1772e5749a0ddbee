// The files on which the result of a command depends.
#pragma once

#include "irgate/harness/support/Process.h"

#include <map>

namespace irgate::project {

/// Each file that a command looked at or looked for, and what it found there.
class Inputs {
public:
  /// Notes \p File as it is now. Of a folder, the names in it count only with
  /// \p Listed.
  void add(const std::string &File, bool Listed = false);
  /// Adds those of \p Other that are not under \p Without.
  void merge(const Inputs &Other, const Path &Without = {});

  /// Says that the result depends on more than these files.
  void giveUp() { Complete = false; }
  bool complete() const { return Complete; }

  /// Whether each file is still what it was, by its content.
  bool unchanged() const;

  std::string pack() const;
  static Inputs unpack(llvm::StringRef Packed);

private:
  using Name = std::pair<std::string, bool>; ///< The arguments of add.
  void insert(const Name &Of, const std::string &State);

  std::map<Name, std::string> States;
  bool Complete = true;
};

/// As runProcess, and adds what the command looks at to \p Read. What it finds
/// in the folder \p Own is its own work, and no input. Nor is a file that
/// \p Ignores accepts.
llvm::Expected<ProcessResult>
runAndRecord(const Arguments &Command, const ProcessOptions &Options,
             const Path &Own, Inputs &Read,
             llvm::function_ref<bool(llvm::StringRef)> Ignores = nullptr);

/// What \p File is now: a hash of its content and its real path, or why it
/// cannot be read. Empty for a pipe or a device, which has no content to hash.
std::string stateOf(const std::string &File, bool Listed = false);

/// 32 hexadecimal digits.
std::string hashOf(llvm::StringRef Bytes);

} // namespace irgate::project
