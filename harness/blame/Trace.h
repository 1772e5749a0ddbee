// Who did it: the front end, a pass of the optimiser, or one of the back end.
#pragma once

#include "irgate/harness/blame/Contest.h"
#include "irgate/harness/blame/Follow.h"
#include "irgate/harness/report/Origin.h"

namespace irgate::blame {

using report::Part;

struct Finding {
  std::string Function; ///< Empty for a cause that is in no function.
  Part From = Part::Unknown;
  /// Its name is empty if no pass is to blame, or if Reason says why not.
  Pass Ran;
  std::string Reason;
  /// The function that the pass changed, if Function only inlined that one.
  std::string Inlined;
  /// Sentences that say more.
  Arguments Notes;
  /// The lines that differ after the front end or the pass.
  std::string Diff;
  /// The side whose unoptimised IR both compilers were given, if not their own.
  std::optional<diff::Side> SharedInput;
};

/// The part of the compiler that the cause \p Id of the whole round comes from.
/// \p Symbols are those that have it. An empty \p Id stands for any difference
/// in them. No pass is named.
llvm::Expected<Finding> locate(Contest &Cell, llvm::StringRef Id,
                               llvm::ArrayRef<std::string> Symbols);

/// Where each of \p Functions, whose IR differs, begins to differ for good, or
/// to have the cause \p Id if that is not empty.
llvm::Expected<std::vector<Finding>>
traceIR(Contest &Cell, llvm::ArrayRef<std::string> Functions,
        llvm::StringRef Id = "");

/// The same for functions whose IR is equal, and whose machine code is not.
llvm::Expected<std::vector<Finding>>
traceCode(Contest &Cell, llvm::ArrayRef<std::string> Functions);

} // namespace irgate::blame
