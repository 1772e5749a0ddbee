// What tests of every folder share.
#pragma once

#include "irgate/harness/support/Process.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace irgate::test {

using ::testing::HasSubstr;
using ::testing::Not;

/// A file of the source tree, and one of the build tree.
Path sourcePath(const Path &Relative);
Path buildPath(const Path &Relative);

/// The value, or the end of the test with the error's text.
template <typename T> T must(llvm::Expected<T> Result) {
  if (!Result)
    throw std::runtime_error(llvm::toString(Result.takeError()));
  return std::move(*Result);
}
void must(llvm::Error Result);

/// The error's text; empty if there was none.
template <typename T> std::string errorOf(llvm::Expected<T> Result) {
  return llvm::toString(Result.takeError());
}
std::string errorOf(llvm::Error Result);

/// The first of \p Tools that findTool does not find, or nothing.
std::string missingTool(std::initializer_list<llvm::StringRef> Tools);
bool inCI();

/// Ends a test that needs a missing tool: skipped, or in CI failed.
#define REQUIRE_TOOLS(...)                                                     \
  if (std::string Missing = ::irgate::test::missingTool({__VA_ARGS__});        \
      !Missing.empty()) {                                                      \
    ASSERT_FALSE(::irgate::test::inCI()) << Missing << " is not installed";    \
    GTEST_SKIP() << Missing << " is not installed";                            \
  }

/// Declares \p Variable as the path of a program that ci/setup takes from
/// conda-forge into build/tools/. If it is missing the test is skipped, unless
/// this is CI and micromamba is there to install it.
#define REQUIRE_CONDA_TOOL(Variable, Package, Program)                         \
  const std::string Variable =                                                 \
      sourcePath("build/tools/" Package "/bin/" Program);                      \
  if (!findTool(Variable)) {                                                   \
    ASSERT_FALSE(inCI() && findTool("micromamba"))                             \
        << (Variable) << " is not installed";                                  \
    GTEST_SKIP() << (Variable)                                                 \
                 << " is not installed; ci/setup needs micromamba for it";     \
  }

/// Skips a test in which \p Tool loads the code of this build, if that needs
/// AddressSanitizer's runtime: valgrind and an ordinary opt cannot have it.
#define SKIP_IF_SANITIZED(Tool)                                                \
  if (LLVM_ADDRESS_SANITIZER_BUILD) {                                          \
    GTEST_SKIP() << (Tool) << " cannot load code built with AddressSanitizer"; \
  }

/// A temporary folder, with a space in its name, in which a test keeps files
/// and runs programs.
class Sandbox {
public:
  Sandbox();
  Path path(const Path &Relative = {}) const;
  /// Returns the file's full path.
  std::string write(const Path &Relative, llvm::StringRef Text) const;
  std::string read(const Path &Relative) const;
  nlohmann::json readJson(const Path &Relative) const;

  /// Runs a program, found by findTool, in this folder.
  ProcessResult run(Arguments Command, const Arguments &Environment = {}) const;
  /// The same, ending the test unless it succeeds. Returns its output.
  std::string mustRun(const Arguments &Command) const;
  /// Runs the irgate binary of this build.
  ProcessResult irgate(Arguments Command,
                       const Arguments &Environment = {}) const;

  /// What a validator that we did not write holds against the JSON file
  /// \p Relative, given reports/NAME.schema.json. Empty if it is valid.
  std::string schemaErrors(llvm::StringRef Name, const Path &Relative) const;

private:
  ScratchDir Dir;
};

/// EXPECT_THAT(Box.irgate({"run"}), ExitsWith(1)); shows the output otherwise.
MATCHER_P(ExitsWith, Code, "") {
  return arg.End == ProcessResult::Exited && arg.Code == Code;
}

} // namespace irgate::test

namespace irgate {
void PrintTo(const ProcessResult &Result, std::ostream *Out);
} // namespace irgate
