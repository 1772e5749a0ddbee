#include "irgate/core/emit/Mangle.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

using namespace llvm;

namespace irgate::core {
namespace {

class Mangler {
public:
  explicit Mangler(StringRef Dotted, unsigned WordBits = 0)
      : WordBits(WordBits) {
    Text.reserve(Dotted.size() + 48);
    Text = "_D";
    for (StringRef Component : split(Dotted, '.'))
      name(Component);
  }

  Mangler &name(StringRef Component) {
    auto [First, IsNew] = Names.try_emplace(Component, Text.size());
    if (!IsNew)
      return referTo(First->second);
    return text(utostr(Component.size())).text(Component);
  }

  Mangler &text(StringRef Plain) {
    Text += Plain;
    return *this;
  }

  Mangler &type(const ValueType &T) {
    static constexpr char Letters[] = "vbgsil?fd";
    if (T.Is == ValueType::Word)
      return text(WordBits == 16 ? "s" : WordBits == 32 ? "i" : "l");
    if (T.Is < ValueType::Ptr)
      return text({&Letters[T.Is], 1});

    auto [First, IsNew] = Types.try_emplace(typeName(T), Text.size());
    if (!IsNew)
      return referTo(First->second);
    if (T.isPointer())
      return text(T.Is == ValueType::Ptr ? "Pv" : "PFZv");
    // D has no struct without a name, so ours is spelled as a tuple.
    bool IsArray = T.Is == ValueType::Array;
    text(IsArray ? "G" + utostr(T.Count) : "B");
    for (const ValueType &Part : T.Parts)
      type(Part);
    return text(IsArray ? "" : "Z");
  }

  std::string take() { return std::move(Text); }

private:
  /// 'Q' and the distance in base 26, whose last digit is in lower case.
  Mangler &referTo(size_t Position) {
    size_t Distance = Text.size() - Position;
    std::string Digits(1, char('a' + Distance % 26));
    while (Distance /= 26)
      Digits.insert(Digits.begin(), char('A' + Distance % 26));
    return text("Q").text(Digits);
  }

  unsigned WordBits;
  std::string Text;
  SmallDenseMap<StringRef, size_t, 8> Names;
  StringMap<size_t> Types;
};

} // namespace

std::string mangleSymbol(StringRef Name, StringRef Suffix) {
  return Mangler(Name).text(Suffix).take();
}

std::string mangleFunction(StringRef Module, const FunctionDecl &F,
                           unsigned WordBits) {
  if (!F.Symbol.empty())
    return F.Symbol;
  if (F.Calls != Convention::D)
    return F.Name;
  Mangler M(Module, WordBits);
  M.name(F.Name).text("F");
  for (const Parameter &P : F.Parameters)
    M.type(P.Type);
  return M.text("Z").type(F.Result).take();
}

std::string mangleVariable(StringRef Module, const VariableDecl &V,
                           unsigned WordBits) {
  if (!V.Symbol.empty() || V.Name.empty())
    return V.Symbol;
  return Mangler(Module, WordBits).name(V.Name).type(V.Type).take();
}

std::string mangleGate(StringRef Module, const FunctionDecl &F) {
  StringRef Type = F.Does == Role::SharedDtor ? "Oi" : "i";
  return Mangler(Module).name(F.Name).text("FZ6__gate").text(Type).take();
}

std::string mangleClass(StringRef Module, const ClassDecl &C) {
  StringRef Suffix =
      C.Kind == ClassKind::Interface ? "11__InterfaceZ" : "7__ClassZ";
  return Mangler(Module).name(C.Name).text(Suffix).take();
}

} // namespace irgate::core
