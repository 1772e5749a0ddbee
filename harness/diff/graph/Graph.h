// A module as LLVM prints it, cut into a graph.
//
// Each symbol, block, instruction, type and metadata node is a node. Its label
// is its printed text with a mark in place of each name, and its edges lead to
// what those names stood for:
//
//   %r = add nsw i32 %x, 1, !dbg !7    label  add nsw i32 <>, 1, !dbg <>
//                                      edges  the argument %x, the node !7
//
// So names and numbering are gone, and whatever else the printer says, today or
// in a later LLVM, is in a label. Two modules are equal if their graphs are.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/Support/StringSaver.h>

#include <array>
#include <string>
#include <vector>

namespace irgate::diff {

using NodeId = uint32_t;
constexpr NodeId NoNode = ~NodeId(0);

/// Indexes what a comparison has two of.
enum Side : uint8_t { Old, New };
constexpr Side Sides[] = {Old, New};
constexpr Side other(Side S) { return S == Old ? New : Old; }
template <typename T> using Both = std::array<T, 2>;

/// What stands in a label for a value or node, a struct type, and a group of
/// attributes. The printer escapes these bytes.
constexpr char ValueMark = 1, TypeMark = 2, GroupMark = 3;
constexpr bool isMark(char C) { return C >= ValueMark && C <= GroupMark; }

enum class Kind : uint8_t {
  // What a module has whether or not anything uses it.
  Layout,
  Triple,
  Assembly,
  Unknown, ///< A line of a form that this LLVM does not print.
  Variable,
  Alias,
  IFunc,
  Function, ///< A body adds two edges: its entry block, and a Set of the rest.
  Section,  ///< Its edges are its variables, or its functions, in order.
  Flag,
  NamedMetadata,
  // What it has only if something uses it.
  Comdat,
  Type,
  Attributes,
  Metadata,
  // Parts of other nodes.
  Argument,
  Block, ///< Its edges are its instructions and debug records.
  Instruction,
  Record,
  Set,  ///< Its edges have no order.
  Entry ///< In a Set: a phi's pair, an attachment, an entry of llvm.used.
};

struct Node {
  llvm::StringRef Text; ///< As printed, without a function's body.
  llvm::StringRef Name; ///< As printed, with its sigil unless it is a block's.
  llvm::StringRef Key;  ///< The name, where that is not noise.
  llvm::StringRef Label;
  uint64_t LabelHash = 0;
  uint32_t FirstEdge = 0, EdgeCount = 0;
  NodeId Owner = NoNode; ///< What it is a part of.
  Kind Is = Kind::Unknown;

  bool isTopLevel() const { return Is <= Kind::NamedMetadata; }
  bool isSymbol() const { return Is >= Kind::Variable && Is <= Kind::Function; }
  bool isPart() const { return Is >= Kind::Argument; }
  bool hasBody() const { return Is == Kind::Function && Text.back() == '{'; }
};

/// A piece of a label, and the edges of the marks in it.
struct Span {
  llvm::StringRef Text;
  llvm::ArrayRef<NodeId> Refs;
};

struct Graph {
  std::string Printed;
  llvm::BumpPtrAllocator Memory;
  /// A part comes after its owner.
  std::vector<Node> Nodes;
  std::vector<NodeId> Edges;

  /// The nodes in canonical order, and each one's place in it.
  std::vector<NodeId> Order;
  std::vector<uint32_t> Rank;
  /// For each node, a hash of it and what is near, apart from its own name.
  std::vector<uint64_t> Shape;

  const Node &operator[](NodeId N) const { return Nodes[N]; }
  auto ids() const { return llvm::seq<NodeId>(Nodes.size()); }
  llvm::ArrayRef<NodeId> edges(NodeId N) const {
    return {Edges.data() + Nodes[N].FirstEdge, Nodes[N].EdgeCount};
  }
  /// The whole label of \p N.
  Span span(NodeId N) const {
    return {Nodes[N].Label, edges(N).drop_back(Nodes[N].hasBody() ? 2 : 0)};
  }
  /// The blocks of the function \p N in the file's order.
  std::vector<NodeId> blocks(NodeId N) const;
  /// The node that \p N is, or is a part of.
  NodeId whole(NodeId N) const;
  /// A hash of \p N for those who refer to it: of its key, or else its shape.
  uint64_t look(NodeId N) const;
};

inline uint64_t mix(uint64_t Hash, uint64_t More) {
  Hash = (Hash ^ (More + 0x9E3779B97F4A7C15)) * 0xBF58476D1CE4E5B9;
  return Hash ^ (Hash >> 29);
}
uint64_t hashText(llvm::StringRef Text);
std::string hexDigits(uint64_t Hash);

/// Fills in Shape.
void findShapes(Graph &G);

} // namespace irgate::diff
