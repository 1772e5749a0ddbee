// Byte order marks, which editors on Windows put at the start of a file.
// This header has no source file, so that irgate::diff can use it too.
#pragma once

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Error.h>

namespace irgate {

inline llvm::StringRef withoutByteOrderMark(llvm::StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  return Text;
}

/// Drops a UTF-8 mark from \p Text. UTF-16 is an error, which begins with
/// \p Place.
inline llvm::Error expectUtf8(llvm::StringRef &Text, const llvm::Twine &Place) {
  if (llvm::hasUTF16ByteOrderMark({Text.data(), Text.size()}))
    return llvm::createStringError(Place +
                                   ": the file is UTF-16; save it as UTF-8");
  Text = withoutByteOrderMark(Text);
  return llvm::Error::success();
}

} // namespace irgate
