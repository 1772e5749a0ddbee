#include "irgate/harness/abi/Types.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/Support/SaveAndRestore.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

namespace irgate::abi {

DataLayout layoutOf(StringRef Text) {
  if (auto Whole = expectedToOptional(DataLayout::parse(Text)))
    return *Whole;
  std::string Understood = "e";
  for (StringRef Part : split(Text, '-'))
    if (expectedToOptional(DataLayout::parse(Understood + "-" + Part.str())))
      Understood += "-" + Part.str();
  return DataLayout(Understood);
}

Types::Types(const Interface &Of, LLVMContext &Context)
    : Of(Of), Empty("", Context) {
  Empty.setDataLayout(layoutOf(Of.Layout));
}

Type *Types::parse(StringRef Text) {
  constexpr unsigned Deepest = 256;
  SaveAndRestore Deeper(Depth, Depth + 1);
  if (Depth > Deepest) {
    MetTooDeep = true;
    return nullptr;
  }
  if (auto [Found, IsNew] = Known.try_emplace(Text); !IsNew)
    return Found->second;
  Type *T = parseAnew(Text);
  return Known[Text] = T;
}

Type *Types::parseAnew(StringRef Text) {
  LLVMContext &Context = Empty.getContext();
  if (Text.consume_back("*")) {
    StringRef Last = termsOf(Text).back();
    unsigned Space = 0;
    if (Last.consume_front("addrspace("))
      to_integer(Last.drop_back(), Space);
    return PointerType::get(Context, Space);
  }
  if (Text.starts_with("%"))
    return parse(Of.NamedTypes.lookup(Text));
  if (Text.starts_with("{") || Text.starts_with("<{")) {
    SmallVector<Type *> Fields;
    for (StringRef Field : itemsIn(Text))
      if (!Fields.emplace_back(parse(Field)))
        return nullptr;
    return StructType::get(Context, Fields, Text[0] == '<');
  }
  if (Text.starts_with("[") || Text.starts_with("<")) {
    StringRef Rest = Text.drop_front().drop_back();
    bool IsScalable = Rest.consume_front("vscale x ");
    uint64_t Count = 0;
    Type *Element = Rest.consumeInteger(10, Count) || !Rest.consume_front(" x ")
                        ? nullptr
                        : parse(Rest);
    if (!Element)
      return nullptr;
    if (Text[0] == '[')
      return ArrayType::get(Element, Count);
    return VectorType::get(Element, Count, IsScalable);
  }
  SMDiagnostic Unsaid;
  return Text == "void" ? Type::getVoidTy(Context)
                        : parseType(Text.str(), Unsaid, Empty);
}

uint64_t Types::sizeOf(StringRef Text) {
  Type *T = parse(Text);
  return T && T->isSized() ? layout().getTypeAllocSize(T).getKnownMinValue()
                           : 0;
}

std::string spell(const Type &T) {
  std::string Text;
  raw_string_ostream(Text) << T;
  return Text;
}

} // namespace irgate::abi
