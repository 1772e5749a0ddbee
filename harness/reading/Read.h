// From the bytes of a file to the text of its modules, each read by the LLVM
// that wrote it.
#pragma once

#include "irgate/harness/reading/Libraries.h"
#include "irgate/harness/reading/Spelling.h"

#include <llvm/IR/Module.h>

namespace irgate::reading {

/// What is known of where some IR comes from, besides what it says itself.
struct Origin {
  /// By --llvm, IRGATE_LLVM or the suite.
  Llvms Named;
  /// By the command that wrote it, the newest first.
  Llvms Loaded;

  /// Those that come before an installed LLVM of the same major.
  Llvms preferred() const {
    Llvms All = Named;
    All.insert(All.end(), Loaded.begin(), Loaded.end());
    return All;
  }
};

/// Reads text, bitcode, an object or an archive. Errors begin with \p Name, and
/// an InvalidIR says that the verifier rejects it. LLVM can crash on corrupt
/// bitcode.
llvm::Expected<Reading> read(llvm::StringRef Bytes, llvm::StringRef Name,
                             const Origin &From);

/// \p Bytes as one module of our own LLVM, not yet verified, for passes and
/// code generation. If a newer LLVM wrote them, the error says that \p Purpose
/// needs ours.
llvm::Expected<std::unique_ptr<llvm::Module>>
readAsModule(llvm::StringRef Bytes, llvm::StringRef Name, const Origin &From,
             llvm::StringRef Purpose, llvm::LLVMContext &Context);

/// The two halves of read. Each adds a unit and its notes to \p Into.
llvm::Error readText(std::string Text, llvm::StringRef Name, const Origin &From,
                     Reading &Into);
llvm::Error readBitcode(std::string Bitcode, llvm::StringRef Name,
                        const Origin &From, Reading &Into);

/// The major that wrote some text, or 0 if nothing says. For text of no known
/// writer that needs a newer LLVM than ours, it is the oldest that could have.
unsigned writerOfText(const Spelling &Spelled, const Origin &From);

/// Before 17, LLVM verifies a module with debug info while it reads it, and
/// masked intrinsics are invalid.
bool canMaskIntrinsics(const Llvm &Reader, llvm::StringRef Bytes);

/// \p Text with \p Layout, which bitcode readers upgrade, as its data layout.
std::string withLayout(std::string Text, llvm::StringRef Layout);

} // namespace irgate::reading
