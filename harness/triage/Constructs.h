// Telling the targets on which a construct is unchanged from those that do not
// have it, by looking for it in the text of their baselines.
#pragma once

#include "irgate/harness/triage/Triage.h"
#include "irgate/harness/triage/Where.h"

namespace irgate::triage {

/// Stands for \p Symbol and the others of its family.
std::string symbolConstruct(llvm::StringRef Symbol);

/// Sets, for each construct that is a key of \p Found, the targets that have it
/// in a cell that was compared, or by the word of R.Constructs. Each distinct
/// baseline is read once.
void findConstructs(const report::Report &R, BaselineText Baseline,
                    const CellDescriber &Cells,
                    llvm::StringMap<llvm::BitVector> &Found);

/// Every construct of the baselines. In a report without them, this serves
/// findConstructs in their place.
std::vector<report::ConstructGroup> listConstructs(const report::Report &R,
                                                   BaselineText Baseline);

} // namespace irgate::triage
