// Building the text of errors.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/FormatVariadic.h>

#include <string>

namespace irgate {

/// An error whose text is llvm::formatv's.
template <typename... Ts>
llvm::Error makeError(const char *Format, Ts &&...Values) {
  return llvm::createStringError(
      llvm::formatv(Format, std::forward<Ts>(Values)...).str());
}

/// \p E with "Context: " before its text; success stays success.
llvm::Error inContext(const llvm::Twine &Context, llvm::Error E);

/// \p Text with escapes for what a terminal would not show.
std::string escapeControls(llvm::StringRef Text);

/// The candidate that \p Word is a likely misspelling of, or the empty string.
llvm::StringRef nearestName(llvm::StringRef Word,
                            llvm::ArrayRef<llvm::StringRef> Candidates);

/// The end of a message about an unknown \p Word: "; did you mean 'x'?", or
/// the valid names if none is near and they are few, or nothing.
std::string suggestion(llvm::StringRef Word,
                       llvm::ArrayRef<llvm::StringRef> Candidates);

} // namespace irgate
