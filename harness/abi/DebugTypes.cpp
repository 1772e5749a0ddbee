#include "irgate/harness/abi/DebugTypes.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::abi {

/// The verifier lets a typedef refer to itself.
constexpr unsigned LongestChain = 64;

DebugNode::DebugNode(const Interface &In, StringRef Reference) : In(&In) {
  if (Reference.starts_with("!")) {
    Text = In.node(Reference);
    Fields = itemsIn(Text);
  }
}

bool DebugNode::is(StringRef Word) const {
  return Text.substr(1).split('(').first == Word ||
         field("tag").split("DW_TAG_").second == Word;
}

StringRef DebugNode::field(StringRef Key) const {
  for (StringRef Field : Fields)
    if (Field.consume_front(Key) && Field.consume_front(": "))
      return Field;
  return "";
}

uint64_t DebugNode::number(StringRef Key) const {
  uint64_t Number = 0;
  return to_integer(field(Key), Number) ? Number : 0;
}

DebugNode DebugNode::child(StringRef Key) const {
  return In ? DebugNode(*In, field(Key)) : DebugNode();
}

std::vector<DebugNode> DebugNode::list(StringRef Key) const {
  std::vector<DebugNode> All;
  for (StringRef Reference : child(Key).Fields)
    All.emplace_back(*In, Reference);
  return All;
}

std::string DebugNode::name() const { return diff::unquoted(field("name")); }

DebugNode DebugNode::bare() const {
  DebugNode T = *this;
  for (unsigned Step = 0; T.is("DIDerivedType") && !T.isPointer(); ++Step)
    T = Step < LongestChain ? T.child("baseType") : DebugNode();
  return T;
}

bool DebugNode::isPointer() const {
  return is("pointer_type") || is("reference_type") ||
         is("rvalue_reference_type") || is("ptr_to_member_type");
}

bool DebugNode::isRecord() const {
  return is("structure_type") || is("class_type") || is("union_type") ||
         is("variant_part");
}

bool DebugNode::isField() const {
  return (is("member") || is("inheritance")) && !hasFlag("DIFlagStaticMember");
}

uint64_t DebugNode::bits(const DataLayout &Layout) const {
  uint64_t Stated = isField() ? number("size") : 0;
  DebugNode T = bare();
  if (!Stated)
    Stated = T.number("size");
  return !Stated && T.isPointer() ? Layout.getPointerSizeInBits() : Stated;
}

static uint64_t alignmentOf(const DebugNode &Of, const DataLayout &Layout,
                            unsigned Depth) {
  DebugNode T = Of.bare();
  if (uint64_t Stated = std::max(Of.number("align"), T.number("align")))
    return Stated / 8;
  uint64_t Bits = T.bits(Layout), Most = 1;
  if (T.field("encoding") == "DW_ATE_complex_float")
    Bits /= 2;
  if (T.isPointer())
    return Layout.getPointerABIAlignment(0).value();
  if (T.hasFlag("DIFlagVector") || (T.isFloat() && Bits == 128))
    return Bits / 8;
  if (Depth < LongestChain && T.is("array_type"))
    return alignmentOf(T.child("baseType"), Layout, Depth + 1);
  if (!T.isRecord())
    return Bits ? Layout
                      .getABIIntegerTypeAlignment(std::min<uint64_t>(Bits, 128))
                      .value()
                : 1;
  for (const DebugNode &Field : T.list("elements"))
    if (Depth < LongestChain && Field.isField())
      Most = std::max(Most, alignmentOf(Field, Layout, Depth + 1));
  return Most;
}

uint64_t DebugNode::alignment(const DataLayout &Layout) const {
  return alignmentOf(*this, Layout, 0);
}

StringRef DebugNode::keyword() const {
  return is("class_type")         ? "class"
         : is("union_type")       ? "union"
         : is("enumeration_type") ? "enum"
                                  : "struct";
}

std::vector<DebugNode> sourceTypesOf(const Interface &In, const Header &H) {
  DebugNode Node(In, H.Debug);
  if (Node.is("DISubprogram"))
    return Node.child("type").list("types");
  if (DebugNode Type = Node.child("var").child("type"))
    return {Type};
  return {};
}

} // namespace irgate::abi
