#include "irgate/core/backend/Machine.h"
#include "irgate/core/backend/Diagnostics.h"
#include "irgate/core/backend/Reuse.h"
#include "irgate/core/backend/SpirvState.h"
#include "irgate/core/backend/Watcher.h"
#include "irgate/core/util/Message.h"

#include <llvm/Analysis/RuntimeLibcallInfo.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/CodeGen/AsmPrinter.h>
#include <llvm/CodeGen/Passes.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>

#include <mutex>

using namespace llvm;

namespace irgate::core {

void initialiseTargets() {
  static std::once_flag Once;
  std::call_once(Once, [] {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    InitializeAllAsmPrinters();
    InitializeAllAsmParsers();
  });
}

static const llvm::Target *backEndOf(const Triple &T) {
  initialiseTargets();
  std::string Unused;
  const llvm::Target *Found = TargetRegistry::lookupTarget(T, Unused);
  return Found && Found->hasTargetMachine() ? Found : nullptr;
}

/// A module without a triple is for this machine, as it is to llc.
static Triple orHost(const Triple &T) {
  return T.empty() ? Triple(sys::getDefaultTargetTriple()) : T;
}

Capability capabilityOf(const Triple &Given) {
  Triple T = orHost(Given);
  const llvm::Target *BackEnd = backEndOf(T);
  if (!BackEnd)
    return {
        false, false,
        formatv("this build of LLVM has no back end for {0}", T.getArchName())};
  if (!BackEnd->hasMCAsmBackend())
    return {true, false,
            formatv("LLVM's back end for {0} writes assembly only",
                    T.getArchName())};
  return {true, true, ""};
}

static bool allowsIndependentCode(const Triple &T) {
  // Windows relocates images, and WebAssembly has it for Emscripten alone.
  if (T.isOSBinFormatCOFF() || (T.isWasm() && !T.isOSEmscripten()))
    return false;
  return !is_contained({Triple::avr, Triple::lanai, Triple::msp430,
                        Triple::xcore, Triple::xtensa},
                       T.getArch());
}

static std::optional<Reloc::Model> modelFor(Relocation Wanted,
                                            const Triple &T) {
  if (Wanted == Relocation::Static)
    return Reloc::Static;
  if (Wanted == Relocation::Independent && allowsIndependentCode(T))
    return Reloc::PIC_;
  return std::nullopt;
}

/// LLVM-VERSION: three back ends have only one kind, whatever the triple says.
static bool emulatesTls(const Triple &T) {
  return T.getArch() == Triple::xtensa || T.isOSzOS() ||
         (T.hasDefaultEmulatedTLS() && !T.isLoongArch());
}

/// Outside HSA, LLVM's default AMD GPU is so old that it cannot load through a
/// plain pointer. gfx900 stands in if neither the caller nor the IR names one.
static StringRef cpuOf(const Module &M, const CodeOptions &Options) {
  const Triple &T = M.getTargetTriple();
  auto NamesCpu = [](const Function &F) {
    return F.hasFnAttribute("target-cpu");
  };
  if (Options.CPU.empty() && T.isAMDGCN() && T.getOS() != Triple::AMDHSA &&
      none_of(M, NamesCpu))
    return "gfx900";
  return Options.CPU;
}

static StringRef abiOf(const Module &M, const CodeOptions &Options) {
  auto *Flag = dyn_cast_or_null<MDString>(M.getModuleFlag("target-abi"));
  return Options.ABI.empty() && Flag ? Flag->getString() : Options.ABI;
}

std::string machineKey(const Module &M, const CodeOptions &Options) {
  std::string Key;
  raw_string_ostream Out(Key);
  Out << M.getTargetTriple().str() << ' ' << cpuOf(M, Options) << ' '
      << Options.Features << ' ' << abiOf(M, Options) << ' '
      << int(Options.Reloc) << ' ' << Options.OptLevel << ' '
      << Options.EmulatedTLS << ' ' << M.getCodeModel() << ' '
      << M.getLargeDataThreshold() << ' ' << M.getOverrideStackAlignment();
  return Key;
}

/// LLVM only prints a warning for a name that it does not know.
static Error checkProcessor(const llvm::Target &BackEnd, const Triple &T,
                            const CodeOptions &Options) {
  if (Options.CPU.empty() && Options.Features.empty())
    return Error::success();
  std::unique_ptr<MCSubtargetInfo> Info(
      BackEnd.createMCSubtargetInfo(T, "", ""));
  auto Check = [&](StringRef What, StringRef Name, auto Table) -> Error {
    std::vector<StringRef> Known;
    for (const auto &Row : Table)
      Known.push_back(Row.Key);
    if (is_contained(Known, Name))
      return Error::success();
    return makeError("{0} has no {1} '{2}'{3}", T.getArchName(), What, Name,
                     suggestion(Name, Known));
  };
  if (!Options.CPU.empty())
    if (Error E =
            Check("CPU", Options.CPU, Info->getAllProcessorDescriptions()))
      return E;
  for (StringRef Feature : split(Options.Features, ',')) {
    if (Feature.empty())
      continue;
    if (!Feature.consume_front("+") && !Feature.consume_front("-"))
      return makeError("the feature '{0}' must begin with + or -", Feature);
    if (Error E = Check("feature", Feature, Info->getAllProcessorFeatures()))
      return E;
  }
  return Error::success();
}

Expected<std::unique_ptr<TargetMachine>>
makeMachine(const Module &M, const CodeOptions &Options) {
  Triple T = orHost(M.getTargetTriple());
  const llvm::Target *BackEnd = backEndOf(T);
  if (!BackEnd)
    return createStringError(capabilityOf(T).Reason);
  if (Options.OptLevel > 3)
    return makeError("there is no optimisation level {0}; use 0 to 3",
                     Options.OptLevel);
  if (Error E = checkProcessor(*BackEnd, T, Options))
    return E;

  // LLVM-VERSION: these are where llc's defaults differ from TargetOptions'.
  TargetOptions Set;
  Set.UseInitArray = true;
  Set.DataSections = T.hasDefaultDataSections();
  Set.EnableTLSDESC = T.hasDefaultTLSDESC();
  Set.EmulatedTLS = Options.EmulatedTLS.value_or(emulatesTls(T));
  Set.MCOptions.AsmVerbose = true;
  Set.MCOptions.ABIName = abiOf(M, Options).str();
  // LLVM-VERSION: Xtensa's literals go unaligned after the function before.
  Set.FunctionSections = T.getArch() == Triple::xtensa;
  JumpTableLimits::initial().apply();
  auto Lock = lockSpirvBackEnd(T);
  std::unique_ptr<TargetMachine> Machine(BackEnd->createTargetMachine(
      T, cpuOf(M, Options), Options.Features, Set, modelFor(Options.Reloc, T),
      M.getCodeModel(), CodeGenOptLevel(Options.OptLevel)));
  forgetSpirvExtensions(T);
  if (!Machine)
    return makeError("LLVM cannot make a target machine for {0}", T.str());
  if (std::optional<uint64_t> Threshold = M.getLargeDataThreshold())
    Machine->setLargeDataThreshold(*Threshold);
  return Machine;
}

namespace {
struct LookPass : MachineFunctionPass {
  LookPass(Onlooker &Looking, AsmPrinter &Printer)
      : MachineFunctionPass(ID), Looking(Looking), Printer(Printer) {}
  StringRef getPassName() const override { return "irgate's machine facts"; }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }
  bool runOnMachineFunction(MachineFunction &) override {
    Looking.afterFunction(Printer);
    return false;
  }
  // Passes are finalised last to first, so this comes before the printer's.
  bool doFinalization(Module &) override {
    Looking.afterFunctions(Printer);
    return false;
  }

