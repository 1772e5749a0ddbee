// Counting instructions in user mode: with the processor's counter, or with
// valgrind's Cachegrind where a virtual machine hides that.
#pragma once

#include "irgate/harness/bench/Benchmark.h"

namespace irgate::bench {

enum class Counter : uint8_t { Hardware, Valgrind, None };
inline constexpr llvm::StringRef CounterNames[] = {"hardware", "valgrind",
                                                   "none"};
inline llvm::StringRef name(Counter C) { return CounterNames[size_t(C)]; }

/// An error, with the reason, if \p C cannot be used here.
llvm::Error checkCounter(Counter C);
/// The most exact counter that works on this machine.
Counter bestCounter();

/// The instructions of one iteration of \p B. Call this in a worker.
llvm::Expected<double> countWithHardware(const Benchmark &B);

/// The words to put before a command so that Cachegrind counts it and all that
/// it starts. The counts go to the folder \p Counts.
Arguments cachegrindLauncher(const Path &Counts);

/// The error of a program that failed under valgrind and said \p Message, with
/// what to do if the cause is known.
llvm::Error valgrindFailure(llvm::StringRef Message);

/// The same as countWithHardware. Unless \p B is a command, this process must
/// have been started by cachegrindLauncher(\p Counts).
llvm::Expected<double> countWithCachegrind(const Benchmark &B,
                                           const Path &Counts);

} // namespace irgate::bench
