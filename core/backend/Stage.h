// A part of a pipeline that one pass manager runs. Internal to the back end.
#pragma once

#include "irgate/core/backend/Watcher.h"
#include "irgate/core/passes/PassLog.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace irgate::core {

struct Stage {
  virtual ~Stage() = default;
  /// At most once.
  virtual void run(Watcher &W) = 0;
};

/// The parts of \p List between the commas that are outside all brackets.
llvm::Expected<std::vector<std::string>> splitPassList(llvm::StringRef List);

/// \p Machine may be null. Our passes count their changes in \p Log.
llvm::Expected<std::unique_ptr<Stage>>
newManagerStage(llvm::ArrayRef<std::string> Passes,
                llvm::TargetMachine *Machine, PassLog &Log);
llvm::Expected<std::unique_ptr<Stage>>
legacyManagerStage(llvm::ArrayRef<std::string> Passes, const llvm::Triple &For,
                   llvm::TargetMachine *Machine, PassLog &Log);

} // namespace irgate::core
