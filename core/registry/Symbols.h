// What the registry needs of the LLVM module that it writes into.
#pragma once

#include "irgate/core/target/Target.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

namespace irgate::core {

/// A definition replaces a declaration of its name, and a declaration shares
/// whatever has its name. So a symbol of the user's can never take the place
/// of one of the registry's unnoticed.
class Symbols {
public:
  Symbols(llvm::Module &M, const Target &T)
      : M(M), T(T), Context(M.getContext()),
        Word(llvm::IntegerType::get(Context, T.pointerBits())),
        Ptr(llvm::PointerType::get(Context, 0)),
        FnPtr(llvm::PointerType::get(Context, T.programAddressSpace())),
        Action(llvm::FunctionType::get(llvm::Type::getVoidTy(Context), false)) {
  }

  /// The result has external linkage.
  virtual llvm::GlobalVariable *defineVariable(const llvm::Twine &Name,
                                               llvm::Constant *Init) = 0;
  /// The result has external linkage and an empty entry block.
  virtual llvm::Function *defineFunction(const llvm::Twine &Name,
                                         llvm::FunctionType *Type) = 0;
  virtual llvm::GlobalVariable *declareVariable(const llvm::Twine &Name,
                                                llvm::Type *Type) = 0;
  virtual llvm::FunctionCallee declareFunction(const llvm::Twine &Name,
                                               llvm::FunctionType *Type) = 0;
  /// What goes before the mangled name of a D function.
  virtual llvm::StringRef functionPrefix() const = 0;

  /// \p Address in the address space of plain pointers; on GPUs, globals have
  /// another.
  llvm::Constant *dataPointer(llvm::Constant *Address) const {
    return llvm::ConstantExpr::getPointerCast(Address, Ptr);
  }
  llvm::Constant *word(uint64_t Value) const {
    return llvm::ConstantInt::get(Word, Value, false, /*ImplicitTrunc=*/true);
  }

  llvm::Module &M;
  const Target &T;
  llvm::LLVMContext &Context;
  llvm::IntegerType *const Word;
  llvm::PointerType *const Ptr, *const FnPtr;
  llvm::FunctionType *const Action; ///< void()

protected:
  ~Symbols() = default;
};

} // namespace irgate::core
