// What irgate knows about the assembly of each architecture: which words are
// registers, which instructions work on vectors, and how a frame is made. Code
// is compared on every architecture; these only describe and measure it.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/TargetParser/Triple.h>

#include <optional>

namespace irgate::code {

/// An instruction as the listing has it.
struct Step {
  llvm::StringRef Text;
  bool Transfers = false; ///< It jumps, calls or returns.
};

struct Machine {
  /// What lets the disassembler read most, if the object does not say.
  llvm::StringRef Cpu, Features;
  /// The class of the register \p Word; empty if it is none, or if no other
  /// register could take its place. Null if registers look like numbers.
  llvm::StringRef (*RegisterClass)(llvm::StringRef Word) = nullptr;
  bool (*IsVector)(llvm::StringRef Mnemonic,
                   llvm::StringRef Operands) = nullptr;
  /// The bytes by which the prologue lowers the stack pointer; nothing if it
  /// does so in a way that is not known.
  std::optional<uint64_t> (*Frame)(llvm::ArrayRef<Step> Function) = nullptr;
};

const Machine &machineOf(llvm::Triple::ArchType Architecture);

// The values of Machine::Frame.
std::optional<uint64_t> x86Frame(llvm::ArrayRef<Step> Function);
std::optional<uint64_t> armFrame(llvm::ArrayRef<Step> Function);
std::optional<uint64_t> wasmFrame(llvm::ArrayRef<Step> Function);
/// For the machines whose prologue adds a negative number to the stack pointer.
std::optional<uint64_t> addedFrame(llvm::ArrayRef<Step> Function);

} // namespace irgate::code
