// From plain functions to a device's code.
//
// A front end writes a kernel as it writes any function, with plain pointers.
// Devices want a calling convention of their own and pointers that say which
// memory they point into; SPIR-V cannot even cast between the two. So each
// kernel gets a wrapper that takes device pointers, everything is inlined into
// the wrappers, and LLVM carries the address space through to each access.
#include "irgate/core/backend/Pipeline.h"
#include "irgate/core/emit/Kernel.h"
#include "irgate/core/util/Message.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/ReplaceConstant.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Pass.h>
#include <llvm/Transforms/Scalar.h>

using namespace llvm;

namespace irgate::core {

/// The same on all three devices.
static constexpr unsigned DeviceMemory = 1;

static Value *ptxThreadIndex(IRBuilder<> &B) {
  Value *Group = B.CreateIntrinsic(Intrinsic::nvvm_read_ptx_sreg_ctaid_x, {});
  Value *Size = B.CreateIntrinsic(Intrinsic::nvvm_read_ptx_sreg_ntid_x, {});
  Value *Item = B.CreateIntrinsic(Intrinsic::nvvm_read_ptx_sreg_tid_x, {});
  return B.CreateAdd(B.CreateMul(Group, Size), Item);
}

static Value *amdThreadIndex(IRBuilder<> &B) {
  constexpr unsigned GroupSizeField = 4; // Of an HSA dispatch packet.
  Value *Group = B.CreateIntrinsic(Intrinsic::amdgcn_workgroup_id_x, {});
  Value *Packet = B.CreateIntrinsic(Intrinsic::amdgcn_dispatch_ptr, {});
  Value *Size =
      B.CreateLoad(B.getInt16Ty(),
                   B.CreateConstGEP1_32(B.getInt8Ty(), Packet, GroupSizeField));
  Value *Item = B.CreateIntrinsic(Intrinsic::amdgcn_workitem_id_x, {});
  return B.CreateAdd(B.CreateMul(Group, B.CreateZExt(Size, B.getInt32Ty())),
                     Item);
}

static Value *spirvThreadIndex(IRBuilder<> &B) {
  FunctionCallee GlobalId =
      B.GetInsertBlock()->getModule()->getOrInsertFunction(
          "_Z13get_global_idj", B.getInt64Ty(), B.getInt32Ty());
  cast<Function>(GlobalId.getCallee())->setCallingConv(CallingConv::SPIR_FUNC);
  CallInst *Id = B.CreateCall(GlobalId, B.getInt32(0));
  Id->setCallingConv(CallingConv::SPIR_FUNC);
  return B.CreateTrunc(Id, B.getInt32Ty());
}

namespace {
struct DeviceTraits {
  StringRef Triple, CPU;
  CallingConv::ID Convention;
  CodeFormat Format;
  /// Whether a plain pointer can point into any memory.
  bool HasGenericPointers;
  StringRef Pipeline;
  Value *(*ThreadIndex)(IRBuilder<> &);
};
} // namespace

// The driver optimises SPIR-V, and O2 makes instructions that it lacks.
static constexpr DeviceTraits Devices[] = {
    {"nvptx64-nvidia-cuda", "sm_75", CallingConv::PTX_Kernel,
     CodeFormat::Assembly, true, "O2", ptxThreadIndex},
    {"amdgcn-amd-amdhsa", "gfx900", CallingConv::AMDGPU_KERNEL,
     CodeFormat::Object, true, "O2", amdThreadIndex},
    {"spirv64-unknown-unknown", "", CallingConv::SPIR_KERNEL,
     CodeFormat::Object, false, "always-inline,globaldce,sroa,adce,simplifycfg",
     spirvThreadIndex}};

Target deviceTarget(Device For) {
  return cantFail(findTarget(Devices[size_t(For)].Triple));
}

static Error checkSymbols(const Module &M) {
  for (const GlobalValue &Symbol : M.global_values()) {
    if (Symbol.isThreadLocal())
      return makeError("'{0}' is thread-local, and a GPU has no such storage",
                       Symbol.getName());
    if (Symbol.isDeclaration() && !Symbol.use_empty() &&
        Symbol.getName() != ThreadIndexFunction &&
        !Symbol.getName().starts_with("llvm."))
      return makeError(
          "'{0}' is not defined, and nothing is linked with kernels",
          Symbol.getName());
  }
  return Error::success();
}

static Error checkKernel(const Function &F) {
  if (!F.getReturnType()->isVoidTy() || F.isVarArg())
    return makeError("the kernel '{0}' must return void and not be variadic; a "
                     "helper must not be public",
                     F.getName());
  StringRef Name = GlobalValue::dropLLVMManglingEscape(F.getName());
  if (Name.empty() || isDigit(Name[0]) ||
      !all_of(Name, [](char C) { return isAlnum(C) || C == '_'; }))
    return makeError("the name of the kernel '{0}' must be an identifier of C",
                     Name);
  return Error::success();
}

static Error defineThreadIndex(Module &M, const DeviceTraits &Is) {
  Function *F = M.getFunction(ThreadIndexFunction);
  if (!F || !F->isDeclaration())
    return Error::success();
  IRBuilder<> B(M.getContext());
  if (F->getFunctionType() != FunctionType::get(B.getInt32Ty(), false))
    return makeError("'{0}' must be declared as i32 ()", ThreadIndexFunction);
  F->setLinkage(GlobalValue::InternalLinkage);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
  B.CreateRet(Is.ThreadIndex(B));
  return Error::success();
}

static void wrapKernel(Function &Body, const DeviceTraits &Is) {
  IRBuilder<> B(Body.getContext());
  SmallVector<Type *> Parameters(Body.getFunctionType()->params());
  replace(Parameters, cast<Type>(B.getPtrTy()),
          cast<Type>(B.getPtrTy(DeviceMemory)));
  Function *Kernel =
      Function::Create(FunctionType::get(B.getVoidTy(), Parameters, false),
                       GlobalValue::ExternalLinkage, "", Body.getParent());
  Kernel->takeName(&Body);
  Kernel->setCallingConv(Is.Convention);
  Body.setName(Kernel->getName() + "_body");
  Body.setLinkage(GlobalValue::InternalLinkage);

  B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", Kernel));
  SmallVector<Value *> Arguments;
  for (auto [Given, Wanted] : zip(Kernel->args(), Body.args()))
    Arguments.push_back(Given.getType() == Wanted.getType()
                            ? &Given
                            : B.CreateAddrSpaceCast(&Given, Wanted.getType()));
  B.CreateCall(&Body, Arguments)->setCallingConv(Body.getCallingConv());
  B.CreateRetVoid();
}

static void moveVariablesToDevice(Module &M) {
  for (GlobalVariable &Old : make_early_inc_range(M.globals())) {
    if (Old.getAddressSpace() != 0 || !Old.hasInitializer() ||
        Old.getName().starts_with("llvm."))
      continue;
    auto *New =
        new GlobalVariable(M, Old.getValueType(), Old.isConstant(),
                           Old.getLinkage(), Old.getInitializer(), "", &Old,
                           GlobalValue::NotThreadLocal, DeviceMemory);
    New->copyAttributesFrom(&Old);
    New->takeName(&Old);
    Old.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(New, Old.getType()));
    Old.eraseFromParent();
  }
}

