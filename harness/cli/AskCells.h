// Putting a question about two compilers to cells, for blame and reduce.
#pragma once

#include "irgate/harness/blame/Question.h"
#include "irgate/harness/run/Plan.h"

namespace irgate::cli {

/// Gets each cell that a question applies to. It returns true to stop.
using ReplyHandler = llvm::function_ref<bool(
    const suite::Cell &, blame::Contest &, const blame::Reply &)>;

/// Asks the cells that planNamedCells gives for \p Name. Those that the last
/// report in \p Out knows to have the cause or the function come first. It is
/// an error if the question applies to none.
llvm::Error askCells(suite::Config &Project, const run::Request &Asked,
                     llvm::StringRef Name, const Path &Out, blame::Question Q,
                     ReplyHandler Handle);

/// "f differs from the pass 'gvn' (GVNPass) on".
std::string headlineOf(const blame::Finding &F);

void writeReply(llvm::raw_ostream &Out, const suite::Cell &C,
                const blame::Reply &Found);

} // namespace irgate::cli
