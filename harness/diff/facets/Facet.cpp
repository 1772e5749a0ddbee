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

Facets attributesOf(const Facet &Parameter) {
  FacetReader In(nullptr, Parameter.Attributes);
  while (!In.done())
    In.takeAttribute("parameter-attribute");
  return std::move(In.Found);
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

static Facets listOf(StringRef Property, StringRef Item, Span Brackets) {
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
    All.push_back({"data-layout", Name, {Component}});
  }
  return All;
}

static Facets metadataFacets(const Node &N, Span Label) {
  bool IsDistinct = Label.Text.consume_front("distinct ");
  Facets All = listOf("operand", "", Label);
  if (opcodeOf(N) != "MDTuple")
    for (Facet &Field : All) {
      auto [Name, Value] = Field.Value.Text.split(": ");
      if (!Value.empty())
        Field = {"field", Name, {Value, Field.Value.Refs}};
    }
  if (IsDistinct)
    All.push_back({"distinct", "", {"distinct"}});
  return All;
}

static Facets flagFacets(const Node &N, Span Label) {
  StringRef Key = N.Key.trim("!\"");
  Terms Operands = splitList(inside(Label));
  if (Operands.size() != 3)
    return {{"module-flag", Key, Label}};
  // How flags merge counts as the type of the value.
  return {{"module-flag", Key, Operands[2], Operands[0]}};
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
    return {{"triple", "", {After("target triple = ").Text.trim('"')}}};
  case Kind::Assembly:
    return {{"asm", "", After("module asm ")}};
  case Kind::Variable:
  case Kind::Alias:
  case Kind::IFunc:
  case Kind::Function:
    return symbolFacets(G, N);
  case Kind::Section: {
    Facets All;
    for (const NodeId &Member : Label.Refs)
      All.push_back({"section-order",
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
    return listOf("named-metadata", G[N].Name.drop_front(), Label);
  case Kind::Comdat:
    return {{"selection", "", After("comdat ")}};
  case Kind::Type:
    return {{"body", "", After("type ")}};
  case Kind::Metadata:
    return metadataFacets(G[N], Label);
  case Kind::Instruction:
    return instructionFacets(G, N);
  case Kind::Record:
    return listOf("debug-record", "", Label);
  default:
    return {{"other", "", Label}};
  }
}

} // namespace irgate::diff
