// Telling the targets that a cause spares from those on which nobody looked.
#pragma once

#include "irgate/harness/triage/Where.h"

namespace irgate::triage {

/// Which targets each case was compared on. Sets are indexed as the names of
/// the describer are.
class Coverage {
public:
  Coverage(const report::Report &R, const CellDescriber &Cells);

  struct Gaps {
    /// Those with a cell that gave nothing to compare, as after a crash.
    llvm::BitVector Failed;
    /// Those too that did not run a case, or support none of the cases.
    llvm::BitVector All;
  };
  /// The targets on which the cases of \p Cells were not compared.
  Gaps gapsOf(llvm::ArrayRef<uint32_t> Cells) const;

private:
  struct CaseTargets {
    llvm::BitVector Ran, Compared, Failed;
  };
  size_t TargetCount;
  std::vector<CaseTargets> Cases;
  std::vector<uint32_t> CaseOfCell;
};

} // namespace irgate::triage
