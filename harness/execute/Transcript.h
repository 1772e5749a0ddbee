// Reading what a program printed, and saying where it went wrong.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace irgate::execute {

/// The runtime's lines in \p Output, without what a runner put around them or,
/// as colours and line breaks, into them.
std::vector<std::string> readTranscript(llvm::StringRef Output);

/// The first difference, in words; empty if there is none.
std::string compareTranscripts(llvm::ArrayRef<std::string> Expected,
                               llvm::ArrayRef<std::string> Actual);

} // namespace irgate::execute
