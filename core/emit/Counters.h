// A function's profile counters: placing them, and turning what they counted
// into an entry count and branch weights.
//
// Counter 0 counts entries. A two-way branch has one counter before it and one
// on its true side; a switch has one for its default and one for each arm.
#pragma once

#include "irgate/core/emit/Unit.h"

#include <llvm/IR/IRBuilder.h>

namespace irgate::core {

class Counters {
public:
  Counters(Unit &U, const Member &Of, llvm::Function &F) : U(U), Of(Of), F(F) {}

  /// Notes the conditional branch or the switch made for \p Source. Its true
  /// side, or each of its sides, must be a block that nothing else enters.
  void note(const Stmt &Source, llvm::Instruction *Branch) {
    Sites.push_back({&Source, Branch});
  }
  /// Call when the body is complete. Returns whether the profile knows it.
  bool finish();

private:
  struct Site {
    const Stmt *Source;
    llvm::Instruction *Branch;
    unsigned First = 0;
  };
  void number();
  void instrument(llvm::StringRef Name);
  void weigh(llvm::ArrayRef<uint64_t> Counts);

  Unit &U;
  const Member &Of;
  llvm::Function &F;
  llvm::SmallVector<Site> Sites;
  unsigned Total = 1;
  uint64_t Hash = 0;
};

/// Once for each unit: lowers the counters, and adds the profile's summary.
void finishProfiling(Unit &U);

} // namespace irgate::core
