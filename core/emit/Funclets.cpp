// Exceptions as funclets, on Microsoft's C++ runtime or on Windows' own
// structured exceptions. The personality does the matching, so a scope's
// Dispatch is just its catchswitch or cleanuppad.
#include "irgate/core/emit/FunctionEmitter.h"

using namespace llvm;

namespace irgate::core {
namespace {

/// In the order of ValueType::Kind. A pointer's differs by its width.
constexpr StringRef TypeCodes[] = {"", "_N", "C", "F", "H", "_J", "", "M", "N"};
constexpr unsigned CatchAllFlag = 64, ScalarFlag = 1;

class Funclets final : public Unwinder {
public:
  explicit Funclets(FunctionEmitter &Body)
      : Body(Body), U(Body.U), B(Body.B), Null(ConstantPointerNull::get(U.Ptr)),
        IsX86(U.T.Triple.getArch() == Triple::x86) {}

  Constant *descriptor(ValueType::Kind Type) override {
    return table("??_R0" + code(Type) + "@8", /*ReadOnly=*/false, [&] {
      return ConstantStruct::getAnon(
          {U.declareVariable("??_7type_info@@6B@", U.Ptr), Null,
           ConstantDataArray::getString(U.Context, "." + code(Type))});
    });
  }

  void raise(Value *Thrown, ValueType::Kind Type) override {
    Value *Slot = Body.newSlot(U.memoryType(scalarType(Type)), "thrown");
    Body.store(Thrown, Slot);
    callThrow(Slot, throwInfo(Type));
  }

  void raiseAgain() override { callThrow(Null, Null); }

  BasicBlock *unwindBlock(Scope &Innermost) override {
    return Innermost.Dispatch;
  }

  void dispatch(MutableArrayRef<Catcher> Catchers) override {
    CatchSwitchInst *Switch =
        B.CreateCatchSwitch(parentPad(), nextBlock(), Catchers.size());
    for (Catcher &C : Catchers) {
      Switch->addHandler(C.Start);
      C.Switch = Switch;
    }
  }

  /// The runtime has no filters, so this catches everything and throws what is
  /// allowed again.
  void filter(MutableArrayRef<Catcher> Allowed) override {
    SmallVector<Catcher> All(Allowed);
    All.emplace_back();
    for (Catcher &C : All)
      C.Start = Body.newBlock(C.Match ? "allowed" : "unexpected");
    dispatch(All);
    for (const Catcher &C : All) {
      Body.enter(C.Start);
      Scope Handling{.Is = Scope::Handling};
      beginCatch(C, nullptr, Handling);
      Body.Scopes.push_back(&Handling);
      if (C.Match) {
        raiseAgain();
      } else {
        Body.callNoThrow(U.declareFunction("__std_terminate", U.Action), {})
            ->setDoesNotReturn();
        B.CreateUnreachable();
      }
      Body.Scopes.pop_back();
    }
  }

  void beginCatch(const Catcher &C, Value *Local, Scope &Handling) override {
    if (Body.isStructured()) {
      // Such a handler runs in the function's own frame.
      leave(B.CreateCatchPad(C.Switch, {C.Match ? C.Match : catchAllFilter()}));
      return;
    }
    Handling.Pad =
        B.CreateCatchPad(C.Switch, {C.Match ? C.Match : Null,
                                    B.getInt32(C.Match ? 0 : CatchAllFlag),
                                    Local ? Local : Null});
  }

  void endCatch(const Scope &Handling) override {
    if (Handling.Pad)
      leave(cast<CatchPadInst>(Handling.Pad));
  }

  Instruction *beginCleanup() override {
    return B.CreateCleanupPad(parentPad());
  }

  void endCleanup(Instruction *Pad) override {
    B.CreateCleanupRet(cast<CleanupPadInst>(Pad), nextBlock());
  }

private:
  std::string code(ValueType::Kind Type) const {
    if (Type == ValueType::Ptr)
      return U.T.pointerBits() == 64 ? "PEAX" : "PAX";
    return TypeCodes[Type].str();
  }

  Value *parentPad() const {
    if (Instruction *Pad = Body.currentPad())
      return Pad;
    return ConstantTokenNone::get(U.Context);
  }

