// Getting text from LLVM's printer that can be read in only one way. The
// module may be changed meanwhile, and is left as it was.
#pragma once

#include <llvm/IR/Module.h>

namespace irgate::diff {

/// The text of \p M, in which no struct type is spelled like a value or block.
std::string print(const llvm::Module &M);

/// The same, with the definitions of struct types that only the metadata of
/// symbols and of debug info uses, which the printer leaves out. It is slower,
/// and numbers metadata otherwise.
std::string printWithAllTypes(const llvm::Module &M);

} // namespace irgate::diff
