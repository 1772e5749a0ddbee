// report.json; reports/report.schema.json describes it.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

void writeReport(llvm::raw_ostream &Out, const Report &R);

/// Every index in the result is in range. Complains through \p Root.
Report readReport(const Node &Root);
/// \p File is a report, or a folder that holds a report.json.
llvm::Expected<Report> loadReport(const Path &File);

/// One element of "changes", here and in the output of diff --json.
void writeChange(llvm::json::OStream &Out, const diff::Change &C);

} // namespace irgate::report
