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

/// The name in an attribute as it is printed, without its quotes or its value.
llvm::StringRef attributeName(llvm::StringRef Text);

/// Whether \p Name is an attribute in this LLVM or in an older one.
bool isAttributeName(llvm::StringRef Name);

/// Whether the "%name" between \p Before and \p After, the rest of one
/// instruction or header, is a type. Types and values share that sigil.
bool standsForType(llvm::StringRef Before, llvm::StringRef After);

/// \p Text with each line replaced by what \p Edit makes of it. A line that
/// becomes empty is left out.
std::string editLines(llvm::StringRef Text,
                      llvm::function_ref<std::string(llvm::StringRef)> Edit);

/// The keys of the module flags that are about debug info.
inline constexpr llvm::StringRef DebugFlags[] = {
    "Debug Info Version", "Dwarf Version", "DWARF64",
    "CodeView",           "CodeViewGHash", "debug-info-assignment-tracking"};

} // namespace irgate::diff
