#include "irgate/harness/diff/Demangle.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

using namespace llvm;

namespace irgate::diff {
namespace {

/// LLVM's demangler for D knows no function types and no templates, and so
/// refuses most symbols. This one reads the names and steps over the types. At
/// anything unexpected it drops the rest, which ends every loop.
class DReader {
public:
  explicit DReader(StringRef Symbol) : Whole(Symbol), Rest(Symbol.substr(2)) {}

  std::string qualifiedName() {
    std::string Name;
    while (atName()) {
      Name += (Name.empty() ? "" : ".") + component();
      // A function that holds the next name has its parameters here.
      if (StringRef Before = Rest; atOneOf("MFUWR")) {
        Rest.consume_front("M");
        skipModifiers();
        if (atOneOf("FUWR"))
          skipSignature();
        if (!atName())
          Rest = --Retries > 0 ? Before : Rest.take_back(0);
      }
    }
    return Name;
  }

private:
  bool atOneOf(StringRef Letters) const {
    return !Rest.empty() && Letters.contains(Rest.front());
  }
  char take() {
    char First = Rest.empty() ? '\0' : Rest.front();
    Rest = Rest.substr(1);
    return First;
  }
  void skip(size_t Count) { Rest = Rest.substr(Count); }
  size_t number() {
    size_t Value = 0;
    if (Rest.consumeInteger(10, Value))
      Rest = Rest.take_back(0);
    return Value;
  }

  /// What the back reference at the front of \p From, which it removes, is to.
  StringRef referent(StringRef &From) const {
    size_t At = Whole.size() - From.size(), Distance = 0;
    StringRef Digits = From.substr(1, From.substr(1).find_if_not(isUpper) + 1);
    for (char Digit : Digits.take_front(4))
      Distance = Distance * 26 + (toLower(Digit) - 'a');
    From = From.substr(1 + Digits.size());
    return Distance <= At ? Whole.substr(At - Distance) : "";
  }

  bool atName() const {
    StringRef Text = Rest;
    if (Text.starts_with("Q"))
      return !referent(Text).take_while(isDigit).empty();
    size_t Length = 0;
    return Text.starts_with("__T") || Text.starts_with("__U") ||
           (!Text.consumeInteger(10, Length) && Length <= Text.size());
  }

  std::string component() {
    if (Rest.consume_front("__T") || Rest.consume_front("__U")) {
      std::string Name = component();
      while (!Rest.empty() && !Rest.consume_front("Z"))
        skipTemplateArgument();
      return Name + "!(...)";
    }
    StringRef Earlier = Rest.starts_with("Q") ? referent(Rest) : "";
    StringRef &From = Earlier.empty() ? Rest : Earlier;
    size_t Length = 0;
    From.consumeInteger(10, Length);
    StringRef Name = From.take_front(Length);
    From = From.substr(Length);
    return Name.str();
  }

  void skipModifiers() {
    while (Rest.consume_front("Ng") || (atOneOf("xyO") && take()))
      ;
  }

  void skipSignature() {
    take();
    while (Rest.size() > 1 && Rest[0] == 'N' &&
           StringRef("abcdefijlm").contains(Rest[1]))
      Rest = Rest.drop_front(2);
    while (!Rest.empty() && !atOneOf("XYZ"))
      if (!Rest.consume_front("Nk") && !(atOneOf("MIJKL") && take()))
        skipType();
    take();
  }

  void skipType() {
    skipModifiers();
    if (atOneOf("Q")) {
      referent(Rest);
      return;
    }
    if (atOneOf("FUWRY")) {
      skipSignature();
      return skipType();
    }
    char Letter = take();
    if (Letter == 'G')
      number();
    if (Letter == 'H')
      skipType();
    if (StringRef("APGHD").contains(Letter) || (Letter == 'N' && take() == 'h'))
      skipType();
    else if (StringRef("CSET").contains(Letter))
      qualifiedName();
    else if (Letter == 'z')
      take();
  }

