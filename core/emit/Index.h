// A program with its names resolved. Nothing here depends on the target.
#pragma once

#include "irgate/core/model/Program.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SmallVector.h>

#include <list>

namespace irgate::core {

struct ModuleEntry;

/// What a name stands for: of all declarations of that name in a module, the
/// definition if there is one.
struct Member {
  const ModuleEntry *Owner = nullptr;
  const FunctionDecl *Function = nullptr; ///< This or Variable is set.
  const VariableDecl *Variable = nullptr;

  const SymbolDecl &decl() const {
    return Function ? static_cast<const SymbolDecl &>(*Function) : *Variable;
  }
};

struct ModuleEntry {
  const ModuleDecl &Decl;
  bool HasRecord = false;
  /// It has a constructor or a destructor, or imports a module that needs
  /// ordering.
  bool NeedsOrdering = false;
  /// Without repeats and without this module, in order of first import.
  llvm::SmallVector<ModuleEntry *, 2> Imports, Importers;
  /// Functions and then variables, in order of first declaration, and then
  /// what callbacks have added.
  llvm::SmallVector<Member, 4> Members;
};

/// Its functions throw a Fault.
class Index {
public:
  explicit Index(const Program &P);

  /// \p Name as written in \p From: plain, or after the name of an import.
  Member find(const ModuleEntry &From, llvm::StringRef Name, Origin Use,
              llvm::ArrayRef<llvm::StringRef> Locals = {}) const;

  /// The member of \p In called \p Name; without one, its Owner is null.
  Member lookup(const ModuleEntry *In, llvm::StringRef Name) const;

  /// These return what the member's name now stands for.
  Member add(ModuleEntry &To, FunctionDecl F);
  Member add(ModuleEntry &To, VariableDecl V);

  std::vector<ModuleEntry> Modules;

private:
  Member addFunction(ModuleEntry &To, const FunctionDecl &F);
  Member addVariable(ModuleEntry &To, const VariableDecl &V);
  Member addMember(ModuleEntry &To, Member New);
  void addImport(ModuleEntry &To, const Import &I);
  void checkClasses(const ModuleEntry &M) const;
  [[noreturn]] void failToFind(const ModuleEntry &From, llvm::StringRef Name,
                               Origin Use,
                               llvm::ArrayRef<llvm::StringRef> Locals) const;

  llvm::SmallDenseMap<llvm::StringRef, ModuleEntry *, 8> ByName;
  /// Positions in ModuleEntry::Members.
  llvm::SmallDenseMap<std::pair<const ModuleEntry *, llvm::StringRef>, unsigned,
                      32>
      Positions;
  llvm::SmallDenseSet<std::pair<const ModuleEntry *, const ModuleEntry *>, 8>
      Edges;
  std::list<FunctionDecl> AddedFunctions;
  std::list<VariableDecl> AddedVariables;
};

} // namespace irgate::core
