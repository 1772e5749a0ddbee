// The host's side of GPU kernels. The entry function comes to begin with
//
//   if (int result = gpu_init_kernels(context, &gpu_state, gpu_kernels, size))
//   {
//     gpu_error(context, "...");
//     return result;
//   }
#include "irgate/core/backend/Diagnostics.h"
#include "irgate/core/emit/Kernel.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Linker/Linker.h>

using namespace llvm;

namespace irgate::core {

Error linkRuntime(Module &Host, std::unique_ptr<Module> Runtime) {
  Runtime->setTargetTriple(Host.getTargetTriple());
  Runtime->setDataLayout(Host.getDataLayout());
  std::string Doing =
      formatv("linking {0} into {1}", Runtime->getName(), Host.getName());
  Diagnostics Heard(Host.getContext());
  Linker::linkModules(Host, std::move(Runtime));
  return inContext(Doing, Heard.error());
}

namespace {

class Embedder {
public:
  Embedder(Module &M, const KernelOptions &Options)
      : M(M), Options(Options), B(M.getContext()), Pointer(B.getPtrTy()),
        InitType(FunctionType::get(B.getInt32Ty(),
                                   {Pointer, Pointer, Pointer, B.getInt32Ty()},
                                   false)),
        ErrorType(FunctionType::get(B.getVoidTy(), {Pointer, Pointer}, false)) {
  }

  /// Finds every fault before anything is changed.
  Error check() {
    Entry = find(Options.Entry);
    if (!Entry || Entry->isDeclaration())
      return makeError("the entry function '{0}' is not defined",
                       Options.Entry);
    Init = find(Options.Init);
    if (!Init)
      return makeError(
          "the init function '{0}' is missing; declare it, or link "
          "a runtime that defines it",
          Options.Init);
    if (Init->getFunctionType() != InitType)
      return makeError(
          "the init function '{0}' must be i32 (ptr, ptr, ptr, i32)",
          Options.Init);
    OnError = find(Options.OnError);
    if (OnError ? OnError->getFunctionType() != ErrorType
                : M.getNamedValue(Options.OnError) != nullptr)
      return makeError("the error function '{0}' must be void (ptr, ptr)",
                       Options.OnError);

    SmallVector<StringRef> Names{KernelBlobSymbol, KernelStateSymbol};
    for (const DeviceBuffer &Buffer : Options.Buffers)
      Names.push_back(Buffer.Name);
    StringSet<> Seen;
    for (StringRef Name : Names) {
      const GlobalValue *Old = M.getNamedValue(Name);
      if (!Seen.insert(Name).second ||
          (Old && !(isa<GlobalVariable>(Old) && Old->isDeclaration())))
        return makeError("'{0}' is defined twice", Name);
      if (Old && Old->isThreadLocal())
        return makeError("'{0}' must not be thread-local", Name);
    }
    return Error::success();
  }

  void embed(StringRef Code) {
    // Drivers read PTX up to a NUL, and the other formats in aligned words.
    Constant *Bytes = ConstantDataArray::getString(M.getContext(), Code,
                                                   Options.For == Device::Ptx);
    GlobalVariable *Blob = define(KernelBlobSymbol, Bytes, /*IsConstant=*/true);
    Blob->setAlignment(Align(8));
    GlobalVariable *State =
        define(KernelStateSymbol, ConstantPointerNull::get(Pointer), false);
    for (const DeviceBuffer &Buffer : Options.Buffers)
      addBuffer(Buffer);
    loadOnEntry(State, Blob);
  }

private:
  Function *find(StringRef Name) const {
    Function *Plain = M.getFunction(Name);
    return Plain ? Plain : M.getFunction("\1" + Name.str());
  }

  /// Takes the place of the host's declaration, if it has one.
  GlobalVariable *define(StringRef Name, Constant *Value, bool IsConstant) {
    GlobalVariable *Declared = M.getNamedGlobal(Name);
    auto *Made = new GlobalVariable(M, Value->getType(), IsConstant,
                                    GlobalValue::InternalLinkage, Value, Name,
                                    nullptr, GlobalValue::NotThreadLocal, 0);
    if (Declared) {
      Made->takeName(Declared);
      Declared->replaceAllUsesWith(
          ConstantExpr::getPointerCast(Made, Declared->getType()));
      Declared->eraseFromParent();
    }
    return Made;
  }

