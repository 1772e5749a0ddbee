// What happens around each pass, under either manager. Internal to the back
// end.
#pragma once

#include "irgate/core/backend/Diagnostics.h"
#include "irgate/core/backend/PassWatch.h"

#include <llvm/IR/Module.h>
#include <llvm/IR/ValueHandle.h>
#include <llvm/Support/PrettyStackTrace.h>

#include <chrono>

namespace llvm {
class MachineModuleInfo;
class Pass;
namespace legacy {
class PassManager;
} // namespace legacy
} // namespace llvm

namespace irgate::core {

/// What a pass runs on.
struct PassUnit {
  llvm::StringRef Kind = "module"; ///< Or "function", "loop in", "calls of".
  const llvm::Function *Function = nullptr;
  /// Other functions that the pass may change.
  llvm::SmallVector<const llvm::Function *, 0> Others;
};

/// Does what a PassWatch asks for, and tells a crash which pass was running.
/// Like every stack trace entry it must be a local variable.
class Watcher : llvm::PrettyStackTraceEntry {
public:
  /// Complaints of the verifier go to \p Heard.
  Watcher(llvm::Module &M, const PassWatch &Watch, Diagnostics &Heard);

  void begin(llvm::StringRef Pass, const PassUnit &Unit);
  void end(bool MayHaveChanged);

  /// Whether passes should be skipped from now on.
  bool stopped() const { return Declined || Heard.failed(); }
  /// The record of the running pass or, between passes, of the last. Null if
  /// there is no report.
  PassReport::Execution *execution() const;
  bool inPass() const { return !Stack.empty(); }

  llvm::Module &M;
  const PassWatch &Watch;
  const llvm::MachineModuleInfo *Machine = nullptr; ///< In code generation.

private:
  /// A pass may delete a function, or put another in its place.
  struct Seen {
    std::string Name;
    llvm::WeakVH Handle;
    uint64_t Size = 0, MachineSize = 0;
  };
  struct Running {
    std::string Pass, Function;
    std::vector<Seen> Functions;
    bool OnModule = false;
    size_t Execution = 0;
    std::chrono::steady_clock::time_point Start;
  };

  void print(llvm::raw_ostream &Out) const override;
  Seen look(const llvm::Function &F) const;
  const llvm::Function *find(const Seen &Before) const;
  void recordSizes(const Running &Done, PassReport::Execution &Into) const;
  void verify(const Running &Done);

  Diagnostics &Heard;
  std::vector<Running> Stack;
  bool Declined = false;
  bool AwaitingRepair = false; ///< The input is broken, as lifted IR may be.
};

/// Runs \p Passes, to which \p Added is one of the passes that were added, on
/// the watcher's module. They cannot run again.
void runWatched(llvm::legacy::PassManager &Passes, llvm::Pass &Added,
                Watcher &W);

} // namespace irgate::core
