// A label, cut into the properties that a change can name.
//
// Every term of a label goes into some facet, and one that has no better name
// goes into "other". So two labels cannot differ without their facets showing
// it, even in a word that a later LLVM adds.
#pragma once

#include "irgate/harness/diff/facets/Property.h"
#include "irgate/harness/diff/graph/Syntax.h"

namespace irgate::diff {

struct Facet {
  PropertyName Property;
  llvm::StringRef Item; ///< As in a Change.
  Span Value;
  Span Type;       ///< Of a value that is printed with one.
  Span Attributes; ///< Of a parameter or an argument.
  /// Among the facets with this Property and Item.
  enum : uint8_t { Single, Listed, Unordered } Place = Single;
  NodeId Group = NoNode;   ///< The attribute group that it comes from.
  NodeId Defines = NoNode; ///< The argument that a parameter stands for.
};
using Facets = std::vector<Facet>;

/// None for NoNode.
Facets facetsOf(const Graph &G, NodeId N);

/// The attributes of a parameter or an argument.
Facets attributesOf(const Facet &Parameter);
/// Whether \p Parameter is the pointer through which a function returns.
bool isResultPointer(const Facet &Parameter);
/// The elements of an initializer that has a bracket.
Facets elementsOf(const Facet &Aggregate);
/// What opens \p Value if it lists its elements: "[", "{", "<" or "<{".
llvm::StringRef bracketOf(llvm::StringRef Value);

/// "add", "#dbg_value", "DILocation" or "MDTuple".
llvm::StringRef opcodeOf(const Node &N);
llvm::StringRef linkageOf(const Node &Symbol);
bool isDebugIntrinsic(const Node &Symbol);
/// Whether \p N is a debug record, or the call that stands for one up to
/// LLVM 18.
bool isDebugRecord(const Graph &G, NodeId N);

/// Takes terms from the front of a label, and makes facets of them.
class FacetReader {
public:
  FacetReader(const Graph *G, Span Label)
      : G(G), All(splitTerms(Label)), Rest(All) {}
  FacetReader(const FacetReader &) = delete;

  Facets Found;

  bool done() const { return Rest.empty(); }
  /// Empty at the end.
  llvm::StringRef peek(size_t Ahead = 0) const {
    return Ahead < Rest.size() ? Rest[Ahead].Text : "";
  }
  Span take(size_t Count = 1);
  Span takeRest() { return take(Rest.size()); }
  bool skip(llvm::StringRef Word);
  Facet &add(PropertyName Property, Span Value, llvm::StringRef Item = {});

  bool atType() const;
  Span takeType();
  Span takeValue();
  /// A type, if there is one, with its attributes and its value.
  Facet &takeOperand(PropertyName Property);
  /// How many terms the attribute at the front has; 0 if there is none.
  size_t attributeLength() const;
  void takeAttribute(PropertyName Property);
  /// Takes what symbols and instructions have in common, if it is at the front:
  /// a comma, an attachment, an alignment, an address space, an attribute
  /// group.
  bool takeCommon(PropertyName GroupProperty = Prop::FunctionAttribute);
  /// Makes a facet of each member if \p Value is a Set, or else of \p Value.
  void addMembers(PropertyName Property, Span Value, llvm::StringRef Item = {});

private:
  const Graph *G;
  Terms All;
  llvm::ArrayRef<Span> Rest;
};

Facets instructionFacets(const Graph &G, NodeId N);
Facets symbolFacets(const Graph &G, NodeId N);

} // namespace irgate::diff
