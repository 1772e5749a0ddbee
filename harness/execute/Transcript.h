// Reading what a program printed, and saying where it went wrong.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace irgate::execute {

/// The lines that the runtime printed. A runner may have added lines of its
/// own, colours and line breaks to \p Output; those are removed.
std::vector<std::string> readTranscript(llvm::StringRef Output);

/// The first difference, in words; empty if there is none.
std::string compareTranscripts(llvm::ArrayRef<std::string> Expected,
                               llvm::ArrayRef<std::string> Actual);

} // namespace irgate::execute
