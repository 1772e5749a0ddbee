// The instructions of one function, taken apart, without its debug info.
#pragma once

#include "irgate/harness/triage/Rule.h"

namespace irgate::triage {

struct Operand {
  Span Value, Type, Attributes;
  /// The instruction, argument or block that Value is, if it is one.
  NodeId Local = NoNode;
  /// The block that a phi's value comes from, or that a switch's case goes to.
  NodeId Block = NoNode;
  bool IsCallee = false;
};

struct Operation {
  llvm::StringRef Opcode;
  llvm::StringRef Predicate; ///< Or the operation of an atomicrmw.
  /// The type that is loaded, cast to, returned, allocated or stepped over.
  Span Type;
  llvm::SmallVector<Operand, 2> Operands;
  /// Flags, alignment, attributes and the like.
  std::vector<diff::Facet> Trimmings;
  NodeId Callee = NoNode; ///< The symbol, in a direct call.
  llvm::SmallVector<NodeId, 2> Users;
  /// Its place among the blocks and instructions of its function.
  uint32_t Ordinal = 0;

  bool is(std::initializer_list<llvm::StringRef> Opcodes) const {
    return llvm::is_contained(Opcodes, Opcode);
  }
  bool isPhi() const { return is({"phi"}); }
  bool isCall() const { return is({"call", "invoke", "callbr"}); }
  /// Whether its place among others that touch memory can matter.
  bool touchesMemory() const {
    return isCall() ||
           is({"load", "store", "atomicrmw", "cmpxchg", "fence", "va_arg"});
  }
  /// The length of its longest vector; 0 if it uses none.
  uint64_t lanes() const;
};

class Code {
public:
  /// \p Function has a body.
  Code(const Graph &G, NodeId Function);

  const Graph &G;
  const NodeId Function;
  /// In the order of the file.
  std::vector<NodeId> Blocks, Instructions;

  /// The blocks and instructions have the indexes from 0 up to size().
  size_t size() const { return Parts.size(); }
  size_t indexOf(NodeId N) const { return N - Blocks.front(); }
  bool isInstruction(NodeId N) const {
    return indexOf(N) < size() && !(*this)[N].Opcode.empty();
  }
  /// For a block, only the Ordinal says anything.
  const Operation &operator[](NodeId N) const { return Parts[indexOf(N)]; }
  llvm::SmallVector<NodeId, 2> successors(NodeId Block) const;

  /// A hash of \p Piece in which \p KeyOfLocal stands for each instruction and
  /// block. Neither names that are noise nor debug info affect it.
  using LocalKey = llvm::function_ref<uint64_t(NodeId)>;
  uint64_t hash(Span Piece, LocalKey KeyOfLocal) const;
  uint64_t hash(NodeId Instruction, LocalKey KeyOfLocal,
                bool WithTrimmings) const;

private:
  void read(NodeId Instruction);

  std::vector<Operation> Parts;
};

/// Whether \p Property only qualifies an instruction, as a flag does.
bool isTrimming(diff::PropertyName Property);

/// A hash of all that the body of \p Function does.
uint64_t hashOfBody(const Graph &G, NodeId Function);

} // namespace irgate::triage
