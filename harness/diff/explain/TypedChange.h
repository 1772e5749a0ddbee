// A finding, with the answers to the first questions about it: what has the
// property, what happened to it, and in which symbol. Rules read these. Nothing
// in them is cut short, and the nodes of both graphs are at hand.
#pragma once

#include "irgate/harness/diff/explain/Finding.h"

namespace irgate::diff {

enum class Verb : uint8_t { Added, Removed, Changed, Renamed };
inline constexpr llvm::StringRef VerbNames[] = {"added", "removed", "changed",
                                                "renamed"};
inline llvm::StringRef name(Verb V) { return VerbNames[size_t(V)]; }

/// A Declaration is a function without a body.
enum class Entity : uint8_t {
  Function,
  Declaration,
  Variable,
  Alias,
  IFunc,
  Comdat,
  Type,
  Metadata,
  Block,
  Instruction,
  Module,
  File
};
inline constexpr llvm::StringRef EntityNames[] = {
    "function", "declaration", "variable", "alias",       "ifunc",  "comdat",
    "type",     "metadata",    "block",    "instruction", "module", "file"};
inline llvm::StringRef name(Entity E) { return EntityNames[size_t(E)]; }
inline bool isSymbol(Entity E) { return E <= Entity::IFunc; }

/// The roles of metadata that is not reached through an attachment or a name.
constexpr llvm::StringRef DebugRole = "dbg", FlagRole = "module-flag",
                          ArgumentRole = "argument";

/// The named metadata that lists the compile units.
constexpr llvm::StringRef CompileUnits = "llvm.dbg.cu";

struct TypedChange {
  const Matching *Matched;
  const Finding *Found;
  Verb Happened = Verb::Changed;
  Entity Holder = Entity::Module;
  PropertyName Property;
  llvm::StringRef Item;
  /// The node that has the property, and the side that it is on.
  Side NodeSide = New;
  NodeId HolderNode = NoNode;
  /// These are as in a Change.
  std::string Symbol, Callee, Role;
  llvm::StringRef Linkage, Opcode;
  /// Whether nothing but debug info differs here.
  bool IsDebug = false;

  const Graph &graph(Side S) const { return (*Matched)[S]; }
  const Node &node() const { return graph(NodeSide)[HolderNode]; }
  /// The property as that side spells it; empty if it lacks it.
  llvm::StringRef spelled(Side S) const {
    return Found->Value[S] ? *Found->Value[S] : llvm::StringRef();
  }
  /// Whether the entity comes or goes as a whole.
  bool isWholeEntity() const {
    return Property.isOneOf({Prop::Symbol, Prop::Block, Prop::Instruction});
  }
};

/// The results refer to \p M and \p Findings.
std::vector<TypedChange> typeChanges(const Matching &M,
                                     llvm::ArrayRef<Finding> Findings);

/// The function that \p Instruction calls directly, or NoNode.
NodeId calleeOf(const Graph &G, NodeId Instruction);

/// Whether \p F attaches debug info to an instruction or a symbol.
bool isDebugAttachment(const Facet &F);
/// Whether \p F is in a debug record, a debug attachment or a node of debug
/// info.
bool isPlainDebugInfo(const Matching &M, const Finding &F);
/// Whether \p F is a line or a column in debug info.
bool isSourcePosition(const Finding &F);

} // namespace irgate::diff
