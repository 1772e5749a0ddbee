// Running LLVM's passes and ours from a written pipeline.
//
// A pipeline is what `opt -passes=` takes, with three additions: O0 to O3 stand
// for default<O0> to default<O3>; emutls, writable-strings, clone and
// prepare-mlir are passes; and legacy(A,B) runs A and B under the legacy pass
// manager. Module, function and loop passes may follow each other in any order.
#pragma once

#include "irgate/core/backend/Backend.h"
#include "irgate/core/backend/PassWatch.h"
#include "irgate/core/passes/PassLog.h"

namespace irgate::core {

/// Whether \p Pipeline is well formed and its passes exist, on no target in
/// particular.
llvm::Error checkPipeline(llvm::StringRef Pipeline);

/// Whether \p Pipeline reaches prepare-mlir before any pass of LLVM's, so that
/// its input need not verify. Run it with PassWatch::VerifyEach then.
bool acceptsBrokenInput(llvm::StringRef Pipeline);

/// Whether none of \p Pipeline is LLVM's, so that it needs no target.
bool hasOnlyOwnPasses(llvm::StringRef Pipeline);

/// Runs \p Pipeline on \p M, with the cost model of M's triple if LLVM has a
/// back end for it. Nothing runs unless all of it parses. The result is not
/// verified unless \p Watch asks for that.
llvm::Expected<PassLog> runPipeline(llvm::Module &M, llvm::StringRef Pipeline,
                                    Backend &B, const PassWatch &Watch = {});

} // namespace irgate::core