  /// Null for the caller.
  BasicBlock *nextBlock() const {
    Scope *Next = Body.unwindScope();
    return Next ? Next->Dispatch : nullptr;
  }

  void leave(CatchPadInst *Pad) {
    BasicBlock *After = Body.newBlock("caught");
    B.CreateCatchRet(Pad, After);
    Body.enter(After);
  }

  /// On 32-bit x86 a null filter would mean a finally handler.
  Constant *catchAllFilter() {
    static constexpr StringRef Name = "irgate.catch_all";
    if (!IsX86)
      return Null;
    if (Function *Made = U.M.getFunction(Name); Made && Made->hasLocalLinkage())
      return Made;
    Function *Filter =
        U.defineFunction(Name, FunctionType::get(B.getInt32Ty(), false));
    Filter->setLinkage(GlobalValue::InternalLinkage);
    IRBuilder<>(&Filter->getEntryBlock()).CreateRet(B.getInt32(1));
    return Filter;
  }

  void callThrow(Value *Thrown, Value *Info) {
    FunctionCallee Throw = U.declareFunction(
        "_CxxThrowException",
        FunctionType::get(B.getVoidTy(), {U.Ptr, U.Ptr}, false));
    CallBase *Call = Body.callMayThrow(Throw, {Thrown, Info});
    Call->setDoesNotReturn();
    if (IsX86)
      Call->setCallingConv(CallingConv::X86_StdCall);
    if (Function *Callee = Call->getCalledFunction();
        Callee && Callee->isDeclaration())
      Callee->setCallingConv(Call->getCallingConv());
    B.CreateUnreachable();
  }

  /// The runtime's table \p Name, which every object that needs it defines.
  Constant *table(const std::string &Name, bool ReadOnly,
                  function_ref<Constant *()> Fill) {
    if (GlobalVariable *Made = U.M.getGlobalVariable(Name);
        Made && !Made->isDeclaration())
      return Made;
    GlobalVariable *Table = U.defineVariable(Name, Fill());
    U.makeMergeable(*Table);
    Table->setLinkage(GlobalValue::LinkOnceODRLinkage);
    Table->setConstant(ReadOnly);
    return Table;
  }

  /// How tables refer to each other: by address, or on 64-bit targets by offset
  /// from the start of the image. Either is 32 bits wide.
  Constant *reference(Constant *To) {
    if (U.T.pointerBits() == 32)
      return To;
    GlobalObject *Base = U.declareVariable("__ImageBase", B.getInt8Ty());
    Base->setDSOLocal(true);
    return ConstantExpr::getTrunc(
        ConstantExpr::getSub(ConstantExpr::getPtrToInt(To, U.Word),
                             ConstantExpr::getPtrToInt(Base, U.Word)),
        B.getInt32Ty());
  }

  Constant *throwInfo(ValueType::Kind Type) {
    Constant *Zero = B.getInt32(0);
    uint64_t Bytes =
        U.M.getDataLayout().getTypeAllocSize(U.memoryType(scalarType(Type)));
    // Flags, type, the place of a base class, size, copy constructor.
    Constant *Catchable = table(
        "_CT??_R0" + code(Type) + "@8" + std::to_string(Bytes), true, [&] {
          return ConstantStruct::getAnon(
              {B.getInt32(ScalarFlag), reference(descriptor(Type)), Zero,
               B.getInt32(UINT32_MAX), Zero, B.getInt32(Bytes), Zero});
        });
    Constant *List = table("_CTA1" + code(Type), true, [&] {
      return ConstantStruct::getAnon({B.getInt32(1), reference(Catchable)});
    });
    // Flags, destructor, an unused field, the types that can catch it.
    return table("_TI1" + code(Type), true, [&] {
      return ConstantStruct::getAnon({Zero, Zero, Zero, reference(List)});
    });
  }

  FunctionEmitter &Body;
  Unit &U;
  IRBuilder<> &B;
  Constant *Null;
  bool IsX86;
};

} // namespace

std::unique_ptr<Unwinder> makeFunclets(FunctionEmitter &Body) {
  return std::make_unique<Funclets>(Body);
}

} // namespace irgate::core
