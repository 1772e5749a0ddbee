// How long the two compilers took, for a report of irgate qualify.
#pragma once

#include "irgate/harness/report/Answers.h"

namespace irgate::report {

bool isQualification(const Report &R);

/// As a worker sends it, and back; the empty string is nothing.
std::string packEffort(const Effort &E);
std::optional<Effort> unpackEffort(llvm::StringRef Packed);

std::optional<Answer> compilingAnswer(const Report &R);

/// The member "compiling" of "timing", if any cell was timed.
void writeCompiling(llvm::json::OStream &Out, const Report &R);
/// \p R has its cells.
void readCompiling(const Node &Timing, Report &R);

} // namespace irgate::report
