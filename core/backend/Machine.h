// Setting up LLVM's code generator. Internal to the back end.
#pragma once

#include "irgate/core/backend/Backend.h"

#include <llvm/IR/LegacyPassManager.h>
#include <llvm/Pass.h>
#include <llvm/Target/TargetMachine.h>

namespace llvm {
class AsmPrinter;
} // namespace llvm

namespace irgate::core {

/// Registers LLVM's back ends, once. Commands that need none never pay for it.
void initialiseTargets();

/// Everything, as text, that makeMachine takes from its arguments or that a
/// machine remembers of the modules it has compiled.
std::string machineKey(const llvm::Module &M, const CodeOptions &Options);

/// A machine set up as llc sets it up.
llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
makeMachine(const llvm::Module &M, const CodeOptions &Options);

/// Looks on while code is generated, and changes nothing.
struct Onlooker {
  virtual ~Onlooker() = default;
  /// The printer has just emitted its current function.
  virtual void afterFunction(llvm::AsmPrinter &Printer) = 0;
  /// It has emitted all functions, and not yet the variables and stubs.
  virtual void afterFunctions(llvm::AsmPrinter &Printer) = 0;
  /// The object is about to be written, so every label has its place.
  virtual void afterLayout(llvm::AsmPrinter &Printer) = 0;
};

/// The passes from IR to assembly or an object, and the buffer that they fill.
class CodeGenerator {
public:
  static llvm::Expected<std::unique_ptr<CodeGenerator>>
  create(llvm::TargetMachine &Machine, CodeFormat Format,
         Onlooker *Looking = nullptr);

  /// With \p Watch, this generator must not run again.
  llvm::Expected<std::string> run(llvm::Module &M,
                                  const PassWatch *Watch = nullptr);

private:
  struct Manager : llvm::legacy::PassManager {
    void add(llvm::Pass *P) override;
    Onlooker *Looking = nullptr;
    llvm::AsmPrinter *Printer = nullptr; ///< Only with an onlooker.
    llvm::Pass *Last = nullptr;
    bool ForSpirv = false;
  };

  struct Output : llvm::raw_pwrite_stream {
    Output() : raw_pwrite_stream(/*Unbuffered=*/true) {}
    void write_impl(const char *Data, size_t Size) override;
    void pwrite_impl(const char *Data, size_t Size, uint64_t At) override;
    uint64_t current_pos() const override { return Bytes.size(); }
    std::string Bytes;
    std::function<void()> BeforeFirstByte;
  };

  explicit CodeGenerator(llvm::TargetMachine &Machine) : Machine(Machine) {}

  llvm::TargetMachine &Machine;
  Output Out;
  Manager Passes;
  llvm::Pass *FirstPass = nullptr;
};

} // namespace irgate::core
