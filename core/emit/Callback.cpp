// Bodies that a front end builds itself.
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/FunctionEmitter.h"

#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace irgate::core {
namespace {

class CallbackContext final : public BodyContext {
public:
  explicit CallbackContext(FunctionEmitter &Body)
      : Body(Body), U(Body.U), Owner(Body.Owner) {}

  Function &function() override { return Body.F; }
  IRBuilderBase &builder() override { return Body.B; }
  Constant *string(StringRef Text) override { return U.string(Text); }

  Error startLine(unsigned Line) override {
    return catchFault<Error>([&] {
      if (!Body.B.GetInsertBlock())
        fail(0, "line {0} starts outside any block", Line);
      Body.startLine(Line);
      return Error::success();
    });
  }

  Expected<Constant *> symbol(StringRef Name) override {
    return catchFault<Expected<Constant *>>(
        [&] { return addressOf(U.Names.find(Owner.Entry, Name, 0)); });
  }

  Expected<Constant *> add(FunctionDecl Member) override {
    return addMember(std::move(Member));
  }
  Expected<Constant *> add(VariableDecl Member) override {
    return addMember(std::move(Member));
  }

private:
  GlobalObject *addressOf(const Member &Of) {
    if (Of.Variable && Of.Variable->InRegister)
      fail(0, "'{0}' is in a register, and has no address", Of.decl().Name);
    return U.symbol(Of);
  }

  template <typename Decl> Expected<Constant *> addMember(Decl New) {
    return catchFault<Expected<Constant *>>([&] {
      Member Before = U.Names.lookup(&Owner.Entry, New.Name);
      Member After = U.Names.add(Owner.Entry, std::move(New));
      if (Before.Owner && &Before.decl() == &After.decl())
        return addressOf(After);
      Owner.introduce(After);
      // A refined type changes a mangled name, and the uses must follow.
      if (Before.Owner)
        if (GlobalObject *Old = addressOf(Before), *Now = addressOf(After);
            Old != Now && Old->isDeclaration())
          Unit::redirect(*Old, *Now);
      return addressOf(After);
    });
  }

  FunctionEmitter &Body;
  Unit &U;
  ModuleEmitter &Owner;
};

} // namespace

void FunctionEmitter::runCallback() {
  for (auto [Argument, P] : zip(F.args(), Decl.Parameters))
    Argument.setName(P.Name);
  CallbackContext Context(*this);
  std::optional<Fault> Failed;
  handleAllErrors(
      Decl.Callback(Context),
      [&](const UnsupportedError &E) {
        U.refuse(E.Reason);
        F.deleteBody();
        B.SetInsertPoint(newBlock(""));
        B.CreateUnreachable();
      },
      [&](const ProgramError &E) {
        Failed = {E.Message, E.From,
                  StringRef(E.Message).starts_with("module '")};
      },
      [&](const ErrorInfoBase &E) { Failed = {E.message()}; });
  if (Failed)
    throw Fault(std::move(*Failed));
  for (BasicBlock &Block : F)
    if (&Block != B.GetInsertBlock() && !Block.getTerminator())
      fail(0, "its callback left the block '{0}' open", Block.getName());
}

void FunctionEmitter::verifyCallback() {
  std::string Complaint;
  raw_string_ostream Out(Complaint);
  if (U.Refusal.empty() && verifyFunction(F, &Out))
    fail(0, "its callback built invalid IR: {0}", StringRef(Complaint).trim());
}

} // namespace irgate::core
