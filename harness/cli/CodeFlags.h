// The options that transform and inspect share: an IR file, and how to generate
// code from it.
#pragma once

#include "irgate/core/backend/Backend.h"
#include "irgate/harness/cli/Command.h"
#include "irgate/harness/ir/Load.h"

#include <llvm/Support/MemoryBuffer.h>

namespace irgate::cli {

class CodeFlags {
public:
  void declare(CLI::App &App);

  /// The input, for the target that the user named if any. With \p NeedsLayout,
  /// a module that has no data layout gets its target's, as in opt and llc.
  llvm::Expected<ir::OwnedModule> load(bool Verify, bool NeedsLayout);
  core::CodeOptions options() const;

private:
  std::unique_ptr<llvm::MemoryBuffer> Bytes; ///< A pipe can be read only once.
  std::string Input;
  std::string Target, CPU, Features, Level = "0", Relocation = "pic", Tls;
};

} // namespace irgate::cli
