// What turns a cell into IR: the core, a command, or a file on disk.
#pragma once

#include "irgate/core/backend/Backend.h"
#include "irgate/harness/suite/Matrix.h"

namespace irgate::suite {

class Producer {
public:
  virtual ~Producer() = default;

  /// The cell's module, not yet verified. A core::UnsupportedError says that
  /// the cell cannot exist, and a CommandError that the command gave nothing.
  /// This may crash, so it belongs in a worker.
  virtual llvm::Expected<std::unique_ptr<llvm::Module>>
  produce(const Cell &C, llvm::LLVMContext &Context) = 0;

  /// The description from which the core makes \p C; null for other producers.
  /// It lasts until the next call for another case.
  virtual const cases::Case *describe(const Cell &) { return nullptr; }
};

struct CommandError : llvm::ErrorInfo<CommandError> {
  static char ID;
  std::string Message; ///< How it ended, and what it printed.
  bool TimedOut;

  CommandError(std::string Message, bool TimedOut)
      : Message(std::move(Message)), TimedOut(TimedOut) {}
  void log(llvm::raw_ostream &Out) const override { Out << Message; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};

/// \p Scratch is a folder for this producer alone.
std::unique_ptr<Producer> makeProducer(const Config &C, const Suite &S,
                                       const Path &Scratch, core::Backend &B);

/// One that runs \p Command for the cells of any suite.
std::unique_ptr<Producer>
makeCommandProducer(const Config &C, Arguments Command, const Path &Scratch);

/// \p Command with the placeholders filled in for \p C. It is to run in the
/// configuration's folder. Without {output} it writes to standard output.
Arguments commandFor(const Arguments &Command, const Cell &C,
                     const Path &Output);

/// What `--against` \p Given means for \p S. A lone program takes the place of
/// the suite's own, or for the core is another irgate.
llvm::Expected<Arguments> baselineCommand(const Config &C, const Suite &S,
                                          llvm::StringRef Given);

/// An error if the program of \p Command is not to be found.
llvm::Error checkProgram(const Config &C, const Arguments &Command);

/// The case that the generator makes for \p Input.
cases::Case generatedCase(const CaseInput &Input);

} // namespace irgate::suite
