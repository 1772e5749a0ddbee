// Turning LLVM's crashes into messages.
//
// LLVM dies on corrupt bitcode, on deep nesting and in many back ends. Code
// says what it is doing with an llvm::PrettyStackTraceEntry, as LLVM's pass
// managers do:
//
//   llvm::PrettyStackTraceFormat Doing("reading %s", Name.c_str());
//
// and those entries become part of the last message.
#pragma once

#include <llvm/ADT/FunctionExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/thread.h>

namespace irgate {

/// Called in a signal handler with what happened. The process then exits with
/// status 2.
using LastWords = void (*)(llvm::StringRef Message);

/// From now on a fatal signal, a fatal error of LLVM's and running out of
/// memory call \p Report, and so does an interrupt once it has ended the
/// processes that we started.
void guardProcess(LastWords Report);

/// Has \p CleanUp, which must be safe in a signal handler, called before the
/// guarded process dies. There is one at a time; null removes it.
void setDeathCleanUp(void (*CleanUp)());

/// The stack of a DeepThread.
constexpr unsigned DeepStackBytes = 512U << 20;

/// A thread for LLVM's recursion over deeply nested IR: it has a large stack,
/// and the guard survives its overflow. The destructor joins it.
class DeepThread {
public:
  explicit DeepThread(llvm::unique_function<void()> Work);
  ~DeepThread() { Thread.join(); }

private:
  llvm::thread Thread;
};

} // namespace irgate
