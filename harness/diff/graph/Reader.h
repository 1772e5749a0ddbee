// From the printer's text to a graph. Reader.cpp finds the nodes, and
// ReadLabels.cpp cuts their text into labels and edges.
//
// The noise of docs/changes.md is dropped here, and nowhere else. Text that the
// reader does not recognise stays in a label, where it can only tell modules
// apart.
#pragma once

#include "irgate/harness/diff/graph/Graph.h"
#include "irgate/harness/diff/graph/Rewriter.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringSet.h>

namespace irgate::diff {

class Reader {
public:
  /// \p Pinned are the private symbols whose names count.
  Reader(Graph &G, const Rewriter &Rules, const llvm::StringSet<> &Pinned)
      : G(G), Rules(Rules), Pinned(Pinned) {}

  /// Fills in the nodes and edges from the printed text. Fails if that uses a
  /// type which it does not define.
  [[nodiscard]] bool read();

private:
  /// A line that becomes a node when something first refers to it.
  struct Unread {
    llvm::StringRef Line;
    NodeId Node = NoNode;
  };

  NodeId add(Kind Is, llvm::StringRef Text, llvm::StringRef Name = {},
             NodeId Owner = NoNode);
  void define(NodeId N, llvm::StringRef Text, llvm::ArrayRef<NodeId> To);
  void findTopLevel(llvm::StringRef Line, llvm::StringRef &Rest);
  void findFunction(llvm::StringRef Header, llvm::StringRef &Rest);
  void findBody(NodeId Function, llvm::StringRef &Rest);
  void findFlags();
  llvm::StringRef keyOf(llvm::StringRef Name);

  void readSymbol(NodeId N);
  void joinSections(NodeId N);
  void readBody(NodeId Function);
  void readPlain(NodeId N);
  NodeId use(Unread &Entry, Kind Is);
  NodeId useGroup(Unread &Entry);
  /// \p After is the text that follows \p Name.
  NodeId resolve(llvm::StringRef Name, llvm::StringRef After);
  NodeId resolveLocal(llvm::StringRef Name);
  void scan(llvm::StringRef Text);
  NodeId addSet(NodeId Owner, llvm::ArrayRef<Span> Entries);
  void replaceWithSet(NodeId Owner, Span Run, llvm::ArrayRef<Span> Entries);
  void appendAttachments(NodeId Owner);
  void finish(NodeId N);

  Graph &G;
  const Rewriter &Rules;
  const llvm::StringSet<> &Pinned;
  bool LacksType = false;
  /// True also without a triple, when any target may get the module.
  bool MayBeMachO = true;
  bool InIntrinsic = false; ///< Whether an intrinsic's header is being read.
  llvm::StringRef FlagsLine;
  llvm::StringSaver Saver{G.Memory};

  llvm::DenseMap<llvm::StringRef, NodeId> Symbols;
  llvm::DenseMap<llvm::StringRef, Unread> Types, Comdats;
  std::vector<Unread> Groups, Metadata;
  /// By their content. Relaxations can make two files, or two groups, one.
  llvm::DenseMap<llvm::StringRef, NodeId> Files, GroupsByContent;
  /// The blocks of the functions whose blocks' addresses are taken.
  llvm::DenseMap<std::pair<NodeId, llvm::StringRef>, NodeId> Addressed;
  llvm::MapVector<llvm::StringRef, std::vector<NodeId>> Sections;
  /// Headers, until something turns out to use them.
  llvm::DenseMap<llvm::StringRef, Unread> Leftovers;

  // The function being read, and the node.
  llvm::DenseMap<llvm::StringRef, NodeId> Locals;
  llvm::SmallString<256> Label;
  llvm::SmallVector<NodeId, 16> Refs;
  llvm::SmallVector<std::pair<llvm::StringRef, llvm::StringRef>> Attachments;
};

} // namespace irgate::diff
