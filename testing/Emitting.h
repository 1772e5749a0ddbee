// From the text of a case to IR, for tests of the core.
#pragma once

#include "irgate/core/emit/Emit.h"
#include "irgate/testing/Modules.h"

namespace irgate::test {

/// The program of a case's text, and of corpus/registry/NAME.json.
core::Program programOf(llvm::StringRef Json);
core::Program corpusProgram(llvm::StringRef Name);

/// The text of a case whose one module, "m", has the JSON members \p Members.
std::string oneModule(llvm::StringRef Members, llvm::StringRef Options = "");
/// The same, with one function, "f", that has the statements \p Body.
std::string oneBody(llvm::StringRef Body);

/// What the reader holds against a case's text; empty if nothing.
std::string complaintAbout(llvm::StringRef Json);

/// Each function ends the test if emission fails or its result is invalid.
class EmitTest : public ModuleTest {
protected:
  std::unique_ptr<llvm::Module> emit(const core::Program &P,
                                     llvm::StringRef Triple = Linux,
                                     std::optional<core::Style> Style = {});
  std::string irOf(llvm::StringRef Json, llvm::StringRef Triple = Linux,
                   std::optional<core::Style> Style = {});
  /// Writes an object into the sandbox.
  void writeObject(const core::Program &P, const Path &File,
                   llvm::StringRef Triple = Linux);
  /// Why \p P cannot exist on \p Triple; empty if it can.
  std::string refusalOf(const core::Program &P, llvm::StringRef Triple,
                        std::optional<core::Style> Style = {});
};

} // namespace irgate::test
