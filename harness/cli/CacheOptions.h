// The options of the cache of a project's compilations.
#pragma once

#include "irgate/harness/cli/Command.h"
#include "irgate/harness/suite/Config.h"

namespace irgate::cli {

class CacheOptions {
public:
  void declare(CLI::App &App);
  /// Gives \p Project a cache, unless it is switched off or no suite needs it.
  llvm::Error applyTo(suite::Config &Project) const;

private:
  std::string Folder;
  uint32_t Mebibytes = 5120;
  bool IsOff = false;
};

} // namespace irgate::cli
