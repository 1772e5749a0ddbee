// irgate's passes by name, for pipelines and for opt. Each is also a plain
// function, in a header of its own.
#pragma once

#include "irgate/core/passes/PassLog.h"

#include <llvm/IR/PassManager.h>
#include <llvm/Support/Error.h>

#include <functional>

namespace irgate::core {

inline constexpr llvm::StringRef OwnPassNames[] = {
    "clone", "emutls", "prepare-mlir", "writable-strings"};

/// One of our passes, with its options.
struct OwnPass {
  llvm::StringRef Name;
  std::string Text; ///< As it was written.
  std::function<llvm::Expected<PassLog>(llvm::Module &)> Run;
};

/// Whether \p Text is NAME or NAME<OPTIONS> for one of OwnPassNames.
bool isOwnPass(llvm::StringRef Text);
llvm::Expected<OwnPass> parseOwnPass(llvm::StringRef Text);

/// Runs \p Pass as a pass manager needs it: errors and warnings become
/// diagnostics of the context, and counts go to \p Log if there is one. Returns
/// whether the module changed.
bool runOwnPass(const OwnPass &Pass, llvm::Module &M, PassLog *Log);

void addOwnPass(OwnPass Pass, llvm::ModulePassManager &Into, PassLog *Log);

} // namespace irgate::core
