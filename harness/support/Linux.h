// The system calls and /proc files that only Linux has. The rest of the harness
// keeps to POSIX, so a port to another system starts with this header.
#pragma once

#include "irgate/harness/support/Files.h"

#include <llvm/ADT/SmallVector.h>

#include <sys/types.h>

namespace irgate::os {

/// Large enough that filling it needs no heap.
using ProcessIds = llvm::SmallVector<pid_t, 4096>;

/// The processes whose parent is the main thread of \p Parent. Safe in a signal
/// handler.
ProcessIds childrenOf(pid_t Parent);

/// While this is on, a descendant whose parent dies becomes our child.
void adoptOrphans(bool On);
void signalWhenParentDies(int Signal);

/// "SEGV" for SIGSEGV. Safe in a signal handler.
const char *signalName(int Signal);

/// The memory that \p Process has in RAM.
uint64_t residentBytes(pid_t Process);
/// The same for all the descendants of \p Parent together. A page that several
/// of them share counts once.
uint64_t residentBytesUnder(pid_t Parent);

/// Opens a file that has no name and is closed on exec. Returns -1 on failure.
int openAnonymousFile();

/// Swaps two files or folders in one step. Returns whether the file system
/// could.
bool exchange(const Path &First, const Path &Second);
/// Waits until all that was written to the file system of \p Folder is on disk.
void flushToDisk(const Path &Folder);

/// Opens the processor's counter of user-mode instructions: those of this
/// thread or, with \p OfCommands, those of the programs that it starts from now
/// on. Returns -1 on failure.
int openInstructionCounter(bool OfCommands);
/// The count so far, or zero if the counter missed some of the work. That
/// happens when another program takes the counter, or a core lacks it.
uint64_t readInstructionCounter(int Counter);

/// The processor's model, or the empty string.
std::string processorModel();

} // namespace irgate::os
