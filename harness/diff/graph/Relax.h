// The relaxations that remove something. They edit printed text, so they work
// on the IR of any LLVM.
#pragma once

#include "irgate/harness/diff/Diff.h"

namespace irgate::diff {

/// The last eight are the flags of floating-point operations, and the word for
/// all of them together.
inline constexpr llvm::StringRef IgnorableFlags[] = {
    "nsw",      "nuw",      "exact", "disjoint", "nneg",   "samesign", "nusw",
    "inbounds", "volatile", "tail",  "musttail", "notail", "reassoc",  "nnan",
    "ninf",     "nsz",      "arcp",  "contract", "afn",    "fast"};

/// \p Printed without the debug info, attributes, flags and metadata that \p
/// Rules ignore.
std::string relax(std::string Printed, const Relaxations &Rules);

/// \p Line, a function's header or a call, without the attributes of its
/// parameters and result whose names \p Removes accepts.
std::string
withoutAttributes(llvm::StringRef Line,
                  llvm::function_ref<bool(llvm::StringRef)> Removes);

/// \p Line without the attachments (", !dbg !7") and attribute groups ("#2")
/// that \p Removes accepts. It gets "!dbg" and "!7", or "#" and "#2".
std::string withoutReferences(
    llvm::StringRef Line,
    llvm::function_ref<bool(llvm::StringRef Kind, llvm::StringRef To)> Removes);

} // namespace irgate::diff
