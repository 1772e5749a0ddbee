// Which compiler a command runs, and which of its passes take its time.
#pragma once

#include "irgate/harness/bench/Results.h"
#include "irgate/harness/reading/Libraries.h"
#include "irgate/harness/support/Process.h"

namespace irgate::bench {

/// What the compiler calls itself in \p IR, which it made of \p Input: "clang
/// version 22.1.8". A tool that only passes on its input's llvm.ident is named
/// by its \p Program and the LLVM that it \p Loaded.
std::string compilerName(llvm::StringRef IR, llvm::StringRef Input,
                         const Path &Program, const reading::Llvms &Loaded);

/// Has \p Command, which runs the compiler called \p Compiler, print LLVM's
/// timers. Returns false if no way is known for that compiler.
bool askForPassTimes(llvm::StringRef Compiler, Arguments &Command,
                     Arguments &Environment);

/// The CPU time of each pass and analysis in what \p Run printed, and the rest
/// of its time as OutsidePasses. Empty if it printed no timers.
PassTimes readPassTimes(const ProcessResult &Run);

} // namespace irgate::bench
