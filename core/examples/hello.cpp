// A front end in miniature. It describes a module, gives the module's
// constructor a body of its own making, and prints the IR for a target:
//
//   example-hello x86_64-unknown-linux-gnu
#include <irgate/core/emit/Emit.h>

#include <llvm/IR/IRBuilder.h>

using namespace irgate::core;

static llvm::Error greet(BodyContext &Body) {
  llvm::Expected<llvm::Constant *> Puts = Body.symbol("puts");
  if (!Puts)
    return Puts.takeError();
  if (llvm::Error Failed = Body.startLine(2))
    return Failed;
  Body.builder().CreateCall(llvm::cast<llvm::Function>(*Puts),
                            Body.string("Hello from a module constructor"));
  return llvm::Error::success();
}

static Program describeProgram() {
  FunctionDecl Puts;
  Puts.Name = "puts";
  Puts.External = true;
  Puts.Calls = Convention::C;
  Puts.Result = {ValueType::I32};
  Puts.Parameters = {{"text", {ValueType::Ptr}}};

  FunctionDecl Greet;
  Greet.Name = "greet";
  Greet.Does = Role::SharedCtor;
  Greet.Callback = greet;

  return {.Modules = {{.Name = "hello", .Functions = {Puts, Greet}}}};
}

int main(int Argc, char **Argv) {
  llvm::ExitOnError Check("example-hello: ");
  Target T = Check(findTarget(Argc > 1 ? Argv[1] : "x86_64-unknown-linux-gnu"));
  llvm::LLVMContext Context;
  Check(emitProgram(describeProgram(), T, Context, {.Choice = Policy::Modern}))
      ->print(llvm::outs(), nullptr);
}
