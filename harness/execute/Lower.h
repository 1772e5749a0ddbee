// Rewrites operations for which 16-bit and 32-bit back ends would call helper
// functions that the runtime does not have.
#pragma once

namespace llvm {
class Module;
} // namespace llvm

namespace irgate::execute {

/// Turns each integer division into a call of the runtime, and each conversion
/// between a 64-bit integer and a real into ones of 32 bits. Back ends leave
/// both to helpers with a dozen names and conventions. Results are the same
/// where they are exact.
void avoidWideHelpers(llvm::Module &M);

} // namespace irgate::execute