  static inline char ID;
  Onlooker &Looking;
  AsmPrinter &Printer;
};
} // namespace

/// LLVM-VERSION: addPassesToEmitFile ends with the printer, and then the pass
/// that frees machine functions.
void CodeGenerator::Manager::add(Pass *P) {
  if (ForSpirv && P->getPassName() == "IRTranslator")
    PassManager::add(createFreshAddressPass());
  if (Looking) {
    std::unique_ptr<Pass> Freeing(createFreeMachineFunctionPass());
    if (P->getPassID() == Freeing->getPassID()) {
      Printer = static_cast<AsmPrinter *>(Last);
      PassManager::add(new LookPass(*Looking, *Printer));
    }
    Last = P;
  }
  PassManager::add(P);
}

void CodeGenerator::Output::write_impl(const char *Data, size_t Size) {
  if (BeforeFirstByte)
    std::exchange(BeforeFirstByte, nullptr)();
  Bytes.append(Data, Size);
}

void CodeGenerator::Output::pwrite_impl(const char *Data, size_t Size,
                                        uint64_t At) {
  Bytes.replace(At, Size, Data, Size);
}

Expected<std::unique_ptr<CodeGenerator>>
CodeGenerator::create(TargetMachine &Machine, CodeFormat Format,
                      Onlooker *Looking) {
  const Triple &T = Machine.getTargetTriple();
  if (Format == CodeFormat::Object && !Machine.getTarget().hasMCAsmBackend())
    return createStringError(capabilityOf(T).Reason);
  std::unique_ptr<CodeGenerator> G(new CodeGenerator(Machine));
  const TargetOptions &Set = Machine.Options;
  G->FirstPass = new TargetLibraryInfoWrapperPass(T);
  G->Passes.add(G->FirstPass);
  G->Passes.add(new RuntimeLibraryInfoWrapper(T, Set.ExceptionModel,
                                              Set.FloatABIType, Set.EABIVersion,
                                              Set.MCOptions.ABIName));
  G->Passes.Looking = Looking;
  G->Passes.ForSpirv = T.isSPIRV();
  if (Machine.addPassesToEmitFile(G->Passes, G->Out, nullptr,
                                  Format == CodeFormat::Object
                                      ? CodeGenFileType::ObjectFile
                                      : CodeGenFileType::AssemblyFile))
    return makeError("LLVM cannot write {0} for {1}",
                     Format == CodeFormat::Object ? "an object" : "assembly",
                     T.str());
  if (AsmPrinter *Printer = G->Passes.Printer;
      Printer && Format == CodeFormat::Object)
    G->Out.BeforeFirstByte = [=] { Looking->afterLayout(*Printer); };
  return G;
}

Expected<std::string> CodeGenerator::run(Module &M, const PassWatch *Watch) {
  M.setTargetTriple(Machine.getTargetTriple());
  M.setDataLayout(Machine.createDataLayout());
  Diagnostics Heard(M.getContext());
  auto Lock = lockSpirvBackEnd(Machine.getTargetTriple());
  if (Watch) {
    Watcher W(M, *Watch, Heard);
    runWatched(Passes, *FirstPass, W);
  } else {
    Passes.run(M);
  }
  if (Error E = Heard.error())
    return E;
  return std::exchange(Out.Bytes, {});
}

} // namespace irgate::core
