// A case: a JSON file that describes a program, and what to do with its IR.
#pragma once

#include "irgate/core/emit/Emit.h"
#include "irgate/core/emit/Kernel.h"
#include "irgate/harness/support/Files.h"

namespace irgate::cases {

/// What a case runs on a GPU. Neither program has a ModuleInfo record.
struct Kernels {
  core::KernelOptions Options;
  core::Program Device;
  std::optional<core::Program> Runtime; ///< Support functions for the host.
};

struct Case {
  core::Program Program;
  std::string Description;
  std::string Pipeline; ///< Passes to run on the emitted IR; may be empty.
  bool Facts = false;   ///< Its IR carries its machine facts.
  std::optional<Kernels> Gpu;
};

/// Reads and checks a case. Every fault that it has on all targets comes out
/// here, with its file, line and column.
llvm::Expected<Case> loadCase(const Path &File);
/// \p File names the text in messages, and paths in it are relative to that.
llvm::Expected<Case> parseCase(llvm::StringRef Text, llvm::StringRef File);

/// The IR of one cell: emitted, with its kernels, after its pipeline, with its
/// facts. A cell that cannot exist gives a core::UnsupportedError. Passing one
/// \p Reused back end to every call saves setting it up each time.
llvm::Expected<std::unique_ptr<llvm::Module>>
produceModule(const Case &C, const core::Target &T,
              std::optional<core::Style> Registry, llvm::LLVMContext &Context,
              core::Backend *Reused = nullptr);

/// Whether the pipeline of \p C turns thread-local data into plain data.
bool lowersThreadLocals(const Case &C);

/// The steps of produceModule after emission.
llvm::Error finishModule(const Case &C, const core::Target &T, llvm::Module &M,
                         core::Backend &B);

} // namespace irgate::cases
