// A case: a JSON file that describes a program, and what to do with its IR.
#pragma once

#include "irgate/core/emit/Emit.h"
#include "irgate/harness/support/Files.h"

namespace irgate::cases {

struct Case {
  core::Program Program;
  std::string Description;
  std::string Pipeline; ///< Passes to run on the emitted IR; may be empty.
  bool Facts = false;   ///< Its machine facts have goldens too.
};

/// Reads and checks a case. Every fault that it has on all targets comes out
/// here, with its file, line and column.
llvm::Expected<Case> loadCase(const Path &File);
/// \p File names the text in messages, and paths in it are relative to that.
llvm::Expected<Case> parseCase(llvm::StringRef Text, llvm::StringRef File);

/// The IR of one cell: emitted, with its kernels, after its pipeline. A cell
/// that cannot exist gives a core::UnsupportedError.
llvm::Expected<std::unique_ptr<llvm::Module>>
produceModule(const Case &C, const core::Target &T,
              std::optional<core::Style> Registry, llvm::LLVMContext &Context);

} // namespace irgate::cases
