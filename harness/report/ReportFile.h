// report.json; reports/report.schema.json describes it.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

void writeReport(llvm::raw_ostream &Out, const Report &R);

/// Every index in the result is in range. Complains through \p Root.
Report readReport(const Node &Root);
/// \p Given is a report, or a folder that holds a report.json.
llvm::Expected<Report> loadReport(const Path &Given);

/// A run begins by giving the last report this name. So if the run does not
/// finish, nothing can take the old report for its result.
Path staleName(const Path &File);
/// An error if the report \p File is missing for that reason.
llvm::Error checkNotStale(const Path &File);

/// One element of "changes", here and in the output of diff --json.
void writeChange(llvm::json::OStream &Out, const diff::Change &C);

} // namespace irgate::report
