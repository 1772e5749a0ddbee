// The member "abi" of report.json and of 'irgate diff --json', and the answer
// to whether old and new objects can be mixed.
#pragma once

#include "irgate/harness/report/Answers.h"

namespace irgate::report {

/// Nothing for a report of a release that made no ABI check.
std::optional<Answer> abiAnswer(const Report &R);

void writeAbi(llvm::json::OStream &Out, const Report &R);
void readAbi(const Node &Root, Report &R);

/// \p Coverage as one string, in which a worker sends it, and back.
std::string packed(const diff::AbiCoverage &Coverage);
diff::AbiCoverage unpackedCoverage(llvm::StringRef Text);

} // namespace irgate::report
