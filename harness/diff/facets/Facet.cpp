#include "irgate/harness/diff/facets/Facet.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {

StringRef opcodeOf(const Node &N) {
  StringRef Text = N.Label;
  for (StringRef Prefix : {"distinct ", "tail ", "musttail ", "notail "})
    Text.consume_front(Prefix);
  if (Text.starts_with("!{"))
    return "MDTuple";
  Text.consume_front("!");
  return Text.take_front(Text.find_first_of(" (,"));
}

bool isDebugIntrinsic(const Node &N) {
  return N.Name.starts_with("@llvm.dbg.");
}

bool isDebugRecord(const Graph &G, NodeId N) {
  return G[N].Is == Kind::Record ||
         (G[N].Is == Kind::Instruction && G[N].EdgeCount > 0 &&
          isDebugIntrinsic(G[G.edges(N)[0]]));
}

Facets attributesOf(const Facet &Parameter) {
  FacetReader In(nullptr, Parameter.Attributes);
  while (!In.done())
    In.takeAttribute(Prop::ParameterAttribute);
  return std::move(In.Found);
}

bool isResultPointer(const Facet &Parameter) {
  return findOutsideStrings(Parameter.Attributes.Text, "sret(") !=
         StringRef::npos;
}

StringRef bracketOf(StringRef Value) {
  if (Value.trim("[]{}<> ").empty() || !StringRef("[{<").contains(Value[0]))
    return "";
  return Value.take_front(Value.starts_with("<{") ? 2 : 1);
}

Facets elementsOf(const Facet &Aggregate) {
  FacetReader In(nullptr, inside(Aggregate.Value));
  while (!In.done())
    if (!In.skip(","))
      In.takeOperand(Aggregate.Property);
  return std::move(In.Found);
}

static Facets listOf(PropertyName Property, StringRef Item, Span Brackets) {
  Facets All;
  for (Span Each : splitList(inside(Brackets)))
    All.push_back({Property, Item, Each, {}, {}, Facet::Listed});
  return All;
}

static Facets layoutFacets(StringRef Label) {
  Facets All;
  for (StringRef Component : split(Label.split('"').second.drop_back(), '-')) {
    StringRef Name = Component.take_front(Component.find(':'));
    if (Name.equals_insensitive("e"))
      Name = "endianness";
    else if (Name == "p0" || (Name != "ni" && !Name.empty() &&
                              !StringRef("pifv").contains(Name.front())))
      Name = Name.take_front();
    All.push_back({Prop::DataLayout, Name, {Component}});
  }
  return All;
}

static Facets metadataFacets(const Node &N, Span Label) {
  bool IsDistinct = Label.Text.consume_front("distinct ");
  Facets All = listOf(Prop::Operand, "", Label);
  if (opcodeOf(N) != "MDTuple")
    for (Facet &Field : All) {
      auto [Name, Value] = Field.Value.Text.split(": ");
      if (!Value.empty())
        Field = {Prop::Field, Name, {Value, Field.Value.Refs}};
    }
  if (IsDistinct)
    All.push_back({Prop::Distinct, "", {"distinct"}});
  return All;
}

static Facets flagFacets(const Node &N, Span Label) {
  StringRef Key = N.Key.trim("!\"");
  Terms Operands = splitList(inside(Label));
  if (Operands.size() != 3)
    return {{Prop::ModuleFlag, Key, Label}};
  // How flags merge counts as the type of the value.
  return {{Prop::ModuleFlag, Key, Operands[2], Operands[0]}};
}

Facets facetsOf(const Graph &G, NodeId N) {
  if (N == NoNode)
    return {};
  Span Label = G.span(N);
  auto After = [&](StringRef Lead) {
    Label.Text.consume_front(Lead);
    return Label;
  };
  switch (G[N].Is) {
  case Kind::Layout:
    return layoutFacets(Label.Text);
  case Kind::Triple:
    return {{Prop::Triple, "", {After("target triple = ").Text.trim('"')}}};
  case Kind::Assembly:
    return {{Prop::Asm, "", After("module asm ")}};
  case Kind::Variable:
  case Kind::Alias:
  case Kind::IFunc:
  case Kind::Function:
    return symbolFacets(G, N);
  case Kind::Section: {
    Facets All;
    for (const NodeId &Member : Label.Refs)
      All.push_back({Prop::SectionOrder,
                     "",
                     {Label.Text.take_front(), Member},
                     {},
                     {},
                     Facet::Listed});
    return All;
  }
  case Kind::Flag:
    return flagFacets(G[N], Label);
  case Kind::NamedMetadata:
    return listOf(Prop::NamedMetadata, G[N].Name.drop_front(), Label);
  case Kind::Comdat:
    return {{Prop::Selection, "", After("comdat ")}};
  case Kind::Type:
    return {{Prop::Body, "", After("type ")}};
  case Kind::Metadata:
    return metadataFacets(G[N], Label);
  case Kind::Instruction:
    return instructionFacets(G, N);
  case Kind::Record:
    return listOf(Prop::DebugRecord, "", Label);
  default:
    return {{Prop::Other, "", Label}};
  }
}

} // namespace irgate::diff
