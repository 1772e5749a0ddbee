// Reading where a value comes from in the machine IR of a small function. The
// printed form of machine IR is much the same in every LLVM and on every
// target.
#pragma once

#include <llvm/ADT/StringMap.h>

#include <optional>
#include <vector>

namespace irgate::abi {

/// Where the bytes that an instruction stores come from.
struct Sources {
  /// In the order in which the function receives them.
  std::vector<std::string> Registers;
  /// The lowest offset among the arguments on the stack, and how many bytes
  /// are loaded from there.
  std::optional<int64_t> Stack;
  uint64_t Loaded = 0;
  /// Whether they are loaded through a pointer that lies at that place.
  bool IsIndirect = false;
};

/// What a call shows of its convention.
struct CallShape {
  std::vector<std::string> Registers;
  int64_t StackBytes = 0, PoppedBytes = 0;
  /// The back end's name for the registers that the callee preserves.
  std::string Preserved;
};

class MachineFunction {
public:
  explicit MachineFunction(llvm::StringRef Text);

  /// Of what the volatile stores write.
  Sources sourcesOfProbe() const;
  /// The registers that the function itself stores, as it puts together an
  /// argument that is partly on the stack.
  std::vector<std::string> spilledRegisters() const;
  CallShape call() const;
  /// The opcodes in order, by which two functions can be told apart.
  std::string opcodes() const;

private:
  struct Instruction {
    llvm::StringRef Results, Operands, Memory;
  };
  Sources
  sourcesOf(llvm::function_ref<bool(llvm::StringRef Memory)> Wanted) const;
  void trace(size_t At, std::vector<bool> &Seen, Sources &Into) const;
  void traceStack(size_t At, llvm::StringRef Slot, std::vector<bool> &Seen,
                  Sources &Into) const;

  std::vector<Instruction> Body;
  /// The registers that are live on entry, and those that a call returns.
  std::vector<llvm::StringRef> Received;
  std::vector<int64_t> FixedOffsets;
};

/// The text of each function in \p Printed, by its name.
llvm::StringMap<llvm::StringRef> machineFunctionsIn(llvm::StringRef Printed);

} // namespace irgate::abi
