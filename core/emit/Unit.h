// One LLVM module while it is being written: its symbols, types and constants.
#pragma once

#include "irgate/core/emit/Abi.h"
#include "irgate/core/emit/Index.h"
#include "irgate/core/registry/Symbols.h"

#include <llvm/IR/ValueHandle.h>

namespace irgate::core {

/// Its functions throw a Fault.
class Unit final : public Symbols {
public:
  Unit(llvm::Module &M, const Target &T, Index &Names,
       const ProgramOptions &Options)
      : Symbols(M, T), A(abiOf(T.Triple)), Names(Names), Options(Options) {}

  /// Notes that the program cannot exist on this target. Emission goes on, so
  /// that a fault on all targets is still found, but its result is not used.
  void refuse(const llvm::Twine &Reason) {
    if (Refusal.empty())
      Refusal = Reason.str();
  }

  // Unit.cpp: symbols by assembler name, strings and types.
  llvm::GlobalVariable *defineVariable(const llvm::Twine &Name,
                                       llvm::Constant *Init) override;
  llvm::Function *defineFunction(const llvm::Twine &Name,
                                 llvm::FunctionType *Type) override;
  llvm::GlobalVariable *declareVariable(const llvm::Twine &Name,
                                        llvm::Type *Type) override;
  llvm::FunctionCallee declareFunction(const llvm::Twine &Name,
                                       llvm::FunctionType *Type) override;
  llvm::StringRef functionPrefix() const override { return A.FunctionPrefix; }

  /// Erases \p Old; its uses follow to \p New.
  static void redirect(llvm::GlobalObject &Old, llvm::GlobalObject &New);
  /// An internal void() with D's convention, of the core's own making.
  llvm::Function *defineGenerated(const llvm::Twine &Mangled);
  /// Lets the linker keep any one of several equal definitions.
  void makeMergeable(llvm::GlobalObject &Global);
  llvm::Constant *string(llvm::StringRef Text);

  /// A bool is an i1 as a value and an i8 in memory.
  llvm::Type *valueType(const ValueType &Type);
  llvm::Type *memoryType(const ValueType &Type);
  /// Refuses \p Type if the target cannot address all of it.
  llvm::Type *checkFits(llvm::Type *Type);

  // Members.cpp: the symbols of a module's members.
  /// Makes the symbol of a member that this unit defines, unless it is
  /// external. The body or the initialiser comes later.
  void introduce(const Member &Of);
  /// The symbol of any member, declared on first use.
  llvm::GlobalObject *symbol(const Member &Of);
  /// The same as a ptr or an fnptr, with an error unless that is a constant.
  llvm::Constant *constantAddress(const Member &Of, Origin Use);
  llvm::FunctionType *signature(const FunctionDecl &F);
  llvm::AttributeList attributes(const FunctionDecl &F);

  // Constants.cpp
  /// The number, bool or null \p E as a value of \p Type.
  llvm::Constant *literal(const Expr &E, const ValueType &Type);
  /// With \p AsBits, \p Value may be too large for the sign, as 255 is for i8.
  llvm::ConstantInt *integer(int64_t Value, const ValueType &Type, Origin From,
                             bool AsBits = true);
  /// \p E, written in \p In, as the contents of a variable of \p Type.
  llvm::Constant *initialiser(const Expr &E, const ValueType &Type,
                              const ModuleEntry &In);

  const Abi A;
  Index &Names;
  const ProgramOptions &Options;
  std::string Refusal;
  std::vector<std::string> CountedNames; ///< Of the instrumented functions.

private:
  llvm::GlobalObject *existing(llvm::StringRef Name);
  llvm::GlobalObject *makeSymbol(const Member &Of, bool Define);
  llvm::GlobalObject *makeFunction(const Member &Of, bool Define);
  llvm::GlobalObject *makeVariable(const Member &Of, bool Define);
  void place(llvm::GlobalObject &Global, const SymbolDecl &D);
  llvm::Constant *aggregate(const Expr &E, const ValueType &Type,
                            const ModuleEntry &In);

  /// The handles follow a declaration to the definition that replaces it.
  llvm::SmallDenseMap<const SymbolDecl *, llvm::WeakTrackingVH, 32> Made;
  llvm::SmallDenseMap<llvm::Constant *, llvm::Constant *, 8> Strings;
};

/// Whether no code may write to \p V.
bool isConstant(const VariableDecl &V);

} // namespace irgate::core
