// A comparison as text for people.
#pragma once

#include "irgate/harness/diff/Diff.h"

#include <llvm/Support/raw_ostream.h>

namespace irgate::diff {

struct View {
  bool Colour = false;
  bool SideBySide = false;
  unsigned Width = 160; ///< Of both sides together.
  bool Demangle = true;
};

/// Each hunk, under a line for each change that it shows.
void writeHunks(llvm::raw_ostream &Out, const Comparison &Result,
                const View &Style = {});

/// The lines of one hunk, with the words that differ marked if in colour.
void writeLines(llvm::raw_ostream &Out, llvm::StringRef Text,
                const View &Style);

/// "flag removed: nsw"; "linkage: weak -> external".
std::string summaryOf(const Change &C, bool Demangle = true);

/// \p Text as it is, or with IR's escapes if a terminal would not just show it.
std::string printable(llvm::StringRef Text);

} // namespace irgate::diff
