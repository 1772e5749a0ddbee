#include "irgate/harness/diff/facets/Facet.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::diff {

Span FacetReader::take(size_t Count) {
  ArrayRef<Span> Taken = Rest.take_front(Count);
  Rest = Rest.drop_front(Taken.size());
  return joined(Taken);
}

bool FacetReader::skip(StringRef Word) {
  return peek() == Word && !take().Text.empty();
}

Facet &FacetReader::add(PropertyName Property, Span Value, StringRef Item) {
  return Found.emplace_back(Facet{Property, Item, Value});
}

bool FacetReader::atType() const {
  StringRef Term = peek();
  if (Term.size() > 1 && (Term[0] == 'i' || Term[0] == '[') && isDigit(Term[1]))
    return true;
  // Up to LLVM 14, "i8*" and "double**" are pointers.
  Term = Term.rtrim('*');
  return Term.starts_with(StringRef(&TypeMark, 1)) || Term.starts_with("{") ||
         Term.starts_with("<") || Term.starts_with("target(") ||
         is_contained<StringRef>({"ptr", "void", "label", "double", "float",
                                  "metadata", "token", "half", "bfloat",
                                  "fp128", "x86_fp80", "ppc_fp128", "x86_amx",
                                  "x86_mmx"},
                                 Term);
}

Span FacetReader::takeType() {
  size_t Count = 1 + (peek() == "ptr" && peek(1).starts_with("addrspace("));
  return take(Count + peek(Count).starts_with("("));
}

/// Words such as "getelementptr inbounds" and "no_cfi" lead up to one term that
/// is something else.
Span FacetReader::takeValue() {
  auto LeadsUp = [](StringRef Term) {
    return Term.starts_with("inrange(") ||
           (!Term.empty() && isLower(Term[0]) && !isConstantWord(Term) &&
            all_of(Term, [](char C) { return isAlnum(C) || C == '_'; }));
  };
  size_t Count = 0;
  while (LeadsUp(peek(Count)))
    ++Count;
  return take(Count + (peek(Count) != ","));
}

Facet &FacetReader::takeOperand(PropertyName Property) {
  Span Type = atType() ? takeType() : Span();
  ArrayRef<Span> Start = Rest;
  while (size_t Length = Type.Text.empty() ? 0 : attributeLength())
    take(Length);
  Span Attributes = joined(Start.drop_back(Rest.size()));
  Facet &Operand =
      add(Property, Type.Text == "metadata" ? takeRest() : takeValue());
  Operand.Type = Type;
  Operand.Attributes = Attributes;
  Operand.Place = Facet::Listed;
  return Operand;
}

size_t FacetReader::attributeLength() const {
  if (peek() == "align")
    return 2;
  return peek().starts_with("\"") || isAttributeName(attributeName(peek()));
}

void FacetReader::takeAttribute(PropertyName Property) {
  Span Value = take(std::max<size_t>(attributeLength(), 1));
  StringRef Name = attributeName(Value.Text);
  if (Name == "target-features" && Property == Prop::FunctionAttribute)
    add(Name, Value);
  else
    add(Property, Value, Name);
}

void FacetReader::addMembers(PropertyName Property, Span Value,
                             StringRef Item) {
  if (Value.Refs.empty() || (*G)[Value.Refs[0]].Is != Kind::Set) {
    add(Property, Value, Item).Place = Facet::Unordered;
    return;
  }
  // In canonical order, so that members that look alike are paired as the rest
  // of the module has them.
  SmallVector<NodeId> Members(G->edges(Value.Refs[0]));
  auto Rank = [&](NodeId N) {
    return G->Rank[G->edges(N).empty() ? N : G->edges(N).back()];
  };
  stable_sort(Members, [&](NodeId A, NodeId B) { return Rank(A) < Rank(B); });
  for (NodeId Member : Members)
    add(Property, G->span(Member), Item).Place = Facet::Unordered;
}

bool FacetReader::takeCommon(PropertyName GroupProperty) {
  if (skip(","))
    return true;
  if (skip("align")) {
    add(Prop::Alignment, take());
  } else if (peek().starts_with("addrspace(")) {
    add(Prop::AddressSpace, take());
  } else if (peek().starts_with("!")) {
    StringRef Name = take().Text.drop_front();
    addMembers(Prop::Attachment, take(), Name);
  } else if (peek() == StringRef(&GroupMark, 1)) {
    NodeId Group = take().Refs.front();
    FacetReader Attributes(G, inside(G->span(Group)));
    while (!Attributes.done())
      Attributes.takeAttribute(GroupProperty);
    for (Facet &Each : Attributes.Found) {
      Each.Group = Group;
      Found.push_back(Each);
    }
  } else {
    return false;
  }
  return true;
}

} // namespace irgate::diff
