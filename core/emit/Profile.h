// Profiles: what an instrumented program counted, for the next emission.
#pragma once

#include "irgate/core/model/Program.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/IR/ProfileSummary.h>

namespace irgate::core {

/// It never changes, so any number of emissions can share one.
struct ProfileData {
  struct Counts {
    uint64_t Hash = 0; ///< Of the function's branches.
    std::vector<uint64_t> Values;
  };

  std::string File;
  llvm::StringMap<std::vector<Counts>> Functions;
  llvm::ProfileSummary Summary;
};

/// Reads a profile that `llvm-profdata merge` wrote, for
/// ProgramOptions::Profile.
llvm::Expected<std::shared_ptr<const ProfileData>>
loadProfile(llvm::StringRef File);

} // namespace irgate::core
