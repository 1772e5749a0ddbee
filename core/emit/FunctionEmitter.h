// The body of one function. Its parts are in Statements.cpp, Expressions.cpp,
// Exceptions.cpp and Callback.cpp.
#pragma once

#include "irgate/core/emit/Counters.h"
#include "irgate/core/emit/ModuleEmitter.h"
#include "irgate/core/emit/Unwinder.h"

namespace irgate::core {

/// Checks types as it goes, and throws a Fault.
///
/// The builder always stands in an open block. After a jump that is one which
/// nothing enters, so dead statements are checked and counted like any others;
/// such blocks are removed at the end.
class FunctionEmitter {
public:
  FunctionEmitter(ModuleEmitter &Owner, const Member &Of);
  void emit();

  // What an Unwinder and a callback build with.
  llvm::BasicBlock *newBlock(llvm::StringRef Name);
  /// Continues in \p Block, which is dead unless something live already leads
  /// to it. The current block must be closed or dead.
  void enter(llvm::BasicBlock *Block);
  /// Notes that only the builder's block leads to \p Block so far, which is
  /// filled without being entered.
  void inheritLiveness(llvm::BasicBlock *Block) {
    if (isLive())
      Dead.erase(Block);
    else if (llvm::pred_empty(Block))
      Dead.insert(Block);
  }
  /// Leaves the builder in a block that nothing enters.
  void enterDeadBlock();
  llvm::AllocaInst *newSlot(llvm::Type *Type, llvm::StringRef Name);
  /// A call, or an invoke if a scope has to see what it throws.
  llvm::CallBase *callMayThrow(llvm::FunctionCallee Callee,
                               llvm::ArrayRef<llvm::Value *> Arguments);
  llvm::CallInst *callNoThrow(llvm::FunctionCallee Callee,
                              llvm::ArrayRef<llvm::Value *> Arguments);
  /// The innermost scope that an exception must visit, or null.
  Scope *unwindScope();
  /// The pad of the funclet that the builder stands in, or null.
  llvm::Instruction *currentPad() const;
  /// Whether this function's tries are Windows' structured ones.
  bool isStructured() const { return FirstTry && FirstTry->Is == Stmt::SehTry; }
  void store(llvm::Value *Value, llvm::Value *Address, bool Volatile = false);
  void startLine(unsigned Line, bool Counted = true);

  ModuleEmitter &Owner;
  Unit &U;
  llvm::Function &F;
  llvm::IRBuilder<> B;
  llvm::SmallVector<Scope *, 8> Scopes; ///< Innermost last.

private:
  /// A value that may be computed with: its type is never an aggregate.
  struct Typed {
    llvm::Value *Value;
    ValueType::Kind Type;
  };
  /// A variable. It has an address or a register.
  struct Place {
    llvm::Value *Address = nullptr;
    const ValueType *Type = nullptr;
    const VariableDecl *Global = nullptr;
  };
  /// Counts one level of nesting while it lives.
  struct Deeper {
    Deeper(FunctionEmitter &In, Origin From);
    ~Deeper() { --In.Depth; }
    FunctionEmitter &In;
  };

  // FunctionEmitter.cpp
  void emitParameters();
  void emitGate(llvm::GlobalObject *Gate);
  void finishBody();
  /// Whether anything can reach the builder's block.
  bool isLive() const { return !Dead.contains(B.GetInsertBlock()); }
  llvm::AllocaInst *addLocal(llvm::StringRef Name, const ValueType &Type,
                             Origin From);
  void describeLocal(llvm::StringRef Name, unsigned Position = 0);
  /// Runs \p Emit, whose locals end with it.
  void inLexicalScope(bool HasLocals, llvm::function_ref<void()> Emit);

  // Statements.cpp
  void emitBlock(const Block &Statements);
  void emitStatement(const Stmt &S);
  void emitLet(const Stmt &S);
  void emitSet(const Stmt &S);
  void emitStore(const Stmt &S);
  void emitIf(const Stmt &S);
  void emitWhile(const Stmt &S);
  void emitSwitch(const Stmt &S);
  void emitLoopExit(const Stmt &S);
  void emitReturn(const Stmt &S);
  void branchTo(llvm::BasicBlock *Block);

  // Expressions.cpp
  /// A literal takes the type \p Hint; other results may have any.
  Typed emitAny(const Expr &E, ValueType::Kind Hint = ValueType::Void);
  /// The same, unless the result is void.
  Typed emitValue(const Expr &E, ValueType::Kind Hint = ValueType::Void);
  llvm::Value *emitAs(const Expr &E, ValueType::Kind Wanted);
  Typed emitLiteral(const Expr &E, ValueType::Kind Hint);
  Typed emitRead(const Expr &E);
  Typed emitAddress(const Expr &E);
  Typed emitPart(const Expr &E);
  Typed emitCast(const Expr &E);
  Typed emitBinary(const Expr &E, ValueType::Kind Hint);
  Typed emitCall(const Expr &E);
  Typed load(const ValueType &Type, llvm::Value *Address, bool Volatile);
  Place findVariable(llvm::StringRef Name, Origin From);
  llvm::Value *registerOf(const VariableDecl &V);

  // Exceptions.cpp
  /// Goes to \p To, ending each scope on the way.
  void jump(Exit To);
  Unwinder &unwinder();
  void choosePersonality(const Stmt &S);
  void emitThrow(const Stmt &S);
  void emitTry(const Stmt &S);
  void emitFinally(const Stmt &S);
  void emitFinallyBody(const Stmt &S, llvm::Instruction *Pad);
  void emitCatches(const Stmt &S);
  void emitHandler(const Handler &H, const Catcher &C, llvm::BasicBlock *End);
  llvm::Constant *filterOf(const Handler &H);
  llvm::SmallVector<Catcher> prepareCatchers(const Stmt &S);

  // Callback.cpp
  void runCallback();
  void verifyCallback();

  Member Of;
  const FunctionDecl &Decl;
  llvm::SmallDenseMap<llvm::StringRef, Place, 8> Locals;
  llvm::SmallVector<llvm::StringRef, 8> LocalNames; ///< In order.
  llvm::AllocaInst *LastSlot = nullptr, *ResultSlot = nullptr;
  llvm::DILocalScope *DebugScope = nullptr;
  std::optional<Counters> Profile;
  std::unique_ptr<Unwinder> Unwinding;
  const Stmt *FirstTry = nullptr;
  unsigned Depth = 0;
  llvm::SmallPtrSet<llvm::BasicBlock *, 8> Dead;
};

/// The type of \p Kind, which is not an aggregate's.
const ValueType &scalarType(ValueType::Kind Kind);

/// Throws a Fault unless there are from \p Least to \p Most operands.
void checkOperands(llvm::ArrayRef<Expr> Operands, size_t Least, size_t Most,
                   Origin From);

} // namespace irgate::core
