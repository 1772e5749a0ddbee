// The functions that changed, as report.json and diff --json list them.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

/// Whether the run was asked to prove, and had something to prove.
bool hasProofs(const Report &R);

/// Writes the member "functions".
void writeFunctions(llvm::json::OStream &Out, const Report &R);
/// Gives the cells of \p R the proofs in the member "functions" of \p Root.
void readFunctions(const Node &Root, Report &R);

} // namespace irgate::report