  void skipSymbol() {
    bool HasType = Rest.consume_front("_D");
    qualifiedName();
    if (HasType && !Rest.consume_front("Z")) {
      Rest.consume_front("M");
      skipType();
    }
  }

  void skipValue() {
    char Letter = take();
    if (Letter == 'i' || Letter == 'N')
      number();
    else if (StringRef("awd").contains(Letter))
      skip(2 * number() + 1);
    else if (Letter == 'A' || Letter == 'S')
      for (size_t Count = number(); Count && !Rest.empty(); --Count)
        skipValue();
    else if (Letter == 'f')
      skipSymbol();
    else if (Letter != 'n')
      Rest = Rest.take_back(0);
  }

  void skipTemplateArgument() {
    Rest.consume_front("H");
    char Letter = take();
    if (Letter == 'T' || Letter == 'V')
      skipType();
    if (Letter == 'V')
      skipValue();
    else if (Letter == 'S')
      skipSymbol();
    else if (Letter == 'X')
      component();
  }

  StringRef Whole, Rest;
  /// Going back at every level of a nested name would take exponential time.
  int Retries = 256;
};

} // namespace

/// Rust's first mangling is Itanium's with escapes of its own and a hash.
static std::string rustPath(StringRef Name) {
  static constexpr std::pair<StringRef, StringRef> Escapes[] = {
      {"..", "::"},  {"_$LT$", "<"}, {"$LT$", "<"},  {"$GT$", ">"},
      {"$LP$", "("}, {"$RP$", ")"},  {"$RF$", "&"},  {"$BP$", "*"},
      {"$SP$", "@"}, {"$C$", ","},   {"_$u7b$", "{"}};
  std::string Plain;
  while (!Name.empty()) {
    uint8_t Byte = 0;
    const auto *Escape = find_if(
        Escapes, [&](const auto &E) { return Name.consume_front(E.first); });
    if (Escape != std::end(Escapes)) {
      Plain += Escape->second;
    } else if (Name.size() > 4 && Name.starts_with("$u") && Name[4] == '$' &&
               tryGetHexFromNibbles(Name[2], Name[3], Byte)) {
      Plain += char(Byte);
      Name = Name.drop_front(5);
    } else {
      Plain += Name.front();
      Name = Name.drop_front();
    }
  }
  return Plain;
}

StringRef manglingSchemeOf(StringRef Symbol) {
  if (Symbol.consume_front("\1") && Symbol.starts_with("__"))
    Symbol = Symbol.drop_front();
  if (Symbol.starts_with("_Z")) {
    StringRef Hash = Symbol.rsplit("17h").second;
    return Hash.size() > 16 && Hash[16] == 'E' &&
                   all_of(Hash.take_front(16), isHexDigit)
               ? "Rust legacy"
               : "Itanium";
  }
  if (Symbol.size() > 2 && Symbol.starts_with("_R") && isUpper(Symbol[2]))
    return "Rust v0";
  if (Symbol.size() > 2 && Symbol.starts_with("_D") && isDigit(Symbol[2]))
    return "D";
  return Symbol.starts_with("?") ? "Microsoft" : "";
}

std::string demangled(StringRef Symbol) {
  // Demanglers recurse.
  constexpr size_t Longest = 4096;
  // Byte 1 keeps LLVM from adding the prefix that then follows it.
  if (Symbol.consume_front("\1") && Symbol.starts_with("__"))
    Symbol = Symbol.drop_front();
  if (Symbol.size() > Longest)
    return "";
  if (Symbol.starts_with("_D") && Symbol != "_Dmain")
    return DReader(Symbol).qualifiedName();
  std::string Name = demangle(Symbol);
  auto [Path, Hash] = StringRef(Name).rsplit("::h");
  if (Hash.size() == 16 && all_of(Hash, isHexDigit))
    return rustPath(Path);
  return Name == Symbol ? "" : Name;
}

} // namespace irgate::diff
