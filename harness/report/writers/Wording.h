// What the writers all say, as plain text that each escapes for its format.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report::wording {

/// "1 cell", "1,200 cells".
std::string quantity(size_t Count, llvm::StringRef Noun);

/// "Gate passed" or "Gate failed".
llvm::StringRef verdict(const Report &R);
/// "3 causes (1 abi, 2 hint) and 1 rewritten body".
std::string causesByRisk(const Report &R);
/// "72 of 1,200 cells fail, from 3 causes (1 abi, 2 hint)".
std::string tally(const Report &R);

/// Its targets, after the preset that would remove it if there is one.
std::string where(const Cause &C);
/// "12 changes in 3 cells".
std::string extent(const Cause &C);
/// Lines that show \p C. Each begins with '-', '+' or a space, and ends in LF.
std::string example(const diff::Change &C);
/// Its smallest example: lines that begin with '-' or '+', or a message.
std::string example(const Report &R, const Cause &C);

/// irgate's command \p Name, on the configuration of \p R.
Arguments commandFor(const Report &R, llvm::StringRef Name);
/// The command that accepts \p C; empty if it cannot be accepted.
std::string acceptCommand(const Report &R, const Cause &C);
/// The command that removes the unused goldens.
std::string pruneCommand(const Report &R);

/// \p Text as valid UTF-8 that XML can hold and a terminal can show: other
/// bytes, and control characters besides LF and tab, become \XX as in IR. Past
/// \p MostBytes it is cut, and ends in "...".
std::string printable(llvm::StringRef Text, size_t MostBytes = SIZE_MAX);

/// The function \p Symbol within a sentence: its name in the source, without
/// its parameters.
std::string shortName(llvm::StringRef Symbol);

} // namespace irgate::report::wording
