// Watching the legacy pass manager, which has no hooks.
//
// Its own reports are switched on by global options and go to standard error.
// Adding passes of ours between the real ones would change what it schedules:
// a function pass between two loop passes splits their manager in two. So the
// real passes are scheduled first, and probes are then put straight into each
// manager's list, where they disturb nothing.
//
// LLVM-VERSION: this reads two protected members of the managers.
#include "irgate/core/backend/Watcher.h"

#include <llvm/Analysis/CallGraph.h>
#include <llvm/Analysis/CallGraphSCCPass.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/LoopPass.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/LegacyPassManagers.h>
#include <llvm/IR/OptBisect.h>
#include <llvm/PassInfo.h>

using namespace llvm;

namespace irgate::core {
namespace {

struct ManagerAccess : PMDataManager {
  static auto &passes(PMDataManager &Of) {
    return Of.*&ManagerAccess::PassVector;
  }
};
struct TopAccess : PMTopLevelManager {
  static auto &managers(PMTopLevelManager &Of) {
    return Of.*&TopAccess::PassManagers;
  }
};

using Action = std::function<void(const PassUnit &)>;

template <typename Base> struct Probe : Base {
  explicit Probe(Action Act) : Base(ID), Act(std::move(Act)) {}
  StringRef getPassName() const override { return "irgate's checks"; }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
  }
  bool fire(const PassUnit &Unit) {
    Act(Unit);
    return false;
  }
  static inline char ID;
  Action Act;
};

struct ModuleProbe : Probe<ModulePass> {
  using Probe::Probe;
  bool runOnModule(Module &) override { return fire({}); }
};
struct FunctionProbe : Probe<FunctionPass> {
  using Probe::Probe;
  bool runOnFunction(Function &F) override { return fire({"function", &F}); }
};
struct LoopProbe : Probe<LoopPass> {
  using Probe::Probe;
  bool runOnLoop(Loop *L, LPPassManager &) override {
    return fire({"loop in", L->getHeader()->getParent()});
  }
};
struct CallGraphProbe : Probe<CallGraphSCCPass> {
  using Probe::Probe;
  bool runOnSCC(CallGraphSCC &) override { return fire({"call graph"}); }
};

Pass *makeProbe(PMDataManager &In, Action Act) {
  Pass *Made = nullptr;
  switch (In.getPassManagerType()) {
  case PMT_ModulePassManager:
    Made = new ModuleProbe(std::move(Act));
    break;
  case PMT_FunctionPassManager:
    Made = new FunctionProbe(std::move(Act));
    break;
  case PMT_LoopPassManager:
    Made = new LoopProbe(std::move(Act));
    break;
  default:
    Made = new CallGraphProbe(std::move(Act));
  }
  Made->setResolver(new AnalysisResolver(In));
  return Made;
}

std::string argumentOf(AnalysisID ID) {
  const PassInfo *Info = Pass::lookupPassInfo(ID);
  return Info ? Info->getPassArgument().str() : "";
}

std::string nameOf(const Pass &P) {
  std::string Argument = argumentOf(P.getPassID());
  return Argument.empty() ? P.getPassName().str() : Argument;
}

class LegacyWatch : public OptPassGate {
public:
  LegacyWatch(PMTopLevelManager &Top, Watcher &W) : Top(Top), W(W) {
    for (ImmutablePass *P : Top.getImmutablePasses())
      list(*P, 0);
    for (PMDataManager *Manager : TopAccess::managers(Top)) {
      list(*Manager->getAsPass(), 1);
      instrument(*Manager, 2);
    }
  }

  /// A loop's last probe does not run if the pass deletes the loop.
  void finishPass() {
    if (W.inPass())
      W.end(/*MayHaveChanged=*/true);
  }

  bool isEnabled() const override { return W.stopped(); }
  bool shouldRunPass(StringRef, StringRef) const override { return false; }

private:
  void list(Pass &P, unsigned Depth) {
    PassReport *Report = W.Watch.Report;
    if (!Report)
      return;
    Report->Structure.push_back({Depth, P.getPassName().str()});
    if (!P.getAsPMDataManager())
      Report->Arguments.push_back(nameOf(P));
  }

  /// What is the same in each execution of \p P.
  PassReport::Execution declaredBy(Pass &P) {
    PassReport::Execution Declared;
    const AnalysisUsage &Usage = *Top.findAnalysisUsage(&P);
    for (AnalysisID ID : Usage.getRequiredSet())
      Declared.Required.push_back(argumentOf(ID));
    for (AnalysisID ID : Usage.getPreservedSet())
      if (std::string Name = argumentOf(ID); !Name.empty())
        Declared.Preserved.push_back(Name);
    Declared.PreservesAll = Usage.getPreservesAll();
    SmallVector<Pass *> LastUses;
    Top.collectLastUses(LastUses, &P);
    for (Pass *Used : LastUses)
      if (Used != &P && !Used->getAsImmutablePass() &&
          !Used->getAsPMDataManager())
        Declared.Freed.push_back(nameOf(*Used));
    // Both come from tables that are ordered by address.
    sort(Declared.Preserved);
    sort(Declared.Freed);
    return Declared;
  }

  Action beginning(Pass &P) {
    return [this, Name = nameOf(P),
            Declared = declaredBy(P)](const PassUnit &Unit) {
      finishPass();
      W.begin(Name, Unit);
      if (PassReport::Execution *Record = W.execution()) {
        Record->Required = Declared.Required;
        Record->Preserved = Declared.Preserved;
        Record->PreservesAll = Declared.PreservesAll;
        Record->Freed = Declared.Freed;
      }
    };
  }

  void instrument(PMDataManager &Manager, unsigned Depth) {
    SmallVector<Pass *, 16> Probed;
    for (Pass *P : ManagerAccess::passes(Manager)) {
      list(*P, Depth);
      // A manager of regions is watched as one pass.
      PMDataManager *Inner = P->getAsPMDataManager();
      if (Inner && Inner->getPassManagerType() != PMT_RegionPassManager) {
        instrument(*Inner, Depth + 1);
        Probed.push_back(P);
        continue;
      }
      Probed.append(
          {makeProbe(Manager, beginning(*P)), P,
           makeProbe(Manager, [this](const PassUnit &) { finishPass(); })});
    }
    ManagerAccess::passes(Manager) = Probed;
  }

  PMTopLevelManager &Top;
  Watcher &W;
};

} // namespace

void runWatched(legacy::PassManager &Passes, Pass &Added, Watcher &W) {
  PMTopLevelManager &Top =
      *Added.getResolver()->getPMDataManager().getTopLevelManager();
  if (Pass *Info = Top.findAnalysisPass(&MachineModuleInfoWrapperPass::ID))
    W.Machine = &static_cast<MachineModuleInfoWrapperPass *>(Info)->getMMI();
  LegacyWatch Watch(Top, W);
  LLVMContext &Context = W.M.getContext();
  OptPassGate &Gate = Context.getOptPassGate();
  Context.setOptPassGate(Watch);
  Passes.run(W.M);
  Watch.finishPass();
  Context.setOptPassGate(Gate);
  W.Machine = nullptr;
}

} // namespace irgate::core
