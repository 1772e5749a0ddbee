// Making the records of one LLVM module known to the runtime.
#pragma once

#include "irgate/core/registry/Style.h"
#include "irgate/core/registry/Symbols.h"

#include <vector>

namespace irgate::core {

/// Collects the entries of LLVM's special arrays and writes each array once,
/// since appending to one copies it.
class Registry {
public:
  Registry(Symbols &S, Style Chosen) : S(S), Chosen(Chosen) {}

  /// \p Mangled is "_D" and the module's mangled name. Returns the function
  /// that was generated for this module, if any.
  llvm::Function *add(llvm::StringRef Mangled, llvm::Constant *Record);
  /// Emits what all modules share. Without modules that is nothing.
  void finish();

private:
  llvm::Function *addListNode(llvm::StringRef Mangled, llvm::Constant *Record);
  void addSectionEntry(llvm::StringRef Mangled, llvm::Constant *Record);
  void finishElf();
  void finishDarwin();

  /// Defines the function that passes the bounds of the section, and then
  /// \p Extra if there is one, to the runtime.
  llvm::Function *defineRegistration(llvm::StringRef Start,
                                     llvm::StringRef Stop,
                                     llvm::Constant *Extra);
  /// An entry of llvm.global_ctors or llvm.global_dtors.
  llvm::Constant *initialiser(llvm::Function *Run, llvm::Constant *Key) const;

  /// Every object may define \p Global, and each binary keeps one of its own.
  template <typename T> static T *onePerBinary(T *Global) {
    Global->setLinkage(llvm::GlobalValue::LinkOnceODRLinkage);
    Global->setVisibility(llvm::GlobalValue::HiddenVisibility);
    return Global;
  }

  Symbols &S;
  Style Chosen;
  std::vector<llvm::Constant *> Used, Ctors, Dtors;
};

} // namespace irgate::core
