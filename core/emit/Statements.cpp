#include "irgate/core/emit/Check.h"
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/FunctionEmitter.h"

using namespace llvm;

namespace irgate::core {

/// Past this size a local is zeroed by a call and not by stores.
static constexpr uint64_t MostStoredBytes = 128;

void FunctionEmitter::emitBlock(const Block &Statements) {
  bool HasLocals = DebugScope && any_of(Statements, [](const Stmt &S) {
                     return S.Is == Stmt::Let;
                   });
  inLexicalScope(HasLocals, [&] {
    for (const Stmt &S : Statements)
      emitStatement(S);
  });
}

void FunctionEmitter::emitStatement(const Stmt &S) {
  // The least and the most operands, in the order of Stmt::Kind.
  static constexpr uint8_t Least[] = {0, 1, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0},
                           Most[] = {1, 1, 2, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0};
  at(S.From, [&] {
    Deeper Level(*this, S.From);
    checkOperands(S.Operands, Least[S.Is], Most[S.Is], S.From);
    // A loop counts each test of its condition, and a try runs no code itself.
    startLine(S.Line, S.Is != Stmt::While && S.Is < Stmt::Try);
    switch (S.Is) {
    case Stmt::Let:
      return emitLet(S);
    case Stmt::Set:
      return emitSet(S);
    case Stmt::Store:
      return emitStore(S);
    case Stmt::Evaluate:
      return void(emitAny(S.Operands[0]));
    case Stmt::If:
      return emitIf(S);
    case Stmt::While:
      return emitWhile(S);
    case Stmt::Switch:
      return emitSwitch(S);
    case Stmt::Break:
    case Stmt::Continue:
      return emitLoopExit(S);
    case Stmt::Return:
      return emitReturn(S);
    case Stmt::Throw:
      return emitThrow(S);
    case Stmt::Try:
    case Stmt::SehTry:
      return emitTry(S);
    }
  });
}

void FunctionEmitter::emitLet(const Stmt &S) {
  bool Inferred = S.Type.Is == ValueType::Void;
  if (S.Operands.empty()) {
    if (Inferred)
      fail(S.From, "the local '{0}' needs a type or a value", S.Name);
    checkStorable(S.Type, S.From);
    AllocaInst *Slot = addLocal(S.Name, S.Type, S.From);
    Type *Stored = Slot->getAllocatedType();
    uint64_t Bytes = U.M.getDataLayout().getTypeAllocSize(Stored);
    if (S.Type.isAggregate() && Bytes > MostStoredBytes)
      B.CreateMemSet(Slot, B.getInt8(0), U.word(Bytes), Slot->getAlign());
    else
      B.CreateStore(Constant::getNullValue(Stored), Slot);
  } else {
    if (!Inferred)
      checkScalar(S.Type, S.From);
    Typed Init = Inferred ? emitValue(S.Operands[0])
                          : Typed{emitAs(S.Operands[0], S.Type.Is), S.Type.Is};
    store(Init.Value, addLocal(S.Name, scalarType(Init.Type), S.From));
  }
  describeLocal(S.Name);
}

void FunctionEmitter::emitSet(const Stmt &S) {
  Place To = findVariable(S.Name, S.From);
  checkScalar(*To.Type, S.From);
  if (To.Global && isConstant(*To.Global))
    fail(S.From, "'{0}' is read-only", S.Name);
  Value *New = emitAs(S.Operands[0], To.Type->Is);
  if (To.Address)
    return store(New, To.Address, To.Global && To.Global->Volatile);
  Value *Bits =
      B.CreateZExt(B.CreateBitOrPointerCast(New, U.Word),
                   B.getIntNTy(registerBits(U.T.Triple, U.T.pointerBits())));
  B.CreateIntrinsic(Intrinsic::write_register, {Bits->getType()},
                    {registerOf(*To.Global), Bits});
}

void FunctionEmitter::emitStore(const Stmt &S) {
  if (S.Type.Is != ValueType::Void)
    checkScalar(S.Type, S.From);
  Value *New = S.Type.Is == ValueType::Void ? emitValue(S.Operands[0]).Value
                                            : emitAs(S.Operands[0], S.Type.Is);
  store(New, emitAs(S.Operands[1], ValueType::Ptr));
}

void FunctionEmitter::branchTo(BasicBlock *Block) {
  if (isLive())
    B.CreateBr(Block);
}

void FunctionEmitter::emitIf(const Stmt &S) {
  Value *Condition = emitAs(S.Operands[0], ValueType::Bool);
  BasicBlock *Then = newBlock("then"),
             *Else = S.Else.empty() ? nullptr : newBlock("else"),
             *End = newBlock("endif");
  Instruction *Branch = B.CreateCondBr(Condition, Then, Else ? Else : End);
  if (Profile)
    Profile->note(S, Branch);
  enter(Then);
  emitBlock(S.Body);
  branchTo(End);
  if (Else) {
    enter(Else);
    emitBlock(S.Else);
    branchTo(End);
  }
  enter(End);
}

void FunctionEmitter::emitWhile(const Stmt &S) {
  BasicBlock *Test = newBlock("while"), *End = newBlock("endwhile");
  B.CreateBr(Test);
  enter(Test);
  startLine(S.Line);
  const Expr &Condition = S.Operands[0];
  if (Condition.Is != Expr::Bool || !Condition.Whole) {
    Value *Again = emitAs(Condition, ValueType::Bool);
    BasicBlock *Body = newBlock("do");
    Instruction *Branch = B.CreateCondBr(Again, Body, End);
    if (Profile)
      Profile->note(S, Branch);
    enter(Body);
  }

  Scope Loop{.Is = Scope::Loop, .Break = End, .Continue = Test};
  Scopes.push_back(&Loop);
  emitBlock(S.Body);
  Scopes.pop_back();
  branchTo(Test);
  enter(End);
}

void FunctionEmitter::emitSwitch(const Stmt &S) {
  Typed On = emitValue(S.Operands[0]);
  const ValueType &Type = scalarType(On.Type);
  if (!Type.isInteger())
    fail(S.Operands[0].From, "a switch needs an integer, not {0}",
         typeName(Type));
  BasicBlock *Default = newBlock("default"), *End = newBlock("endswitch");
  SwitchInst *Switch = B.CreateSwitch(On.Value, Default, S.Arms.size());
  if (Profile)
    Profile->note(S, Switch);

  SmallDenseMap<ConstantInt *, int64_t, 8> Seen;
  for (const SwitchArm &Arm : S.Arms) {
    if (Arm.Values.empty())
      fail(Arm.From, "a case needs a value");
    BasicBlock *Start = newBlock("case");
    for (int64_t Value : Arm.Values) {
      ConstantInt *Label = U.integer(Value, Type, Arm.From);
      if (auto [Other, IsNew] = Seen.try_emplace(Label, Value); !IsNew) {
        if (Type.Is != ValueType::Word || Other->second == Value)
          fail(Arm.From, "the switch has two cases for {0}", Value);
        U.refuse("two cases of a switch are equal in a word of this width");
      }
      Switch->addCase(Label, Start);
    }
    enter(Start);
    emitBlock(Arm.Body);
    branchTo(End);
  }
  enter(Default);
  emitBlock(S.Else);
  branchTo(End);
  enter(End);
}

void FunctionEmitter::emitLoopExit(const Stmt &S) {
  bool IsBreak = S.Is == Stmt::Break;
  for (size_t Level = Scopes.size(); Level > 0; --Level)
    if (const Scope &Loop = *Scopes[Level - 1]; Loop.Is == Scope::Loop)
      return jump({IsBreak ? Loop.Break : Loop.Continue, Level});
  fail(S.From, "'{0}' needs a loop around it", IsBreak ? "break" : "continue");
}

void FunctionEmitter::emitReturn(const Stmt &S) {
  bool IsVoid = Decl.Result.Is == ValueType::Void;
  if (IsVoid != S.Operands.empty())
    fail(S.From, "the function returns {0}",
         IsVoid ? "nothing" : typeName(Decl.Result));
  Value *Result = IsVoid ? nullptr : emitAs(S.Operands[0], Decl.Result.Is);
  if (all_of(Scopes, [](Scope *In) { return In->Is == Scope::Loop; })) {
    if (Result)
      B.CreateRet(Result);
    else
      B.CreateRetVoid();
    return enterDeadBlock();
  }

  // Finally blocks may run first, so the result waits in memory.
  if (Result && !ResultSlot)
    ResultSlot = newSlot(U.memoryType(Decl.Result), "result");
  if (Result)
    store(Result, ResultSlot);
  jump({});
}

} // namespace irgate::core
