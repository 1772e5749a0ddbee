#include "irgate/core/emit/FunctionEmitter.h"
#include "irgate/core/emit/Check.h"
#include "irgate/core/emit/Fault.h"

#include <llvm/IR/CFG.h>

#include <llvm/ADT/ScopeExit.h>

using namespace llvm;

namespace irgate::core {

/// LLVM's debug info numbers parameters in 16 bits.
static constexpr size_t MostParameters = 65535;

const ValueType &scalarType(ValueType::Kind Kind) {
  using T = ValueType;
  static const ValueType Types[] = {{T::Void}, {T::Bool}, {T::I8},   {T::I16},
                                    {T::I32},  {T::I64},  {T::Word}, {T::F32},
                                    {T::F64},  {T::Ptr},  {T::FnPtr}};
  return Types[Kind];
}

void checkOperands(ArrayRef<Expr> Operands, size_t Least, size_t Most,
                   Origin From) {
  if (Operands.size() < Least || Operands.size() > Most)
    fail(From, "expected {0} operands, not {1}",
         Operands.size() < Least ? Least : Most, Operands.size());
}

FunctionEmitter::Deeper::Deeper(FunctionEmitter &In, Origin From) : In(In) {
  if (++In.Depth > MostDepth)
    fail(From, "the body is nested more than {0} deep", MostDepth);
}

FunctionEmitter::FunctionEmitter(ModuleEmitter &Owner, const Member &Of)
    : Owner(Owner), U(Owner.U), F(*cast<Function>(U.symbol(Of))),
      B(&F.getEntryBlock()), Of(Of), Decl(*Of.Function) {}

void FunctionEmitter::emit() {
  // A fault leaves blocks open, and LLVM leaks the debug records at their ends.
  scope_exit CloseBlocks([&] {
    for (BasicBlock &Block : F)
      if (Block.getTrailingDbgRecords())
        IRBuilder<>(&Block).CreateUnreachable();
  });
  if (Owner.Debug) {
    DebugScope = Owner.Debug->describe(F, Decl);
    B.SetCurrentDebugLocation(
        DILocation::get(U.Context, Decl.Line, 0, DebugScope));
  }
  if (U.Options.Instrument || U.Options.Profile)
    Profile.emplace(U, Of, F);

  if (!Decl.Callback)
    emitParameters();
  if (GlobalObject *Gate = Owner.gateOf(Decl))
    emitGate(Gate);
  if (Decl.Callback)
    runCallback();
  else
    for (const Stmt &S : Decl.Body)
      emitStatement(S);
  finishBody();
}

void FunctionEmitter::emitParameters() {
  if (Decl.Parameters.size() > MostParameters)
    fail(Decl.From, "it has more than {0} parameters", MostParameters);
  for (auto [Position, P] : enumerate(Decl.Parameters)) {
    if (P.Name.empty())
      continue;
    store(F.getArg(Position), addLocal(P.Name, P.Type, Decl.From));
    describeLocal(P.Name, Position + 1);
  }
}

/// Each module that has the template instance counts the gate up, and calls
/// the destructor. Only the last call runs it.
void FunctionEmitter::emitGate(GlobalObject *Gate) {
  BasicBlock *Skip = newBlock("gate.shut"), *Run = newBlock("gate.open");
  B.CreateCondBr(B.CreateIsNull(addToGate(B, Gate, -1)), Run, Skip);
  enter(Skip);
  B.CreateRetVoid();
  enter(Run);
}

void FunctionEmitter::finishBody() {
  if (BasicBlock *Last = B.GetInsertBlock(); Last && !Last->getTerminator()) {
    if (Decl.Result.Is == ValueType::Void)
      B.CreateRetVoid();
    else if (!isLive())
      B.CreateUnreachable();
    else
      fail(Decl.From, "it can reach its end without returning {0}",
           typeName(Decl.Result));
  }

  if (Owner.Debug)
    Owner.Debug->finish(F.getSubprogram());
  if (Decl.Callback)
    verifyCallback();
  ++Owner.Bodies;
  if (Profile && Profile->finish())
    ++Owner.ProfiledBodies;

  for (BasicBlock *Block : Dead)
    Block->dropAllReferences();
  for (BasicBlock *Block : Dead)
    Block->eraseFromParent();
}

BasicBlock *FunctionEmitter::newBlock(StringRef Name) {
  return BasicBlock::Create(U.Context, Name, &F);
}

void FunctionEmitter::enter(BasicBlock *Block) {
  BasicBlock *Current = B.GetInsertBlock();
  Block->moveAfter(Current);
  if (!Current->getTerminator())
    B.CreateUnreachable();
  // Only a loop's test gains predecessors later, and those come after it.
  if (all_of(predecessors(Block),
             [&](BasicBlock *From) { return Dead.contains(From); }))
    Dead.insert(Block);
  B.SetInsertPoint(Block);
}

void FunctionEmitter::enterDeadBlock() { enter(newBlock("")); }

AllocaInst *FunctionEmitter::newSlot(Type *Type, StringRef Name) {
  const DataLayout &Layout = U.M.getDataLayout();
  auto *Slot = new AllocaInst(Type, Layout.getAllocaAddrSpace(), nullptr,
                              Layout.getABITypeAlign(Type), Name);
  BasicBlock &Entry = F.getEntryBlock();
  if (LastSlot)
    Slot->insertAfter(LastSlot);
  else
    Slot->insertInto(&Entry, Entry.begin());
  return LastSlot = Slot;
}

void FunctionEmitter::store(Value *Value, llvm::Value *Address, bool Volatile) {
  if (Value->getType()->isIntegerTy(1))
    Value = B.CreateZExt(Value, B.getInt8Ty());
  B.CreateStore(Value, Address, Volatile);
}

AllocaInst *FunctionEmitter::addLocal(StringRef Name, const ValueType &Type,
                                      Origin From) {
  checkIdentifier("a local", Name, From);
  AllocaInst *Slot = newSlot(U.checkFits(U.memoryType(Type)), Name);
  if (!Locals.try_emplace(Name, Place{Slot, &Type}).second)
    fail(From, "there is already a local called '{0}'", Name);
  LocalNames.push_back(Name);
  return Slot;
}

void FunctionEmitter::describeLocal(StringRef Name, unsigned Position) {
  if (!Owner.Debug)
    return;
  Place Local = Locals.lookup(Name);
  Owner.Debug->describeLocal(B, Local.Address, Name, *Local.Type, Position);
}

void FunctionEmitter::inLexicalScope(bool HasLocals,
                                     function_ref<void()> Emit) {
  size_t Outer = LocalNames.size();
  DILocalScope *OuterScope = DebugScope;
  auto MoveTo = [&](DILocalScope *Scope) {
    DebugScope = Scope;
    B.SetCurrentDebugLocation(DILocation::get(
        U.Context, B.getCurrentDebugLocation().getLine(), 0, Scope));
  };
  if (DebugScope && HasLocals)
    MoveTo(Owner.Debug->openBlock(DebugScope,
                                  B.getCurrentDebugLocation().getLine()));
  Emit();
  if (DebugScope != OuterScope)
    MoveTo(OuterScope);
  while (LocalNames.size() > Outer)
    Locals.erase(LocalNames.pop_back_val());
}

void FunctionEmitter::startLine(unsigned Line, bool Counted) {
  if (!Line)
    return;
  checkLine(Line, 0);
  const ModuleDecl &M = Owner.Entry.Decl;
  bool InOwnFile = Decl.File.empty() || Decl.File == sourceFile(M);
  if (InOwnFile && M.Lines && Line > M.Lines)
    fail(0, "line {0} is past the module's last line, {1}", Line, M.Lines);
  if (DebugScope)
    B.SetCurrentDebugLocation(DILocation::get(U.Context, Line, 0, DebugScope));
  if (Owner.Lines && InOwnFile && Counted)
    Owner.Lines->count(B, Line);
}

} // namespace irgate::core
