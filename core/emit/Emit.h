// From a program's description to LLVM IR.
#pragma once

#include "irgate/core/model/Program.h"
#include "irgate/core/registry/Style.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/IR/Module.h>

namespace irgate::core {

struct EmitOptions {
  std::optional<Style> Registry; ///< Without it, Choice decides.
  Policy Choice = Policy::Classic;
  /// Emits thread-local data even for a target that has no such storage, for a
  /// caller that goes on to lower it, as the emutls pass does.
  bool AllowThreadLocal = false;
};

/// The program is sound, but the core cannot emit it for this target or in this
/// style. The reason says whether the target or the core lacks something.
class UnsupportedError : public llvm::ErrorInfo<UnsupportedError> {
public:
  static inline char ID = 0;
  explicit UnsupportedError(std::string Reason) : Reason(std::move(Reason)) {}
  void log(llvm::raw_ostream &Out) const override { Out << Reason; }
  std::error_code convertToErrorCode() const override {
    return std::make_error_code(std::errc::not_supported);
  }

  std::string Reason;
};

/// A fault in the program. The message names the module and the symbol.
class ProgramError : public llvm::ErrorInfo<ProgramError> {
public:
  static inline char ID = 0;
  ProgramError(std::string Message, Origin From)
      : Message(std::move(Message)), From(From) {}
  void log(llvm::raw_ostream &Out) const override { Out << Message; }
  std::error_code convertToErrorCode() const override {
    return std::make_error_code(std::errc::invalid_argument);
  }

  std::string Message;
  Origin From; ///< That of the innermost part at fault that has one.
};

/// All modules of \p P in one LLVM module. It finds the
/// faults that checkProgram finds, so a caller need not call both.
llvm::Expected<std::unique_ptr<llvm::Module>>
emitProgram(const Program &P, const Target &T, llvm::LLVMContext &Context,
            const EmitOptions &Options = {});

using ModuleSink = llvm::function_ref<llvm::Error(
    const ModuleDecl &, std::unique_ptr<llvm::Module>)>;

/// One LLVM module for each module of \p P that is not external, in order.
llvm::Error emitEachModule(const Program &P, const Target &T,
                           llvm::LLVMContext &Context,
                           const EmitOptions &Options, ModuleSink Take);

/// The first fault that \p P has on every target. Callbacks
/// are not run.
llvm::Error checkProgram(const Program &P);

} // namespace irgate::core
