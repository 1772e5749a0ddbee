// Doing jobs on several threads, and taking their results in order.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

namespace irgate {

/// Calls \p Work for the jobs 0 to \p Jobs - 1 on \p Threads deep threads, and
/// \p Take on this thread for each finished job, in order. No thread gets more
/// than \p Lead jobs ahead of \p Take, which bounds the results that wait.
void runInOrder(size_t Jobs, unsigned Threads, size_t Lead,
                llvm::function_ref<void(size_t Job)> Work,
                llvm::function_ref<void(size_t Job)> Take);

} // namespace irgate
