// A function's body, with hashes by which its parts can be recognised.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"

#include <llvm/ADT/DenseMap.h>

#include <optional>

namespace irgate::diff {

/// How much of an instruction a hash takes in, from the most to the least.
enum class Detail : uint8_t {
  Context, ///< Its shape, and those of its users and of its operands' users.
  Shape,
  Label,  ///< With the symbols and arguments that it names.
  Core,   ///< Without flags, attributes, alignment and attachments.
  Callee, ///< Its opcode, with the callee if it has one.
  Opcode  ///< With the number of arguments if it has a callee.
};

class Body {
public:
  /// Hashes to take in place of the positions of arguments and the names of
  /// symbols.
  using NodeKeys = llvm::DenseMap<NodeId, uint64_t>;

  Body(const Graph &G, NodeId Function, NodeKeys Keys = NodeKeys());

  const std::vector<NodeId> Blocks;

  uint64_t hashInstruction(NodeId N, Detail Level);
  uint64_t hashBlock(NodeId Block, Detail Level);
  llvm::ArrayRef<NodeId> successors(NodeId Block) const {
    return Parts[Block - First].Successors;
  }
  llvm::ArrayRef<NodeId> predecessors(NodeId Block) const {
    return Parts[Block - First].Predecessors;
  }
  /// Those that no path from the entry reaches.
  std::vector<NodeId> deadBlocks() const;
  /// Hashes of the instructions of \p Block at several levels, sorted.
  llvm::ArrayRef<uint64_t> contents(NodeId Block);

private:
  struct Part {
    uint64_t Shape = 0, Users = 0;
    std::optional<std::array<uint64_t, 3>> Loose; ///< From Core on.
    std::vector<NodeId> Successors, Predecessors;
    std::vector<uint64_t> Contents;
  };
  bool isLocal(NodeId N) const { return N - First < Parts.size(); }
  void findShapesByKeys();
  uint64_t hashSymbols(llvm::ArrayRef<NodeId> Refs) const;
  std::array<uint64_t, 3> looseHashes(NodeId N) const;

  const Graph &G;
  NodeId First;
  std::vector<Part> Parts;
  NodeKeys Keys;
};

} // namespace irgate::diff
