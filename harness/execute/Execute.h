// The link and execute levels: a cell becomes a program with the freestanding
// runtime, and what that prints is compared with what the case implies.
#pragma once

#include "irgate/core/registry/Style.h"
#include "irgate/harness/execute/Toolchain.h"

namespace llvm {
class Module;
} // namespace llvm

namespace irgate::cases {
struct Case;
} // namespace irgate::cases

namespace irgate::execute {

/// A cell whose module has been verified.
struct VerifiedCell {
  const cases::Case &Case;
  const core::Target &Target;
  core::Style Style;
  const llvm::Module &Module;
  bool Optimised = false; ///< By a pipeline besides that of the case.
};

struct Outcome {
  enum Verdict {
    Passed,
    Failed,
    TimedOut,
    /// The cell cannot take this step, and is none the worse for it.
    Stopped,
    /// A program that the step needs is not installed.
    MissingTool
  };
  Verdict Ending = Passed;
  std::string Message; ///< Why it did not pass.
  /// How the program ran: "native", "emulated", "foreign" or "repacked".
  std::string Loader;
};

/// Links and runs the cells of one run. Make it before forking the workers and
/// destroy it in the parent only: that removes files that they share.
class Executor {
public:
  /// Commands run in \p Folder.
  static llvm::Expected<std::unique_ptr<Executor>>
  create(std::vector<ToolchainRow> UserRows, const Path &Folder = ".");
  ~Executor();

  /// Compiles a copy of the module with probes in it, and links a program in
  /// \p Scratch, which belongs to the calling worker and may be used again.
  /// LLVM's code generator runs in this process.
  Outcome link(const VerifiedCell &Cell, const Path &Scratch,
               double TimeoutSeconds);

  /// Runs the program that the last call of link made, which must have passed.
  /// That call's module must still exist.
  Outcome execute(double TimeoutSeconds);

private:
  struct State;
  explicit Executor(std::unique_ptr<State> Self);
  std::unique_ptr<State> Self;
};

} // namespace irgate::execute
