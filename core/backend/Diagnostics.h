// Collecting what LLVM would print. Internal to the back end.
#pragma once

#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace irgate::core {

/// Takes a context's diagnostics while it lives. Without a handler LLVM prints
/// an error and exits; with one it goes on, and what it makes is not to be
/// used.
class Diagnostics {
public:
  explicit Diagnostics(llvm::LLVMContext &Context);
  ~Diagnostics();
  Diagnostics(const Diagnostics &) = delete;

  bool failed() const { return !Errors.empty(); }
  /// The first few errors, or success.
  llvm::Error error() const;

  std::vector<std::string> Errors, Warnings;

private:
  llvm::LLVMContext &Context;
  std::unique_ptr<llvm::DiagnosticHandler> Previous;
};

} // namespace irgate::core
