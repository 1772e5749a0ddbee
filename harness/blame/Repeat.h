// Comparing a compiler with itself. Nothing is noise here: the order of
// functions, the names of values and the order of use lists all count.
#pragma once

#include "irgate/harness/suite/Producer.h"

namespace irgate::blame {

/// As Producer::produce, but never from a cache, and with use lists where the
/// compiler can be asked for them.
llvm::Expected<suite::Artefact> produceStrictly(const suite::Cell &C,
                                                suite::Workspace &Work,
                                                llvm::LLVMContext &Context);

/// The text of \p M with the order of its use lists.
std::string printStrictly(const llvm::Module &M);

/// Says where \p Later, which run number \p Run gave, first differs from
/// \p First. They are the bytes of two files, which \p From may help to read.
std::string firstDifference(llvm::StringRef First, llvm::StringRef Later,
                            unsigned Run, const reading::Origin &From);

} // namespace irgate::blame
