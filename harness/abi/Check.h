// Whether objects that were compiled from two modules can be mixed.
#pragma once

#include "irgate/harness/abi/Findings.h"
#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/reading/Libraries.h"

namespace irgate::abi {

/// A valid module, as the LLVM that wrote it spells it.
struct Module {
  llvm::StringRef Text;
  /// The major of the LLVM that wrote it, and that LLVM if it is to be had.
  unsigned Major = reading::OwnMajor;
  std::optional<reading::Llvm> Writer = reading::Llvm();
};

/// \p U, whose LLVM is one of \p Preferred or is installed. It refers to \p U.
Module moduleOf(const reading::Unit &U, const reading::Llvms &Preferred);

/// Compares the symbols that both modules have. Those that come or go, and how
/// they are linked, are left to the rules of triage.
Findings check(const Module &Old, const Module &New,
               const diff::Relaxations &Rules = {}, const diff::Focus &On = {});

} // namespace irgate::abi
