// Finding other LLVMs: those that the user names, those that a command loads,
// and those that are installed.
#pragma once

#include "irgate/harness/reading/Llvm.h"
#include "irgate/harness/support/Process.h"

namespace irgate::reading {

using Llvms = std::vector<Llvm>;

/// The shared library of the LLVM in this process.
Path ownLibrary();

/// The LLVM at \p Given, which is a prefix or a shared library.
llvm::Expected<Llvm> findLlvm(const Path &Given);

/// Those at \p Given, and then those that IRGATE_LLVM lists.
llvm::Expected<Llvms> namedLlvms(llvm::ArrayRef<std::string> Given);

/// The LLVM of \p Major: one of \p Preferred, ours, or one that is installed.
std::optional<Llvm> llvmOfMajor(unsigned Major, const Llvms &Preferred);

/// Every LLVM that is to be had, from the oldest to the newest, and of each
/// major the one that llvmOfMajor gives.
Llvms availableLlvms(const Llvms &Preferred);

/// The environment in which the system's loader lists, in \p Folder, the
/// libraries that each process of a command loads. That finds a compiler's own
/// LLVM behind any script, launcher or toolchain proxy.
Arguments traceLibraries(const Path &Folder);
/// The LLVMs in those lists, the newest first.
Llvms tracedLlvms(const Path &Folder);

} // namespace irgate::reading
