// The steps that one module of a program goes through.
#pragma once

#include "irgate/core/emit/Coverage.h"
#include "irgate/core/emit/DebugInfo.h"
#include "irgate/core/registry/Record.h"
#include "irgate/core/registry/Registry.h"

namespace irgate::core {

/// All modules of a unit take one step before any takes the next: a body may
/// use the symbols of a later module, and may add a constructor that changes
/// the record of an earlier one. Each step throws a Fault.
class ModuleEmitter {
public:
  ModuleEmitter(Unit &U, ModuleEntry &Entry);

  void introduceMembers();
  void emitMembers();
  void finish(Registry &R);

  /// Makes a member that a callback has added; it is emitted in its turn.
  void introduce(const Member &New);
  /// The counter that guards the destructor \p F, or null if it has none.
  llvm::GlobalVariable *gateOf(const FunctionDecl &F);

  Unit &U;
  ModuleEntry &Entry;
  std::optional<Coverage> Lines;
  std::unique_ptr<DebugInfo> Debug;
  unsigned Bodies = 0, ProfiledBodies = 0;

private:
  void emitVariable(const Member &Of);
  void emitClasses(Record &R);
  llvm::SmallVector<Member> functionsIn(Role Wanted) const;
  llvm::Constant *fillSlot(llvm::StringRef Mangled, Role Does, Role Gated,
                           llvm::StringRef Name);
  void emitRecord(Registry &R, Record &Parts);

  /// The definitions of this module, which may grow while they are emitted.
  llvm::SmallVector<Member, 8> Pending;
  llvm::SmallDenseMap<const FunctionDecl *, llvm::GlobalVariable *, 2> Gates;
};

/// Adds \p Step to the i32 at \p Counter, without atomics, and returns the sum.
llvm::Value *addToGate(llvm::IRBuilderBase &B, llvm::GlobalObject *Counter,
                       int Step);

} // namespace irgate::core
