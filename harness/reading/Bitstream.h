// What a bitcode file says, apart from what a reader makes of it.
//
// LLVM's bitcode reader silently drops what the verifier would reject: a !prof
// with the wrong count, an attribute of the wrong type, every !tbaa if one is
// bad. To see that, we count such things in the file's records, have the reader
// write the module again, and count once more. The records that we look at are
// the same in every major.
#pragma once

#include <llvm/Support/Error.h>

#include <map>
#include <string>
#include <vector>

namespace irgate::reading {

struct BitcodeFacts {
  /// Where the names of the intrinsics, and of the lists of constructors and
  /// destructors, begin: in bytes from the file's start.
  std::vector<size_t> Intrinsics;
  /// Where the code of each strictfp attribute begins, in bits.
  std::vector<uint64_t> StrictFp;
  /// How much each function has of each thing that a reader may drop, by the
  /// function's name and the thing's name in a message.
  std::map<std::pair<std::string, std::string>, uint64_t> Counts;
};

/// \p Bitcode holds one module.
llvm::Expected<BitcodeFacts> scanBitcode(llvm::StringRef Bitcode);

/// A line for each thing that \p Written has more of than \p Kept, up to a few.
std::string findDropped(const BitcodeFacts &Written, const BitcodeFacts &Kept);

} // namespace irgate::reading
