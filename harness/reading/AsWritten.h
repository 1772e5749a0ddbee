// Text that no LLVM here can be trusted to read.
#pragma once

#include <llvm/Support/Error.h>

#include <string>

namespace irgate::reading {

/// \p Text with the white space of LLVM's printer, and without comments, use
/// list orders and summaries. It must have a line for each instruction, as a
/// compiler writes it. An error, with \p Name and the line, says that the text
/// is cut short or is not laid out like IR.
llvm::Expected<std::string> takeAsWritten(llvm::StringRef Text,
                                          llvm::StringRef Name);

/// Whether \p Text has anything but comments and white space.
bool hasCode(llvm::StringRef Text);

} // namespace irgate::reading
