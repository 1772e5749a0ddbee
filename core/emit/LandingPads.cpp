// Exceptions as landing pads, on the Itanium C++ runtime.
//
// A landing pad lists what all open scopes catch. It saves the exception and
// the personality's verdict, which the scopes' Dispatch blocks then compare.
#include "irgate/core/emit/FunctionEmitter.h"

using namespace llvm;

namespace irgate::core {
namespace {

class LandingPads final : public Unwinder {
public:
  explicit LandingPads(FunctionEmitter &Body)
      : Body(Body), U(Body.U), B(Body.B),
        Landed(StructType::get(U.Ptr, B.getInt32Ty())) {}

  Constant *descriptor(ValueType::Kind Type) override {
    // In the order of ValueType::Kind. An int may have only 16 bits, but no
    // such target unwinds.
    static constexpr StringRef Names[] = {"",  "b", "a", "s", "i",
                                          "x", "",  "f", "d", "Pv"};
    return U.dataPointer(U.declareVariable("_ZTI" + Names[Type], U.Ptr));
  }

  void raise(Value *Thrown, ValueType::Kind Type) override {
    uint64_t Bytes =
        U.M.getDataLayout().getTypeAllocSize(U.memoryType(scalarType(Type)));
    Value *Exception = Body.callNoThrow(
        runtime("__cxa_allocate_exception", U.Ptr, {U.Word}), U.word(Bytes));
    Body.store(Thrown, Exception);
    callNoReturn(
        runtime("__cxa_throw", B.getVoidTy(), {U.Ptr, U.Ptr, U.FnPtr}),
        {Exception, descriptor(Type), ConstantPointerNull::get(U.FnPtr)});
  }

  void raiseAgain() override {
    callNoReturn(runtime("__cxa_rethrow", B.getVoidTy(), {}), {});
  }

  BasicBlock *unwindBlock(Scope &Innermost) override {
    if (!Innermost.LandingPad) {
      IRBuilderBase::InsertPointGuard Restore(B);
      Innermost.LandingPad = Body.newBlock("landing");
      B.SetInsertPoint(Innermost.LandingPad);
      LandingPadInst *Pad = B.CreateLandingPad(Landed, 0);
      addClauses(*Pad);
      B.CreateStore(Pad, slot());
      B.CreateBr(Innermost.Dispatch);
    }
    Body.inheritLiveness(Innermost.LandingPad);
    return Innermost.LandingPad;
  }

  void dispatch(MutableArrayRef<Catcher> Catchers) override {
    Value *Verdict = Catchers[0].Match ? landed(1) : nullptr;
    for (const Catcher &C : Catchers) {
      if (!C.Match)
        return void(B.CreateBr(C.Start));
      Value *Id =
          B.CreateIntrinsic(Intrinsic::eh_typeid_for, {U.Ptr}, {C.Match});
      BasicBlock *Next = Body.newBlock("unmatched");
      B.CreateCondBr(B.CreateICmpEQ(Verdict, Id), C.Start, Next);
      Body.enter(Next);
    }
    goOn();
  }

  void filter(MutableArrayRef<Catcher>) override {
    BasicBlock *Refused = Body.newBlock("unexpected"),
               *Allowed = Body.newBlock("allowed");
    B.CreateCondBr(B.CreateIsNeg(landed(1)), Refused, Allowed);
    Body.enter(Refused);
    B.CreateCall(runtime("__cxa_call_unexpected", B.getVoidTy(), {U.Ptr}),
                 landed(0))
        ->setDoesNotReturn();
    B.CreateUnreachable();
    Body.enter(Allowed);
    goOn();
  }

  void beginCatch(const Catcher &C, Value *Local, Scope &Handling) override {
    Value *Caught = Body.callNoThrow(
        runtime("__cxa_begin_catch", U.Ptr, {U.Ptr}), landed(0));
    // The runtime gives a thrown pointer itself, and the address of all else.
    if (Local && C.Type != ValueType::Ptr)
      Caught = B.CreateLoad(U.memoryType(scalarType(C.Type)), Caught);
    if (Local)
      B.CreateStore(Caught, Local);
    Handling.Dispatch = Body.newBlock("endcatch");
  }

  void endCatch(const Scope &) override {
    Body.callNoThrow(runtime("__cxa_end_catch", B.getVoidTy(), {}), {});
  }

  Instruction *beginCleanup() override { return nullptr; }
  void endCleanup(Instruction *) override { goOn(); }

private:
  FunctionCallee runtime(StringRef Name, Type *Result,
                         ArrayRef<Type *> Parameters) {
    return U.declareFunction(Name,
                             FunctionType::get(Result, Parameters, false));
  }

  void callNoReturn(FunctionCallee Callee, ArrayRef<Value *> Arguments) {
    Body.callMayThrow(Callee, Arguments)->setDoesNotReturn();
    B.CreateUnreachable();
  }

  Value *slot() {
    if (!Slot)
      Slot = Body.newSlot(Landed, "exception");
    return Slot;
  }

  /// Field 0 is the exception, and field 1 the verdict.
  Value *landed(unsigned Field) {
    return B.CreateLoad(Landed->getElementType(Field),
                        B.CreateStructGEP(Landed, slot(), Field));
  }

  void goOn() {
    if (Scope *Next = Body.unwindScope())
      B.CreateBr(Next->Dispatch);
    else
      B.CreateResume(B.CreateLoad(Landed, slot()));
  }

  void addClauses(LandingPadInst &Pad) {
    SmallPtrSet<Constant *, 8> Caught;
    for (const Scope *S : reverse(Body.Scopes)) {
      if (S->Is == Scope::Filtering) {
        SmallVector<Constant *> Allowed;
        for (const Catcher &C : S->Catchers)
          Allowed.push_back(C.Match);
        Pad.addClause(
            ConstantArray::get(ArrayType::get(U.Ptr, Allowed.size()), Allowed));
        continue;
      }
      if (S->Dispatch && S->Is != Scope::Catching)
        Pad.setCleanup(true);
      for (const Catcher &C : S->Catchers) {
        if (!C.Match)
          return Pad.addClause(ConstantPointerNull::get(U.Ptr));
        if (Caught.insert(C.Match).second)
          Pad.addClause(C.Match);
      }
    }
  }

  FunctionEmitter &Body;
  Unit &U;
  IRBuilder<> &B;
  StructType *Landed;
  Value *Slot = nullptr;
};

} // namespace

std::unique_ptr<Unwinder> makeLandingPads(FunctionEmitter &Body) {
  return std::make_unique<LandingPads>(Body);
}

} // namespace irgate::core
