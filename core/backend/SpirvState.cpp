#include "irgate/core/backend/SpirvState.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/Support/CommandLine.h>

using namespace llvm;

namespace irgate::core {
namespace {

struct FreshAddressPass : FunctionPass {
  FreshAddressPass() : FunctionPass(ID) {}
  StringRef getPassName() const override { return "irgate's fresh addresses"; }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.addRequired<MachineModuleInfoWrapperPass>();
    Usage.setPreservesAll();
  }

  bool runOnFunction(Function &F) override {
    static DenseSet<const MachineFunction *> Used;
    // Each takes a used address out of circulation.
    static std::vector<std::unique_ptr<char[]>> Plugs;
    MachineModuleInfo &Info =
        getAnalysis<MachineModuleInfoWrapperPass>().getMMI();
    while (!Used.insert(&Info.getOrCreateMachineFunction(F)).second) {
      Info.deleteMachineFunctionFor(F);
      Plugs.push_back(std::make_unique<char[]>(sizeof(MachineFunction)));
    }
    return false;
  }

  static inline char ID;
};

} // namespace

std::unique_lock<std::mutex> lockSpirvBackEnd(const Triple &T) {
  static std::mutex Mutex;
  return T.isSPIRV() ? std::unique_lock(Mutex) : std::unique_lock<std::mutex>();
}

void forgetSpirvExtensions(const Triple &T) {
  if (T.isSPIRV() && T.getVendor() == Triple::AMD)
    cl::getRegisteredOptions().lookup("spirv-ext")->reset();
}

Pass *createFreshAddressPass() { return new FreshAddressPass; }

} // namespace irgate::core
