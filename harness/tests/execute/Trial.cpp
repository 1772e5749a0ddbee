#include "Trial.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/support/Document.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

void irgate::execute::PrintTo(const Outcome &O, std::ostream *Out) {
  const char *Names[] = {"passed", "failed", "timed out", "stopped", "no tool"};
  *Out << Names[O.Ending] << ": " << O.Message;
}

namespace irgate::test {

Trial::Trial(StringRef Rows)
    : Runner(must(execute::Executor::create(
          must(readNode<std::vector<execute::ToolchainRow>>(
              parseToml(Rows, "irgate.toml"), [](const Node &Root) {
                return execute::readToolchainRows(Root.list("toolchain"));
              }))))) {}

execute::Outcome Trial::run(const cases::Case &C, StringRef Target,
                            core::Style Style) {
  core::Target T = must(core::findTarget(Target));
  LLVMContext Context;
  // The executor emulates thread-local storage, so AVR can have it too.
  std::unique_ptr<Module> M = must(core::emitProgram(
      C.Program, T, Context, {.Registry = Style, .AllowThreadLocal = true}));
  core::Backend Backend;
  must(cases::finishModule(C, T, *M, Backend));
  if (!Pattern.empty()) {
    std::string Text;
    raw_string_ostream(Text) << *M;
    Regex Wanted(Pattern, Regex::Newline);
    EXPECT_TRUE(Wanted.match(Text)) << Pattern << " is not in\n" << Text;
    M = must(ir::parse({Wanted.sub(Replacement, Text), "edited"}, Context));
  }
  must(ir::verify(*M));
  execute::Outcome Result =
      Runner->link({C, T, Style, *M}, Box.path(), TimeoutSeconds);
  Linked = Result.Ending == execute::Outcome::Passed;
  return Linked ? Runner->execute(TimeoutSeconds) : Result;
}

const cases::Case &sampleCase() {
  static const cases::Case C =
      must(cases::loadCase(sourcePath("harness/tests/execute/sample.json")));
  return C;
}

} // namespace irgate::test
