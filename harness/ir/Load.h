// Reading IR as its file wrote it, and verifying it.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/MemoryBuffer.h>

namespace irgate::ir {

/// A module with a context of its own.
struct OwnedModule {
  std::unique_ptr<llvm::LLVMContext> Context;
  std::unique_ptr<llvm::Module> Module;
};

/// Parses text, which must be followed by a NUL, or bitcode. It keeps the data
/// layout as written and invalid debug info in place, and does not verify.
/// Errors begin with the buffer's name. LLVM can crash on corrupt bitcode.
llvm::Expected<std::unique_ptr<llvm::Module>> parse(llvm::MemoryBufferRef Bytes,
                                                    llvm::LLVMContext &Context);

/// The verifier's complaints, about debug info too.
llvm::Error verify(const llvm::Module &M);

/// The bytes of \p File, or of standard input for "-".
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> read(llvm::StringRef File);

/// Parses and verifies.
llvm::Expected<OwnedModule> load(llvm::MemoryBufferRef Bytes,
                                 bool Verify = true);
llvm::Expected<OwnedModule> load(llvm::StringRef File, bool Verify = true);

/// The major in the bitcode's identification; 0 if a vendor put its own there.
unsigned majorOfBitcode(llvm::MemoryBufferRef Bytes);

/// The data layout in the bitcode of one module. Readers upgrade it.
llvm::Expected<std::string> layoutAsWritten(llvm::MemoryBufferRef Bytes);

/// An error if \p Bytes are UTF-16, or a dump of a single function.
llvm::Error checkIsText(llvm::MemoryBufferRef Bytes);

/// A parser's \p Message about the text \p Bytes, with the line that it is
/// about, and its cause if that is known. Lines and columns count from 1.
llvm::Error parseError(llvm::MemoryBufferRef Bytes, unsigned Line,
                       unsigned Column, llvm::StringRef Message);

/// Whether such an error is about syntax that only older LLVMs have.
bool blamesOldSyntax(llvm::StringRef Message);

} // namespace irgate::ir
