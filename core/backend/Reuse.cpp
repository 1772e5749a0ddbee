// LLVM-VERSION: all of this file. ReuseTest compares the bytes with those of a
// new back end.
#include "irgate/core/backend/Reuse.h"

#include <llvm/CodeGen/TargetLoweringObjectFileImpl.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/Support/CommandLine.h>

using namespace llvm;

namespace irgate::core {

bool canReuseMachine(const Module &M) {
  // One keeps the features of the last module, and the other its types. And
  // AArch64's instruction selector holds on to its last debug location.
  const Triple &T = M.getTargetTriple();
  return !T.isWasm() && !T.isSPIRV() && !M.getNamedMetadata("llvm.dbg.cu");
}

/// On AIX, AVR and MSP430 the bytes change, and MIPS and Hexagon crash. Equal
/// bytes are not enough, though: RISC-V's and LoongArch's assemblers then use
/// freed memory. Run the test under valgrind before adding a back end.
static bool hasForgetfulPasses(const Triple &T) {
  return T.isX86() || T.isAArch64() || T.isARM() || T.isThumb();
}

static bool hasInlineAssembly(const Module &M) {
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I); Call && Call->isInlineAsm())
        return true;
  return !M.getModuleInlineAsm().empty();
}

bool canReusePasses(const Module &M) {
  const Triple &T = M.getTargetTriple();
  // With no long name to store, COFF's string table keeps its last size.
  auto HasLongName = [](const GlobalValue &Symbol) {
    return Symbol.hasExternalLinkage() && !Symbol.isDeclaration() &&
           Symbol.getName().size() > 9;
  };
  // Inline assembly leaves state in the printer.
  return hasForgetfulPasses(T) && !hasInlineAssembly(M) &&
         (!T.isOSBinFormatCOFF() || any_of(M.global_values(), HasLongName));
}

// ELF's lowering collects the members of llvm.used by address and never lets
// go, so whatever is allocated there later is marked to be retained too. The
// set is private, and an explicit instantiation is the one place where C++ lets
// us name it.
void forget(TargetLoweringObjectFileELF &Lowering);

template <auto Used, auto NextSection> struct PrivateState {
  friend void forget(TargetLoweringObjectFileELF &Lowering) {
    (Lowering.*Used).clear();
    Lowering.*NextSection = 1;
  }
};
template struct PrivateState<&TargetLoweringObjectFileELF::Used,
                             &TargetLoweringObjectFileELF::NextUniqueID>;

void forgetModules(TargetMachine &Machine) {
  if (auto *Elf = dynamic_cast<TargetLoweringObjectFileELF *>(
          Machine.getObjFileLowering()))
    forget(*Elf);
}

static constexpr StringRef LeastOption = "min-jump-table-entries",
                           MostOption = "max-jump-table-size";

static cl::opt<unsigned> &option(StringRef Name) {
  return *static_cast<cl::opt<unsigned> *>(
      cl::getRegisteredOptions().lookup(Name));
}

JumpTableLimits JumpTableLimits::initial() {
  return {option(LeastOption).getDefault().getValue(),
          option(MostOption).getDefault().getValue()};
}

JumpTableLimits JumpTableLimits::current() {
  return {option(LeastOption), option(MostOption)};
}

void JumpTableLimits::apply() const {
  option(LeastOption) = Least;
  option(MostOption) = Most;
}

} // namespace irgate::core
