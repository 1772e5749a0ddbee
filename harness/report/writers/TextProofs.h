// The answers, and what the prover found, for the terminal.
#pragma once

#include "irgate/harness/report/writers/TextLines.h"

namespace irgate::report::text {

/// The answers, aligned, one line each.
Lines answerLines(const Report &R, const TextOptions &Options);

/// A line for each function whose mark is no better than \p Best, the worst
/// first, and \p Most of them at most. The first \p Explained have their
/// evidence.
Lines functionLines(const Report &R, prove::Mark Best, size_t Most,
                    size_t Explained, const TextOptions &Options);

/// The same for the unproved functions that the cause \p Index is in.
Lines functionLinesOfCause(const Report &R, uint32_t Index,
                           const TextOptions &Options);

/// The refuted and suspect functions in about \p Room lines.
Lines alarmLines(const Report &R, size_t Room, const TextOptions &Options);

/// Those that are not folded. The proved ones come last in a report.
llvm::ArrayRef<Cause> unprovedCauses(const Report &R);

/// The one line that stands for all proved causes. Empty if there are none.
Lines provedCauses(const Report &R, const TextOptions &Options);

} // namespace irgate::report::text
