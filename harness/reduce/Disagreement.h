// One small input on which two compilers disagree, for a report to LLVM.
#pragma once

#include "irgate/harness/blame/Trace.h"
#include "irgate/harness/reduce/ShrinkModules.h"

namespace irgate::reduce {

struct Disagreement {
  std::string Input;
  /// They read the input from the path that was given, and write beside it.
  diff::Both<Arguments> Commands;
  /// The IR that each makes of it; empty for a pass of the back end.
  Texts Outputs;
};

/// Shrinks the unoptimised IR of \p Cell while its function still differs for
/// good from the pass of \p Found on, and there has the cause \p Id or else one
/// of the changes that it had. For a pass of the back end, it shrinks the
/// optimised IR. \p Stem is where the caller will put the input, less ".ll".
llvm::Expected<Disagreement>
reduceDisagreement(blame::Contest &Cell, const blame::Finding &Found,
                   llvm::StringRef Id, const Path &Stem, const Budget &Time);

} // namespace irgate::reduce
