// The options of diff and qualify that make differences not count.
#pragma once

#include "irgate/harness/cli/Command.h"
#include "irgate/harness/diff/Diff.h"

namespace irgate::cli {

class RelaxOptions {
public:
  void declare(CLI::App &App);
  /// Those of --config, and then those of the other options.
  llvm::Expected<diff::Relaxations> rules() const;
  /// The options that were given, for a command that repeats the comparison.
  std::vector<std::string> options() const;

private:
  std::vector<std::string> SymbolRewrites, PathRewrites, StringRewrites;
  std::string ConfigFile;
  diff::Relaxations Flagged;
  std::vector<CLI::Option *> Declared;
};

} // namespace irgate::cli
