// A written list of passes under the legacy pass manager.
#include "irgate/core/backend/Stage.h"
#include "irgate/core/passes/Passes.h"
#include "irgate/core/util/Message.h"

#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/CodeGen/TargetPassConfig.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/InitializePasses.h>
#include <llvm/PassInfo.h>
#include <llvm/PassRegistry.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace irgate::core {
namespace {

class OwnLegacyPass : public ModulePass {
public:
  OwnLegacyPass(OwnPass Own, PassLog &Log)
      : ModulePass(ID), Own(std::move(Own)), Log(Log) {}
  StringRef getPassName() const override { return Own.Name; }
  bool runOnModule(Module &M) override {
    return !skipModule(M) && runOwnPass(Own, M, &Log);
  }

private:
  static inline char ID;
  OwnPass Own;
  PassLog &Log;
};

struct LegacyStage : Stage {
  void run(Watcher &W) override { runWatched(Passes, *FirstPass, W); }

  legacy::PassManager Passes;
  Pass *FirstPass = nullptr;
};

struct NameList : PassRegistrationListener {
  void passEnumerate(const PassInfo *Info) override {
    Names.push_back(Info->getPassArgument());
  }
  std::vector<StringRef> Names{std::begin(OwnPassNames),
                               std::end(OwnPassNames)};
};

PassRegistry &fullRegistry() {
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  for (auto *Initialise :
       {initializeCore, initializeAnalysis, initializeTransformUtils,
        initializeScalarOpts, initializeVectorization, initializeInstCombine,
        initializeIPO, initializeTarget, initializeCodeGen})
    Initialise(Registry);
  return Registry;
}

Expected<std::unique_ptr<Pass>> makePass(StringRef Name, PassLog &Log) {
  if (isOwnPass(Name)) {
    auto Own = parseOwnPass(Name);
    if (!Own)
      return Own.takeError();
    return std::make_unique<OwnLegacyPass>(std::move(*Own), Log);
  }
  PassRegistry &Registry = fullRegistry();
  const PassInfo *Info = Registry.getPassInfo(Name);
  if (!Info) {
    NameList Known;
    Registry.enumerateWith(&Known);
    sort(Known.Names);
    return makeError("the legacy pass manager has no pass '{0}'{1}", Name,
                     suggestion(Name, Known.Names));
  }
  auto OnlyInCodeGeneration = [&] {
    return makeError("the pass '{0}' runs only in code generation", Name);
  };
  if (!Info->getNormalCtor() || Info->isPassID(&TargetPassConfig::ID) ||
      Info->isPassID(&MachineModuleInfoWrapperPass::ID))
    return OnlyInCodeGeneration();
  std::unique_ptr<Pass> Made(Info->createPass());
  AnalysisUsage Usage;
  Made->getAnalysisUsage(Usage);
  if (is_contained(Usage.getRequiredSet(), &MachineModuleInfoWrapperPass::ID))
    return OnlyInCodeGeneration();
  return Made;
}

bool needsMachine(const Pass &P) {
  AnalysisUsage Usage;
  P.getAnalysisUsage(Usage);
  return is_contained(Usage.getRequiredSet(), &TargetPassConfig::ID);
}

/// Stands where a pass cannot run, so that the list still parses on no target.
struct Refusal : Stage {
  explicit Refusal(std::string Why) : Why(std::move(Why)) {}
  void run(Watcher &W) override { W.M.getContext().emitError(Why); }
  std::string Why;
};

} // namespace

Expected<std::unique_ptr<Stage>> legacyManagerStage(ArrayRef<std::string> Names,
                                                    const Triple &For,
                                                    TargetMachine *Machine,
                                                    PassLog &Log) {
  auto Made = std::make_unique<LegacyStage>();
  Made->FirstPass = new TargetLibraryInfoWrapperPass(For);
  Made->Passes.add(Made->FirstPass);
  Made->Passes.add(createTargetTransformInfoWrapperPass(
      Machine ? Machine->getTargetIRAnalysis() : TargetIRAnalysis()));
  if (Machine)
    Made->Passes.add(Machine->createPassConfig(Made->Passes));

  StringRef Impossible;
  for (const std::string &Name : Names) {
    auto Next = makePass(Name, Log);
    if (!Next)
      return Next.takeError();
    if (!Machine && needsMachine(**Next))
      Impossible = Name;
    else
      Made->Passes.add(Next->release());
  }
  if (!Impossible.empty())
    return std::make_unique<Refusal>(
        formatv("the pass '{0}' needs a triple for which LLVM has a back end",
                Impossible));
  return Made;
}

} // namespace irgate::core
