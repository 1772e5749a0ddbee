// frontend INPUT TARGET OUTPUT: emits the module that INPUT names, and prints
// the symbols that would change if the module had a constructor.
#include <irgate/core/emit/Emit.h>
#include <irgate/harness/diff/Diff.h>

#include <llvm/Support/raw_ostream.h>

#include <fstream>

using namespace irgate;

int main(int Argc, char **Argv) {
  if (Argc != 4)
    return 2;
  llvm::ExitOnError Must("frontend: ");
  core::Target Target = Must(core::findTarget(Argv[2]));
  core::Program Program;
  std::ifstream(Argv[1]) >> Program.Modules.emplace_back().Name;

  llvm::LLVMContext First, Second;
  auto Plain = Must(core::emitProgram(Program, Target, First));
  std::error_code Failure;
  llvm::raw_fd_ostream Out(Argv[3], Failure);
  Must(llvm::errorCodeToError(Failure));
  Out << *Plain;

  core::FunctionDecl &SetUp = Program.Modules[0].Functions.emplace_back();
  SetUp.Name = "setUp";
  SetUp.Does = core::Role::SharedCtor;
  auto WithCtor = Must(core::emitProgram(Program, Target, Second));
  diff::Comparison Found = Must(diff::compareInPlace(*Plain, *WithCtor));
  for (const diff::Change &Each : Found.Changes)
    llvm::outs() << Each.Kind << ' ' << Each.Symbol << '\n';
}
