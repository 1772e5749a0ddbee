// Everything that a report says about one symbol of one cell, brought together
// for the page's lists of functions, its search and its view of a function.
#pragma once

#include "irgate/harness/report/Cost.h"

namespace irgate::report::html {

struct ChangedSymbol {
  uint32_t Cell = 0;
  llvm::StringRef Name;
  bool IsFunction = false, IsType = false;
  const diff::ChangedFunction *Proof = nullptr;
  const FunctionCost *Cost = nullptr;
  /// Indexes into the report's lists.
  llvm::SmallVector<uint32_t, 2> Changes, Hunks;
};

struct SymbolList {
  /// Those that a person should see first come first.
  std::vector<ChangedSymbol> All;
  /// So many at the head of the list include the worst of every kind.
  size_t Leading = 0;
};
SymbolList changedSymbols(const Report &R);

/// The row of \p S in the page's lists, without its causes.
llvm::json::Object describe(const ChangedSymbol &S);
llvm::json::Object describe(const FunctionCost &F);

} // namespace irgate::report::html