/// Leaves no plain pointer into device memory, or says where one remains.
static Error resolvePointers(Module &M) {
  legacy::PassManager Passes;
  Passes.add(createInferAddressSpacesPass(/*AddressSpace=*/0));
  Passes.add(createDeadCodeEliminationPass());
  Passes.run(M);
  convertUsersOfConstantsToInstructions(
      to_vector_of<Constant *>(make_pointer_range(M.globals())));
  for (Function &F : M)
    if (any_of(instructions(F), IsaPred<AddrSpaceCastInst>))
      return makeError(
          "'{0}' stores a pointer into device memory, mixes it with a "
          "local's, or passes it to a recursive function",
          F.getName());
  return Error::success();
}

static Error prepare(Module &M, const DeviceTraits &Is, StringRef CPU) {
  std::vector<Function *> Kernels;
  for (Function &F : M)
    if (!F.isDeclaration() && F.hasExternalLinkage())
      Kernels.push_back(&F);
  if (Kernels.empty())
    return makeError("there is no kernel: no function is public and defined");
  if (Error E = checkSymbols(M))
    return E;
  if (Error E = defineThreadIndex(M, Is))
    return E;
  for (Function *F : Kernels) {
    if (Error E = checkKernel(*F))
      return E;
    wrapKernel(*F, Is);
  }
  moveVariablesToDevice(M);
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    if (!CPU.empty())
      F.addFnAttr("target-cpu", CPU);
    if (F.getCallingConv() == Is.Convention)
      continue;
    F.setLinkage(GlobalValue::InternalLinkage);
    F.setComdat(nullptr);
    if (!F.hasFnAttribute(Attribute::NoInline))
      F.addFnAttr(Attribute::AlwaysInline);
  }
  std::string Complaint;
  if (raw_string_ostream Out(Complaint); verifyModule(M, &Out))
    return makeError("invalid IR: {0}", StringRef(Complaint).trim());
  return Error::success();
}

Expected<std::string> compileKernels(Module &Kernels,
                                     const KernelOptions &Options, Backend &B) {
  const DeviceTraits &Is = Devices[size_t(Options.For)];
  Target Wanted = deviceTarget(Options.For);
  if (!Kernels.getTargetTriple().empty() &&
      Kernels.getTargetTriple().getArch() != Wanted.Triple.getArch())
    return makeError("kernels in {0}: the module is for {1}, not for {2}",
                     Kernels.getName(), Kernels.getTargetTriple().str(),
                     Wanted.Name);
  Kernels.setTargetTriple(Wanted.Triple);
  Kernels.setDataLayout(Wanted.Layout);
  CodeOptions Code{.CPU = Options.CPU.empty() ? Is.CPU.str() : Options.CPU,
                   .OptLevel = Is.HasGenericPointers ? 2U : 0U};

  // Asking for the machine checks the CPU's name before any pass meets it.
  Error E = B.machineFor(Kernels, Code).takeError();
  if (!E)
    E = prepare(Kernels, Is, Code.CPU);
  if (!E)
    E = runPipeline(Kernels, Is.Pipeline, B).takeError();
  if (!E && !Is.HasGenericPointers)
    E = resolvePointers(Kernels);
  std::string Blob;
  if (!E)
    E = B.compile(Kernels, Is.Format, Code).moveInto(Blob);
  if (E)
    return inContext("kernels in " + Kernels.getName(), std::move(E));
  return Blob;
}

} // namespace irgate::core
