// What the terminal's writers share: lines that are safe and of bounded width.
#pragma once

#include "irgate/harness/report/writers/Text.h"

namespace irgate::report::text {

using Lines = std::vector<std::string>;

/// Lines are clipped to this many characters, apart from commands.
constexpr size_t Width = 160;
constexpr size_t CommandWidth = 4 * Width;

/// \p Text with each byte of an unprintable character as \XX, as in IR, and
/// clipped to \p Most characters.
std::string safe(llvm::StringRef Text, size_t Most = Width);

/// "1 cell", "2 cells".
std::string counted(size_t Number, llvm::StringRef Noun);

enum class Paint { Plain, Bold, Red, Green, Yellow, Cyan };

/// \p Text, which must be safe already, in colour if that is wanted.
std::string paint(const TextOptions &Options, Paint With, llvm::StringRef Text);

/// "5 causes, and 2 rewritten bodies".
std::string causeCount(const Report &R);

/// A cause in two lines.
Lines causeLines(const Cause &C, const TextOptions &Options);

/// Quoted lines: what the two sides say at \p C.
Lines changeLines(const diff::Change &C, const TextOptions &Options);

/// At most \p Most quoted lines: the message and the hunks of \p C.
Lines cellLines(const Report &R, const Cell &C, size_t Most,
                const TextOptions &Options);

/// The command that reproduces \p C, as an indented line.
std::string commandLine(const Report &R, const Cell &C);

void print(llvm::raw_ostream &Out, const Lines &All);

} // namespace irgate::report::text
