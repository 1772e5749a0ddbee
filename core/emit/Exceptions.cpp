// Try statements and the jumps that leave them.
//
// A finally block is emitted twice. All ordinary ways out of the try share one
// copy, after which a switch resumes the jump that came in; the other copy runs
// for exceptions. A finally block cannot hold a try, which Windows' tables
// could not describe, so copies never multiply.
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/FunctionEmitter.h"

using namespace llvm;

namespace irgate::core {

Scope *FunctionEmitter::unwindScope() {
  for (Scope *S : reverse(Scopes))
    if (S->Dispatch)
      return S;
  return nullptr;
}

Instruction *FunctionEmitter::currentPad() const {
  for (Scope *S : reverse(Scopes))
    if (S->Pad)
      return S->Pad;
  return nullptr;
}

static SmallVector<OperandBundleDef, 1> bundlesFor(Value *Pad) {
  if (!Pad)
    return {};
  return {OperandBundleDef("funclet", Pad)};
}

CallInst *FunctionEmitter::callNoThrow(FunctionCallee Callee,
                                       ArrayRef<Value *> Arguments) {
  CallInst *Call = B.CreateCall(Callee, Arguments, bundlesFor(currentPad()));
  Call->setDoesNotThrow();
  return Call;
}

CallBase *FunctionEmitter::callMayThrow(FunctionCallee Callee,
                                        ArrayRef<Value *> Arguments) {
  Scope *Innermost = unwindScope();
  if (!Innermost)
    return B.CreateCall(Callee, Arguments, bundlesFor(currentPad()));
  BasicBlock *Unwind = Unwinding->unwindBlock(*Innermost);
  BasicBlock *Next = newBlock("returned");
  CallBase *Invoke =
      B.CreateInvoke(Callee, Next, Unwind, Arguments, bundlesFor(currentPad()));
  enter(Next);
  return Invoke;
}

void FunctionEmitter::jump(Exit To) {
  SmallVector<Scope *, 8> Open = Scopes;
  Scope *Finalising = nullptr;
  while (Scopes.size() > To.Level && !Finalising) {
    Scope *Left = Scopes.pop_back_val();
    if (Left->Is == Scope::InFinally)
      fail(0, "break, continue and return cannot leave a finally block");
    if (Left->Is == Scope::Handling)
      Unwinding->endCatch(*Left);
    if (Left->Is == Scope::Finalising)
      Finalising = Left;
  }

  if (!isLive()) {
    B.CreateUnreachable();
  } else if (Finalising) {
    size_t Position = find(Finalising->Exits, To) - Finalising->Exits.begin();
    if (Position == Finalising->Exits.size())
      Finalising->Exits.push_back(To);
    B.CreateStore(B.getInt32(Position + 1), Finalising->Choice);
    B.CreateBr(Finalising->Finally);
  } else if (To.Block) {
    B.CreateBr(To.Block);
  } else if (ResultSlot) {
    B.CreateRet(load(Decl.Result, ResultSlot, false).Value);
  } else {
    B.CreateRetVoid();
  }
  Scopes = std::move(Open);
  enterDeadBlock();
}

Unwinder &FunctionEmitter::unwinder() {
  if (U.A.Personality.empty())
    U.refuse(U.T.Triple.isWasm()
                 ? "the core cannot unwind the stack on WebAssembly, whose own "
                   "kind of exceptions it does not emit"
                 : "the core cannot unwind the stack on this target, so it "
                   "emits no exceptions there");
  if (!Unwinding)
    Unwinding =
        U.A.hasFunclets() ? makeFunclets(*this) : makeLandingPads(*this);
  return *Unwinding;
}

static ValueType::Kind checkThrowable(const ValueType &Type, Origin From) {
  if (Type.Is == ValueType::Void || Type.Is == ValueType::Word ||
      Type.Is > ValueType::Ptr)
    fail(From, "an exception is a bool, a ptr or a number of a fixed width");
  return Type.Is;
}

void FunctionEmitter::emitThrow(const Stmt &S) {
  if (!S.Operands.empty()) {
    Typed Thrown = emitValue(S.Operands[0]);
    ValueType::Kind Type = checkThrowable(scalarType(Thrown.Type), S.From);
    // MinGW throws with the Itanium runtime, also from inside funclets.
    if (isStructured() && !U.A.hasFunclets())
      makeLandingPads(*this)->raise(Thrown.Value, Type);
    else
      unwinder().raise(Thrown.Value, Type);
  } else if (!isStructured() && any_of(Scopes, [](Scope *In) {
               return In->Is == Scope::Handling;
             })) {
    unwinder().raiseAgain();
  } else {
    fail(S.From, "a throw without a value needs a catch around it");
  }
  enterDeadBlock();
}

void FunctionEmitter::choosePersonality(const Stmt &S) {
  if (FirstTry && FirstTry->Is != S.Is)
    fail(S.From, "one function cannot have both try and seh_try");
  if (FirstTry)
    return;
  FirstTry = &S;
  if (isStructured())
    Unwinding = makeFunclets(*this);
  else
    unwinder();
  if (isStructured() && U.A.SehPersonality.empty())
    U.refuse("only MSVC targets and 64-bit Windows get structured exceptions "
             "from the core");
  StringRef Name = isStructured() ? U.A.SehPersonality : U.A.Personality;
  if (!Name.empty())
    F.setPersonalityFn(cast<Constant>(
        U.declareFunction(Name, FunctionType::get(B.getInt32Ty(), true))
            .getCallee()));
}

void FunctionEmitter::emitTry(const Stmt &S) {
  if (any_of(Scopes, [](Scope *In) { return In->Is == Scope::InFinally; }))
    fail(S.From, "a finally block cannot hold a try; move it to a function");
  if (S.Is == Stmt::SehTry && (S.Allowed || S.Handlers.size() > 1))
    fail(S.From, "a seh_try has at most one handler, and no allowed types");
  choosePersonality(S);
  if (!S.Allowed)
    return emitFinally(S);

  SmallVector<Catcher> Allowed;
  for (const ValueType &Type : *S.Allowed)
    Allowed.push_back(
        {Unwinding->descriptor(checkThrowable(Type, S.From)), Type.Is});
  Scope Filtering{.Is = Scope::Filtering,
                  .Dispatch = newBlock("filter"),
                  .Catchers = Allowed};
  Scopes.push_back(&Filtering);
  emitFinally(S);
  Scopes.pop_back();

  BasicBlock *End = newBlock("endfilter");
  branchTo(End);
  enter(Filtering.Dispatch);
  Unwinding->filter(Allowed);
  enter(End);
}

void FunctionEmitter::emitFinallyBody(const Stmt &S, Instruction *Pad) {
  Scope InFinally{.Is = Scope::InFinally, .Pad = Pad};
  Scopes.push_back(&InFinally);
  emitBlock(S.Finally);
  Scopes.pop_back();
}

void FunctionEmitter::emitFinally(const Stmt &S) {
  if (S.Finally.empty())
    return emitCatches(S);
  Scope Finalising{.Is = Scope::Finalising,
                   .Dispatch = newBlock("cleanup"),
                   .Finally = newBlock("finally"),
                   .Choice = newSlot(B.getInt32Ty(), "exit")};
  // Falling out of the try is an exit like any other, so that what follows it
  // is dead if nothing does.
  BasicBlock *End = newBlock("endfinally");
  size_t Level = Scopes.size();
  Scopes.push_back(&Finalising);
  emitCatches(S);
  jump({End, Level});
  Scopes.pop_back();

  enter(Finalising.Dispatch);
  Instruction *Pad = Unwinding->beginCleanup();
  emitFinallyBody(S, Pad);
  Unwinding->endCleanup(Pad);

  enter(Finalising.Finally);
  emitFinallyBody(S, nullptr);
  SwitchInst *Resume = nullptr;
  if (Finalising.Exits.size() > 1)
    Resume = B.CreateSwitch(B.CreateLoad(B.getInt32Ty(), Finalising.Choice),
                            nullptr);
  for (auto [Position, To] : enumerate(Finalising.Exits)) {
    if (Resume) {
      BasicBlock *Leave = newBlock("leave");
      if (Position)
        Resume->addCase(B.getInt32(Position + 1), Leave);
      else
        Resume->setDefaultDest(Leave);
      enter(Leave);
    }
    jump(To);
  }
  enter(End);
}

/// The filter function of the structured handler \p H, or null for none.
Constant *FunctionEmitter::filterOf(const Handler &H) {
  if (H.Type.Is != ValueType::Void || !H.Name.empty())
    fail(H.From, "a structured handler has a filter, not a type or a name");
  if (H.Filter.empty())
    return nullptr;
  Member Filter = U.Names.find(Owner.Entry, H.Filter, H.From);
  if (!Filter.Function || Filter.Function->Result.Is != ValueType::I32 ||
      !Filter.Function->Parameters.empty())
    fail(H.From, "the filter '{0}' must be a function i32()", H.Filter);
  return U.constantAddress(Filter, H.From);
}

SmallVector<Catcher> FunctionEmitter::prepareCatchers(const Stmt &S) {
  SmallVector<Catcher> Catchers;
  for (const Handler &H : S.Handlers) {
    if (any_of(Catchers, [&](const Catcher &Earlier) {
          return Earlier.Type == H.Type.Is || Earlier.Type == ValueType::Void;
        }))
      fail(H.From, "an earlier handler already catches this");
    Constant *Match = nullptr;
    if (isStructured())
      Match = filterOf(H);
    else if (!H.Filter.empty())
      fail(H.From, "only the handler of a seh_try has a filter function");
    else if (H.Type.Is != ValueType::Void)
      Match = Unwinding->descriptor(checkThrowable(H.Type, H.From));
    else if (!H.Name.empty())
      fail(H.From, "a handler needs a type to name what it catches");
    Catchers.push_back({Match, H.Type.Is, newBlock("catch")});
  }
  return Catchers;
}

void FunctionEmitter::emitHandler(const Handler &H, const Catcher &C,
                                  BasicBlock *End) {
  enter(C.Start);
  Scope Handling{.Is = Scope::Handling};
  inLexicalScope(!H.Name.empty(), [&] {
    Value *Local = H.Name.empty() ? nullptr : addLocal(H.Name, H.Type, H.From);
    Unwinding->beginCatch(C, Local, Handling);
    size_t Level = Scopes.size();
    Scopes.push_back(&Handling);
    if (Local)
      describeLocal(H.Name);
    emitBlock(H.Body);
    jump({End, Level});
    Scopes.pop_back();
  });

  if (Handling.Dispatch) {
    enter(Handling.Dispatch);
    Unwinding->endCatch(Handling);
    Unwinding->endCleanup(nullptr);
  }
}

void FunctionEmitter::emitCatches(const Stmt &S) {
  if (S.Handlers.empty())
    return emitBlock(S.Body);
  SmallVector<Catcher> Catchers = prepareCatchers(S);
  Scope Catching{.Is = Scope::Catching,
                 .Dispatch = newBlock("dispatch"),
                 .Catchers = Catchers};
  Scopes.push_back(&Catching);
  emitBlock(S.Body);
  Scopes.pop_back();

  BasicBlock *End = newBlock("endtry");
  branchTo(End);
  enter(Catching.Dispatch);
  Unwinding->dispatch(Catchers);
  for (auto [H, C] : zip(S.Handlers, Catchers))
    emitHandler(H, C, End);
  enter(End);
}

} // namespace irgate::core
