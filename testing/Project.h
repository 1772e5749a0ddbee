// A user's project, for tests that drive the gate from outside.
#pragma once

#include "irgate/testing/Testing.h"

#include <map>

namespace irgate::test {

/// The text of every file under a folder, by its relative path.
using Tree = std::map<std::string, std::string>;
Tree readTree(const Path &Dir);

class Project : public Sandbox {
public:
  /// Makes irgate.toml the suite "s" with these keys, and what follows them.
  void configure(llvm::StringRef Keys) const;
  /// Replaces the first \p From in a file, which must have one.
  void edit(const Path &Relative, llvm::StringRef From,
            llvm::StringRef To) const;
  /// Writes a shell script that can be run.
  void script(const Path &Relative, llvm::StringRef Lines) const;

  /// Ends the test unless blessing succeeds.
  void bless(const Arguments &Options = {}) const;
  /// Runs the gate, and ends the test unless it exits with \p Status. Returns
  /// the report.
  nlohmann::json gate(int Status, const Arguments &Options = {}) const;

  Tree goldens() const { return readTree(path("golden")); }
};

/// Each cell of a report that does not pass, as "case target form: status".
Arguments notPassing(const nlohmann::json &Report);

} // namespace irgate::test
