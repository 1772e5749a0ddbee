// Each component of the data layout is a cause of its own.
#include "irgate/harness/abi/Types.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// Whether \p C changes the size or the alignment of a type, the order of its
/// bytes, the alignment of the stack, or the names of symbols.
static bool movesData(const TypedChange &C, bool IsSpace) {
  if (isOneOf(C.Item, {"endianness", "m"}))
    return true;
  if (isOneOf(C.Item, {"S"}) || IsSpace) {
    // What follows the size and the alignment is only a preference.
    auto Binding = [&](Side S) {
      SmallVector<StringRef> Parts;
      C.spelled(S).split(Parts, ':');
      return join(ArrayRef(Parts).take_front(3), ":");
    };
    return C.Happened == Verb::Changed && Binding(Old) != Binding(New);
  }
  LLVMContext Context;
  Both<DataLayout> Layouts;
  for (Side S : Sides)
    if (NodeId N = C.Found->At[S]; N != NoNode)
      Layouts[S] =
          abi::layoutOf(C.graph(S)[N].Text.split('"').second.split('"').first);
  unsigned Bits = 0;
  to_integer(C.Item.substr(1), Bits);
  Type *T = nullptr;
  if (C.Item.starts_with("p"))
    T = PointerType::get(Context, 0);
  else if (C.Item.starts_with("a"))
    T = StructType::get(Type::getInt8Ty(Context));
  else if (C.Item.starts_with("v") && Bits)
    T = FixedVectorType::get(Type::getInt1Ty(Context), Bits);
  else if (C.Item.starts_with("i") && Bits && Bits <= IntegerType::MAX_INT_BITS)
    T = IntegerType::get(Context, Bits);
  else if (C.Item.starts_with("f"))
    for (Type *Float :
         {Type::getHalfTy(Context), Type::getFloatTy(Context),
          Type::getDoubleTy(Context), Type::getX86_FP80Ty(Context),
          Type::getFP128Ty(Context)})
      T = Float->getPrimitiveSizeInBits() == Bits ? Float : T;
  return T &&
         (Layouts[Old].getABITypeAlign(T) != Layouts[New].getABITypeAlign(T) ||
          Layouts[Old].getTypeAllocSize(T) != Layouts[New].getTypeAllocSize(T));
}

std::optional<Pattern> layoutRule(const TypedChange &C) {
  if (C.Property != Prop::DataLayout)
    return std::nullopt;
  if (C.Item == diff::OtherSpelling)
    return Pattern{"layout spelling", "", Risk::Hint,
                   "the data layout is spelled in another order"};
  // A target's further address spaces come and go together.
  StringRef Space = C.Item;
  bool IsSpace = Space.consume_front("p") && !Space.empty() && Space != "0" &&
                 all_of(Space, isDigit);
  return Pattern{words("layout", IsSpace ? "spaces" : C.Item),
                 words(name(C.Happened), IsSpace ? "" : C.Item),
                 movesData(C, IsSpace) ? Risk::Abi : Risk::Behaviour,
                 C.Happened == Verb::Added     ? "the data layout gains"
                 : C.Happened == Verb::Removed ? "the data layout loses"
                                               : "the data layout changes",
                 transition(C)};
}

} // namespace irgate::triage
