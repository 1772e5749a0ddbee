#include "irgate/core/emit/Counters.h"
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/Mangle.h"
#include "irgate/core/emit/Profile.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/IR/ProfDataUtils.h>
#include <llvm/ProfileData/InstrProf.h>
#include <llvm/Support/MD5.h>
#include <llvm/Transforms/Instrumentation/InstrProfiling.h>

using namespace llvm;

namespace irgate::core {

void Counters::number() {
  // A finally block is emitted twice, and both copies share their counters.
  SmallDenseMap<const Stmt *, unsigned, 8> Firsts;
  std::string Shape;
  for (Site &S : Sites) {
    auto [Known, IsNew] = Firsts.try_emplace(S.Source, Total);
    S.First = Known->second;
    if (!IsNew)
      continue;
    bool IsSwitch = S.Source->Is == Stmt::Switch;
    Total += IsSwitch ? S.Source->Arms.size() + 1 : 2;
    Shape += IsSwitch                   ? "s" + utostr(S.Source->Arms.size())
             : S.Source->Is == Stmt::If ? "i"
                                        : "w";
  }
  // LLVM keeps the top four bits for flags.
  Hash = Shape.empty() ? 0 : MD5Hash(Shape) >> 4;
}

void Counters::instrument(StringRef Name) {
  IRBuilder<> B(U.Context);
  U.CountedNames.push_back(Name.str());
  Constant *NameGlobal = U.dataPointer(createPGOFuncNameVar(F, Name));
  auto Count = [&](unsigned Counter, BasicBlock::iterator Before) {
    B.SetInsertPoint(Before);
    B.CreateIntrinsic(
        Intrinsic::instrprof_increment,
        {NameGlobal, B.getInt64(Hash), B.getInt32(Total), B.getInt32(Counter)});
  };

  Count(0, F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (const Site &S : Sites) {
    auto *Switch = dyn_cast<SwitchInst>(S.Branch);
    if (!Switch) {
      Count(S.First, S.Branch->getIterator());
      Count(S.First + 1, S.Branch->getSuccessor(0)->begin());
      continue;
    }
    Count(S.First, Switch->getDefaultDest()->begin());
    unsigned Successor = 1;
    for (auto [Position, Arm] : enumerate(S.Source->Arms)) {
      Count(S.First + 1 + Position, Switch->getSuccessor(Successor)->begin());
      Successor += Arm.Values.size();
    }
  }
}

void Counters::weigh(ArrayRef<uint64_t> Counts) {
  F.setEntryCount(Counts[0]);
  for (const Site &S : Sites) {
    ArrayRef<uint64_t> Own = Counts.drop_front(S.First);
    SmallVector<uint64_t> Taken;
    if (isa<SwitchInst>(S.Branch)) {
      Taken.push_back(Own[0]);
      for (auto [Position, Arm] : enumerate(S.Source->Arms))
        Taken.append(Arm.Values.size(), Own[Position + 1] / Arm.Values.size());
    } else {
      // Threads race for the counters, so the part may exceed the whole.
      Taken = {Own[1], Own[0] - std::min(Own[0], Own[1])};
    }

    uint64_t Most = *max_element(Taken);
    if (Most == 0)
      continue;
    uint64_t Scale = Most / UINT32_MAX + 1;
    SmallVector<uint32_t> Weights;
    for (uint64_t Count : Taken)
      Weights.push_back(Count / Scale + 1);
    setBranchWeights(*S.Branch, Weights, /*IsExpected=*/false);
  }
}

bool Counters::finish() {
  number();
  // The name is the same on every target, so one profile serves them all.
  std::string Mangled = mangleFunction(Of.Owner->Decl.Name, *Of.Function, 64);
  StringRef Name = GlobalValue::dropLLVMManglingEscape(Mangled);
  if (U.Options.Instrument)
    instrument(Name);

  const ProfileData *Profile = U.Options.Profile.get();
  if (!Profile || !Profile->Functions.contains(Name))
    return false;
  for (const ProfileData::Counts &Counts : Profile->Functions.at(Name))
    if (Counts.Hash == Hash && Counts.Values.size() == Total) {
      weigh(Counts.Values);
      return true;
    }
  fail(0,
       "the profile '{0}' is stale: the function's branches have changed; run "
       "the instrumented program again",
       Profile->File);
}

static bool hasProfileRuntime(const Target &T) {
  const Triple &TT = T.Triple;
  return T.pointerBits() >= 32 && !TT.isGPU() && !TT.isSPIROrSPIRV() &&
         !TT.isBPF() && !TT.isOSBinFormatDXContainer() &&
         !TT.isOSBinFormatGOFF();
}

static void lowerCounters(Unit &U) {
  FunctionAnalysisManager Functions;
  ModuleAnalysisManager Modules;
  Functions.registerPass([] { return PassInstrumentationAnalysis(); });
  Functions.registerPass([] { return TargetLibraryAnalysis(); });
  Modules.registerPass([] { return PassInstrumentationAnalysis(); });
  Modules.registerPass(
      [&] { return FunctionAnalysisManagerModuleProxy(Functions); });

  InstrProfOptions Options;
  Options.InstrProfileOutput = U.Options.InstrumentFile;
  InstrProfilingLoweringPass(Options).run(U.M, Modules);
}

/// The pass compresses the functions' names, and the bytes would then depend
/// on the machine's zlib.
static void lowerWithPlainNames(Unit &U) {
  Function *Increment =
      Intrinsic::getDeclarationIfExists(&U.M, Intrinsic::instrprof_increment);
  if (!Increment)
    return;
  std::string Plain;
  cantFail(collectGlobalObjectNameStrings(U.CountedNames,
                                          /*doCompression=*/false, Plain));
  lowerCounters(U);
  if (GlobalVariable *Names = U.M.getNamedGlobal(getInstrProfNamesVarName()))
    Names->replaceInitializer(
        ConstantDataArray::getString(U.Context, Plain, /*AddNull=*/false));
  Increment->eraseFromParent();
}

void finishProfiling(Unit &U) {
  if (U.Options.Profile && !U.M.getProfileSummary(/*IsCS=*/false))
    U.M.setProfileSummary(
        ProfileSummary(U.Options.Profile->Summary).getMD(U.Context),
        ProfileSummary::PSK_Instr);
  if (U.Options.Instrument && !hasProfileRuntime(U.T))
    U.refuse("the core does not instrument for this target: it knows no "
             "runtime for profile counters there");
  if (U.Options.Instrument && U.Refusal.empty())
    lowerWithPlainNames(U);
}

} // namespace irgate::core
