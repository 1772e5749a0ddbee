// The unwind tables of an object, taken apart and given to their functions. As
// they stand they follow the order of the functions, which is noise.
#pragma once

#include "irgate/harness/code/Image.h"

namespace irgate::code {

/// Some bytes of a section.
struct Range {
  uint32_t Section = Nothing;
  uint64_t Begin = 0, End = 0;
};

struct UnwindRecord {
  Reference Function;
  /// The record itself. It stands for itself if there are no rules.
  Range Bytes;
  /// Directives such as ".cfi_def_cfa_offset 16", each with the offset in the
  /// function from which it holds.
  std::vector<std::pair<uint64_t, std::string>> Rules;
  /// The personality routine and the exception table, after their directives.
  std::vector<std::pair<llvm::StringRef, Reference>> Links;
};

/// The records of the section \p Index; nothing if it is not understood, and
/// must be compared as data.
std::optional<std::vector<UnwindRecord>> readUnwindRecords(const Image &Of,
                                                           uint32_t Index);

} // namespace irgate::code
