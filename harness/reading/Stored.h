// The form in which goldens keep what was read: each module's own text, with a
// comment before its body that says whose dialect it is.
//
//   target triple = "x86_64-pc-linux-gnu"
//
//   ; Dialect: LLVM 19
//   define void @f() {
//
// The modules of an archive follow each other, and their comments go on with
// ", member NAME". read() understands this form.
#pragma once

#include "irgate/harness/reading/Unit.h"

namespace irgate::reading {

std::string storedText(const std::vector<Unit> &Units);

/// The dialect that stored text records for its first module; 0 for other text.
unsigned recordedDialect(llvm::StringRef Text);

/// Each module of \p Text, as its member's name and its text. Text that is not
/// in the stored form is one module.
std::vector<std::pair<std::string, llvm::StringRef>>
splitStored(llvm::StringRef Text);

} // namespace irgate::reading
