// Running the commands of a toolchain.
#pragma once

#include "irgate/harness/execute/Execute.h"

namespace irgate::execute {

/// Carries an outcome other than Passed as an llvm::Error.
class Setback : public llvm::ErrorInfo<Setback> {
public:
  static inline char ID = 0;
  Setback(Outcome::Verdict Ending, const llvm::Twine &Message)
      : Ending(Ending), Message(Message.str()) {}
  void log(llvm::raw_ostream &Out) const override { Out << Message; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  Outcome::Verdict Ending;
  std::string Message;
};

/// Success is Passed, and any error but a Setback is Failed.
Outcome outcomeOf(llvm::Error E);

/// \p Command, then \p Flags, with its program looked up, from \p Folder if it
/// is a path. A program that is not installed is a Setback.
llvm::Expected<Arguments> resolveCommand(const Path &Folder, Arguments Command,
                                         const Arguments &Flags = {});

/// \p What went wrong, and what the process said about it. \p Folders are cut
/// from the paths in it, so that the same fault gives the same message in every
/// worker.
llvm::Error failureOf(const llvm::Twine &What, const ProcessResult &Run,
                      llvm::ArrayRef<Path> Folders);

} // namespace irgate::execute
