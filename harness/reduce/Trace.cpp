#include "irgate/harness/reduce/Trace.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"

#include <llvm/IR/Constants.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace irgate::reduce {

namespace {
/// Stands in for the symbols that a copied function uses, as it meets them.
class StandIns final : public ValueMaterializer {
public:
  explicit StandIns(Module &Into) : Into(Into) {}

  Value *materialize(Value *V) override {
    auto *Symbol = dyn_cast<GlobalValue>(V);
    if (!Symbol)
      return nullptr;
    Type *Holds = Symbol->getValueType();
    if (auto *Signature = dyn_cast<FunctionType>(Holds))
      return Function::Create(Signature, GlobalValue::ExternalLinkage,
                              Symbol->getAddressSpace(), Symbol->getName(),
                              &Into);
    // The differ ignores the names of private symbols, so a stand-in stays
    // private.
    bool Private = Symbol->hasPrivateLinkage();
    return new GlobalVariable(
        Into, Holds, /*isConstant=*/false,
        Private ? GlobalValue::PrivateLinkage : GlobalValue::ExternalLinkage,
        Private ? PoisonValue::get(Holds) : nullptr, Symbol->getName(), nullptr,
        Symbol->getThreadLocalMode(), Symbol->getAddressSpace());
  }

private:
  Module &Into;
};
} // namespace

static std::string textOf(const Module &M) {
  return golden::splitIR(run::printModule(M)).Body.str();
}

/// Prints \p F alone. The time depends on its size, and not on that of its
/// module.
static std::string textOf(const Function &F) {
  Module Alone("", F.getContext());
  StandIns Others(Alone);
  ValueToValueMapTy Copies;
  auto *Copy = cast<Function>(Others.materialize(const_cast<Function *>(&F)));
  Copies[&F] = Copy;
  for (auto [Old, New] : zip(F.args(), Copy->args()))
    Copies[&Old] = &New;
  SmallVector<ReturnInst *> Returns;
  CloneFunctionInto(Copy, &F, Copies, CloneFunctionChangeType::DifferentModule,
                    Returns, "", nullptr, nullptr, &Others);
  return textOf(Alone);
}

static Error runWatched(const Reproducer &S, core::PassWatch Watch) {
  LLVMContext Context;
  auto M = ir::parse({S.Text, S.Name}, Context);
  if (!M)
    return M.takeError();
  if (Error Invalid = ir::verify(**M))
    return inContext("it is invalid before any pass", std::move(Invalid));
  auto Edge = [&] {
    if (Watch.AfterPass)
      Watch.AfterPass({"", "", **M, true});
  };
  Edge();
  Watch.VerifyEach = true;
  core::Backend Backend;
  if (Error Failure =
          core::runPipeline(**M, S.Pipeline, Backend, Watch).takeError())
    return Failure;
  Edge();
  return ir::verify(**M);
}

Error runVerifying(const Reproducer &S) { return runWatched(S, {}); }

Expected<std::vector<Step>> trace(const Reproducer &S, TextPool &Texts) {
  std::vector<Step> Steps;
  std::map<std::pair<std::string, std::string>, unsigned> Runs;
  auto Record = [&](const core::PassEvent &E) {
    const Function *F = E.Module.getFunction(E.Function);
    if (!E.Function.empty() && (!F || F->isDeclaration()))
      return true;
    Step Now{E.Pass.str(), E.Function.str(),
             ++Runs[{E.Pass.str(), E.Function.str()}], E.MayHaveChanged};
    if (!Now.Changed && Steps.back().Function == Now.Function)
      Now.Text = Steps.back().Text;
    else
      Now.Text = &*Texts.insert(F ? textOf(*F) : textOf(E.Module)).first;
    Steps.push_back(std::move(Now));
    return true;
  };
  if (Error Failure = runWatched(S, {.AfterPass = Record}))
    return Failure;
  return Steps;
}

} // namespace irgate::reduce
