// The IR that a command or a file gave for a cell, as its own LLVM read it.
#pragma once

#include "irgate/harness/run/Comparer.h"
#include "irgate/harness/suite/Producer.h"

namespace irgate::run {

class CompilerIR {
public:
  /// Parses and verifies \p Made, or passes on the producer's error.
  static llvm::Expected<CompilerIR> read(llvm::Expected<suite::Artefact> Made);

  /// The text that a golden keeps.
  std::string text() const;
  const reading::Notes &notes() const { return Read.Notes; }

  /// \p Name is that of \p Golden, for messages. The comparison with a golden
  /// that records no dialect is left to \p Ours.
  Verdict compareWithGolden(const golden::IRText &Golden, llvm::StringRef Name,
                            Comparer &Ours, const diff::Relaxations &Rules,
                            Detail Wanted);
  Verdict compareWith(CompilerIR Before, const diff::Relaxations &Rules,
                      Detail Wanted);

  /// What blessing would gain although this equals \p Golden; or nothing.
  llvm::StringRef whyRenew(const golden::IRText &Golden) const;

  /// All of it as one module of our own LLVM, for a pipeline.
  llvm::Expected<std::unique_ptr<llvm::Module>>
  wholeModule(llvm::LLVMContext &Context) const;

  /// Each of its modules, for our own LLVM to compile. An error says why that
  /// LLVM cannot.
  llvm::Expected<std::vector<std::unique_ptr<llvm::Module>>>
  modulesToCompile(llvm::LLVMContext &Context);

private:
  Verdict compareWithReading(llvm::Expected<reading::Reading> Before,
                             const diff::Relaxations &Rules, Detail Wanted,
                             const reading::Llvms &WroteBefore = {});

  suite::Artefact Made;
  reading::Reading Read;
};

} // namespace irgate::run
