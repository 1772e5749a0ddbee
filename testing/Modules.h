// Modules from and to text, for tests of passes and back ends.
#pragma once

#include "irgate/testing/Testing.h"

#include <llvm/IR/Module.h>

namespace irgate::test {

inline constexpr llvm::StringRef Linux = "x86_64-unknown-linux-gnu";

/// A test with a context, and a folder for the tools that judge its modules.
class ModuleTest : public ::testing::Test {
protected:
  /// Does not verify. With \p Triple, the module gets that and its layout.
  std::unique_ptr<llvm::Module> parse(llvm::StringRef Text,
                                      llvm::StringRef Triple = {});
  /// The text of \p M, ending the test if it is not valid.
  static std::string textOf(const llvm::Module &M);
  /// The IR that clang makes of C++ \p Source, before any pass.
  std::string clangIR(llvm::StringRef Source, llvm::StringRef Triple,
                      const Arguments &Flags = {});

  llvm::LLVMContext Context;
  Sandbox Box;
};

/// C++ with exceptions, templates, loops, thread-locals, strings and computed
/// jumps, which needs no header.
extern const llvm::StringRef MixedSource;

} // namespace irgate::test
