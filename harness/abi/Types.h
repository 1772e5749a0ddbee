// The types of one module, with their sizes under its data layout.
#pragma once

#include "irgate/harness/abi/Interface.h"

#include <llvm/IR/Module.h>

namespace irgate::abi {

class Types {
public:
  Types(const Interface &Of, llvm::LLVMContext &Context);

  /// \p Text of any LLVM as a type of ours, in which structs have no names and
  /// pointers no types. Null if it is opaque, or unknown to our LLVM.
  llvm::Type *parse(llvm::StringRef Text);
  /// Its bytes in memory; 0 if that is not known.
  uint64_t sizeOf(llvm::StringRef Text);
  /// Whether a type was unknown only for how deeply it is nested.
  bool metTooDeep() const { return MetTooDeep; }
  const llvm::DataLayout &layout() const { return Empty.getDataLayout(); }

private:
  llvm::Type *parseAnew(llvm::StringRef Text);

  const Interface &Of;
  llvm::Module Empty;
  llvm::StringMap<llvm::Type *> Known;
  unsigned Depth = 0;
  bool MetTooDeep = false;
};

/// As much of the data layout \p Text as our LLVM understands.
llvm::DataLayout layoutOf(llvm::StringRef Text);

std::string spell(const llvm::Type &T);

} // namespace irgate::abi
