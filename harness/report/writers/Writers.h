// A report in the formats that people and CI systems read. Each stays within
// what its readers take, and says so when it leaves something out.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

/// One page that works offline.
void writeHtml(llvm::raw_ostream &Out, const Report &R);

/// JUnit XML as GitLab and Jenkins read it, with a test case for each cell.
void writeJUnit(llvm::raw_ostream &Out, const Report &R);

/// A summary for a pull request, in GitHub's and GitLab's Markdown.
void writeMarkdown(llvm::raw_ostream &Out, const Report &R);

/// GitHub workflow commands, one annotation for each cause.
void writeAnnotations(llvm::raw_ostream &Out, const Report &R);

} // namespace irgate::report