  GlobalVariable *privateBytes(StringRef Bytes, const Twine &Name,
                               bool AddNul) {
    Constant *Value =
        ConstantDataArray::getString(M.getContext(), Bytes, AddNul);
    return new GlobalVariable(M, Value->getType(), /*isConstant=*/true,
                              GlobalValue::PrivateLinkage, Value, Name, nullptr,
                              GlobalValue::NotThreadLocal, 0);
  }

  void addBuffer(const DeviceBuffer &Buffer) {
    GlobalVariable *Data =
        privateBytes(Buffer.Bytes, Buffer.Name + ".data", false);
    Data->setAlignment(Align(16));
    Constant *Size =
        ConstantInt::get(B.getIntPtrTy(M.getDataLayout()), Buffer.Bytes.size());
    define(Buffer.Name,
           ConstantStruct::getAnon({B.getInt64(0), Data, Size, B.getInt32(0)}),
           /*IsConstant=*/false);
  }

  CallInst *call(Function *Callee, ArrayRef<Value *> Arguments) {
    CallInst *Made = B.CreateCall(Callee, Arguments);
    Made->setCallingConv(Callee->getCallingConv());
    Made->setAttributes(
        Callee->getAttributes().removeFnAttributes(M.getContext()));
    return Made;
  }

  /// A result too narrow for \p Code must still not be zero.
  void returnFailure(Value *Code) {
    Type *Result = Entry->getReturnType();
    if (Result->isVoidTy())
      B.CreateRetVoid();
    else if (!Result->isIntegerTy())
      B.CreateRet(Constant::getNullValue(Result));
    else if (Result->getIntegerBitWidth() < 32)
      B.CreateRet(Constant::getAllOnesValue(Result));
    else
      B.CreateRet(B.CreateSExt(Code, Result));
  }

  void loadOnEntry(GlobalVariable *State, GlobalVariable *Blob) {
    LLVMContext &C = M.getContext();
    BasicBlock *Body = &Entry->getEntryBlock();
    BasicBlock *Load = BasicBlock::Create(C, "gpu.init", Entry, Body);
    BasicBlock *Failed = BasicBlock::Create(C, "gpu.failed", Entry, Body);
    // Only in the entry block are these part of the frame.
    for (Instruction &Inst : make_early_inc_range(*Body)) {
      auto *Local = dyn_cast<AllocaInst>(&Inst);
      auto *Call = dyn_cast<IntrinsicInst>(&Inst);
      if (Local ? isa<ConstantInt>(Local->getArraySize()) &&
                      !Local->isUsedWithInAlloca()
                : Call && Call->getIntrinsicID() == Intrinsic::localescape)
        Inst.moveBefore(*Load, Load->end());
    }

    B.SetInsertPoint(Load);
    if (DISubprogram *Scope = Entry->getSubprogram())
      B.SetCurrentDebugLocation(
          DILocation::get(C, Scope->getScopeLine(), 0, Scope));
    Value *Context = ConstantPointerNull::get(Pointer);
    if (!Entry->arg_empty() && Entry->getArg(0)->getType() == Pointer)
      Context = Entry->getArg(0);
    Value *Result =
        call(Init, {Context, State, Blob,
                    B.getInt32(Blob->getValueType()->getArrayNumElements())});
    B.CreateCondBr(B.CreateIsNull(Result), Body, Failed);

    B.SetInsertPoint(Failed);
    if (!OnError)
      OnError = Function::Create(ErrorType, GlobalValue::ExternalLinkage,
                                 Options.OnError, M);
    std::string Message =
        formatv("{0} could not load the {1} kernels of {2}", Options.Init,
                DeviceNames[size_t(Options.For)], Options.Entry);
    call(OnError, {Context, privateBytes(Message, "gpu.message", true)});
    returnFailure(Result);
  }

  Module &M;
  const KernelOptions &Options;
  IRBuilder<> B;
  PointerType *Pointer;
  FunctionType *InitType, *ErrorType;
  Function *Entry = nullptr, *Init = nullptr, *OnError = nullptr;
};

} // namespace

Error embedKernels(Module &Host, Module &Kernels, const KernelOptions &Options,
                   Backend &B) {
  Embedder Into(Host, Options);
  if (Error E = Into.check())
    return inContext(Host.getName(), std::move(E));
  Expected<std::string> Code = compileKernels(Kernels, Options, B);
  if (!Code)
    return Code.takeError();
  Into.embed(*Code);
  return Error::success();
}

} // namespace irgate::core
