// What every JSON file that irgate writes says about where it came from.
#pragma once

#include "irgate/harness/support/Document.h"

#include <llvm/Support/JSON.h>

namespace irgate {

struct Provenance {
  std::string Tool; ///< irgate's version.
  std::string LLVM;
  std::string Commit;     ///< Of the project under test; empty outside git.
  std::string CommitTime; ///< ISO 8601 in UTC, like Time.
  bool Dirty = false;     ///< Tracked files differ from the commit.
  std::string Time;       ///< When the command ran.
  struct MachineInfo {
    std::string CPU, System;
    unsigned Cores = 0;
    bool operator==(const MachineInfo &) const = default;
  } Machine;
};

llvm::StringRef toolVersion();

/// This process's, for the project in \p ProjectDir. The variable IRGATE_COMMIT
/// names the commit where git cannot.
Provenance currentProvenance(const Path &ProjectDir);

/// Writes the members that open a file: format, version, tool, llvm, commit,
/// commit_time, dirty, time and machine.
void writeHeader(llvm::json::OStream &Out, llvm::StringRef Format,
                 unsigned Version, const Provenance &From);

/// Reads what writeHeader wrote, apart from format and version.
Provenance readProvenance(const Node &Root);

/// \p Text as a JSON string. Bytes that are not UTF-8 become \XX, as in IR.
llvm::json::Value jsonText(llvm::StringRef Text);

} // namespace irgate
