// The little that must be known about the text that LLVM prints.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"

#include <llvm/ADT/SmallVector.h>

namespace irgate::diff {

/// The length of the string at the start of \p Text, with both quotes.
size_t stringLength(llvm::StringRef Text);

/// The name at the start of \p Text, with its sigil and quotes.
llvm::StringRef leadingName(llvm::StringRef Text);

/// Where \p Word first stands outside strings, or npos.
size_t findOutsideStrings(llvm::StringRef Text, llvm::StringRef Word);

/// \p Text without its quotes and escapes, if it has quotes.
std::string unquoted(llvm::StringRef Text);

/// \p Printed without sigil, quotes and escapes.
std::string plainName(llvm::StringRef Printed);

/// \p Text with the escapes that it needs between quotes.
std::string escaped(llvm::StringRef Text);

using Terms = llvm::SmallVector<Span, 16>;

/// Cuts \p S at the spaces outside brackets and strings. A comma is a term, and
/// so is the list of arguments after a callee.
Terms splitTerms(Span S);

/// Cuts \p S at the commas outside brackets and strings.
Terms splitList(Span S);

/// From the start of the first of \p Run to the end of the last.
Span joined(llvm::ArrayRef<Span> Run);

/// What is inside the first brackets of \p S, which must close at its end.
Span inside(Span S);

/// Whether \p Word is a constant: "null", "true", "poison".
bool isConstantWord(llvm::StringRef Word);

} // namespace irgate::diff
