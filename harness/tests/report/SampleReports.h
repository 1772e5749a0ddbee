// Reports for the writers' tests.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::test {

inline const std::string Markup = "</script><b>";

using Writer = void(llvm::raw_ostream &, const report::Report &);
std::string written(Writer Write, const report::Report &R);

/// One cell, which passes.
report::Report passingReport();

/// A changed, an unsupported, a passing and a crashed cell, and an unused
/// golden. Wherever it has users' text, that has Markup, what is special in the
/// other formats, and bytes that none can hold.
report::Report smallReport();

/// 30,000 failing cells, with more text that will not compress than a page has
/// room for, and a cause for every tenth.
report::Report largeReport();

} // namespace irgate::test
